"""Checks of what a page looks like: accessibility, and text that is cut or overlaps."""

from tests.helpers import ROOT

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((element) => element.checkVisibility() && !element.closest("p"))
  .map((element) => (/checkbox|radio/.test(element.type) ? element.closest("label") : element))
  .filter((element) => Math.min(element.offsetWidth, element.offsetHeight) < 44)
  .map((element) => element.outerHTML)"""

SPOILT_TEXT = """() => {
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const skipped = ".unseen, .bj-card, svg, select, #panel-body, dialog";
  const tilted = "#other-cards .bj-hand"; // the upright boxes around its parts always overlap
  const isOnlySpoken = (each) =>
    each && (getComputedStyle(each).clipPath !== "none" || isOnlySpoken(each.parentElement));
  const lines = [], faults = [], range = document.createRange();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode, owner = node.parentElement, text = node.data.trim();
    if (!text || owner.closest(skipped) || !shown(owner) || isOnlySpoken(owner)) continue;
    const frame = owner.closest(".commentary, #table, body");
    if (frame.matches(".commentary") && frame.tabIndex === 0) continue; // it may scroll
    range.selectNode(node);
    const limit = frame.getBoundingClientRect();
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = { text, left, right, top: top + height / 4, bottom: bottom - height / 4 };
      const beside = left < limit.left - 1 || right > limit.right + 1;
      if (beside || line.top < limit.top || line.bottom > limit.bottom) faults.push(`cut: ${text}`);
      lines.push({ ...line, tilted: owner.closest(tilted) });
    }
  }
  const things = [...document.querySelectorAll("#table :is(.bj-card, input, #circles > * > *)")]
    .filter(shown)
    .map((each) => ({
      ...each.getBoundingClientRect().toJSON(),
      text: each.id || each.className,
      tilted: each.closest(tilted),
    }));
  lines.forEach((a, place) => {
    for (const b of [...lines.slice(place + 1), ...things]) {
      if (a.tilted && a.tilted === b.tilted) continue;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`overlap: ${a.text} / ${b.text}`);
    }
  });
  const pen = document.createElement("canvas").getContext("2d");
  for (const button of document.querySelectorAll("input[type=button]:not([hidden])")) {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(button);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const widest = Math.max(...button.value.split(" ").map((word) => pen.measureText(word).width));
    if (shown(button) && widest > button.clientWidth + 1) faults.push(`cut: ${button.value}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
  return faults;
}"""


def audit(page, within="html"):
    """axe-core in both themes, and the size of what can be touched."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    colours = {"runOnly": ["color-contrast", "link-in-text-block"]}  # all that a theme changes
    for scheme, options in (("light", {}), ("dark", colours)):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate(
            "async (given) => (await axe.run(...given)).violations",
            [within, options | {"resultTypes": ["violations"]}],
        )
        assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found] == []
    small = page.evaluate(SMALL_TARGETS)
    assert not small, f"too small to touch: {small}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def boxes(page, selector):
    return [each.bounding_box() for each in page.locator(selector).all()]
