"""A link to a round of Duel gives the agent's moves, which hold only for the same cards."""

from blackjack.app.actions import Choose
from tests.app.tab import Tab

LINK = "table=duel&cards=TS,TH,TD,3S,2C,9D,2H,7C&agent=hit,hit,stand"


def test_the_agent_repeats_its_moves_while_its_cards_are_the_same():
    assert Tab(LINK).press("deal stand").cards("agent") == "TH 2C 2H 7C"


def test_with_other_cards_the_agent_decides_for_itself():
    assert Tab(LINK).press("deal hit stand").cards("agent") == "TH 2C 7C"


def test_moves_without_cards_do_not_script_the_saved_game():
    tab = Tab("table=duel&agent=hit,hit,hit").press("deal")
    assert "cards" in tab.notice
    assert '"script":[]' in tab.storage.texts["duel"].replace(" ", "")


def test_a_replay_against_random_is_not_credited_to_the_best_agent():
    tab = Tab("table=duel&cards=T,T,T,9,9,9").do(Choose("opponent", "random"))
    again = Tab(tab.press("deal stand share").browser.clipboard).press("deal stand")
    assert again.cards("agent") == tab.cards("agent")
    assert (again.panels["agent"].opponent, again.table.remark) == ("random", "")
