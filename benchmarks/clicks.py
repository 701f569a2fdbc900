"""From a click to the next paint, as a cheap phone feels it. python -m benchmarks.clicks"""

from statistics import median

from playwright.sync_api import Browser

from benchmarks.harness import PLAY, Report, percentile, serving, visit, wait_until_installed
from blackjack.site.build import build
from tools.chromium import launched

SLOWDOWN = 4
TARGET_MS = 100
# Each table's address, and how many rounds are timed. The motion and the pace are the usual ones.
TABLES = {
    "Classic": ("table=classic", 40),
    "a full Casino table with the coach": ("table=casino&spots=3&others=3&coach=after", 20),
}
_THINKING_MS = 300  # between clicks


def time_clicks(browser: Browser, url: str, rounds: int) -> list[float]:
    with browser.new_page(viewport={"width": 360, "height": 640}) as page:
        visit(page, url)
        wait_until_installed(page)
        page.evaluate(PLAY, [2, _THINKING_MS])  # the coach's worker starts meanwhile
        if page.locator("#notice").text_content():
            raise SystemExit(f"The page did not open the table that {url} asks for.")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        times: list[float] = page.evaluate(PLAY, [rounds, _THINKING_MS])
        return times


def main() -> int:
    report = Report()
    with serving(build(print)) as url, launched() as browser:
        for name, (query, rounds) in TABLES.items():
            times = time_clicks(browser, f"{url}?{query}", rounds)
            slow = percentile(times, 0.95)
            figure = f"median {median(times):.0f} ms, 95th {slow:.0f} ms, of {len(times)} clicks"
            report.line(name, figure, f"95th at most {TARGET_MS} ms", slow <= TARGET_MS)
    return report.missed


if __name__ == "__main__":
    raise SystemExit(main())
