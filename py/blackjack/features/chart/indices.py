"""The Hi-Lo indices, as the strategy chart shows them."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack.counting import Index, Indices
from blackjack.counting.count import signed_count
from blackjack.counting.wording import hand_label
from blackjack.odds.chart import LETTERS, Chart, Key
from blackjack.rules import Move
from blackjack.rules.cards import value_label
from blackjack.widgets.grid import CellStyle


class _Change(NamedTuple):
    """How an index changes the chart: the new move, and the true count at which it starts."""

    move: Move
    upwards: bool
    at: int
    if_no_surrender: bool

    def __str__(self) -> str:
        unless = " if you can't surrender" if self.if_no_surrender else ""
        return f"{self.move} {'from' if self.upwards else 'below'} {signed_count(self.at)}{unless}"

    @property
    def short(self) -> str:
        letter = LETTERS[self.move].lower() if self.if_no_surrender else LETTERS[self.move]
        return f"{letter}{'≥' if self.upwards else '<'}{self.at}"  # a true minus is too wide


def marked(
    cell_styles: dict[Key, CellStyle], chart: Chart, indices: Indices
) -> Iterator[tuple[Key, CellStyle]]:
    """Each cell that has an index, with a line for it such as "S≥2": stand from +2 up."""
    for place in {index.cell for index in indices.plays}:
        note = "\n".join(_change(chart, indices, index).short for index in indices.in_cell(place))
        spoken = cell_styles[place].spoken + in_words(chart, indices, place)
        yield place, cell_styles[place]._replace(note=note, spoken=spoken)


def in_words(chart: Chart, indices: Indices, place: Key) -> str:
    changes = "; ".join(str(_change(chart, indices, index)) for index in indices.in_cell(place))
    return changes and f". By the Hi-Lo true count: {changes}"


def ranked(chart: Chart, indices: Indices) -> tuple[str, ...]:
    """The 18 best, the most valuable first."""
    plays = [
        f"{hand_label(index)} against {value_label(index.up)}: {_change(chart, indices, index)}"
        for index in indices.best().plays
    ]
    return f"Insure from {signed_count(indices.insurance)}", *(p[0].upper() + p[1:] for p in plays)


def _change(chart: Chart, indices: Indices, index: Index) -> _Change:
    cell = chart.cells[index.cell]
    upwards = cell.move(index.moves) is index.below
    move = index.at_or_above if upwards else index.below
    there = index.index if upwards else index.index - 1
    moves = cell.values.keys()
    first = indices.cell_move(index.cell, cell.move(moves), moves, there)
    return _Change(move, upwards, index.index, first is Move.SURRENDER and move is not first)
