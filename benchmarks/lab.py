"""The Lab's runs of a strategy and of trips, in the browser: python -m benchmarks.lab"""

from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.harness import Report, serving, visit
from blackjack.site.build import build
from tools.chromium import launched

RUNS = 3
MOST_SECONDS, MOST_LATER_SHARE = 10, 0.8
MOST_SECONDS_FOR_TRIPS = 20
TIMED_RUN = """async () => {
  const run = document.getElementById("lab-run"), start = performance.now();
  run.click();
  while (run.disabled) await new Promise((resolve) => setTimeout(resolve, 10));
  return (performance.now() - start) / 1000;
}"""


def timed_run(page: Page, starter: str, result: str = "#lab-result[data-edge]") -> float:
    page.locator("#lab-starter").select_option(starter)
    seconds = float(page.evaluate(TIMED_RUN))
    page.locator(result).wait_for()
    return seconds


def time_runs(browser: Browser, url: str) -> tuple[float, float, float]:
    """The same strategy twice, with another between them, and then a way of betting."""
    with browser.new_page() as page:
        visit(page, f"{url}?page=lab")
        # The worker starts while the visitor reads. A failed run shows that it has.
        page.locator(".cm-content").fill("1 / 0")
        page.evaluate(TIMED_RUN)
        first = timed_run(page, "Half of basic strategy")
        timed_run(page, "Never bust")
        later = timed_run(page, "Half of basic strategy")
        return first, later, timed_run(page, "Bet by the count", "#lab-trips[data-mean]")


def main() -> int:
    report = Report()
    with serving(build(print)) as url, launched() as browser:
        print(f"The Lab in Chromium {browser.version}, 6 decks, medians of {RUNS} visits")
        runs = [time_runs(browser, url) for _ in range(RUNS)]
    first, later, trips = map(median, zip(*runs, strict=True))
    report.line("First run", f"{first:.2f} s", f"within {MOST_SECONDS} s", first <= MOST_SECONDS)
    report.line(
        "A later run on the same rules",
        f"{later:.2f} s, ratio {later / first:.2f}",
        f"ratio at most {MOST_LATER_SHARE}",
        later / first <= MOST_LATER_SHARE,
    )
    report.line(
        "5,000 trips of 400 rounds",
        f"{trips:.2f} s",
        f"within {MOST_SECONDS_FOR_TRIPS} s",
        trips <= MOST_SECONDS_FOR_TRIPS,
    )
    return report.missed


if __name__ == "__main__":
    raise SystemExit(main())
