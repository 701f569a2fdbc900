"""The styles that index.html does not link to: those of the widgets and features, above all."""

from functools import cache
from pathlib import Path

from blackjack.app.pages import PAGES
from blackjack.web.dom import document, window


@cache
def adopt_later_styles() -> None:
    """Apply them once, before any feature draws. They come after the page's own in the cascade."""
    paths = [Path("static/seats.css"), *sorted(Path("static/widgets").iterdir())]
    paths += sorted(Path("static/features").iterdir())
    _adopt("".join(path.read_text(encoding="utf-8") for path in paths))


def hide_links_to_removed_pages() -> None:
    """Features link to each other, and a site may have removed some of them."""
    present = ", ".join(f'[data-page="{page.name}"]' for page in PAGES)
    _adopt(f"a[data-page]:not({present}) {{ display: none !important }}")


def _adopt(rules: str) -> None:
    """The page's security policy would refuse a new <style> element."""
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync(rules)
    document.adoptedStyleSheets.push(sheet)
