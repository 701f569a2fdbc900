"""Takes the docs' screenshots, and the picture for a link's preview: python -m tools.screenshots"""

from typing import Literal

from playwright.sync_api import Browser, Page

from benchmarks.harness import serving, visit
from blackjack.rules.chips import MAX_BET, MIN_BET
from blackjack.site import source
from blackjack.site.build import build
from blackjack.site.page import PREVIEW, PREVIEW_SIZE
from tools.chromium import launched

IMAGES = source.PAGE / "docs" / "images"


def _open(browser: Browser, url: str, moves: str, theme: Literal["light", "dark"]) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800}, color_scheme=theme)
    visit(page, f"{url}&pace=0")
    for move in moves.split():
        page.locator(f"#playc-{move}").click()
    page.mouse.move(0, 0)
    return page


def main() -> None:
    with serving(build(print)) as url, launched() as browser:
        # The link names its rules and chips, so that the hand can be played on any fork.
        bet = min(max(25, MIN_BET), MAX_BET)
        query = f"?table=casino&decks=6&chips={40 * bet}&bet={bet}&cards=8S,6H,8D,TC,3H,KD,QC"
        page = _open(browser, url + query, "start split double", "light")
        page.locator("#coach [data-move=double].played").wait_for()
        page.screenshot(path=IMAGES / "casino.png", animations="disabled")

        page.set_viewport_size({"width": PREVIEW_SIZE[0], "height": PREVIEW_SIZE[1]})
        page.screenshot(path=source.PAGE / PREVIEW, quality=85, animations="disabled")

        page = _open(browser, f"{url}?table=duel&cards=QH,9C,7S,JS,4H,KD,6S", "start stand", "dark")
        page.locator("#heatmaps [aria-current]").wait_for()
        page.screenshot(path=IMAGES / "duel.png", animations="disabled")


if __name__ == "__main__":
    main()
