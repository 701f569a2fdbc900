import pytest

from blackjack.app.actions import Choose, StorageChanged
from blackjack.app.services.opponents import Opponents
from blackjack.app.table.actions import Press, TableButton
from blackjack.features.duel.panel import SameCards
from blackjack.learn import train
from blackjack.widgets.grid import Point
from tests.app.tab import Tab

RANDOM = Choose("opponent", "random")


def seats(tab):
    return [tab.cards(seat) for seat in ("player", "agent", "dealer")]


@pytest.mark.parametrize("seed", range(8))
def test_a_copied_link_replays_the_round_whatever_the_opponent(seed):
    tab = Tab(f"table=duel&seed={seed}").do(RANDOM).play_rounds(1).do(Press(TableButton.SHARE))
    again = Tab(tab.browser.clipboard).play_rounds(1)
    assert (seats(again), again.table.banner) == (seats(tab), tab.table.banner)


def test_a_round_remembers_who_played_it():
    tab = Tab("table=duel").do(RANDOM).play_rounds(1).do(Choose("opponent", "shipped"))
    assert tab.table.weighing[0].endswith("a coin toss")
    assert tab.reloaded().table.weighing == tab.table.weighing


def test_a_second_tab_makes_the_same_moves_for_the_agent():
    one, policy = Tab("table=duel&pace=100"), train(300)
    one.app.visit.use(Opponents).seat(policy)
    for _ in range(5):
        one.wait(1).press("deal")
        if one.table.legal:
            one.press("stand")
        saved = dict(one.storage.texts)
        elsewhere = one.reloaded().wait(10).table
        one.storage.texts = saved
        assert one.do(StorageChanged()).wait(10).table == elsewhere


def test_same_cards_leaves_the_finished_round_and_begins_with_the_next():
    tab = Tab("table=duel&cards=T,T,9,9,8,9/2S,TH,3S,9H").press("deal stand")
    finished = seats(tab)
    assert seats(tab.do(SameCards(True))) == finished
    assert tab.press("deal").cards("agent") == "2S 3S"


def test_the_heatmap_frames_whoever_decides():
    tab = Tab("table=duel&pace=100&cards=T,2,7,6,2,2").press("deal")
    grid = tab.do(Point("heatmaps", ("hard", "16", 7))).panels["agent"].grid
    assert (len(grid.cell_styles), grid.marked) == (280, ("hard", "16", 7))
    assert grid.readout.startswith("Hard 16 against a 7: hit. It expects −0.4")
    assert tab.press("stand").panels["agent"].grid.marked == ("hard", "4", 7)
