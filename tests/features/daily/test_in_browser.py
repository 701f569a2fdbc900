"""Today's hands, on a phone."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.features.questions import look_over, right_and_wrong_move
from tests.web.driving import PHONE, follow, press, ready, snapshot, stored, tap_in_rhythm


def play_to_the_result(page):
    while not page.locator("#daily-result").is_visible():
        while snapshot(page)["phase"] == "player":
            page.locator(f"#playc-{right_and_wrong_move(page)[0]}").press("Enter")
        expect(page.locator("#playc-start")).to_be_enabled()
        page.keyboard.press("d")


@pytest.mark.parametrize("by", ["mouse", "touch"])
def test_a_double_tap_takes_one_card(phone, by):
    page = phone("page=daily&day=2025-10-29")
    tap_in_rhythm(page, "#playc-hit", taps=2, seconds=0.25, by=by)
    assert len(snapshot(page)["player"].split()) == 3


def test_the_result_has_the_score_and_each_mistake_with_a_link_to_its_odds(phone):
    page = phone("page=daily&day=2025-10-29")
    press(page, "stand")
    play_to_the_result(page)
    score = page.locator("#daily-score")
    assert int(score.get_attribute("data-right")) == int(score.get_attribute("data-of")) - 1
    expect(page.locator("#daily-mistakes .box a")).to_have_attribute("data-page", "hand")
    look_over(page)
    assert not {"casino", "history"} & stored(page).keys()


def test_a_tab_that_is_left_open_overnight_has_every_move_on_the_next_day(host, new_page):
    page = new_page(viewport=PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.clock.set_system_time(datetime(2027, 1, 30, 12))
    page.goto(f"{host.url}?pace=0")
    reminder = ready(page).locator("#tabs [data-waiting]")
    reminder.click()
    play_to_the_result(follow(page, "page=daily"))
    page.locator("#daily-share").click()
    expect(page.locator("#daily-share")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith("?page=daily&day=2027-01-30")
    expect(follow(page, "table=classic").locator("#tabs [data-waiting]")).to_have_count(0)

    follow(page, "page=daily").clock.set_system_time(datetime(2027, 1, 31, 12))
    page.evaluate("dispatchEvent(new Event('focus'))")
    press(page, "decline")
    for move in ("double", "split", "surrender"):
        expect(page.locator(f"#playc-{move}")).to_be_visible()
