"""A strategy's grade, as the Lab shows it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from blackjack.features.lab.saved import Draft, PastRun
from blackjack.odds.chart import LETTERS, UPS, Key, chart_key
from blackjack.play import phrases
from blackjack.rules import Move, Rules
from blackjack.widgets.grid import (
    CHART_SECTIONS,
    CellStyle,
    GridView,
    Section,
    cell_styles,
    in_words,
)

MISTAKES_SHOWN = 8
_PROMPT = "Point at, tap or focus a cell to see what it costs."


class MistakeRow(NamedTuple):
    cell: Key
    move: Move
    best: Move
    cost_percent: float


class Edge(NamedTuple):
    label: str
    percent: float


class ReportView(NamedTuple):
    edge: float
    meaning: str
    rules: str
    stale: bool  # the code or the rules have changed since
    edges: tuple[Edge, ...]  # this run's, best play's and the last runs'
    notes: tuple[str, ...]
    summary: str
    mistakes: tuple[tuple[str, ...], ...]  # the hand, the move, the better one and the cost
    grid: GridView


class Report:
    def __init__(self, draft: Draft, rules: Rules, grade: Any, earlier: Sequence[PastRun]) -> None:
        """`grade` is the result of `grade_job`."""
        self.draft, self.rules = draft, rules
        self.edge: float = grade["edge"]
        self.pointed: Key | None = None
        self._best: float = grade["best"]
        self._notes = tuple(grade["notes"])
        self._earlier = [run for run in earlier if chart_key(run.rules) == chart_key(rules)]
        self._moves: dict[Key, Move] = {tuple(cell): Move(move) for cell, move, _ in grade["cells"]}
        self._wrong = {tuple(cell) for cell, _, wrong in grade["cells"] if wrong}
        self._mistakes = [
            MistakeRow(tuple(m["cell"]), Move(m["move"]), Move(m["best"]), m["cost_percent"])
            for m in grade["mistakes"]
        ]
        self._sections = [self._dealt(section) for section in CHART_SECTIONS]
        self._sections = [section for section in self._sections if section.rows]
        self._styles = cell_styles(self._sections, self._style)

    def view(self, draft: Draft, rules: Rules) -> ReportView:
        readout = self._describe(self.pointed) if self.pointed else _PROMPT
        return ReportView(
            self.edge,
            f"It {phrases.cost_of_play(self.edge)}.",
            f"{self.rules.in_words()}.",
            (draft.text, rules) != (self.draft.text, self.rules),
            (
                Edge("This run", self.edge),
                Edge("Best play", self._best),
                *(Edge(f"Run {r.number}: {r.label}", r.house_edge_percent) for r in self._earlier),
            ),
            self._notes,
            self._summary(),
            tuple(
                (in_words(cell), move, best, _points(cost))
                for cell, move, best, cost in self._mistakes[:MISTAKES_SHOWN]
            ),
            GridView(self._sections, self._styles, None, readout),
        )

    def _dealt(self, section: Section) -> Section:
        """Without the rows in which no round has a first move to make, such as 21."""
        rows = section.rows.items()
        return section._replace(
            rows={row: label for row, label in rows if (section.name, row, UPS[0]) in self._moves}
        )

    def _style(self, cell: Key) -> CellStyle:
        move = self._moves[cell]
        if cell in self._wrong:
            return CellStyle(LETTERS[move], f"{move} wrong", f"{move}, wrong")
        return CellStyle(LETTERS[move], move, move)

    def _summary(self) -> str:
        if not self._mistakes:
            return "There are none. This is the best play of every hand."
        points = _points(self.edge - self._best)
        total = f"All of its mistakes, listed or not, add {points} points to the house edge."
        if self._wrong:
            return total
        return f"Every cell is right. What is left depends on the hand's very cards. {total}"

    def _describe(self, cell: Key) -> str:
        said = f"{in_words(cell)}: you {self._moves[cell]}"
        mistakes = [mistake for mistake in self._mistakes if mistake.cell == cell]
        if cell not in self._wrong or not mistakes:
            return f"{said}{'' if cell in self._wrong else ', which is right'}."
        cost = _points(sum(mistake.cost_percent for mistake in mistakes))
        best = next((m.best for m in mistakes if m.move is self._moves[cell]), mistakes[0].best)
        return f"{said}. Better: {best}. This cell costs {cost} points."


def _points(cost: float) -> str:
    return f"{cost:.3f}" if cost >= 0.0005 else "under 0.001"
