"""The browser's own Back button, and the navigation on a phone."""

import pytest
from playwright.sync_api import expect

from tests.web.driving import PHONE, open_panel, press, ready, switch

REFUSE_ADDRESSES = """history.replaceState = history.pushState = () => {
  throw new DOMException("too many calls", "SecurityError");
};"""
WAYS_TO_GO = "header :is(a, button), #panel-tabs button, #ways-on a"


@pytest.fixture
def casino(visit):
    """Casino on a phone, with Classic one step back."""
    page = visit("coach=off", viewport=PHONE)
    switch(page, "casino")
    return page


def expect_table(page, name):
    expect(page.locator("html")).to_have_attribute("data-table", name)


def test_back_closes_help_or_a_sheet_before_it_leaves_the_page(casino):
    casino.locator("#open-help").click()
    casino.go_back()
    expect(casino.locator("#help")).to_be_hidden()
    open_panel(casino, "chart")
    casino.go_back()
    expect(casino.locator("#chart")).to_be_hidden()
    expect_table(casino, "casino")

    casino.locator("#open-help").click()
    casino.locator("#help [data-close]").click()
    casino.evaluate("history.back()")  # with nothing left to close, one Back leaves
    expect_table(casino, "classic")


def test_back_from_another_page_reopens_the_sheet_that_was_left(casino):
    open_panel(casino, "chart")
    casino.locator("#tabs [data-page=course]").click()
    expect(casino.locator("#course")).to_be_visible()
    casino.go_back()
    expect(casino.locator("#chart")).to_be_visible()


def test_a_phone_shows_about_ten_ways_to_go_and_the_small_tables_are_in_a_menu(casino):
    for table in ("casino", "classic", "duel"):
        switch(casino, table)
        assert casino.locator(WAYS_TO_GO).filter(visible=True).count() == 10
    expect(casino.locator("#more-tables")).to_have_text("Duel")


def test_back_to_an_old_link_keeps_the_newer_rules(visit, host):
    page = visit("table=casino&coach=off&decks=2")
    page.goto(f"{host.url}?table=casino&coach=off&decks=1")
    ready(page).go_back()
    expect(ready(page).locator("#shoe-left")).to_contain_text("52")


def test_the_game_goes_on_if_the_browser_refuses_to_change_the_address(visit):
    page = visit("coach=off", script=REFUSE_ADDRESSES)
    switch(page, "minimal")
    press(page, "deal")
    expect(page.locator("#play-cards .bj-card")).to_have_count(2)
