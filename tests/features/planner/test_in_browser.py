"""The planner, and the indices on the chart."""

from playwright.sync_api import expect

from tests.web.driving import PHONE, open_panel, switch
from tests.web.looking import audit


def test_from_a_tourists_question_to_a_printed_chart_of_indices(visit):
    page = visit("page=plan", viewport=PHONE)
    sentence = page.locator("#plan-sentence")
    expect(sentence).to_contain_text("Betting 25 for 4 hours, expect to lose")
    expect(page.locator("#plan-picture .band")).to_be_visible()

    page.get_by_label("Bankroll").fill("20")
    expect(page.locator("#plan-wrong")).to_contain_text("more than the bankroll of 20")
    expect(sentence).to_be_hidden()
    page.keyboard.type(",000")
    page.get_by_label("I count cards").check()
    page.get_by_label("Bet at +6 or more").press("End")
    page.keyboard.type("0")
    expect(sentence).to_contain_text("Betting 10 to 800 for 4 hours, expect to win")
    page.get_by_label("Sit out").check()
    page.get_by_label("Dealt before a shuffle", exact=False).last.select_option("0.85")
    page.get_by_role("button", name="Suggest bets").click()
    expect(page.locator("#plan-suggestion")).to_contain_text("Risk of ruin")
    expect(page.get_by_label("Bet at 0")).to_have_value("0")
    assert "bankroll=20000" in page.url
    assert "penetration=0.85" in page.url
    page.locator("#plan summary").click()
    audit(page)

    page.locator("#plan-rules [name=decks]").select_option("5")
    page.wait_for_function("document.getElementById('plan-work-progress').value > 0")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#plan-work-toggle")).to_have_text("Work it out")

    page.locator("#tabs [data-page=play]").click()
    switch(page, "casino")
    open_panel(page, "chart")
    page.locator("#chart-indices").select_option("all")
    expect(page.locator('[data-cell="hard 12 4"] small')).to_have_text("H<0")
    page.emulate_media(media="print")
    expect(page.locator("#indices-ranked li").first).to_be_visible()
    expect(page.locator("#chart-indices")).to_be_hidden()
    assert page.pdf(margin={"top": "1cm", "bottom": "1cm"}).count(b"/Type /Page\n") == 1
