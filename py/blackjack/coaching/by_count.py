"""Grading by the count: a move by its index, a bet by the plan, and the count itself."""

from typing import NamedTuple

from blackjack.coaching.charts import chart_move
from blackjack.counting import Bets, Indices
from blackjack.counting.count import signed, true_count_of
from blackjack.counting.index import INDEX_RANGE
from blackjack.odds.chart import Chart
from blackjack.play.decision import Decision, Wager
from blackjack.rules import Move
from blackjack.rules.chips import MAX_BET, MIN_BET

_CLOSE = 2  # true counts on each side of an index, where a slip may be in the counting


class IndexPlay(NamedTuple):
    """The move at this true count. `other` is the move across the index, if one is at stake."""

    move: Move
    true_count: int
    other: Move | None = None
    changes_at: int = 0  # the index

    @classmethod
    def of(cls, decision: Decision, chart: Chart, indices: Indices) -> "IndexPlay":
        def move_at(count: int) -> Move:
            hand, up = decision.hand.values, decision.up.value
            return indices.move(chart.cells, hand, up, decision.legal, count)

        count = true_count_of(decision.unseen)
        move = move_at(count)
        reach = _CLOSE
        if decision.is_insurance or move is not chart_move(chart, decision):
            reach = abs(count) + len(INDEX_RANGE)
        for distance in range(1, reach + 1):
            if (other := move_at(count - distance)) is not move:
                return cls(move, count, other, count - distance + 1)
            if (other := move_at(count + distance)) is not move:
                return cls(move, count, other, count + distance)
        return cls(move, count)

    @property
    def rule(self) -> str:
        is_above = self.true_count >= self.changes_at
        upper, lower = (self.move, self.other) if is_above else (self.other, self.move)
        index = signed(self.changes_at)
        return f"From a Hi-Lo true count of {index} up, {upper}. Below that, {lower}."


class BetCheck(NamedTuple):
    bet: int
    planned: int
    true_count: int

    @classmethod
    def of(cls, wager: Wager, bets: Bets) -> "BetCheck":
        """The table has limits, and deals no round without you: sitting out is the smallest bet."""
        count = true_count_of(wager.unseen)
        if not (planned := bets.at(count)):
            smallest = min(filter(None, bets.amounts), default=MIN_BET)
            planned = min(wager.bet, smallest)
        return cls(wager.bet, max(MIN_BET, min(planned, MAX_BET, int(wager.bankroll))), count)

    @property
    def right(self) -> bool:
        return self.bet == self.planned

    def __str__(self) -> str:
        if self.right:
            return f"You bet {self.bet}, as planned."
        count = signed(self.true_count)
        return (
            f"You bet {self.bet}. At a Hi-Lo true count of {count}, your plan bets {self.planned}."
        )


class CountCheck(NamedTuple):
    given: float
    running: float  # in the player's own counting system

    @property
    def right(self) -> bool:
        return self.given == self.running

    def __str__(self) -> str:
        truth = "Right." if self.right else f"The running count was {signed(self.running)}."
        return f"You counted {signed(self.given)}. {truth}"
