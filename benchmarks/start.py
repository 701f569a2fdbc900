"""Our start, and the starter's, against a stock PyScript hello-world: python -m benchmarks.start"""

import re
from collections.abc import Iterable, Sequence
from statistics import median

from playwright.sync_api import Browser

from benchmarks.harness import Report, ready_at, serving, visit, wait_until_installed
from blackjack.site import runtime, source
from blackjack.site.build import build
from tools.cdn import NODE_MODULES
from tools.chromium import launched

RUNS, SLOW_RUNS = 9, 3
SLOW = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}

HELLO = b"""<!doctype html>
<link rel="stylesheet" href="assets/pyscript/core.css">
<script type="module" src="assets/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "assets/pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello, world")
document.documentElement.dataset.state = "ready"
</script>
"""
MEGABYTES = """() => performance.getEntries()
  .filter((entry) => entry.encodedBodySize && entry.startTime < readyAt)
  .reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 1e6"""
PAINTED = "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime / 1000"


def stock_site() -> dict[str, bytes]:
    """The same versions, served with the same compression and cache headers as ours."""
    modules = runtime.install(print)
    folders = {"pyscript": modules / "@pyscript/core/dist", "pyodide": modules / "pyodide"}
    return {"index.html": HELLO} | {
        f"assets/{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in folder.iterdir()
        if path.suffix != ".map"
    }


def starter_on_micropython() -> dict[str, bytes]:
    """The starter's own files with type="mpy", and its runtime served as the stock page's is."""
    folder = source.PAGE / source.STARTER
    files = stock_site() | {
        path.name: path.read_bytes() for path in folder.glob("*.*") if path.is_file()
    }
    for name in ("micropython.mjs", "micropython.wasm"):
        path = NODE_MODULES / "@micropython/micropython-webassembly-pyscript" / name
        files[f"assets/micropython/{name}"] = path.read_bytes()
    page = files["index.html"].replace(b'<script type="py"', b'<script type="mpy"')
    page = re.sub(rb'https://[^"]*/core.js', b"assets/pyscript/core.js", page)
    config = b'interpreter = "./assets/micropython/micropython.mjs"\n' + files["pyscript.toml"]
    return files | {"index.html": page, "pyscript.toml": config}


def on_loopback(browser: Browser, url: str, ours: bool) -> tuple[float, float, float]:
    with browser.new_page() as page:
        first, size = visit(page, url), page.evaluate(MEGABYTES)
        if ours:
            wait_until_installed(page)
        page.reload(wait_until="commit")
        return first, ready_at(page), size


def on_a_slow_line(browser: Browser, url: str) -> tuple[float, float]:
    with browser.new_page() as page:
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW)
        return visit(page, url), page.evaluate(PAINTED)


def medians(runs: Iterable[Sequence[float]]) -> list[float]:
    return [median(measure) for measure in zip(*runs, strict=True)]


def main() -> int:
    report = Report()
    with (
        serving(build(print)) as ours,
        serving(stock_site()) as stock,
        serving(starter_on_micropython()) as starter,
        launched() as browser,
    ):
        print(f"Chromium {browser.version}, medians of {RUNS} runs ({SLOW_RUNS} at 10 Mbit/s)")
        runs = [
            [on_loopback(browser, url, ours=url == ours) for url in (ours, stock, starter)]
            for _ in range(RUNS)
        ]
        our_runs, stock_runs, starter_runs = zip(*runs, strict=True)
        first, again, size = medians(our_runs)
        stock_first, stock_again, stock_size = medians(stock_runs)
        starter_first, _, starter_size = medians(starter_runs)
        slow_runs = [
            (*on_a_slow_line(browser, ours), on_a_slow_line(browser, stock)[0])
            for _ in range(SLOW_RUNS)
        ]
        slow, painted, stock_slow = medians(slow_runs)
    for measure, mine, theirs, most in (
        ("First visit to ready, loopback", first, stock_first, 0.55),
        ("Reload to ready", again, stock_again, 0.45),
        ("First visit at 10 Mbit/s and 40 ms", slow, stock_slow, 1),
        ("The starter on MicroPython, first visit", starter_first, stock_first, 0.2),
    ):
        figure = f"{mine:.2f} s, stock {theirs:.2f} s, ratio {mine / theirs:.2f}"
        report.line(measure, figure, f"ratio at most {most}", mine / theirs <= most)
    report.line("Table drawn at 10 Mbit/s", f"{painted:.2f} s", "within 0.5 s", painted <= 0.5)
    figure = f"{size:.3f} MB, stock {stock_size:.3f} MB"
    report.line("Download before ready, gzip", figure, "at most 5.2 MB", size <= 5.2)
    print(f"The starter on MicroPython downloads {starter_size:.3f} MB.")
    return report.missed


if __name__ == "__main__":
    raise SystemExit(main())
