"""Grading by the count: a move by its index, a bet by the plan, and the count itself."""

from typing import NamedTuple

from blackjack.coaching.charts import chart_move
from blackjack.counting import Bets, Indices
from blackjack.counting.count import signed_count, true_count_of
from blackjack.counting.index import INDEX_RANGE
from blackjack.odds.chart import Chart
from blackjack.play.decision import Decision, Wager
from blackjack.rules import Move
from blackjack.rules.chips import MAX_BET, MIN_BET

# This near an index, the move on its other side is a counting error and not a mistake in play.
_NEAR_AN_INDEX = 2  # true counts


class IndexPlay(NamedTuple):
    """The move at this true count, and the index that decides it, if there is one."""

    move: Move
    true_count: int
    other: Move | None = None  # the move on the other side of the index
    changes_at: int = 0  # the index

    @classmethod
    def of(cls, decision: Decision, chart: Chart, indices: Indices) -> "IndexPlay":
        def move_at(count: int) -> Move:
            hand, up = decision.hand.values, decision.up.value
            return indices.move(chart.cells, hand, up, decision.legal, count)

        count = true_count_of(decision.unseen)
        move = move_at(count)
        reach = _NEAR_AN_INDEX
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
        index = signed_count(self.changes_at)
        return f"From a Hi-Lo true count of {index} up, {upper}. Below that, {lower}."


class BetCheck(NamedTuple):
    bet: int  # 0 for a round that was sat out
    planned: int
    true_count: int
    could_not_sit_out: bool = False  # the plan sits out, but nobody else was at the table
    spots: int = 1  # with several, `bet` is the one that is furthest from the plan

    @classmethod
    def of(cls, wager: Wager, bets: Bets, others: int = 0) -> "BetCheck":
        """The plan's bet is for each spot, within the table's limits and the player's chips."""
        count, placed = true_count_of(wager.unseen), (wager.bet, *wager.more_bets)
        planned = bets.at(count)
        could_not_sit_out = not planned and not others
        if could_not_sit_out:  # any bet up to the plan's smallest is then accepted
            planned = min(max(placed), min(filter(None, bets.amounts), default=MIN_BET))
        if planned:
            planned = max(MIN_BET, min(planned, MAX_BET, int(wager.bankroll / len(placed))))
        furthest = max(placed, key=lambda bet: abs(bet - planned))
        bet = max(placed) if could_not_sit_out else furthest
        return cls(bet, planned, count, could_not_sit_out, len(placed))

    @property
    def right(self) -> bool:
        return self.bet == self.planned

    def __str__(self) -> str:
        did = f"You bet {self.bet} chips" if self.bet else "You sat out"
        if self.spots > 1:
            did += " on each spot" if self.right and not self.could_not_sit_out else " on a spot"
        plan = f"At a Hi-Lo true count of {signed_count(self.true_count)}, your plan"
        if self.could_not_sit_out:
            instead = "a small bet is next best" if self.right else f"bet only {self.planned} chips"
            return f"{did}. {plan} sits out. Alone at the table, {instead}."
        if self.right:
            return f"{did}, as planned."
        return f"{did}. {plan} {f'bets {self.planned} chips' if self.planned else 'sits out'}."


class CountCheck(NamedTuple):
    given: float
    running: float  # in the player's own counting system

    @property
    def right(self) -> bool:
        return self.given == self.running

    def __str__(self) -> str:
        truth = "Right." if self.right else f"The running count was {signed_count(self.running)}."
        return f"You counted {signed_count(self.given)}. {truth}"
