"""Opens a strategy that someone has written: a Python file, a spreadsheet or a saved chart."""

import json
import sys
from pathlib import Path, PurePath
from typing import NamedTuple

from blackjack.formats.json_reader import JsonObject, inside, read_json
from blackjack.odds.chart import FORMAT, ROWS, UPS
from blackjack.odds.strategy_files.asking import Function, Strategy
from blackjack.odds.strategy_files.errors import StrategyError
from blackjack.odds.strategy_files.python_file import run_python
from blackjack.odds.strategy_files.spreadsheet import Sheet, from_csv
from blackjack.odds.strategy_files.written_chart import WrittenChart
from blackjack.rules import BadInput
from blackjack.rules.reading import MAX_FILE_BYTES, check_file_size


class Loaded(NamedTuple):
    strategy: Strategy
    notes: tuple[str, ...] = ()  # what had to be assumed, a sentence each


def load(name: str, data: bytes) -> Loaded:
    """Open a file by its name's ending. Python is run, with all the rights of this program."""
    try:
        check_file_size(len(data))
        match PurePath(name).suffix.lower():
            case ".py":
                return Loaded(from_python(data, name))
            case ".json":
                chart = _from_json(JsonObject(read_json(data)))
            case ".csv" | ".tsv" | ".txt":
                chart = from_csv(text_of(data), name)
            case _:
                raise BadInput("a strategy must be a .py, .csv or .json file")
    except StrategyError:
        raise
    except BadInput as error:
        raise StrategyError(str(error), name) from None
    return Loaded(chart, tuple(chart.notes))


def text_of(data: bytes) -> str:
    """A spreadsheet's text. Hands and moves are ASCII, so a stray byte can spoil only a title."""
    return data.decode(json.detect_encoding(data), errors="replace")


def _from_json(saved: JsonObject) -> WrittenChart:
    """Only the codes are read, so they may have been edited."""
    saved.version(FORMAT)
    sheet = Sheet()
    for section, rows in ROWS.items():
        sheet.read([section, *map(str, UPS)])
        for row in rows:
            with inside(f"the chart's {section} rows"):
                sheet.read([row, *saved.child("chart").child(section).text(row).split()])
    return WrittenChart(sheet.rows)


def from_python(text: str | bytes, name: str = "strategy.py") -> Function:
    """Run a file's text, and return its function `strategy`, which must be one to grade."""
    strategy = run_python(text, name).strategy
    if strategy is None:
        reason = "it has no function strategy(hand, up, legal) to grade"
        raise StrategyError(f"{reason}. To try its bets, use blackjack simulate", name)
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
