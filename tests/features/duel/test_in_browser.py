from playwright.sync_api import expect

from blackjack.learn import State, shipped_policy
from tests.web.driving import open_panel, pause_clock, press


def agent_cards(page):
    return [card.get_attribute("data-card") for card in page.locator("#agent-cards > *").all()]


def test_the_agent_plays_a_step_at_a_time_beside_its_heatmaps(visit):
    page = visit("table=duel&pace=5000&cards=TS,TH,TD,3S,4H,9D,2S,6H")
    pause_clock(page)
    press(page, "deal hit")
    cell = page.locator("#heatmaps [aria-current]")
    expect(cell).to_have_attribute("data-cell", "hard 15 10")
    cell.click()
    hitting = shipped_policy()[State(15, False, 10)].hit
    expect(page.locator("#heatmap-cell")).to_contain_text(f"{abs(hitting):.3f}")
    press(page, "stand")
    expect(page.locator("#deal-points")).to_have_text("?")
    page.clock.run_for(5000)
    assert agent_cards(page) == ["TH", "4H", "6H"]
    page.clock.run_for(20_000)
    expect(page.locator("#result")).to_have_text("You lose. Agent wins.")


def test_the_menu_of_opponents_stays_in_view_and_the_panels_choices_reach_the_table(visit):
    page = visit("table=duel&cards=AS,TH,9S,7S,TD,9H/2S,TH,3S,9H,4S,8S")
    open_panel(page, "agent")
    page.locator("#same-cards").check()
    press(page, "deal")
    expect(page.locator("#heatmaps [aria-current]")).to_be_in_viewport()
    expect(page.locator("#same-cards")).not_to_be_in_viewport()
    expect(page.locator("#opponent")).to_be_in_viewport(ratio=1)
    assert agent_cards(page) == ["AS", "9S"]

    page.locator("#opponent").select_option("random")
    expect(page.locator("#heatmaps [aria-current]")).to_have_text("·")
