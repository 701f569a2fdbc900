"""Keys, focus, screen readers, themes and small screens."""

import pytest
from playwright.sync_api import expect

from blackjack.rules import TABLES
from tests.browser.driving import (
    DESKTOP,
    PHONE,
    open_panel,
    phase,
    press,
    reload,
    snapshot,
    switch,
)
from tests.helpers import ROOT

FOUR_HANDS = "8H,6C,8S,TD,8C,8D,2H,3S,4D,TS,9C,AH,5D,KH"
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((element) => element.checkVisibility() && !element.closest("p"))
  .map((element) => (element.type === "checkbox" ? element.closest("label") : element))
  .filter((element) => Math.min(element.offsetWidth, element.offsetHeight) < 44)
  .map((element) => element.outerHTML)"""


def audit(page):
    """axe-core in both themes, and the size of what can be touched."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate(
            "async () => (await axe.run({ resultTypes: ['violations'] })).violations"
        )
        assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found] == []
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_axe_finds_nothing_on_any_table_or_dialog(visit):
    page = visit("seed=1&bet=x", viewport=PHONE)
    audit(page)
    page.get_by_label("Dismiss").click()
    open_panel(page, "how")
    for table in TABLES:
        switch(page, table)
        press(page, "deal")
        audit(page)
        press(page, "stand")
        audit(page)
    for opener in ("#open-help", "#open-settings"):
        page.keyboard.press("Escape")
        page.locator(opener).click()
        audit(page)
    page.locator("#wipe").click()
    audit(page)


def test_axe_finds_nothing_in_any_panel(visit):
    page = visit(f"table=casino&cards={FOUR_HANDS}", viewport=PHONE)
    press(page, "deal split split split hit hit stand stand")
    audit(page)
    press(page, "stand stand")
    for panel in ("rules", "chart", "drill", "review", "count"):
        open_panel(page, panel)
    page.locator("#review-mistakes button").first.click()
    expect(page.locator("#review .plot")).to_be_visible()
    audit(page)
    switch(page, "duel")
    open_panel(page, "learn")
    page.locator("#train-episodes").fill("5000")
    page.locator("#show-differences").check()
    page.locator("#train").click()
    expect(page.locator("#train-status")).to_contain_text("Trained")
    audit(page)


def test_keys(visit):
    page = visit("cards=2S,TH,3S,9H,4S,5S/2C,3C,4C,5C")
    assert page.evaluate(
        "getComputedStyle(document.getElementById('playc-start').parentElement, '::after').content"
    ).startswith('"D"')
    page.keyboard.press("d")
    page.keyboard.down("h")
    page.keyboard.down("h")  # held down
    page.keyboard.up("h")
    page.keyboard.press("Alt+h")
    page.keyboard.press("d")
    assert snapshot(page)["player"] == "2S 3S 4S"
    page.keyboard.press("?")
    expect(page.locator("#help")).to_be_visible()
    page.keyboard.press("s")
    page.keyboard.press("Escape")
    phase(page, "player")
    page.keyboard.press("S")
    phase(page, "resolved")
    page.keyboard.press("d")
    page.keyboard.press("r")
    phase(page, "idle")
    expect(page.locator("#score")).to_contain_text("Lost 2")

    switch(page, "casino")
    page.locator("#bet").press("d")
    phase(page, "idle")
    switch(page, "classic")
    page.locator("#open-settings").click()
    page.locator("#keys").uncheck()
    page.keyboard.press("Escape")
    page.keyboard.press("d")
    phase(page, "idle")
    expect(page.locator("[aria-keyshortcuts]")).to_have_count(0)


def test_enter_alone_plays_and_each_event_is_announced_once(visit):
    page = visit("pace=30&cards=TH,6C,4S,7D,3C,5H,9C")
    page.evaluate(
        """() => {
          window.heard = [];
          const regions = "#table :is([role=status], [aria-live])";
          for (const region of document.querySelectorAll(regions)) {
            const listen = () => region.textContent && heard.push(region.textContent);
            new MutationObserver(listen).observe(region, { childList: true });
          }
        }"""
    )
    page.locator("#playc-start").focus()
    for focused in ("#playc-hit", "#playc-hit", "#playc-start"):
        page.keyboard.press("Enter")
        expect(page.locator(focused)).to_be_focused()
    expect(page.get_by_role("img", name="ten of hearts")).to_be_visible()
    assert page.evaluate("heard")[1:] == [
        "You draw three of clubs: 17.",
        "Dealer draws five of hearts.",
        "You draw nine of clubs: 26. Dealer turns six of clubs: 18.",
        "Player has gone bust - Dealer wins!",
    ]


def test_the_theme_follows_the_system_unless_overridden(visit):
    page = visit(color_scheme="dark")
    dark, light = "rgb(16, 18, 23)", "rgb(244, 245, 247)"
    expect(page.locator("body")).to_have_css("background-color", dark)
    page.locator("#open-settings").click()
    page.locator("#theme").select_option("light")
    expect(reload(page).locator("body")).to_have_css("background-color", light)
    page.goto(f"{page.url}&theme=dark")
    expect(page.locator("body")).to_have_css("background-color", dark)


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_table_fits_the_screen_and_never_jumps(visit, viewport):
    page = visit("seed=1", viewport=viewport)
    for table in TABLES:
        switch(page, table)
        places = []
        for move in ("", "deal", "stand", "reset"):
            press(page, move)
            places.append(
                [page.locator(name).bounding_box() for name in ("#table", "#play-control")]
            )
        assert places == [places[0]] * 4
        assert places[0][0]["y"] + places[0][0]["height"] <= viewport["height"]


def boxes(page, selector):
    return [each.bounding_box() for each in page.locator(selector).all()]


def test_eleven_cards_fit_at_320_pixels(visit):
    page = visit("cards=A,T,A,9,A,A,2,2,2,2,3,3,3", viewport={"width": 320, "height": 568})
    press(page, "deal" + " hit" * 9)
    cards, corners = boxes(page, "#play-cards .bj-card"), boxes(page, "#play-cards b")
    assert len(cards) == 11
    assert 0 <= cards[0]["x"] < cards[-1]["x"] + cards[-1]["width"] <= 320
    for corner, cover in zip(corners, cards[1:], strict=False):
        assert corner["x"] + corner["width"] <= cover["x"] + 1
    assert len({icon["y"] for icon in boxes(page, "header .icon")}) == 1, "the header wraps"


def test_four_split_hands_sit_side_by_side_on_a_phone(visit):
    page = visit(f"table=casino&coach=off&cards={FOUR_HANDS}", viewport=PHONE)
    press(page, "deal split split split hit hit stand")
    hands = boxes(page, ".bj-hand")
    assert len({hand["y"] for hand in hands}) == 1
    assert [hand["x"] for hand in hands] == sorted(hand["x"] for hand in hands)
    assert hands[3]["x"] + hands[3]["width"] <= 360
    expect(page.locator(".bj-hand.active")).to_have_attribute("aria-label", "Hand 2, in play")
