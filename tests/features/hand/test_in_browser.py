import pytest
from playwright.sync_api import expect

from blackjack.odds import Situation, hand_odds
from blackjack.rules import Rules
from tests.web.driving import ready
from tests.web.looking import audit

SMALLEST_PHONE = {"width": 320, "height": 568}


def best(page):
    return page.locator("#hand-result .advised")


def test_on_the_smallest_phone_the_answer_follows_the_taps_and_stays_in_view(visit):
    page = visit("page=hand", viewport=SMALLEST_PHONE, has_touch=True)
    for rank in "99A":
        page.locator(f"#hand-picker [data-rank='{rank}']").click()
    expect(page.locator("#hand-best")).to_be_in_viewport(ratio=1)
    expect(page.locator("#hand-picker")).to_be_in_viewport(ratio=1)
    expect(page.locator("#hand-insurance")).to_be_visible()

    odds = hand_odds(Situation(Rules(), (9, 9), 1))
    shown = page.locator("#hand-result [data-move]").evaluate_all(
        "(rows) => rows.map((row) => ({ ...row.dataset }))"
    )
    figures = {row.pop("move"): {name: float(row[name]) for name in row} for row in shown}
    assert figures == {
        move: pytest.approx({"value": value, **odds.chances.get(move, {})})
        for move, value in odds.values.items()
    }
    page.locator("#hand-open-rules").click()
    audit(page)
    page.locator("#hand-open-typing").click()
    expect(page.get_by_label("Your cards")).to_be_focused()


def test_with_doubled_text_the_smallest_phone_does_not_scroll_sideways(visit):
    page = visit("hand=6,5&up=A&preset=european", viewport=SMALLEST_PHONE)
    expect(page.locator("#hand-dealer [data-ending=natural]")).to_be_visible()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") == SMALLEST_PHONE["width"]


def test_by_keyboard_a_mistake_is_named_and_mended_and_the_hand_is_played(visit):
    page = visit("hand=T,9&up=6")
    page.locator("#hand-picker-5").press("Enter")
    expect(page.locator("#hand-problem")).to_contain_text("bust with 24")
    expect(page.locator("#hand-picker-undo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(best(page)).to_have_attribute("data-move", "stand")

    field = page.get_by_label("Your cards")
    field.fill("6h <b>")
    expect(page.locator("#hand-problem")).to_contain_text('"<b>" is not a card')
    expect(field).to_have_value("6h <b>")
    field.fill("6h 5c")
    expect(best(page)).to_have_attribute("data-move", "double")

    page.locator("#hand-play").press("Enter")
    page.wait_for_url("**/*table=casino*")
    ready(page).locator("#playc-start").click()
    expect(page.locator("#play-cards [data-card='5C']")).to_be_visible()
    page.go_back()
    expect(best(page)).to_have_attribute("data-move", "double")
