"""The course, on a phone."""

from playwright.sync_api import expect

from tests.features.questions import look_over
from tests.web.driving import press, snapshot


def test_the_first_lesson_is_taken_by_keyboard_and_then_listed_as_passed(phone):
    page = phone("page=course")
    page.locator("#course-next").press("Enter")
    expect(page.locator("#playc-start")).to_be_focused()
    page.keyboard.press("Enter")
    for answer in ("17", "19", "14"):
        page.locator("#lesson-choices").get_by_text(answer).press("Enter")
        page.keyboard.press("Enter")
    for key in ("s", "d", "h", "s", "d", "d"):
        expect(
            page.locator(f"#table [data-key={key.upper()}] > :first-child").first
        ).to_be_enabled()
        page.keyboard.press(key)
    expect(page.locator("#course-next")).to_be_focused()
    page.locator("#lesson-end").get_by_text("All lessons").click()
    expect(page.locator("[data-lesson].done")).to_have_attribute("data-lesson", "cards")
    look_over(page)


def test_a_wrong_move_is_not_made_and_its_question_stays_in_view_beside_the_reason(phone):
    page = phone("page=course&lesson=surrender")
    press(page, "stand")
    expect(page.locator("#lesson-reply[data-verdict=wrong]")).to_be_in_viewport(ratio=1)
    expect(page.locator("#lesson-text")).to_be_in_viewport(ratio=1)
    assert snapshot(page)["phase"] == "player"
    look_over(page)


def test_an_answer_works_once_the_browser_has_translated_it(phone):
    page = phone("page=course&lesson=soft")
    page.locator("#playc-start").press("Enter")  # a tap would make the next one a double tap
    answer = page.locator("#lesson-choices button").nth(1)
    answer.evaluate("button => button.innerHTML = '<font><font>16 dur</font></font>'")
    answer.get_by_text("16 dur").tap()
    expect(page.locator("#lesson-reply")).to_have_attribute("data-verdict", "right")


def test_the_felt_prints_only_the_rules_that_a_question_is_about(phone):
    page = phone("page=course&lesson=tables")
    press(page, "deal")
    expect(page.locator("#printed-rules")).to_contain_text("pays 6 to 5")
    page.locator("#lesson-choices button").first.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#lesson-text")).to_contain_text("soft 17")
    expect(page.locator("#printed-rules")).to_be_hidden()
