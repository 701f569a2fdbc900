"""Setting the next bets at Casino, and choosing the seats."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.app.actions import Confirm, OpenDialog
from blackjack.app.table.actions import (
    BetTool,
    ChangeSeats,
    Chip,
    Circle,
    Press,
    TableButton,
    TypeBet,
)
from blackjack.rules import Move, Phase
from tests.app.tab import Tab

DOUBLE, HALVE, ALL_IN, UNDO, CLEAR = BetTool


def casino(query=""):
    return Tab(f"table=casino&coach=off&seed=1&{query}")


def bets_after(tab, *buttons):
    return tab.do(*map(Press, buttons)).controls.bet.stakes


def seats(tab):
    return len(tab.table.next_bets), tab.table.next_others


@pytest.mark.parametrize(
    ("query", "buttons", "bets"),
    [
        ("", [Chip(25), Chip(100)], (135,)),
        ("", [CLEAR, Chip(5)], (5,)),
        ("bet=400", [Chip(500)], (500,)),
        ("bet=25", [DOUBLE, DOUBLE], (100,)),
        ("bet=25", [HALVE], (12,)),
        ("bet=6", [HALVE, HALVE], (5,)),
        ("", [CLEAR, HALVE, DOUBLE], (0,)),
        ("", [ALL_IN], (500,)),
        ("chips=87.5", [ALL_IN], (87,)),
        ("", [Chip(25), Chip(100), UNDO], (35,)),
        ("", [Chip(25), CLEAR, UNDO, UNDO, UNDO], (10,)),
        ("spots=2", [Chip(5)], (15, 15)),
        ("spots=3", [ALL_IN], (333, 333, 334)),
        ("spots=2&bet=5,400&chips=600", [DOUBLE], (10, 500)),
        ("spots=3", [Circle(1), Chip(25)], (10, 35, 10)),
        ("spots=2", [Circle(1), Chip(25), Circle(1), DOUBLE], (20, 70)),
        ("spots=2&chips=100", [Circle(0), ALL_IN], (90, 10)),
    ],
)
def test_the_buttons_set_the_bets(query, buttons, bets):
    assert bets_after(casino(query), *buttons) == bets


@given(
    st.integers(1, 3),
    st.integers(30, 2000),
    st.lists(st.sampled_from([*BetTool, *map(Chip, (5, 100, 500)), *map(Circle, range(3))])),
)
def test_no_buttons_bet_more_than_the_chips_or_the_limit(spots, chips, buttons):
    tab = casino(f"spots={spots}&chips={chips}")
    for button in buttons:
        bets = bets_after(tab, button)
        assert sum(bets) <= chips
        assert max(bets) <= 500


def test_one_press_deals_the_same_bets_again_also_after_a_reload():
    tab = Tab("table=casino&coach=off&spots=2")
    bets_after(tab, Circle(1), Chip(25))
    assert tab.play_rounds(2).table.bets == (10, 35)
    assert tab.reloaded().play_rounds(1).table.bets == (10, 35)


@pytest.mark.parametrize("bet", ["-5", "7.5", "9" * 30, "ten", "4"])
def test_a_bad_bet_is_named_and_nothing_is_dealt(bet):
    tab = casino().do(TypeBet(bet)).press("deal")
    assert f'"{bet}"' in tab.notice
    assert (tab.table.phase, tab.table.bankroll) == (Phase.IDLE, 1000)
    assert tab.controls.bet.invalid
    assert tab.do(Press(Chip(25))).notice == ""


def test_a_spot_with_no_bet_is_named():
    tab = casino("spots=3").do(Press(Circle(1)), Press(CLEAR)).press("deal")
    assert (tab.table.phase, tab.notice[:6]) == (Phase.IDLE, "Spot 2")


def test_bets_that_together_pass_the_chips_are_refused():
    tab = casino("spots=3").do(TypeBet("400")).press("deal")
    assert tab.table.phase is Phase.IDLE
    assert "1,200" in tab.notice


def test_where_the_table_is_full_the_other_number_makes_room_and_it_is_said():
    tab = casino().press("seats").do(ChangeSeats(others=5))
    assert (seats(tab), tab.view.dialog_notices) == ((1, 5), ())
    assert seats(tab.do(ChangeSeats(spots=3))) == (3, 3)
    assert "6 seats" in tab.view.dialog_notices[0]
    assert seats(tab.do(ChangeSeats(others=4))) == (2, 4)
    assert "6 seats" in tab.view.dialog_notices[0]


def test_you_get_only_the_spots_that_your_chips_cover():
    tab = casino("chips=12").press("seats").do(ChangeSeats(spots=3))
    assert tab.table.next_bets == (7, 5)
    assert "2 spots" in tab.view.dialog_notices[0]


def test_seats_chosen_in_mid_round_begin_with_the_next_deal():
    tab = casino("bet=500&chips=500&cards=T,9,T,9").press("deal")
    tab.do(OpenDialog("seats"), ChangeSeats(spots=2, others=1), OpenDialog(""))
    assert (tab.table.bets, tab.table.others) == ((500,), ())
    table = tab.press("stand deal").table
    assert (table.bets, len(table.others)) == ((500, 500), 1)


def test_the_seats_are_saved_and_a_link_sets_them_only_once():
    tab = Tab("table=casino&coach=off&spots=2&others=4").do(ChangeSeats(others=1))
    assert seats(tab.reloaded()) == (2, 1)


def test_a_deal_follows_the_seats_that_another_tab_has_just_chosen():
    tab = Tab("table=casino&coach=off&spots=3&others=3")
    Tab("table=casino&coach=off", tab.storage).do(ChangeSeats(others=5))
    table = tab.press("deal").table
    assert (table.bets, len({hand.spot for hand in table.others})) == ((10,), 5)


def test_a_bet_is_refused_if_another_tab_has_just_lost_the_chips():
    tab = Tab("table=casino&coach=off&spots=2").do(TypeBet("500"))
    Tab("table=casino&coach=off", tab.storage, seed=2).press("deal reset").answer(True)
    assert not tab.press("deal").table.in_progress
    assert "980" in tab.notice


def test_a_link_with_too_many_seats_says_so_and_plays_on():
    tab = casino("spots=3&others=5")
    assert "6 seats" in tab.notice
    assert len(tab.play_rounds(1).table.bets) == 3


def test_you_can_sit_out_only_beside_other_players():
    assert "sit-out" not in casino().shown_buttons
    table = casino("others=2&bet=50").press("sit-out").table
    assert (table.phase, table.bankroll, table.next_bets) == (Phase.RESOLVED, 1000, (50,))
    assert (table.record.rounds, table.legal) == (0, (Move.DEAL,))
    assert {hand.spot for hand in table.others} == {0, 1}


def test_a_copied_link_has_the_seats_the_bets_and_the_chips():
    tab = casino("spots=2&others=3&bet=400,100").play_rounds(2).press("share")
    again = Tab(tab.browser.clipboard).play_rounds(1).table
    for part in ("hands", "others", "dealer", "bankroll", "unseen"):
        assert getattr(again, part) == getattr(tab.table, part)


def test_a_broke_player_has_no_chips_in_the_circles_and_starts_again_on_the_same_spots():
    tab = casino("spots=3&chips=30&cards=T,T,T,T,7,7,7,T").press("deal stand stand stand")
    assert tab.controls.bet.stakes == (0, 0, 0)
    assert bets_after(tab, TableButton.RESTART) == (10, 10, 10)


def test_a_player_who_gives_up_all_in_starts_again_on_the_same_spots():
    tab = casino("spots=3&chips=30&cards=T,T,T,T,7,7,7,T").press("deal")
    tab.do(Press(TableButton.RESET), Confirm(True))
    assert bets_after(tab, TableButton.RESTART) == (10, 10, 10)
