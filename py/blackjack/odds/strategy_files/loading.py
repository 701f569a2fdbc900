"""Opens a strategy that someone has written: a Python file, a spreadsheet or a saved chart."""

import json
import sys
from pathlib import PurePath
from types import ModuleType
from typing import NamedTuple

from blackjack.formats.json_reader import JsonObject, inside, read_json
from blackjack.odds.chart import FORMAT, ROWS, UPS
from blackjack.odds.strategy_files.asking import (
    Function,
    Strategy,
    StrategyError,
    in_one_line,
    line_of,
)
from blackjack.odds.strategy_files.spreadsheet import Sheet, from_csv
from blackjack.odds.strategy_files.written_chart import WrittenChart
from blackjack.rules import BadInput
from blackjack.rules.reading import check_file_size

_MODULE = "blackjack_strategy"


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
    """Run a file's text, and return the function `strategy` that it defines."""
    # A real module, as dataclasses and the like look theirs up.
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = name
    try:
        exec(compile(text, name, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        if isinstance(error, SyntaxError) and error.filename == name:
            raise StrategyError(
                f"{type(error).__name__}: {error.msg}", name, error.lineno
            ) from None
        raise StrategyError(in_one_line(error), name, line_of(error, name)) from error
    strategy: Function | None = vars(module).get("strategy")
    if not callable(strategy):
        raise StrategyError("it must define a function strategy(hand, up, legal)", name)
    return strategy
