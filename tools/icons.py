"""Draws the app's PNG icons from static/icon.svg: python -m tools.icons"""

from playwright.sync_api import Browser

from blackjack.site import source
from tools.chromium import launched

SIZES = (192, 512)


def icon(browser: Browser, size: int) -> bytes:
    # Square, because each system rounds an app's icon in its own way.
    square = source.read("static/icon.svg").replace(' rx="22"', "")
    with browser.new_page(viewport={"width": size, "height": size}) as page:
        page.set_content(f'<body style="margin: 0; display: grid">{square}')
        return page.screenshot()


if __name__ == "__main__":
    with launched() as chromium:
        for pixels in SIZES:
            (source.PAGE / f"static/icon-{pixels}.png").write_bytes(icon(chromium, pixels))
