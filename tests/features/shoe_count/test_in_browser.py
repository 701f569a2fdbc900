"""The Count panel, on a phone."""

from playwright.sync_api import expect

from blackjack.counting import running_count
from tests.features.questions import give_count
from tests.web.driving import open_panel, phase, snapshot
from tests.web.looking import audit


def play_a_round(page):
    """By keyboard. Returns the cards that were shown."""
    expect(page.locator("#playc-start")).to_be_enabled()
    page.locator("#playc-start").press("Enter")
    while snapshot(page)["phase"] == "player":
        move = "decline" if page.locator("#playc-decline").is_visible() else "stand"
        page.locator(f"#playc-{move}").press("Enter")
    phase(page, "resolved")
    return "{player} {dealer} ".format_map(snapshot(page))


def test_the_running_count_follows_the_system_and_bad_tags_are_named(phone):
    page = phone("table=casino")
    seen = play_a_round(page)
    open_panel(page, "hilo")
    count = page.locator("#running-count")
    page.locator("#table-system-menu").select_option("ko")
    expect(count).to_have_attribute("data-count", str(running_count(seen, "ko")))
    page.locator("#table-system-menu").select_option("own")
    page.locator("#table-system-field").fill("1 " * 10)
    page.keyboard.press("Enter")
    expect(count).to_have_attribute("data-count", str(len(seen.split())))
    page.locator("#table-system-field").fill("1 2 <b>")
    page.keyboard.press("Enter")
    expect(page.locator("#table-system-problem")).to_contain_text('not "<b>"')
    expect(count).to_have_attribute("data-count", str(len(seen.split())))
    audit(page)


def test_a_counter_is_shown_no_figures_and_is_asked_for_the_count(phone):
    page = phone("table=casino")
    open_panel(page, "hilo")
    page.locator("#hide-totals").tap()
    page.locator("#hide-cards-left").tap()
    page.locator("#ask-count").select_option("3")
    page.locator("#panel-close").tap()
    seen = "".join(play_a_round(page) for _ in range(3))
    assert snapshot(page)["play_points"] == "?"
    expect(page.locator("#running-count")).to_have_count(0)
    expect(page.locator("#shoe-left")).not_to_contain_text("left")
    expect(page.locator("#marked-tray svg")).to_be_visible()
    page.locator("#playc-start").tap()
    expect(page.locator("#table-pad-field")).to_be_focused()
    audit(page)
    give_count(page, "table-pad", running_count(seen))
    expect(page.locator("#count-check [data-verdict]")).to_have_attribute("data-verdict", "right")
