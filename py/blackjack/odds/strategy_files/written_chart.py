"""A chart as someone wrote it: moves with no values, and perhaps not every row."""

from collections.abc import Collection, Mapping
from typing import TypeAlias

from blackjack.odds.chart import UPS
from blackjack.odds.strategy_files.vocabulary import Row
from blackjack.rules import BadInput, Hand, Move
from blackjack.rules.cards import ACE

# For each up card, the moves to try in turn.
Columns: TypeAlias = Mapping[int, tuple[Move, ...]]

_TOTALS = {"hard": range(5, 21), "soft": range(13, 21)}  # on 21 there is nothing to decide
_STANDS_FROM = {"hard": 17, "soft": 18}


class WrittenChart:
    def __init__(self, rows: Mapping[Row, Columns]) -> None:
        self._rows = dict(rows)
        self.notes: list[str] = []  # what had to be assumed
        for section in _TOTALS:
            self._fill(section)
        if unlisted := [value for value in UPS if ("pairs", value) not in rows]:
            names = ", ".join("aces" if value == ACE else f"{value}s" for value in unlisted)
            self.notes.append(f"Pairs with no row play as their totals: {names}.")
        codes = {moves for columns in rows.values() for moves in columns.values()}
        if any(moves[-1] in (Move.DOUBLE, Move.SURRENDER) for moves in codes):
            self.notes.append(
                "Where a bare double or surrender is not allowed, it hits, "
                "but stands from hard 17 or soft 18 up."
            )
        if any(moves[0] is Move.SPLIT and moves[1:] for moves in codes):
            self.notes.append("A split with a second move is made only with double after a split.")

    def _fill(self, section: str) -> None:
        given = [total for kind, total in self._rows if kind == section]
        if not given:
            raise BadInput(f"it has no rows for {section} totals")
        missing = [total for total in _TOTALS[section] if total not in given]
        if gaps := [total for total in missing if min(given) < total < max(given)]:
            raise BadInput(f"it has no row for {section} {gaps[0]}, only above and below it")
        below = [total for total in missing if total < min(given)]
        for move, totals in (Move.HIT, below), (Move.STAND, missing[len(below) :]):
            self._rows |= {(section, total): dict.fromkeys(UPS, (move,)) for total in totals}
            if totals:
                span = f"{totals[0]} to {totals[-1]}" if totals[1:] else totals[0]
                self.notes.append(f"With no row for {section} {span}, the move there is {move}.")

    def move(self, hand: Hand, up: int, legal: Collection[Move], das: bool) -> Move:
        section = "soft" if hand.soft else "hard"
        moves: tuple[Move, ...] = ()
        # Charts seldom list soft 12, so two aces keep their own row even where they cannot split.
        if Move.SPLIT in legal or (hand.soft and hand.total == 12):
            moves = self._cell(("pairs", hand.values[0]), up)
            if moves[:1] == (Move.SPLIT,) and moves[1:] and not das:
                moves = moves[1:]
        if not moves or (Move.SPLIT in moves and Move.SPLIT not in legal):
            moves = self._cell((section, hand.total), up)
        if not moves and not hand.soft:  # two twos
            moves = self._cell(("hard", 5), up)
        fallback = Move.STAND if hand.total >= _STANDS_FROM[section] else Move.HIT
        return next(move for move in (*moves, fallback, Move.STAND) if move in legal)

    def _cell(self, row: Row, up: int) -> tuple[Move, ...]:
        return self._rows[row][up] if row in self._rows else ()
