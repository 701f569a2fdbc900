"""Judges a move at once, with no worker: for lessons, the drill and today's hands."""

from functools import lru_cache
from typing import NamedTuple

from blackjack.coaching.coach import grade
from blackjack.coaching.exceptions import unseen_cards, why_chart_differs
from blackjack.coaching.price import Price, price
from blackjack.coaching.reasons import Reasons
from blackjack.play.decision import Decision
from blackjack.rules import Move


class Judged(NamedTuple):
    right: bool
    advised: Move  # the chart's move, even where the move that was made is as good
    rule: str  # empty where these cards are an exception to the rule of thumb
    why: str
    rule_moves: frozenset[Move] = frozenset()  # every move that the rule names

    def __str__(self) -> str:
        return f"{self.rule} {self.why}".lstrip()


def judge(reasons: Reasons, decision: Decision, made: Move) -> Judged:
    """The chart's move is right, and so is any that is worth as much with these very cards.

    A decision with no `unseen` cards is taken to come from a full shoe.
    """
    reason = reasons.for_decision(decision, made)
    if made is not reason.move and not _chart_is_exact(decision):
        found = _price(decision._replace(unseen=unseen_cards(decision)), reason.move)
        if grade(found, made, "chart").right:
            why = why_chart_differs(decision, found.values, reason.move, made)
            return Judged(right=True, advised=reason.move, rule="", why=why)
        reason = reasons.for_decision(decision, made, found.values)
    return Judged(made is reason.move, reason.move, reason.rule, reason.why, reason.rule_moves)


def _chart_is_exact(decision: Decision) -> bool:
    """A pair's row is for that one hand from a full shoe. Pricing a split again would be slow."""
    is_full_shoe = not (decision.unseen and any(decision.seen))
    return Move.SPLIT in decision.legal and decision.hands == 1 and is_full_shoe


@lru_cache(maxsize=64)
def _price(decision: Decision, chart_move: Move) -> Price:
    return price(decision, chart_move)
