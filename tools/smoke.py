"""Checks in a browser that a built site starts and plays: python -m tools.smoke dist

A deploy waits for this alone, so it asks nothing that a fork may have changed on purpose.
"""

import sys
from pathlib import Path

from playwright.sync_api import Browser, Page, expect

from benchmarks.harness import serving
from blackjack.app.pages import PAGES, PLAY
from tools.chromium import launched

_PATIENCE_MS = 60_000


def smoke_test(browser: Browser, url: str) -> None:
    """Play a round, and open every page and the starter. Raises AssertionError if one fails."""
    errors: list[str] = []
    with browser.new_page(service_workers="block") as page:
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: errors.append(line.text) if line.type == "error" else None)
        try:
            _open(page, f"{url}?table=classic&cards=T,6,T,7,5&pace=0")
            page.locator("#playc-start").click()
            page.locator("#playc-stand").click()
            expect(page.locator("#result[data-result]")).to_be_visible(timeout=_PATIENCE_MS)
            _open(page, f"{url}?table=casino")
            for name in (each.name for each in PAGES if each is not PLAY):
                _open(page, f"{url}?page={name}")
            _open(page, f"{url}starter/")
        except AssertionError as failure:
            errors.append(str(failure))
    if errors:
        raise AssertionError("\n".join(errors))


def _open(page: Page, url: str) -> None:
    page.goto(url)
    expect(page.locator("html:not([data-state=loading])")).to_be_attached(timeout=_PATIENCE_MS)
    if page.locator("html").get_attribute("data-state") != "ready":
        raise AssertionError(f"{url} did not start: {page.locator('#failure-text').text_content()}")


def main(folder: Path) -> None:
    paths = (path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    # Without npm and Node the build falls back on the CDN, which must not go out unnoticed.
    if "service-worker.js" not in files:
        raise SystemExit(f"{folder} does not hold a built site with its own runtime")
    with serving(files) as url, launched() as browser:
        try:
            smoke_test(browser, url)
        except AssertionError as failure:
            raise SystemExit(f"The site in {folder} does not work:\n{failure}") from None
    print(f"The site in {folder} starts, plays a round and opens every page.")


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "dist"))
