"""Reads the codes in a chart's rows, and makes the chart of them."""

from collections import defaultdict

from blackjack.odds.chart import UPS
from blackjack.odds.strategy_files.errors import StrategyError
from blackjack.odds.strategy_files.labels import Row
from blackjack.odds.strategy_files.layout import Layout, Line, WrittenRow
from blackjack.odds.strategy_files.vocabulary import (
    ALWAYS,
    CODES,
    MOVE_NAMES,
    NO,
    Moves,
    read_answer,
    read_moves,
    words_in,
)
from blackjack.odds.strategy_files.written_chart import Table, WrittenChart
from blackjack.rules import BadInput, Move
from blackjack.rules.cards import value_label
from blackjack.rules.reading import quote

_SKIPPED_SHOWN = 12


def read_chart(layout: Layout, name: str) -> WrittenChart:
    reader = _CellReader(layout, name)
    for row in layout.rows:
        try:
            reader.read(row)
        except BadInput as error:
            raise StrategyError(str(error), name, row.line) from None
    unused = reader.fill_from_sentences()
    chart = WrittenChart(reader.tables)
    chart.notes += reader.notes + _notes_on_skipped(layout.skipped + unused)
    return chart


class _CellReader:
    def __init__(self, layout: Layout, name: str) -> None:
        # The main table is under None. Any other only says whether to make one move.
        self.tables: dict[Move | None, Table] = defaultdict(dict)
        self.notes: list[str] = []
        self._layout = layout
        self._codes = CODES | layout.key
        if "s" not in layout.key and self._s_means_split(name):
            self._codes["s"] = (Move.SPLIT,)
        for code, moves in self._codes.items():
            if moves[0] is not CODES.get(code, (NO,))[0]:
                self.notes.append(f"{quote(code.capitalize())} was read as {moves[0]}.")
        # If any pair's row says what to do instead of splitting, an empty cell is an oversight.
        self._pairs_are_in_full = any(
            Move.SPLIT in made and made & {Move.HIT, Move.STAND}
            for made in map(self._first_moves, layout.rows)
        )

    def _first_moves(self, row: WrittenRow) -> set[Move]:
        return {moves[0] for _, code in row.cells if (moves := read_moves(code, self._codes))}

    def _s_means_split(self, name: str) -> bool:
        """It does if only pairs have an S, and nothing else in the chart says split."""
        rows = self._layout.rows
        pairs = [row for row in rows if row.hands[0][0] == "pairs"]
        codes = [code for row in pairs for _, code in row.cells]
        meanings = [
            read_moves(code, self._codes) or read_answer(code, Move.SPLIT) for code in codes
        ]
        says_split = any(moves and moves[0] is Move.SPLIT for moves in meanings)
        with_s = [row for row in rows if any(words_in(code) == ["s"] for _, code in row.cells)]
        if says_split or not with_s:
            return False
        totals = [row for row in rows if row not in pairs]
        made_on_totals = {move for row in totals for move in self._first_moves(row)}
        if all(row in pairs for row in with_s):
            return Move.STAND in made_on_totals
        for row in with_s:
            # Nobody who ever hits would stand on two twos, threes or fours.
            if row in pairs and row.hands[0][1] in (2, 3, 4) and Move.HIT in made_on_totals:
                raise StrategyError(
                    f'in row {quote(row.label)}, "S" could mean stand or split. Write P for split, '
                    'or add a line that says "S = stand"',
                    name,
                    row.line,
                )
        return False

    def read(self, row: WrittenRow) -> None:
        cells = self._spread(row)
        for hand in row.hands:
            answers: dict[int, Moves] = {}
            for ups, code in cells:
                for up in ups:
                    place = f"in row {quote(row.label)} against {value_label(up)}"
                    try:
                        moves = self._read_cell(code, hand, row)
                    except BadInput as error:
                        raise BadInput(f"{place}, {error}") from None
                    if answers.setdefault(up, moves) != moves:
                        raise BadInput(
                            f"{place}, {quote(code)} disagrees with a column of the same value"
                        )
            self._keep(row, hand, answers)

    def _spread(self, row: WrittenRow) -> list[tuple[tuple[int, ...], str]]:
        """One cell, such as "Always split" or a merged "Stand", may stand for a whole row."""
        filled = [code for _, code in row.cells if code]
        if len(filled) != 1 or len(row.cells) == 1:
            return row.cells
        [code], is_first = filled, bool(row.cells[0][1])
        words, moves = words_in(code), read_moves(code, self._codes) or (NO,)
        # In a table of yes and no, a lone "Split" may be meant for its own column alone.
        could_be_an_answer = moves[0] in (Move.SPLIT, row.question)
        is_merged = is_first and MOVE_NAMES.keys() & words and not could_be_an_answer
        if ALWAYS.intersection(words) or is_merged:
            return [(UPS, code)]
        if is_first and moves[0] is not NO and not row.question:
            raise BadInput(
                f"row {quote(row.label)} has a move in its first column only. "
                f'Fill in the others, or write "Always {moves[0]}"'
            )
        return row.cells

    def _read_cell(self, code: str, hand: Row, row: WrittenRow) -> Moves:
        is_pair = hand[0] == "pairs"
        question = row.question or (Move.SPLIT if is_pair else None)
        if not code and not row.question:
            has_other_moves = self._first_moves(row) - {Move.SPLIT, Move.SURRENDER}
            if not is_pair or self._pairs_are_in_full or has_other_moves:
                raise BadInput("the move is missing")
        moves = read_moves(code, self._codes) or (question and read_answer(code, question))
        if not moves:
            raise BadInput(
                f"{quote(code)} is not a move, such as H, S, Dh, P or Rh. "
                'A line such as "X = surrender" can explain a code of your own'
            )
        if is_pair and words_in(code) == ["rs"] and self._codes["s"] == (Move.SPLIT,):
            return Move.SURRENDER, Move.SPLIT
        if Move.SPLIT in moves and not is_pair:
            raise BadInput(f"{quote(code)} splits, but the hand is not a pair")
        return moves

    def _keep(self, row: WrittenRow, hand: Row, answers: dict[int, Moves]) -> None:
        for up, moves in answers.items():
            # Under a title such as "Late surrender", a move such as H belongs to the main table.
            table = self.tables[row.question if moves[0] in (row.question, NO) else None]
            if table.setdefault(hand, {}).setdefault(up, moves) != moves:
                raise BadInput(
                    f"row {quote(row.label)} disagrees with an earlier row for that hand, "
                    f"against {value_label(up)}"
                )

    def fill_from_sentences(self) -> list[Line]:
        """Use such lines as "Always split aces" for hands with no row. Give the lines not used."""
        unused, table = [], self.tables[None]
        for line, hands, advice in self._layout.sentences:
            missing = [hand for hand in hands if hand not in table]
            moves = read_moves(advice) or read_answer(advice, Move.SPLIT)
            is_about_splitting = moves in ((Move.SPLIT,), (NO,))
            if not moves or not missing or (is_about_splitting and hands[0][0] != "pairs"):
                unused.append(line)
                continue
            table |= {hand: dict.fromkeys(UPS, moves) for hand in missing}
        return unused


def _notes_on_skipped(lines: list[Line]) -> list[str]:
    shown, rest = sorted(lines)[:_SKIPPED_SHOWN], lines[_SKIPPED_SHOWN:]
    notes = [f"Line {number} was skipped as a note: {quote(text)}." for number, text in shown]
    return [*notes, f"Further lines skipped as notes: {len(rest):,}."] if rest else notes
