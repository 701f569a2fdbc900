"""What the Lab keeps: the visitor's strategy, as text, and the last few runs. It runs nothing."""

from importlib.util import decode_source
from pathlib import PurePath
from typing import NamedTuple

from blackjack.features.lab.starters import STARTERS
from blackjack.formats.json_reader import JsonObject
from blackjack.rules import BadInput, Rules
from blackjack.saves.save import Save

PYTHON, CSV = "strategy.py", "strategy.csv"
MAX_DRAFT_BYTES = 100_000  # it shares the browser's storage with every other save
RUNS_KEPT = 6


class Draft(NamedTuple):
    title: str  # of the starter or the file that it began as
    file: str  # PYTHON or CSV
    text: str
    edited: bool = False

    @classmethod
    def starter(cls, title: str) -> "Draft":
        return cls(title, PYTHON, STARTERS[title])

    @classmethod
    def from_file(cls, name: str, data: bytes) -> "Draft":
        from blackjack.odds.strategy_files.loading import text_of

        file = f"strategy{PurePath(name).suffix.lower()}"
        if file not in (PYTHON, CSV):
            raise BadInput("a strategy is a .py file, or a chart as .csv")
        if len(data) > MAX_DRAFT_BYTES:
            raise BadInput(f"it is over the limit of {MAX_DRAFT_BYTES // 1000} kB")
        try:
            text = decode_source(data) if file == PYTHON else text_of(data)
        except (SyntaxError, UnicodeError, LookupError):
            raise BadInput("it is not UTF-8 text") from None
        if "\0" in text:
            raise BadInput("it is not UTF-8 text")
        if not text.strip():
            raise BadInput("it is empty")
        return cls(name, file, text)

    @classmethod
    def from_json(cls, saved: JsonObject) -> "Draft":
        file = saved.choice("file", (PYTHON, CSV))
        return cls(saved.text("title"), file, saved.text("text"), saved.flag("edited"))

    @property
    def label(self) -> str:
        return f"{self.title}, edited" if self.edited else self.title


class PastRun(NamedTuple):
    number: int
    label: str
    rules: Rules
    house_edge_percent: float


class Lab(NamedTuple):
    draft: Draft = Draft.starter(next(iter(STARTERS)))
    earlier: Draft | None = None  # the last typed work that another draft replaced
    runs: tuple[PastRun, ...] = ()  # the newest first

    def typed(self, text: str) -> "Lab":
        return self._replace(draft=self.draft._replace(text=text, edited=True))

    def lost_by_opening(self, draft: Draft) -> Draft | None:
        """Only one earlier draft is kept, so typed work in the editor pushes it out."""
        kept = (draft.text, self.draft.text)
        lost = self.draft.edited and self.earlier and self.earlier.text not in kept
        return self.earlier if lost else None

    def opened(self, draft: Draft) -> "Lab":
        earlier = None if draft == self.earlier else self.earlier
        return self._replace(draft=draft, earlier=self.draft if self.draft.edited else earlier)

    def after_run(self, draft: Draft, rules: Rules, house_edge_percent: float) -> "Lab":
        number = self.runs[0].number + 1 if self.runs else 1
        run = PastRun(number, draft.label, rules, house_edge_percent)
        return self._replace(runs=(run, *self.runs)[:RUNS_KEPT])


def _read(saved: JsonObject) -> Lab:
    runs = (
        PastRun(run.whole("number"), run.text("label"), run.rules("rules"), run.number("edge"))
        for run in saved.children("runs")
    )
    earlier = Draft.from_json(saved.child("earlier")) if saved.has("earlier") else None
    return Lab(Draft.from_json(saved.child("draft")), earlier, tuple(runs)[:RUNS_KEPT])


def _write(lab: Lab) -> dict[str, object]:
    runs = [
        {"number": number, "label": label, "rules": rules.params(), "edge": edge}
        for number, label, rules, edge in lab.runs
    ]
    earlier = lab.earlier and lab.earlier._asdict()
    return {"draft": lab.draft._asdict(), "earlier": earlier, "runs": runs}


LAB = Save("lab", "your strategy in the Lab", Lab, _read, _write)
