"""A strategy's grade, as the Lab shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.features.lab.draft import Draft
from blackjack.features.lab.messages import Graded
from blackjack.features.lab.saved import PastRun
from blackjack.formats import numbers
from blackjack.odds.chart import LETTERS, UPS, Key, chart_key
from blackjack.odds.grading import Hands, Mistake
from blackjack.play import phrases
from blackjack.rules import Rules
from blackjack.widgets.grid import (
    CHART_SECTIONS,
    CellStyle,
    GridView,
    Section,
    cell_styles,
    in_words,
)

MISTAKES_SHOWN = 8
_PROMPT = "Tap or point at a cell to see what its move costs."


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
    mistakes: tuple[Mistake, ...]
    grid: GridView


class Report:
    def __init__(
        self, draft: Draft, rules: Rules, graded: Graded, earlier: Sequence[PastRun]
    ) -> None:
        self.draft, self.rules, self.edge = draft, rules, graded.edge
        self.pointed: Key | None = None
        self._graded = graded
        self._earlier = [run for run in earlier if chart_key(run.rules) == chart_key(rules)]
        self._cells = {(cell.section, cell.row, cell.up): cell for cell in graded.cells}
        self._sections = [dealt for each in CHART_SECTIONS if (dealt := self._dealt(each)).rows]
        self._styles = cell_styles(self._sections, self._style)

    def view(self, draft: Draft, rules: Rules) -> ReportView:
        readout = self._describe(self.pointed) if self.pointed else _PROMPT
        return ReportView(
            edge=self.edge,
            meaning=f"Playing this way {phrases.cost_of_play(self.edge)}.",
            rules=f"Rules: {self.rules.in_words()}.",
            stale=(draft.text, rules) != (self.draft.text, self.rules),
            edges=(
                Edge("This run", self.edge),
                Edge("Best possible play", self._graded.best_edge),
                *(Edge(f"Run {r.number}: {r.label}", r.house_edge_percent) for r in self._earlier),
            ),
            notes=self._graded.notes,
            summary=self._summary(),
            mistakes=self._graded.mistakes[:MISTAKES_SHOWN],
            grid=GridView(self._sections, self._styles, None, readout),
        )

    def _dealt(self, section: Section) -> Section:
        """Without the rows in which no round has a first move to make, such as 21."""
        rows = section.rows.items()
        return section._replace(
            rows={row: label for row, label in rows if (section.name, row, UPS[0]) in self._cells}
        )

    def _style(self, place: Key) -> CellStyle:
        move = self._cells[place].move
        if self._cells[place].better:
            return CellStyle(LETTERS[move], f"{move} wrong", f"{move}, wrong")
        return CellStyle(LETTERS[move], move, move)

    def _summary(self) -> str:
        if not self._graded.mistakes:
            return "There are none. This is the best play of every hand."
        cost = cost_in_words(self.edge - self._graded.best_edge)
        total = f"A mistake's cost is what it adds to the house edge. Together they add {cost}."
        if any(cell.better for cell in self._graded.cells):
            return total
        return (
            "Every cell of your chart is right. These are small exceptions, "
            f"which depend on the exact cards in the hand. {total}"
        )

    def _describe(self, place: Key) -> str:
        cell = self._cells[place]
        said = f"{in_words(place)}: you {cell.move}"
        mistakes = [mistake for mistake in self._graded.mistakes if mistake.cell == place]
        cost = cost_in_words(sum(mistake.cost_percent for mistake in mistakes))
        if cell.better:
            return f"{said}, but it is better to {cell.better}. This cell costs {cost}."
        if exception := next((m for m in mistakes if m.hands is not Hands.USUAL), None):
            return (
                f"{said}, which is right. But {exception.exception}, you {exception.move} "
                f"where it is better to {exception.best}."
            )
        return f"{said}, which is right."


def cost_in_words(percent: float) -> str:
    """
    >>> cost_in_words(0.0585), cost_in_words(0.0001)
    ('0.059%', 'under 0.001%')
    """
    return numbers.percent(percent, 3) if percent >= 0.0005 else "under 0.001%"
