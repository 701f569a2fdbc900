"""The timetable of motion, and the result that waits for it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app.table.motion import end_of
from blackjack.rules import TABLES, Move, Phase, Result
from blackjack.rules.events import CardDealt, HoleCardTurned, RoundEnded
from tests.app.tab import Tab


def moving(query):
    tab = Tab(f"pace=650&{query}")
    tab.browser.animates = True
    return tab


def last_cues(tab):
    return next(view.game.cues for view in reversed(tab.views) if view.game.cues)


def test_cards_come_in_the_order_dealt_then_the_turn_and_only_then_the_result():
    tab = moving("table=casino&cards=9S,KH,8D,AC").press("deal")
    *dealt, turned = [cue for cue in last_cues(tab) if cue.seconds]
    assert [str(cue.event.card) for cue in dealt] == ["9S", "KH", "8D", "None"]
    assert [cue.start for cue in dealt] == sorted({cue.start for cue in dealt})
    assert isinstance(turned.event, HoleCardTurned)
    assert turned.start == end_of(dealt)

    tab.wait(end_of([turned]) - 0.01)
    assert (tab.table.result, tab.table.banner, tab.table.hands[0].outcome) == (None, "", "")
    assert tab.table.score == "No rounds yet"
    assert not tab.controls.bet.shown
    assert not tab.controls.buttons["share"].shown
    tab.wait(0.02)
    assert (tab.table.result, tab.table.score) == (Result.LOSE, "Won 0 · Lost 1 · Tied 0")


def test_a_win_is_saved_at_once_and_paid_when_the_cards_have_landed():
    tab = moving("table=casino&cards=AS,5H,KD,9C").press("deal")
    assert (tab.table.bankroll, tab.app.visit.table.bankroll) == (990, 1015)
    assert tab.wait(2).table.bankroll == 1015


@pytest.mark.parametrize(("pace", "animates"), [(0, True), (650, False)])
def test_no_pace_or_reduced_motion_shows_the_end_at_once(pace, animates):
    tab = Tab(f"table=casino&cards=9S,KH,8D,AC&pace={pace}")
    tab.browser.animates = animates
    assert tab.press("deal").table.result is Result.LOSE
    assert end_of(last_cues(tab)) == 0


def test_a_decision_never_waits_but_the_dealer_does():
    tab = moving("table=casino&cards=AS,6H,AD,TC,5S,5D,2C").press("deal split")
    landed = end_of(last_cues(tab))
    assert landed > 0.65
    assert tab.wait(landed - 0.01).cards("dealer") == "6H TC"
    assert tab.wait(0.02).cards("dealer") == "6H TC 2C"


def test_leaving_or_clearing_the_table_drops_a_result_that_is_waiting():
    tab = moving("table=casino&cards=9S,KH,8D,AC").press("deal")
    assert tab.go("table=minimal").wait(5).table.phase is Phase.IDLE
    assert tab.go("table=casino").table.result is Result.LOSE
    tab = moving("cards=AS,5H,KD,9C").press("deal reset").wait(5)
    assert (tab.table.phase, tab.table.record.wins) == (Phase.IDLE, 1)


@settings(max_examples=25)
@given(st.sampled_from(list(TABLES)), st.integers(0, 999), st.randoms(use_true_random=True))
def test_no_view_has_both_a_moving_card_and_a_result(table, seed, rng):
    tab = moving(f"table={table}&seed={seed}&coach=off").press("deal")
    while tab.table.result is None:
        moves = [move for move in Move if move in tab.table.legal]
        tab.press(rng.choice(moves)) if moves else tab.wait(0.3)
        for view in tab.views:
            kinds = {type(cue.event) for cue in view.game.cues}
            assert not (kinds & {CardDealt, HoleCardTurned} and view.game.table.result)
    assert any(RoundEnded in map(type, view.game.events) for view in tab.views)
