"""The stylesheets of the widgets and the features, which arrive with their Python."""

from functools import cache
from pathlib import Path

from blackjack.web.dom import document, window


@cache
def adopt_later_styles() -> None:
    """Apply them once, before any feature draws. They come after the page's own in the cascade."""
    paths = [Path("static/widgets.css"), *sorted(Path("static/features").iterdir())]
    # The page's security policy would refuse a new <style> element.
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync("".join(path.read_text(encoding="utf-8") for path in paths))
    document.adoptedStyleSheets.push(sheet)
