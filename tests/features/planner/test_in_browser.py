import pytest
from playwright.sync_api import expect

from tests.web.driving import PHONE, reload
from tests.web.looking import audit


def finished_trips(page):
    trips = page.locator("#plan-trip[data-mean]")
    expect(trips).to_be_visible()
    return float(trips.get_attribute("data-mean")), float(trips.get_attribute("data-broke"))


def test_a_short_trip_gets_its_true_chance_of_going_broke_and_martingale_is_compared(visit):
    page = visit("page=plan&bets=50&bankroll=120&hours=0.1", viewport=PHONE)
    assert finished_trips(page) == (pytest.approx(-3.2, abs=0.5), pytest.approx(0.617, abs=0.02))
    expect(page.locator("#plan-trip polyline.trip")).to_have_count(20)

    page.get_by_role("button", name="Martingale").click()
    expect(page.locator(".trip-endings thead th")).to_have_text(["Martingale", "Flat 50"])
    audit(page)


def test_a_counters_bets_are_typed_checked_and_kept(visit):
    page = visit("page=plan", viewport=PHONE)
    page.get_by_role("button", name="Counting").click()
    top_bet = page.get_by_label("Bet at +6 or more")
    top_bet.fill("")
    top_bet.press_sequentially("1500")
    expect(page.locator("#plan-wrong")).to_contain_text("more than the bankroll of 1,000")
    expect(page.locator("#plan-sentence")).to_be_hidden()
    reload(page)
    expect(top_bet).to_have_value("80")

    page.get_by_label("Bankroll").fill("20,000")
    page.get_by_label("Sit out").check()
    page.get_by_role("button", name="Suggest bets").click()
    expect(page.get_by_label("Bet at 0")).to_have_value("0")
    expect(top_bet).not_to_have_value("80")
    expect(page.locator("#plan-hourly")).to_contain_text("Average win")
