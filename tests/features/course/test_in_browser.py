"""A beginner's first evening: a lesson, the drill and today's hands."""

from datetime import datetime

from playwright.sync_api import expect

from blackjack.coaching.reasons import preset_reasons
from blackjack.rules import Card, Move, Rules
from tests.web.driving import PHONE, phase, press, ready, reload, snapshot, stored
from tests.web.looking import SPOILT_TEXT, audit

FACING = """() => [
  [...document.querySelectorAll("#play-cards .active .bj-card")].map((card) => card.dataset.card),
  document.querySelector("#deal-cards .bj-card").dataset.card,
  [...document.querySelectorAll(".moves [type=button]:enabled")].map(({ id }) => id.slice(6)),
]"""


def moves(page):
    """The right move, and a wrong one."""
    cards, up, buttons = page.evaluate(FACING)
    legal, hand = list(map(Move, buttons)), [Card.parse(card).value for card in cards]
    right = preset_reasons(Rules()).for_hand(hand, Card.parse(up).value, legal).move
    return right, next(move for move in legal if move is not right)


def look_over(page):
    audit(page)
    assert page.evaluate(SPOILT_TEXT) == []


def take_the_first_lesson(page):
    page.locator("#ways-on [data-page=course]").click()
    page.locator("#course-next").click()
    expect(page.locator("#playc-start")).to_be_focused()
    page.keyboard.press("Enter")
    page.locator("#lesson-choices").get_by_text("20").click()
    expect(page.locator("#lesson-reply[data-verdict=wrong]")).to_contain_text("king counts 10")
    look_over(page)
    for answer in ("17", "19", "14"):
        page.locator("#lesson-choices").get_by_text(answer).press("Enter")
        page.keyboard.press("Enter")
    page.keyboard.press("h")
    expect(page.locator("#lesson-reply")).to_contain_text("would bust you 92%")
    expect(page.locator("#lesson-reply")).to_be_in_viewport(ratio=1)
    assert snapshot(page)["player"] == "KS QD"
    press(page, "stand deal hit stand deal deal")
    expect(page.locator("#course-next")).to_be_focused()
    page.locator("#lesson-end").get_by_text("All lessons").click()
    expect(page.locator("[data-lesson].done")).to_have_attribute("data-lesson", "cards")
    audit(page)


def drill_a_miss_to_mastery(page):
    page.locator("#tabs [data-page=daily]").click()
    page.locator("#pages [data-page=drill]").click()
    expect(page.locator("#drill-score")).to_have_text("0 of 331 decisions mastered")
    (right, wrong), asked = moves(page), snapshot(page)
    press(page, wrong)
    expect(page.locator("#drill-says [data-verdict=wrong]")).to_be_in_viewport()
    assert snapshot(page) == asked
    look_over(page)
    press(page, right)
    page.locator("#drill-mistakes").click()
    expect(page.locator("#drill-mistakes")).to_have_text("Mistakes (1)")


def play_the_day(page):
    page.locator("#pages [data-page=daily]").click()
    phase(page, "player")
    press(page, moves(page)[1])
    expect(reload(page).locator("#daily-score")).to_have_text("0 of 1 right")
    for _ in range(10):
        while snapshot(page)["phase"] == "player":
            press(page, moves(page)[0])
        press(page, "deal")
    score = page.locator("#daily-score")
    assert int(score.get_attribute("data-right")) == int(score.get_attribute("data-of")) - 1 > 8
    expect(page.locator("#daily-mistakes .box")).to_contain_text("always say no")
    expect(page.locator("#daily-figures")).to_contain_text("1 day")
    look_over(page)
    page.locator("#daily-share").click()
    expect(page.locator("#daily-share")).to_have_text("Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("Blackjack 2027-01-31")
    assert shared.endswith("?page=daily&day=2027-01-31")


def test_from_a_first_visit_through_a_lesson_the_drill_and_a_day(host, new_page):
    page = new_page(viewport=PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.clock.set_system_time(datetime(2027, 1, 31, 12))
    page.goto(f"{host.url}?pace=0")
    take_the_first_lesson(ready(page))
    drill_a_miss_to_mastery(page)
    play_the_day(page)
    assert not {"casino", "history"} & stored(page).keys()
