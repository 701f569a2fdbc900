"""The run, the report at a shuffle and the links to the calculator, on a phone."""

from playwright.sync_api import expect

from tests.web.driving import PHONE, open_panel, press
from tests.web.looking import boxes

# This shoe is so nearly empty that it is shuffled after the round.
LAST_ROUND = "table=casino&preset=single-deck-6-5&discards=4,4,4,4,0,2,2,4,4,10&cards=5,7,5,T,6"


def test_the_report_at_a_shuffle_leaves_the_cards_and_deal_free_and_leads_to_the_drill(visit):
    page = visit(f"{LAST_ROUND}&system=hi-opt-2", viewport={"width": 320, "height": 568})
    press(page, "deal stand")
    expect(page.locator("#run")).to_have_attribute("data-run", "0")
    expect(page.locator("#shoe-report a")).to_be_visible()
    report, dealer = boxes(page, "#shoe-report") + boxes(page, "#dealer-seat")
    assert report["y"] + report["height"] <= dealer["y"]
    page.locator("#playc-start").click(trial=True)
    page.locator("#shoe-report a").click()
    expect(page.locator("#drill-mistakes")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#play-points")).to_have_text("10")
    expect(page.locator("#shoe-report")).to_be_hidden()


def test_a_report_of_five_lines_leaves_the_chips_in_view(visit):
    page = visit(LAST_ROUND, viewport=PHONE)
    press(page, "deal stand")
    expect(page.locator("#shoe-report a")).to_be_visible()
    report, chips = boxes(page, "#shoe-report") + boxes(page, "#bank")
    assert report["y"] + report["height"] <= chips["y"]


def test_a_verdict_opens_the_calculator_and_back_returns_to_the_round(visit):
    page = visit("table=casino&cards=2,7,3,T,4", viewport=PHONE)
    press(page, "deal hit")
    page.locator("#verdicts a").click()
    expect(page.locator("#hand-result [data-move=double]")).to_be_visible()
    page.go_back()
    expect(page.locator("#play-points")).to_have_text("9")


def test_a_move_in_review_opens_the_calculator_and_back_returns_to_it(visit):
    page = visit("table=casino&cards=T,7,T,T", viewport=PHONE)
    press(page, "deal stand")
    expect(page.locator("#run")).to_have_attribute("data-best", "1")
    open_panel(page, "review")
    page.locator("#review-rounds button").click()
    page.locator("#review-moves a").click()
    expect(page.locator("#hand-result [data-move=split]")).to_be_visible()
    page.go_back()
    expect(page.locator("#review-moves a")).to_be_in_viewport()
