"""The full table's dialog, circles and keys. What they decide is tested in tests/app/table."""

from playwright.sync_api import expect

from tests.web.driving import phase, press, reload
from tests.web.looking import audit, boxes


def numbers(page, selector, name):
    return [each.get_attribute(name) for each in page.locator(selector).all()]


def test_seats_chosen_in_settings_are_dealt_and_outlast_a_reload(visit):
    page = visit("table=casino&coach=off")
    page.locator("#open-settings").click()
    page.locator("#open-seats").click()
    page.locator('#seat-others [value="5"]').click()
    page.locator('#seat-spots [value="2"]').click()
    expect(page.locator("#seat-others [aria-pressed=true]")).to_have_text("4")
    audit(page, "#seats")
    page.keyboard.press("Escape")
    press(page, "deal")
    reload(page)
    assert set(numbers(page, "#play-cards .bj-hand", "data-spot")) == {"0", "1"}
    assert set(numbers(page, "#other-cards .bj-hand", "data-seat")) == {"0", "1", "2", "3"}


def test_keys_bet_on_the_chosen_spot_and_sit_out(visit):
    page = visit("table=casino&coach=off&spots=2&others=1&cards=T,9,T,9/T,T,T,9,T,T,T,9")
    page.keyboard.press("o")
    phase(page, "resolved")
    expect(page.locator("#play-cards .bj-hand")).to_have_count(0)
    page.locator("#stake-2").click()
    for key in ("c", "3", "2", "z", "+", "+", "-"):
        page.keyboard.press(key)
    assert numbers(page, "#circles [data-amount]", "data-amount") == ["10", "200"]
    page.keyboard.press("d")
    expect(page.locator("#bankroll")).to_have_attribute("data-chips", "790")
    audit(page, "#table")


def test_help_explains_seats_and_betting_only_where_they_are(visit):
    page = visit("table=casino&coach=off")
    page.locator("#open-help").click()
    expect(page.locator("#help")).to_contain_text("Seats", use_inner_text=True)
    page.locator("#help [data-close]").click()
    page.locator("#tabs [data-page=daily]").click()
    expect(page.locator("#daily-title")).to_be_visible()
    page.locator("#open-help").click()
    expect(page.locator("#help")).to_contain_text("Surrender", use_inner_text=True)
    for words in ("Seats", "sit out"):
        expect(page.locator("#help")).not_to_contain_text(words, use_inner_text=True)


def test_forced_colours_show_the_printed_rules_and_the_hand_in_play(visit):
    page = visit("table=casino&coach=off&spots=2&cards=T,T,9,7,7,9", forced_colors="active")
    ink = page.locator("#felt").evaluate("(felt) => getComputedStyle(felt).color")
    expect(page.locator("#printed-rules svg")).to_have_css("fill", ink)
    press(page, "deal")
    expect(page.locator(".bj-hand.active")).to_have_css("outline-style", "solid")


def test_a_soft_total_and_a_large_bet_fit_under_their_hand(visit):
    query = "table=casino&coach=off&spots=3&bet=300&cards=A,T,T,T,7,7,7,T"
    page = visit(query, viewport={"width": 320, "height": 568})
    press(page, "deal")
    expect(page.locator(".bj-hand.active > p")).to_have_text("soft 18 · bet 300")
    hand, total, bet = boxes(page, ".bj-hand.active, .bj-hand.active > p > :is(b, span)")
    assert hand["x"] < total["x"] < bet["x"] + bet["width"] < hand["x"] + hand["width"]

    page.set_viewport_size({"width": 360, "height": 640})
    press(page, "stand stand stand")
    phase(page, "resolved")
    hand, result = boxes(
        page, "#play-cards .bj-hand:first-child, .bj-hand:first-child > p > strong"
    )
    assert result["x"] + result["width"] <= hand["x"] + hand["width"]


def test_long_hands_stay_apart_while_you_sit_out(visit):
    query = "table=casino&coach=off&others=3&cards=2,2,2,T,2,2,2,T" + ",3,3,3,4" * 3
    page = visit(query, viewport={"width": 360, "height": 640})
    page.keyboard.press("o")
    phase(page, "resolved")
    firsts, lasts = (
        boxes(page, f"#other-cards .bj-card:{end}-of-type") for end in ("first", "last")
    )
    assert len(firsts) == len(lasts) == 3
    for last, first in zip(lasts, firsts[1:], strict=False):
        assert first["x"] - last["x"] - last["width"] >= 12
