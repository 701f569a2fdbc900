import pytest

from blackjack.app.double_taps import DoubleTapGuard, Tap
from blackjack.app.table.actions import Press
from blackjack.rules import Move
from tests.app.tab import Tab


def touch(seconds, control="hit", place=(100, 500)):
    return Tap(control, clicks=1, by_touch=True, seconds=seconds, place=place)


@pytest.mark.parametrize(
    ("second", "situation", "accepted"),
    [
        (touch(0.19), "the next question", False),
        (touch(0.3), "the next question", False),
        (touch(0.6), "the next question", True),
        (touch(0.2, place=(250, 500)), "the next question", True),
        (touch(0.2), "a question", True),
        (touch(0.2, control="stand"), "a question", False),
        (Tap("hit", clicks=2, seconds=0.45), "the next question", False),
        (Tap("hit", clicks=1, seconds=0.1, place=(100, 500)), "the next question", True),
    ],
)
def test_a_second_tap_counts_if_it_is_slow_far_away_or_finds_nothing_changed(
    second, situation, accepted
):
    guard = DoubleTapGuard()
    assert guard.accepts(touch(0), "a question")
    assert guard.accepts(second, situation) is accepted


def test_every_tap_of_a_quick_run_is_dropped_until_the_player_pauses():
    guard = DoubleTapGuard()
    assert guard.accepts(touch(0, "next card"), "cards")
    taken = [guard.accepts(touch(seconds, "7"), "pad") for seconds in (0.3, 0.6, 0.9, 1.5)]
    assert taken == [False, False, False, True]


def test_a_double_tap_takes_two_cards_in_free_play():
    tab = Tab("table=casino&coach=off&cards=2,9,3,9,2,2").press("deal")
    tab.tap(Press(Move.HIT)).tap(Press(Move.HIT), twice=True)
    assert len(tab.table.hands[0].cards) == 4


@pytest.mark.parametrize(("pace", "accepted"), [(650, False), (0, True)])
def test_where_the_first_try_scores_a_double_click_is_caught_even_if_the_mouse_slips(
    pace, accepted
):
    tab = Tab(f"page=daily&day=2025-10-29&pace={pace}")
    assert tab.app.accepts_tap(Tap("hit", seconds=0, place=(100, 500)))
    assert tab.press("hit").app.accepts_tap(Tap("hit", seconds=0.2, place=(108, 500))) is accepted
