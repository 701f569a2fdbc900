"""The stylesheets: what the build does to them, and those that load after the first screen."""

from blackjack.site import minify, source
from tools.chromium import in_python

# The browser keeps a value that has a variable in it as it was typed, spaces and all.
RULES = r"""(text) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  const tidy = (css) => css.replace(/\/\*.*?\*\//gs, "").replace(/\s+/g, " ");
  return [...sheet.cssRules].map((rule) => tidy(rule.cssText).replace(/ ?(,) ?|(:) /g, "$1$2"));
}"""
LOOKS = """() => [...document.querySelectorAll("body, body *")]
  .filter((element) => element.checkVisibility())
  .map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { color, background, font, border } = getComputedStyle(element);
    return [element.id || element.tagName, x, y, width, height, color, background, font, border];
  })"""


def test_a_minified_stylesheet_has_the_same_rules(new_page):
    page = new_page()
    sheets = [name for name in source.paths() if name.endswith(".css")]
    assert sheets
    for text in map(source.read, sheets):
        assert page.evaluate(RULES, minify.css(text)) == page.evaluate(RULES, text)


def test_the_first_screen_needs_none_of_the_later_stylesheets(visit):
    page = visit("table=classic&cards=T,6,T,7")
    before = page.evaluate(LOOKS)
    in_python(page, "app.visit.browser.load_rest(lambda loaded: None)")
    page.wait_for_function("() => document.adoptedStyleSheets[1]?.cssRules.length")
    assert page.evaluate(LOOKS) == before
