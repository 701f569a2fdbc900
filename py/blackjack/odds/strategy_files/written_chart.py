"""A chart as someone wrote it: moves with no values, and perhaps not every row."""

from collections.abc import Collection, Mapping
from typing import TypeAlias

from blackjack.odds.chart import UPS
from blackjack.odds.strategy_files.labels import Row
from blackjack.odds.strategy_files.vocabulary import NO, Moves
from blackjack.rules import BadInput, Hand, Move
from blackjack.rules.cards import ACE, value_label

Table: TypeAlias = dict[Row, dict[int, Moves]]  # by the hand, and then by the up card

_TOTALS = {"hard": range(5, 21), "soft": range(13, 21)}  # on 21 there is nothing to decide
_STANDS_FROM = {"hard": 17, "soft": 18}


class WrittenChart:
    def __init__(self, tables: Mapping[Move | None, Table]) -> None:
        """The main table is under None. Others say whether to double, or whether to surrender."""
        self._rows = {row: dict(cells) for row, cells in tables.get(None, {}).items()}
        self.notes: list[str] = []  # what had to be assumed
        # Surrender is laid on last, so that it is the first move to be tried.
        extras = [tables[move] for move in (Move.DOUBLE, Move.SURRENDER) if move in tables]
        for table in extras:
            for row, cells in table.items():
                if len(cells) == len(UPS) and (NO,) not in cells.values():
                    self._rows.setdefault(row, {})  # it needs no row in the main table
        for section in _TOTALS:
            self._fill(section)
        self._note_pairs(has_surrender_table=Move.SURRENDER in tables)
        self._lay_on(extras, sections=_TOTALS)
        self._check_totals_are_complete()
        self._complete_pairs()
        self._lay_on(extras, sections=("pairs",))
        cells_written = [moves for cells in self._rows.values() for moves in cells.values()]
        if any(moves[-1] in (Move.DOUBLE, Move.SURRENDER) for moves in cells_written):
            self.notes.append(
                "Where a double or a surrender is not allowed and the cell has no second move, "
                "it hits, but stands from hard 17 or soft 18 up."
            )
        if any(Move.SPLIT in moves[:-1] for moves in cells_written):
            self.notes.append(
                "A split with a second move, such as Ph or Y/N, is made only if the rules let you "
                "double after a split."
            )

    def _fill(self, section: str) -> None:
        """Hit below the chart's first row, and stand above its last."""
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

    def _note_pairs(self, has_surrender_table: bool) -> None:
        if unlisted := [value for value in UPS if ("pairs", value) not in self._rows]:
            names = ", ".join("aces" if value == ACE else f"{value}s" for value in unlisted)
            self.notes.append(f"Pairs with no row play as their totals: {names}.")
        if any((NO,) in cells.values() for cells in self._rows.values()):
            self.notes.append("A pair whose cell is empty, or says no, plays as its total.")
        if has_surrender_table:
            self.notes.append(
                "A total in the surrender table does not cover a pair that has a move of its own, "
                "such as 8,8."
            )

    def _lay_on(self, tables: list[Table], sections: Collection[str]) -> None:
        """Put each double or surrender in front of the move that the cell has so far."""
        for table in tables:
            for row, answers in table.items():
                if row[0] not in sections:
                    continue
                for up, moves in answers.items():
                    if moves != (NO,):
                        so_far = self._cell(row, up) or self._total_cell(row, up)
                        rest = moves[1:] or tuple(move for move in so_far if move not in moves)
                        self._rows.setdefault(row, {})[up] = (moves[0], *rest)

    def _check_totals_are_complete(self) -> None:
        for section, totals in _TOTALS.items():
            for total in totals:
                if missing := [up for up in UPS if up not in self._rows[section, total]]:
                    up = value_label(missing[0])
                    raise BadInput(f"it has no move for {section} {total} against {up}")

    def _complete_pairs(self) -> None:
        """Where a pair's cell says no, the moves of its total follow."""
        for row, cells in self._rows.items():
            for up, moves in cells.items():
                if moves[-1] is NO:
                    cells[up] = (*moves[:-1], *self._total_cell(row, up))

    def _total_cell(self, pair: Row, up: int) -> Moves:
        section, value = pair
        if section != "pairs":
            return ()
        if value == ACE:
            return self._cell(("soft", 12), up) or (Move.HIT,)
        return self._cell(("hard", 2 * value), up) or self._cell(("hard", 5), up)

    def move(self, hand: Hand, up: int, legal: Collection[Move], das: bool) -> Move:
        section = "soft" if hand.soft else "hard"
        moves: Moves = ()
        # Charts seldom list soft 12, so two aces keep their own row even where they cannot split.
        if Move.SPLIT in legal or (hand.soft and hand.total == 12):
            moves = self._cell(("pairs", hand.values[0]), up)
            if Move.SPLIT in moves[:-1] and not das:
                moves = tuple(move for move in moves if move is not Move.SPLIT)
        if not moves or (Move.SPLIT in moves and Move.SPLIT not in legal):
            moves = self._cell((section, hand.total), up)
        if not moves and not hand.soft:  # two twos
            moves = self._cell(("hard", 5), up)
        fallback = Move.STAND if hand.total >= _STANDS_FROM[section] else Move.HIT
        return next(move for move in (*moves, fallback, Move.STAND) if move in legal)

    def _cell(self, row: Row, up: int) -> Moves:
        return self._rows.get(row, {}).get(up, ())
