"""Indices: the true counts at which the best move changes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from blackjack.formats import records
from blackjack.odds.chart import ROWS, UPS, Cell, Key, locate
from blackjack.rules import BadInput, Move

INDEX_RANGE = range(-6, 11)
BEST = 18  # how many a counter commonly learns, insurance among them

_TrueCount = Annotated[int, records.Between(INDEX_RANGE[0], INDEX_RANGE[-1])]


@dataclass(frozen=True, slots=True)
class Index:
    """In this cell of the chart, play `at_or_above` from the true count `index` up."""

    section: Annotated[str, records.OneOf(ROWS)]
    row: str
    up: Annotated[int, records.OneOf(UPS)]
    index: _TrueCount
    below: Move
    at_or_above: Move
    worth: float  # in smallest bets for each 100 rounds, to a counter who spreads bets

    def check(self) -> None:
        if self.row not in ROWS[self.section]:
            raise BadInput(f"an index names a row that the chart's {self.section} section lacks")

    @property
    def cell(self) -> Key:
        return self.section, self.row, self.up

    @property
    def moves(self) -> set[Move]:
        return {self.below, self.at_or_above}

    def move(self, count: int) -> Move:
        return self.at_or_above if count >= self.index else self.below


@dataclass(frozen=True, slots=True)
class Indices:
    insurance: _TrueCount  # take it from this true count up
    plays: Annotated[tuple[Index, ...], records.Key("indices")]  # the most valuable first

    def best(self) -> "Indices":
        """Only the 18 best: insurance and 17 plays."""
        return replace(self, plays=self.plays[: BEST - 1])

    def in_cell(self, cell: Key) -> list[Index]:
        """In the order that a player decides: whether to hit or stand comes last."""
        found = [index for index in self.plays if index.cell == cell]
        return sorted(found, key=lambda index: index.moves == {Move.HIT, Move.STAND})

    def move(
        self,
        cells: Mapping[Key, Cell],
        hand: Sequence[int],
        up: int,
        legal: Collection[Move],
        count: int,
    ) -> Move:
        """The move at this true count: that of the chart's `cells`, unless an index changes it."""
        if Move.INSURE in legal:
            return Move.INSURE if count >= self.insurance else Move.DECLINE
        if Move.DECLINE in legal:  # early surrender, which is asked before any other move
            first = self.move(cells, hand, up, cells[*locate(hand, True), up].values, count)
            return first if first in legal else Move.DECLINE
        cell = *locate(hand, Move.SPLIT in legal), up
        return self.cell_move(cell, cells[cell].move(legal), legal, count)

    def cell_move(self, cell: Key, move: Move, legal: Collection[Move], count: int) -> Move:
        """What the chart's `move` in this cell becomes at this true count."""
        found = [index for index in self.in_cell(cell) if index.moves <= set(legal)]
        # A move can give way and later come back. Then the index nearer to the count decides.
        nearest = sorted(found, key=lambda index: abs(index.index - count))
        usable = [i for i in found if i is next(n for n in nearest if n.moves == i.moves)]
        for _ in usable:  # one change can lead to another: from hit to split, and on to double
            changes = (index.move(count) for index in usable if move in index.moves)
            move = next((changed for changed in changes if changed is not move), move)
        return move
