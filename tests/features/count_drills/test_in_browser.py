"""The counting drills, on a phone."""

import pytest
from playwright.sync_api import expect

from blackjack.counting import running_count
from tests.features.questions import give_count
from tests.web.driving import tap_in_rhythm
from tests.web.looking import audit


def cards(page):
    shown = page.locator("#count-picture .bj-card")
    return shown.evaluate_all("all => all.map(card => card.dataset.card)")


def start_a_deck(page):
    """Three cards at a time. Stops at the last three, and returns all that were shown."""
    page.locator("#count-level select").select_option("3")
    page.locator("#count-start").tap()
    expect(page.locator("#count-clock")).not_to_have_text("0 s")
    seen = []
    for _ in range(16):
        seen += cards(page)
        page.locator("#count-next").press("Enter")
    return seen + cards(page)


def test_a_true_count_is_given_on_the_pages_own_keys(phone):
    page = phone("page=count&drill=tray")
    page.locator("#count-start").tap()
    expect(page.locator("#count-pad-field")).to_be_focused()
    audit(page)
    give_count(page, "count-pad", -12)
    expect(page.locator("#count-says [data-verdict=wrong]")).to_contain_text("−12")


def test_an_index_is_answered_by_key_and_the_focus_moves_on(phone):
    page = phone("page=count&drill=indices")
    page.locator("#count-start").tap()
    page.keyboard.press("h" if page.locator("#count-hit").is_visible() else "n")
    expect(page.locator("#count-says [data-verdict]")).to_be_visible()
    expect(page.locator("#count-start")).to_be_focused()


@pytest.mark.parametrize("by", ["mouse", "touch"])
def test_taps_that_run_on_after_a_deck_type_no_digits(phone, by):
    page = phone("page=count&drill=deck")
    start_a_deck(page)
    tap_in_rhythm(page, "#count-next", taps=3, seconds=0.5, by=by)
    expect(page.locator("#count-pad-field")).to_be_focused()
    expect(page.locator("#count-pad-field")).to_have_value("")


def test_the_count_of_a_deck_is_not_asked_for_before_the_number_pad_is_there(phone):
    page = phone("page=count&drill=deck")
    start_a_deck(page)
    at_the_end = """(next) => new Promise((resolve) => {
      const picture = document.getElementById("count-picture");
      new MutationObserver(() => resolve(picture.innerText)).observe(picture, { childList: true });
      next.click();
    })"""
    assert "?" not in page.locator("#count-next").evaluate(at_the_end).splitlines()[-1]
    expect(page.locator("#count-pad-field")).to_be_visible()
    expect(page.locator("#count-picture")).to_contain_text("What is the running count?")


def test_a_wrong_count_in_halves_brings_each_card_back_with_its_count(phone):
    page = phone("page=count&drill=deck")
    page.locator("#drill-system-menu").select_option("halves")
    seen = start_a_deck(page)
    page.locator("#count-next").press("Enter")
    give_count(page, "count-pad", 9.5)
    expect(page.locator("#count-says [data-verdict=wrong]")).to_contain_text("+9.5")
    assert cards(page) == seen
    last = page.locator(".count-replay li > b").last.text_content()
    assert float(last.replace("−", "-")) == running_count(" ".join(seen), "halves")
    expect(page.locator("#count-start")).to_be_in_viewport(ratio=1)
