"""Opens a strategy that someone has written: a Python file, a spreadsheet or a saved chart."""

import json
import sys
from pathlib import Path, PurePath
from typing import NamedTuple

from blackjack.formats.json_reader import JsonObject, inside, read_json
from blackjack.odds.chart import FORMAT, ROWS, UPS
from blackjack.odds.strategy_files.asking import Function, Strategy
from blackjack.odds.strategy_files.cells import read_chart
from blackjack.odds.strategy_files.errors import StrategyError, source_of
from blackjack.odds.strategy_files.layout import Layout
from blackjack.odds.strategy_files.python_file import needs_table, run_python
from blackjack.odds.strategy_files.spreadsheet import from_csv
from blackjack.odds.strategy_files.written_chart import WrittenChart
from blackjack.rules import BadInput
from blackjack.rules.reading import MAX_FILE_BYTES, check_file_size

SHEET_ENDINGS = (".csv", ".tsv", ".txt")
_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip file, and Excel's older format


class Loaded(NamedTuple):
    strategy: Strategy
    notes: tuple[str, ...] = ()  # what was assumed or skipped, a sentence each


def load(name: str, data: bytes) -> Loaded:
    """Open a file by its name's ending. Python is run, with all the rights of this program."""
    try:
        check_file_size(len(data))
        refuse_workbook(name, data)
        if not data.strip():
            raise BadInput("it is empty")
        match PurePath(name).suffix.lower():
            case ".py" if b"\0" in data:  # as in UTF-16, which Python cannot run
                raise BadInput("it is not UTF-8 text")
            case ".py":
                return Loaded(from_python(data, name))
            case ".json":
                chart = _from_json(JsonObject(read_json(data)), name)
            case ending if ending in SHEET_ENDINGS:
                chart = from_csv(text_of(data), name)
            case _:
                raise BadInput("a strategy must be a .py, .csv, .tsv or .json file")
    except StrategyError:
        raise
    except BadInput as error:
        raise StrategyError(str(error), name) from None
    return Loaded(chart, tuple(chart.notes))


def refuse_workbook(name: str, data: bytes) -> None:
    """A workbook is known by its first bytes too, as people rename one to make it a .csv."""
    if name.lower().endswith(_WORKBOOK_ENDINGS) or data.startswith(_WORKBOOK_STARTS):
        raise BadInput(
            "it is a workbook, such as Excel's .xlsx, which cannot be read here. "
            "In your spreadsheet, save or export the chart as CSV, and use that file"
        )


def text_of(data: bytes) -> str:
    """A sheet's text. Hands and moves are ASCII, so a stray byte can spoil only punctuation."""
    return data.decode(json.detect_encoding(data), errors="replace")


def _from_json(saved: JsonObject, name: str) -> WrittenChart:
    """Only the codes are read, so they may have been edited."""
    saved.version(FORMAT)
    layout = Layout()
    for section, rows in ROWS.items():
        layout.read([section, *map(str, UPS)])
        for row in rows:
            with inside(f"the chart's {section} rows"):
                layout.read([row, *saved.child("chart").child(section).text(row).split()])
    return read_chart(layout, name)


def from_python(text: str | bytes, name: str = "strategy.py") -> Function:
    """Run a file's text, and return its function `strategy`, which must be one to grade."""
    strategy = run_python(text, name).strategy
    if strategy is None:
        reason = "it has no function strategy(hand, up, legal) to grade"
        raise StrategyError(f"{reason}. To try its bets, use blackjack simulate", name)
    if needs_table(strategy):
        reason = "a strategy that looks at the table has no exact house edge"
        raise StrategyError(f"{reason}. To try it, use blackjack simulate", *source_of(strategy))
    return strategy


def read_file(path: str) -> bytes:
    """A file that a command was given. If it is Python, it may import the files beside it."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        check_file_size(len(data))
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except BadInput as error:
        raise StrategyError(str(error), path) from None
    if path.lower().endswith(".py"):
        sys.path.append(str(Path(path).parent))
    return data
