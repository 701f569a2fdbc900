"""Judging a move with no worker, as lessons, the drill and today's hands do."""

import pytest

from blackjack.coaching.exceptions import why_chart_differs
from blackjack.coaching.judging import judge
from blackjack.coaching.reasons import preset_reasons
from blackjack.play.decision import Decision
from blackjack.rules import Move, Rules, parse_cards

REASONS = preset_reasons(Rules())
HIT_OR_STAND = (Move.HIT, Move.STAND)


def posed(hand, up, unseen=(), legal=HIT_OR_STAND):
    return Decision(Rules(), parse_cards(hand), parse_cards(up)[0], unseen, 1, legal)


@pytest.mark.parametrize(
    ("hand", "made", "right"),
    [("4 4 8", Move.STAND, True), ("4 4 8", Move.HIT, True), ("T 6", Move.STAND, False)],
)
def test_a_move_worth_as_much_as_the_charts_is_right(hand, made, right):
    judged = judge(REASONS, posed(hand, "T"), made)
    assert (judged.right, judged.advised) == (right, Move.HIT)


def test_an_exception_quotes_no_rule_that_it_breaks():
    assert judge(REASONS, posed("4 4 8", "T"), Move.STAND).rule == ""


def test_insuring_is_right_when_over_a_third_of_the_cards_are_tens():
    decision = posed("9 7", "A", (10,) * 9 + (60,), (Move.INSURE, Move.DECLINE))
    judged = judge(REASONS, decision, Move.INSURE)
    assert judged.right
    assert "40.0% are worth 10" in judged.why


def test_no_cause_is_given_that_points_the_other_way():
    rich_in_small_cards = (24, 24, 24, 24, 24, 5, 5, 5, 5, 20)
    values = {Move.STAND: 0.0, Move.HIT: -0.1}
    decision = posed("T 6", "T", rich_in_small_cards)
    assert "%" not in why_chart_differs(decision, values, Move.HIT, Move.STAND)
