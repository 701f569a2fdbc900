"""Takes the README's screenshot, and the picture for link previews: python -m tools.screenshots"""

from benchmarks.harness import serving, visit
from blackjack.rules.chips import MAX_BET, MIN_BET
from blackjack.site import source
from blackjack.site.build import build
from blackjack.site.page import PREVIEW, PREVIEW_SIZE
from tools.chromium import launched

# You get a pair of eights against a 6, beside three other players.
CARDS = "KH,9D,8S,JD,6H,9C,5S,8D,7C,TC,3H,KD,QC"


def main() -> None:
    # The link names its rules and chips, so that the hand can be played on any fork.
    bet = min(max(25, MIN_BET), MAX_BET)
    query = f"table=casino&decks=6&others=3&chips={40 * bet}&bet={bet}&cards={CARDS}&pace=0"
    with serving(build(print)) as url, launched() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800}, color_scheme="light")
        visit(page, f"{url}?{query}")
        for move in ("start", "split", "double"):
            page.locator(f"#playc-{move}").click()
        page.mouse.move(0, 0)
        page.locator("#coach [data-move=double].played").wait_for()
        page.screenshot(path=source.PAGE / "docs/images/casino.png", animations="disabled")

        page.set_viewport_size({"width": PREVIEW_SIZE[0], "height": PREVIEW_SIZE[1]})
        page.screenshot(path=source.PAGE / PREVIEW, quality=85, animations="disabled")


if __name__ == "__main__":
    main()
