"""The page in play: long tasks, leaks, training and the coach. python -m benchmarks.play"""

import json
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.harness import PLAY, Report, percentile, serving, visit, wait_until_installed
from benchmarks.odds import sample_situations
from blackjack.coaching.history import KEPT
from blackjack.coaching.price import price_request
from blackjack.odds.situation import legal_moves
from blackjack.play.decision import Decision
from blackjack.rules import Move, parse_cards
from blackjack.rules.cards import RANKS
from blackjack.site.build import build
from tools.chromium import in_python, launched

LEAK_ROUNDS, WARM_UP, DECISIONS = 5000, 1200, 500

# Counts the Python objects that JavaScript holds, by Pyodide's own tracing.
TRACE_PROXIES = """
import pyodide_js
pyodide_js._module.enable_pyproxy_allocation_tracing()
"""
PYTHON_USE = """
import gc, json, sys, pyodide_js
gc.collect()
module = pyodide_js._module
json.dumps([module.pyproxy_alloc_map.size, len(gc.get_objects()), module.HEAPU8.length / 1e6])
"""
TIME_DECISIONS = """
import json, time, js
from blackjack.coaching.price import price_job
requests, ends = json.loads(js.requests), []
def price_next(_):
    ends.append(time.perf_counter() * 1000)
    if requests:
        app.visit.jobs.start(price_job, requests.pop(0), done=price_next, failed=print)
    else:  # the first one waited for the worker to start
        js.decisionTimes = json.dumps([b - a for a, b in zip(ends[1:], ends[2:])])
price_next(None)
"""
# The browser reports a task after it has ended, so let two frames pass.
LONG_TASKS = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return longTasks.splice(0);
}"""
TRAIN = """() => new Promise((resolve) => {
  const start = performance.now(), status = document.getElementById("train-status");
  new MutationObserver(() => {
    if (status.textContent.startsWith("Trained")) resolve(performance.now() - start);
  }).observe(status, { childList: true });
  document.getElementById("train").click();
})"""


def open_table(browser: Browser, url: str, table: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    visit(page, f"{url}?table={table}&pace=0")
    wait_until_installed(page)
    return page


def longest_task(report: Report, page: Page, measure: str) -> None:
    tasks = page.evaluate(LONG_TASKS)
    figure = f"{len(tasks)}, the longest {max(tasks):.0f} ms" if tasks else "none"
    report.line(measure, figure, "none", not tasks)


def opening(report: Report, page: Page, what: str, link: str, drawn: str) -> None:
    """A first opening also loads the code, so it has a target of its own."""
    page.locator(link).click()
    page.locator(drawn).first.wait_for()
    longest = max(page.evaluate(LONG_TASKS), default=0)
    figure = f"{longest:.0f} ms" if longest else "under 50 ms"
    report.line(f"Longest task, first opening {what}", figure, "under 200 ms", longest < 200)


def in_use(page: Page) -> dict[str, float]:
    page.locator("#playc-reset").click()
    proxies, objects, python_heap = json.loads(in_python(page, PYTHON_USE))
    devtools = page.context.new_cdp_session(page)
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    return {
        "DOM nodes": devtools.send("Memory.getDOMCounters")["nodes"],
        "proxies made and kept": proxies,
        "Python objects": objects,
        "Python heap, MB": python_heap,
        "JavaScript heap, MB": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
    }


def long_sitting(report: Report, page: Page) -> None:
    page.evaluate(PLAY, [300, 0])
    in_python(page, TRACE_PROXIES)
    page.evaluate(PLAY, [WARM_UP, 0])
    before = in_use(page)
    page.evaluate(PLAY, [LEAK_ROUNDS, 0])
    for name, after in in_use(page).items():
        figure = f"{round(before[name], 1):,} before, {round(after, 1):,} after"
        flat = after <= before[name] * 1.05
        report.line(f"{LEAK_ROUNDS:,} rounds: {name}", figure, "within 5%", flat)


def training(report: Report, page: Page) -> None:
    page.evaluate(LONG_TASKS)
    opening(report, page, "Train agents", "#agent a[data-page=agents]", "#agents-map td")
    cold, warm = (page.evaluate(TRAIN) / 1000 for _ in range(2))
    figure = f"{warm:.2f} s; {cold:.2f} s with the worker's start"
    report.line("250,000 episodes in the browser", figure, "under 3 s", warm < 3)
    longest_task(report, page, "Tasks over 50 ms, training")


def decisions(report: Report, page: Page) -> None:
    requests = []
    for at in sample_situations(DECISIONS + 1, seed=1):
        *cards, up = parse_cards(" ".join(RANKS[value - 1] for value in (*at.hand, at.up)))
        legal = tuple(legal_moves(at.rules, at.hand, at.hands))
        decision = Decision(at.rules, tuple(cards), up, at.unseen or (), at.hands, legal)
        requests.append(price_request(decision, Move.STAND))
    page.evaluate("(text) => { window.requests = text; }", json.dumps(requests))
    in_python(page, TIME_DECISIONS)
    times = json.loads(
        page.wait_for_function("() => window.decisionTimes", polling=500).json_value()
    )
    middle, slow, worst = median(times), percentile(times, 0.95), max(times)
    figure = f"median {middle:.0f} ms, 95th {slow:.0f} ms, worst {worst:.0f} ms"
    met = middle <= 30 and worst <= 200
    report.line("One decision, in the worker", figure, "median 30 ms, worst 200 ms", met)


def coached_play(report: Report, page: Page) -> None:
    page.evaluate(PLAY, [KEPT + 50, 0])
    page.locator("[data-panel=review]").click()
    page.locator("#review-summary dl").wait_for()
    page.locator("#review .hint", has_text="Grading").wait_for(state="detached", timeout=300_000)
    visit(page, page.url)
    page.wait_for_function("() => performance.now() > readyAt + 200")  # past the start's own task
    page.evaluate(LONG_TASKS)
    page.evaluate(PLAY, [100, 100])
    longest_task(report, page, "Tasks over 50 ms, with a full history")
    for panel, drawn in (("chart", "td"), ("review", ".plot"), ("hilo", "dl")):
        opening(report, page, panel, f"[data-panel={panel}]", f"#{panel} {drawn}")
        page.evaluate(PLAY, [30, 100])
        longest_task(report, page, f"Tasks over 50 ms, playing beside {panel}")


def moving_cards(report: Report, page: Page) -> None:
    visit(page, page.url.replace("pace=0", "pace=650"))
    page.locator("#sound").click()
    page.evaluate(PLAY, [3, 400])
    page.evaluate(LONG_TASKS)
    page.evaluate(PLAY, [40, 400])
    longest_task(report, page, "Tasks over 50 ms, while cards move")


def main() -> int:
    report = Report()
    with serving(build(print)) as url, launched() as browser:
        for table, measure in (
            ("classic", long_sitting),
            ("duel", training),
            ("casino", decisions),
            ("casino", coached_play),
            ("casino", moving_cards),
        ):
            with open_table(browser, url, table) as page:
                measure(report, page)
    return report.missed


if __name__ == "__main__":
    raise SystemExit(main())
