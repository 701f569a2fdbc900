"""The strategy drill, on a phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.features.questions import look_over, right_and_wrong_move
from tests.web.driving import press, snapshot, stored, tap_in_rhythm


def test_a_miss_opens_the_hand_calculator_and_back_returns_to_the_same_question(phone):
    page = phone("page=drill&kind=pairs")
    asked = snapshot(page)
    press(page, right_and_wrong_move(page)[1])
    expect(page.locator("#drill-says [data-verdict=wrong]")).to_be_in_viewport()
    look_over(page)
    page.locator("#drill-says a").click()
    expect(page.locator("#hand-result [data-move=split]")).to_be_visible()
    page.go_back()
    expect(page.locator("#drill-says [data-verdict=wrong]")).to_be_visible()
    assert snapshot(page) == asked


@pytest.mark.parametrize(("by", "kind"), [("mouse", "hard"), ("touch", "soft")])
def test_a_double_tap_gives_one_answer(phone, by, kind):
    page = phone(f"page=drill&kind={kind}")
    while (move := right_and_wrong_move(page)[0]) not in ("hit", "stand"):
        page.locator(f"#playc-{move}").press("Enter")  # the next hand may not allow it again
    answers = json.loads(stored(page).get("drill", "{}")).get("answers", 0)
    tap_in_rhythm(page, f"#playc-{move}", taps=2, seconds=0.3, by=by)
    assert json.loads(stored(page)["drill"])["answers"] == answers + 1
