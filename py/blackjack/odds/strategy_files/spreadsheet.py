"""Charts as spreadsheets save them: a header of up cards, and under it a row for each hand."""

import csv
import io
from collections.abc import Iterator

from blackjack.odds.chart import ROWS, UPS, Chart
from blackjack.odds.strategy_files.errors import StrategyError
from blackjack.odds.strategy_files.vocabulary import (
    Row,
    read_card,
    read_moves,
    read_rows,
    read_section,
)
from blackjack.odds.strategy_files.written_chart import Columns, WrittenChart
from blackjack.rules import BadInput, Move
from blackjack.rules.cards import value_label
from blackjack.rules.reading import quote

_LONGEST_CODE = 3


def to_csv(chart: Chart) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["Hand", *map(value_label, UPS)])
    for section, rows in ROWS.items():
        for row in rows:
            label = f"{row},{row}".replace("T", "10") if section == "pairs" else f"{section} {row}"
            writer.writerow([label, *(chart.cells[section, row, up].code for up in UPS)])
    return text.getvalue()


def from_csv(text: str, name: str = "") -> WrittenChart:
    """Titles and notes are passed over. A row that cannot be read raises `StrategyError`."""
    for delimiter in ",;\t":  # the right one shows a header
        lines = list(_lines(text, delimiter, name))
        if any(_read_header(cells) for _, cells in lines):
            break
    else:
        raise BadInput("no row lists the up cards, 2 to 10 and ace, in columns of their own")
    sheet = Sheet()
    for number, cells in lines:
        try:
            sheet.read(cells)
        except BadInput as error:
            raise StrategyError(str(error), name, number) from None
    return WrittenChart(sheet.rows)


def _lines(text: str, delimiter: str, name: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise StrategyError(f"it is not CSV ({error})", name, reader.line_num) from None


class Sheet:
    """Reads a chart from the top down. A header or a section's name holds for the rows below."""

    def __init__(self) -> None:
        self.rows: dict[Row, Columns] = {}
        self._ups: dict[int, int] = {}  # by column
        self._header: list[str] = []
        self._section = "hard"

    def read(self, cells: list[str]) -> None:
        if _read_header(cells):
            self._take_header(cells)
        elif not self._ups:
            if sum(bool(read_moves(cell)) for cell in cells) >= len(UPS):
                raise BadInput("a row of moves comes before the row of up cards")
            self._note_section(cells)
        else:
            self._take_row(cells)

    def _take_header(self, cells: list[str]) -> None:
        # With no corner cell, each up card belongs one column further right.
        self._header = ["", *cells] if 0 in _read_header(cells) else cells
        self._ups = _read_header(self._header)
        if list(self._ups.values()).count(2) > 1:
            raise BadInput("the up cards are listed twice: put the charts one below the other")
        self._note_section(self._header[: min(self._ups)])

    def _note_section(self, cells: list[str]) -> None:
        # A letter alone, as in a key to the codes, names no section.
        named = [read_section(cell) for cell in cells if len(cell) > 1]
        self._section = named[0] if len(named) == 1 and named[0] else self._section

    def _take_row(self, cells: list[str]) -> None:
        first = min(self._ups)
        cells = cells + [""] * (len(self._header) + 1 - len(cells))
        two_cards = f"{cells[first - 1]},{cells[first]}"
        if read_card(cells[first]) and cells[first - 1] and read_rows(two_cards):
            cells[first - 1 : first + 1] = [two_cards]  # "A,7" with no quotes around it
        *before, label = [cell for cell in cells[:first] if cell] or [""]
        codes = [cells[column] for column in self._ups]
        self._note_section(before)
        rows = read_rows(label, self._section)
        if not rows:
            if all(read_moves(code) or 0 < len(code) <= _LONGEST_CODE for code in codes):
                raise BadInput(f'{quote(label)} is not a hand, such as "16", "A7" or "8,8"')
            self._note_section(cells)
            return
        for column, cell in enumerate(cells[first:], first):
            if not "".join(self._header[column : column + 1]) and read_moves(cell):
                raise BadInput(f"row {quote(label)} has a move, {quote(cell)}, under no up card")
        for row in rows:
            columns = self._read_columns(label, row, codes)
            if self.rows.setdefault(row, columns) != columns:
                raise BadInput(f"row {quote(label)} disagrees with an earlier row for that hand")

    def _read_columns(self, label: str, row: Row, codes: list[str]) -> Columns:
        columns: dict[int, tuple[Move, ...]] = {}
        for up, code in zip(self._ups.values(), codes, strict=True):
            place, moves = f"in row {quote(label)} against {value_label(up)},", read_moves(code)
            if not code:
                raise BadInput(f"{place} the move is missing")
            if not moves:
                raise BadInput(f"{place} {quote(code)} is not a move, such as H, S, Dh, P or Rh")
            if Move.SPLIT in moves and row[0] != "pairs":
                raise BadInput(f"{place} {quote(code)} splits, but the hand is not a pair")
            if columns.setdefault(up, moves) != moves:
                raise BadInput(f"{place} {quote(code)} disagrees with a column of the same value")
        return columns


def _read_header(cells: list[str]) -> dict[int, int]:
    """The up card over each column, or nothing if this is not a header."""
    ups = {column: up for column, cell in enumerate(cells) if (up := read_card(cell))}
    return ups if set(ups.values()) == set(UPS) else {}
