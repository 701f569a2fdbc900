from playwright.sync_api import expect

from tests.web.driving import pause_clock, press


def agent_cards(page):
    return [card.get_attribute("data-card") for card in page.locator("#agent-cards > *").all()]


def test_the_agent_plays_a_step_at_a_time_beside_its_heatmaps(visit):
    cards = "TS,TH,TD,3S,4H,9D,2S,6H/2S,TH,3S,9H,4S,8S/9S,TH,8S,9H"
    page = visit(f"table=duel&pace=5000&cards={cards}")
    pause_clock(page)
    press(page, "deal hit")
    cell = page.locator("#heatmaps [aria-current]")
    expect(cell).to_have_attribute("data-cell", "hard 15 10")
    cell.click()
    expect(page.locator("#heatmap-cell")).to_contain_text("Hard 15 against a 10: hit. Hit −0.5")
    press(page, "stand")
    expect(page.locator("#remark")).to_have_text("The agent would have hit your 15.")
    expect(page.locator("#deal-points")).to_have_text("?")
    page.clock.run_for(5000)
    expect(page.locator("#agent-weighing")).to_contain_text("Hits 14: hit −0.50, stand −0.58")
    assert agent_cards(page) == ["TH", "4H", "6H"]
    page.clock.run_for(20_000)
    expect(page.locator("#result")).to_have_text("You lose. Agent wins.")

    page.locator("#same-cards").check()
    press(page, "deal hit stand")
    page.clock.run_for(30_000)
    assert agent_cards(page) == ["2S", "3S", "4S", "8S"]
    page.locator("#opponent").select_option("random")
    press(page, "deal stand")
    page.clock.run_for(5000)
    expect(page.locator("#agent-weighing")).to_contain_text("a coin toss")
