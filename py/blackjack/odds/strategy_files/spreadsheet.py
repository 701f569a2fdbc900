"""Charts as spreadsheets save them: a header of up cards, and under it a row for each hand."""

import csv
import io
from collections.abc import Iterator

from blackjack.odds.chart import ROWS, UPS, Chart
from blackjack.odds.strategy_files.cells import read_chart
from blackjack.odds.strategy_files.errors import StrategyError
from blackjack.odds.strategy_files.layout import Layout, is_header
from blackjack.odds.strategy_files.written_chart import WrittenChart
from blackjack.rules import BadInput
from blackjack.rules.cards import value_label

MAX_LINES = 2_000  # that are not empty. A full chart has about 40.
MAX_CHARACTERS = 100_000  # in all its cells
_DELIMITERS = ",;\t| "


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
    """A line that cannot be read raises `StrategyError`."""
    delimiter = _delimiter_of(text, name)
    if delimiter is None:
        raise BadInput(
            "no row lists the up cards, 2 to 10 and ace, in columns of their own. "
            "A chart has the dealer's cards across the top, and your hands down the side"
        )
    layout = Layout()
    for number, cells in _lines(text, delimiter, name):
        try:
            layout.read(cells, number)
        except BadInput as error:
            raise StrategyError(str(error), name, number) from None
    return read_chart(layout, name)


def has_header(text: str) -> bool:
    """Whether the text looks like a chart, since some line of it lists the up cards."""
    try:
        return _delimiter_of(text, "") is not None
    except StrategyError:
        return False


def _delimiter_of(text: str, name: str) -> str | None:
    """The right one shows a header."""
    for delimiter in _DELIMITERS:
        if any(is_header(cells) for _, cells in _lines(text, delimiter, name)):
            return delimiter
    return None


def _lines(text: str, delimiter: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """Each line that is not empty: its number, and its cells."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    characters = 0
    try:
        for count, cells in enumerate(filter(any, reader), 1):
            characters += sum(map(len, cells))
            if count > MAX_LINES or characters > MAX_CHARACTERS:
                limits = f"{MAX_LINES:,} lines and {MAX_CHARACTERS:,} characters"
                raise StrategyError(f"a chart can have at most {limits}", name)
            yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise StrategyError(f"it is not CSV ({error})", name, reader.line_num) from None
