"""What the browser benchmarks share: a server, a page that is ready, and a line of the report."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from playwright.sync_api import Page

from blackjack.site.server import Server, compressed

WATCH = """
new MutationObserver(() => {
  if (document.documentElement?.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true, attributeFilter: ["data-state"] });
window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((e) => e.duration)))
  .observe({ type: "longtask" });
"""
# Plays rounds, with a pause between clicks. If there is a pause, it gives the milliseconds from
# each click to the end of the next frame.
PLAY = """async ([rounds, pause]) => {
  const $ = (id) => document.getElementById(id);
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const times = [];
  while (rounds) {
    const total = Number($("play-points").textContent);
    const wanted = ["restart", "start", "decline", "split", total < 15 ? "hit" : "stand", "stand"];
    const button = wanted.map((move) => $(`playc-${move}`)).find((each) => !each.disabled);
    if (button) {
      const start = performance.now();
      button.dispatchEvent(new PointerEvent("click", { bubbles: true, detail: 1 }));
      if (pause) {
        await new Promise(requestAnimationFrame); // this comes just before the frame is painted
        await scheduler.postTask(() => {}, { priority: "user-blocking" }); // and this just after
        times.push(performance.now() - start);
      }
      if (button.id === "playc-start") rounds--;
    }
    await sleep(pause);
  }
  return times;
}"""


@contextmanager
def serving(files: Mapping[str, bytes]) -> Iterator[str]:
    with Server(0, lambda: files) as server:
        for body in files.values():
            compressed(body)  # a real host has these ready
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.url
        server.shutdown()


def ready_at(page: Page) -> float:
    """Seconds from the start of the navigation until Python answers clicks."""
    return float(page.wait_for_function("() => window.readyAt", polling=200).json_value()) / 1000


def visit(page: Page, url: str) -> float:
    page.set_default_timeout(120_000)
    page.add_init_script(WATCH)
    page.goto(url, wait_until="commit")
    return ready_at(page)


def wait_until_installed(page: Page) -> None:
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=200)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


class Report:
    def __init__(self) -> None:
        self.missed = 0

    def line(self, measure: str, figure: str, target: str, met: bool) -> None:
        self.missed += not met
        print(f"{measure:<44}{figure:<46}{'ok' if met else 'MISSED'}: {target}", flush=True)
