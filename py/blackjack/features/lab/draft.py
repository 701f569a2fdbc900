"""The text in the editor: Python, or a chart. Nothing here runs it."""

import re
from importlib.util import decode_source
from pathlib import PurePath
from typing import Annotated, NamedTuple

from blackjack.features.lab.starters import STARTERS
from blackjack.formats.records import OneOf
from blackjack.rules import BadInput

PYTHON, CSV, TSV = "strategy.py", "strategy.csv", "strategy.tsv"
MEDIA_TYPES = {PYTHON: "text/x-python", CSV: "text/csv", TSV: "text/tab-separated-values"}
FILE_BY_ENDING = {".py": PYTHON, ".csv": CSV, ".tsv": TSV, ".txt": CSV}

MAX_BYTES = 100_000  # a draft shares the browser's storage with every other save
LIMIT_IN_WORDS = f"the limit of {MAX_BYTES // 1000} kB"

_LINE_OF_PYTHON = r"(?m)^[ \t]*(?:def \w+\(|import \w|from [\w.]+ import |(?:strategy|bet) *= *\w)"
_USES_THE_TABLE = r"(?m)^(?:def )?(?:bet|insure)\b|^def strategy\([^)]*\btable\b"


class Draft(NamedTuple):
    title: str  # of the starter or the file that it began as
    file: Annotated[str, OneOf(tuple(MEDIA_TYPES))]  # the name that it downloads as
    text: str
    edited: bool = False

    @classmethod
    def starter(cls, title: str) -> "Draft":
        return cls(title, PYTHON, STARTERS[title])

    @classmethod
    def from_file(cls, name: str, data: bytes) -> "Draft":
        from blackjack.odds.strategy_files.loading import refuse_workbook, text_of

        refuse_workbook(name, data)
        file = FILE_BY_ENDING.get(PurePath(name).suffix.lower())
        if not file:
            raise BadInput("the Lab takes a .py file, or a chart as .csv or .tsv")
        if len(data) > MAX_BYTES:
            raise BadInput(f"it is over {LIMIT_IN_WORDS}")
        try:
            text = decode_source(data) if file == PYTHON else text_of(data)
        except (SyntaxError, UnicodeError, LookupError):
            raise BadInput("it is not UTF-8 text") from None
        if "\0" in text:
            raise BadInput("it is not UTF-8 text")
        if not text.strip():
            raise BadInput("it is empty")
        return cls(name, file, text)

    @property
    def label(self) -> str:
        return f"{self.title}, edited" if self.edited else self.title

    @property
    def is_python(self) -> bool:
        return self.file == PYTHON

    @property
    def seems_to_bet(self) -> bool:
        """A guess from the text, so that the trips' settings can be shown before the first run."""
        return self.is_python and bool(re.search(_USES_THE_TABLE, self.text))

    def has_room_for(self, text: str) -> bool:
        """A draft that is over the limit already may still be shortened."""
        return len(text) < len(self.text) or len(text.encode(errors="replace")) <= MAX_BYTES

    def with_text(self, text: str) -> "Draft":
        """People paste Python over a chart, and the other way round, so the text decides."""
        file = self.file
        if re.search(_LINE_OF_PYTHON, text):
            file = PYTHON
        elif self.is_python:
            from blackjack.odds.strategy_files.spreadsheet import has_header

            if has_header(text):
                file = TSV if "\t" in text else CSV
        return self._replace(file=file, text=text, edited=True)
