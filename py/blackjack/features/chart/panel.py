"""The strategy chart for the table's rules."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.app.panel import Panel
from blackjack.app.services.charts import Charts
from blackjack.app.services.counting_jobs import CountingJobs
from blackjack.app.services.mastery import Mastery
from blackjack.app.services.shared_jobs import ProgressView
from blackjack.app.visit import Visit
from blackjack.coaching.drill_progress import Progress, place_of
from blackjack.coaching.rules_of_thumb import RuleOfThumb
from blackjack.counting import Indices
from blackjack.features.chart import indices as chart_indices
from blackjack.formats import numbers
from blackjack.odds.chart import BY_LETTER, Chart, Key
from blackjack.rules import Rules
from blackjack.widgets.grid import (
    CHART_SECTIONS,
    PROMPT,
    CellStyle,
    GridView,
    Point,
    cell_styles,
    in_words,
)


class ShowIndices(NamedTuple):
    which: str  # "none", "best" or "all"


class ChartView(NamedTuple):
    caption: str
    grid: GridView | None
    indices: str
    work: ProgressView | None  # on the indices
    ranked: tuple[str, ...] = ()
    rules_of_thumb: Sequence[RuleOfThumb] = ()  # they give way to the indices


class ChartPanel(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts, self._mastery = visit.use(Charts), visit.use(Mastery)
        self._figures = visit.use(CountingJobs)
        self._which = "none"
        self._pointed: Key | None = None
        self._drawn: tuple[Chart, Progress, Indices | None] | None = None
        self._ranked: tuple[str, ...] = ()
        self._styles: dict[Key, CellStyle] = {}

    def handle(self, message: object) -> None:
        match message:
            case Point("chart-grids", place):
                self._pointed = place
            case ShowIndices(which):
                self._which = which

    def update(self) -> None:
        wanted = [self.visit.table.table.rules] if self.shown else []
        self._charts.want(self, wanted)
        self._figures.want(self, wanted if self._which != "none" else [])

    def view(self) -> ChartView:
        table = self.visit.table
        rules, progress = table.table.rules, self._mastery.progress
        caption = f"{rules.in_words()}. {self._charts.edge_in_words(rules)}"
        work = self._figures.progress_view(rules) if self._which != "none" else None
        if not (chart := self._charts.get(rules)):
            return ChartView(caption, None, self._which, work)
        indices = self._indices(rules)
        if self._drawn != (chart, progress, indices):
            self._drawn = chart, progress, indices
            mastered = self._mastery.report(chart).mastered_cells if progress.marks else set()
            self._styles = cell_styles(
                CHART_SECTIONS, lambda key: _style(chart, key, key in mastered)
            )
            self._ranked = chart_indices.ranked(chart, indices) if indices else ()
            if indices:
                self._styles |= chart_indices.marked(self._styles, chart, indices)
        marked = place_of(table.decision) if table.decision and table.shows_totals else None
        reasons, readout = self._charts.reasons(chart), PROMPT
        if place := self._pointed:
            readout = f"{_describe(chart, place, indices)} {reasons.for_cell(place)}"
        grid = GridView(CHART_SECTIONS, self._styles, marked, readout)
        thumb = () if indices else reasons.rules
        return ChartView(caption, grid, self._which, work, self._ranked, thumb)

    def _indices(self, rules: Rules) -> Indices | None:
        if self._which == "none" or not (figures := self._figures.get(rules)):
            return None
        return figures.indices.best() if self._which == "best" else figures.indices


def _style(chart: Chart, place: Key, mastered: bool) -> CellStyle:
    code = chart.cells[place].code
    moves = [BY_LETTER[letter] for letter in code.upper()]
    if mastered:
        return CellStyle(code, f"{moves[0]} mastered", f"{', else '.join(moves)}; mastered")
    return CellStyle(code, moves[0], ", else ".join(moves))


def _describe(chart: Chart, place: Key, indices: Indices | None) -> str:
    values = sorted(chart.cells[place].values.items(), key=lambda pair: -pair[1])
    listed = ", ".join(f"{move} {numbers.signed(value, 3)}" for move, value in values)
    by_count = chart_indices.in_words(chart, indices, place) if indices else ""
    return f"{in_words(place)}, in bets: {listed}{by_count}."


PANEL = ChartPanel
