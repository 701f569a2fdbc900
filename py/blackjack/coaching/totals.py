"""What any number of Casino rounds add up to."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from blackjack.formats.records import Count


class Totals(NamedTuple):
    rounds: Count = 0  # those played
    won: Fraction = Fraction(0)
    decisions: Count = 0  # those priced so far
    mistakes: Count = 0  # in play; a counter's errors are below
    cost: float = 0.0  # of the mistakes, in chips
    graded: Count = 0  # the rounds that `expected` and `luck` cover
    expected: float = 0.0
    luck: float = 0.0
    index_errors: Count = 0
    bets_checked: Count = 0
    bet_errors: Count = 0
    counts_checked: Count = 0
    count_errors: Count = 0
    sat_out: Count = 0  # rounds

    @property
    def right_moves(self) -> int:
        """The moves that the table marked as right. A move against an index was marked wrong."""
        return self.decisions - self.mistakes - self.index_errors

    @property
    def accuracy(self) -> float | None:
        """The share of the graded moves that were right."""
        return self.right_moves / self.decisions if self.decisions else None

    @property
    def counting_errors(self) -> int:
        return self.index_errors + self.bet_errors + self.count_errors

    @classmethod
    def of(cls, each: Iterable["Totals"]) -> "Totals":
        return cls._make(map(sum, zip(cls(), *each, strict=True)))
