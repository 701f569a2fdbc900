"""The form remembers a rule while another has switched it off."""

from playwright.sync_api import expect

from tests.web.driving import open_panel


def test_late_surrender_is_as_it_was_after_the_hole_card_goes_off_and_on(visit):
    page = visit("table=casino&coach=off")
    open_panel(page, "rules")
    surrender, hole_card = page.locator("[name=surrender]"), page.locator("[name=hole-card]")
    for chosen in (True, False):
        surrender.set_checked(chosen)
        hole_card.uncheck()
        expect(surrender).to_be_disabled()
        hole_card.check()
        expect(surrender).to_be_enabled()
        expect(surrender).to_be_checked(checked=chosen)


def test_the_share_dealt_is_shown_as_a_percentage_however_it_is_typed(visit):
    page = visit("table=casino&coach=off")
    open_panel(page, "rules")
    share = page.locator("[name=penetration]")
    expect(share).to_have_value("75%")
    for typed, shown in {"0.575": "57.5%", "58": "58%", "0": "0%"}.items():
        share.fill(typed)
        share.press("Enter")
        expect(share).to_have_value(shown)
