"""Casino's buttons and panels. What they decide is tested in tests/app."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from blackjack.odds import Situation, move_values
from blackjack.rules import Rules
from tests.web.driving import double_click, download, open_panel, phase, press, ready, snapshot


def chips(page, amount):
    expect(page.locator("#bankroll")).to_have_attribute("data-chips", amount)


def test_bets_every_move_and_the_rules(visit):
    cards = "A,9,K,9/8,9,8,9,A,2,T/T,A,9,K/T,A,6,7/T,9,6,9/T,9,6"
    page = visit(f"table=casino&coach=off&bet=5&cards={cards}")
    double_click(page, "start")
    chips(page, "1007.5")

    page.locator("#bet").fill("4")
    press(page, "deal")
    expect(page.locator("#notice")).to_contain_text('from 5 to 500, not "4"')
    page.locator("#bet-clear").click()
    page.locator('[data-chip="5"]').dblclick()
    page.locator("#bet").press("Enter")
    chips(page, "997.5")
    page.keyboard.press("p")
    expect(page.locator("#play-points")).to_have_text("19")
    double_click(page, "stand")  # the second click is not meant for the second hand
    expect(page.locator(".bj-hand.active .bj-card")).to_have_count(2)
    page.keyboard.press("x")
    expect(page.locator(".bj-hand")).to_contain_text(["Win +10", "Win +20"])
    chips(page, "1037.5")

    press(page, "deal")
    expect(page.locator("#playc-decline")).to_be_focused()
    page.keyboard.press("i")
    expect(page.locator("#result")).to_have_attribute("data-result", "push")
    for key in "dnudr":
        page.keyboard.press(key)
    expect(page.locator("#question-no")).to_be_focused()
    page.locator("#question-yes").click()
    phase(page, "idle")
    chips(page, "1022.5")

    open_panel(page, "rules")
    page.locator("[name=preset]").focus()
    page.locator("[name=preset]").dispatch_event("pointerdown")
    page.locator("[name=preset]").select_option("European")
    expect(page.locator("#house-edge")).to_contain_text("0.66")
    expect(page.locator("#house-edge")).to_contain_text("about 7 chips for each 1,000 bet")
    expect(page.locator("[name=surrender]")).to_be_disabled()
    expect(page.locator("[name=original-bets-only]")).to_be_enabled()
    page.keyboard.press("d")  # not Downtown
    expect(page.locator("#deal-cards .bj-card")).to_have_count(1)
    expect(page.locator("[name=preset]")).to_have_value("European")
    assert "soft17=stand&double=9-11&max-hands=2&surrender=0&hole-card=0" in page.url
    assert not page.workers


def test_the_coach_chart_review_and_count_with_a_worker_that_fails_once(visit, errors):
    page = visit("table=casino&cards=T,7,6,T/T,6,T,9,T")
    press(page, "deal stand")
    expect(page.locator("#verdicts [data-verdict=wrong]")).to_contain_text("by 0.68 chips")
    bars = page.locator("#coach [data-move]")
    expect(bars).to_have_count(4)
    shown = {b.get_attribute("data-move"): float(b.get_attribute("data-value")) for b in bars.all()}
    assert shown == pytest.approx(move_values(Situation(Rules(), (10, 6), 7)), abs=1e-9)

    errors.allowed = "kaput|onerror"  # PyScript trips over the error too
    page.workers[0].evaluate(
        "() => new Promise((go) => setTimeout(() => { setTimeout(go); throw new Error('kaput'); }))"
    )
    press(page, "deal hint")
    expect(page.locator("#hint")).to_contain_text("With a pair of 10s against a 6, stand.")
    page.locator("#coach-retry").click()
    expect(bars).to_have_count(5)

    open_panel(page, "chart")
    cell = page.locator("#chart-grids [aria-current]")
    expect(cell).to_have_attribute("data-cell", "pairs T 6")
    cell.click()
    page.keyboard.press("ArrowUp")
    expect(page.locator("#chart-cell")).to_contain_text("A pair of 9s against a 6: split")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 1
    open_panel(page, "hilo")
    expect(page.locator("#count-figures dd")).to_have_text(["−1", "−0.2", "309"])

    press(page, "hit")
    open_panel(page, "review")
    rows = list(csv.DictReader(io.StringIO(download(page, "#review-csv").decode("utf-8-sig"))))
    assert [(row["moves"], row["mistakes"]) for row in rows] == [("stand", "1"), ("hit", "1")]
    expect(page.locator("#review .plot polyline")).to_have_count(2)
    page.locator("#review-mistakes button").first.click()
    with page.expect_navigation():
        page.locator("#review-again").click()
    press(ready(page), "deal hit")
    assert snapshot(page)["play_points"] == "30"


@pytest.mark.hosting
def test_a_worker_that_does_not_download_fails_at_once_and_one_press_starts_it(
    own_host, new_page, errors
):
    errors.allowed = ".*"
    own_host.faults["/worker-"] = "missing"
    page = new_page()
    page.goto(f"{own_host.url}?table=casino&pace=0&cards=T,7,6,T")
    press(ready(page), "deal stand")
    expect(page.locator("#coach-retry")).to_be_visible(timeout=20_000)  # not the 90 s of silence
    own_host.faults.clear()
    page.locator("#coach-retry").click()
    expect(page.locator("#verdicts")).to_contain_text("by 0.68 chips")
