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
from blackjack.coaching.hand_link import cell_params
from blackjack.coaching.rules_of_thumb import RuleOfThumb
from blackjack.counting import Indices
from blackjack.features.chart import indices as chart_indices
from blackjack.formats import numbers
from blackjack.odds.chart import BY_LETTER, Chart, Key
from blackjack.rules import Rules
from blackjack.rules.chips import DEFAULT_BET
from blackjack.widgets.grid import (
    CHART_SECTIONS,
    CellStyle,
    GridView,
    Point,
    cell_styles,
    in_words,
)

_PROMPT = "Choose a square to see why its move is the best."


class ShowIndices(NamedTuple):
    which: str  # "none", "best" or "all"


class ChartView(NamedTuple):
    caption: str
    grid: GridView | None
    indices: str
    chart_work: ProgressView | None
    indices_work: ProgressView | None
    ranked: tuple[str, ...] = ()
    rules_of_thumb: Sequence[
        RuleOfThumb
    ] = ()  # left out while the indices are listed, to fit a page


class ChartPanel(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts, self._mastery = visit.use(Charts), visit.use(Mastery)
        self._counting_odds = visit.use(CountingJobs)
        self._shown_indices = "none"
        self._pointed: Key | None = None
        self._styled_for: tuple[Chart, Progress, Indices | None] | None = None
        self._ranked: tuple[str, ...] = ()
        self._styles: dict[Key, CellStyle] = {}

    def handle(self, message: object) -> None:
        match message:
            case Point("chart-grids", place):
                self._pointed = place
            case ShowIndices(which):
                self._shown_indices = which

    def update(self) -> None:
        wanted = [self.visit.table.table.rules] if self.shown else []
        self._charts.want(self, wanted)
        self._counting_odds.want(self, wanted if self._shown_indices != "none" else [])

    def view(self) -> ChartView:
        rules, shown = self.visit.table.table.rules, self._shown_indices
        view = ChartView(
            caption=f"For these rules: {rules.in_words()}.",
            grid=None,
            indices=shown,
            chart_work=self._charts.progress_view(rules),
            indices_work=self._counting_odds.progress_view(rules) if shown != "none" else None,
        )
        if not (chart := self._charts.get(rules)):
            return view
        indices = self._indices(rules)
        self._style_cells(chart, indices)
        return view._replace(
            caption=f"{view.caption} {self._charts.edge_in_words(rules)}",
            grid=self._grid(chart, indices),
            ranked=self._ranked,
            rules_of_thumb=() if indices else self._charts.reasons(chart).rules,
        )

    def _style_cells(self, chart: Chart, indices: Indices | None) -> None:
        """There are hundreds of cells, so their styles are kept until something changes them."""
        progress = self._mastery.progress
        if self._styled_for == (chart, progress, indices):
            return
        self._styled_for = chart, progress, indices
        mastered = self._mastery.report(chart).mastered_cells if progress.marks else set()
        self._styles = cell_styles(CHART_SECTIONS, lambda key: _style(chart, key, key in mastered))
        self._ranked = chart_indices.ranked(chart, indices) if indices else ()
        if indices:
            self._styles |= chart_indices.marked(self._styles, chart, indices)

    def _grid(self, chart: Chart, indices: Indices | None) -> GridView:
        table, place = self.visit.table, self._pointed
        marked = place_of(table.decision) if table.decision and table.shows_totals else None
        if place is None:
            return GridView(CHART_SECTIONS, self._styles, marked, _PROMPT)
        reason = self._charts.reasons(chart).for_cell(place)
        by_count = chart_indices.in_words(chart, indices, place) if indices else ""
        readout = (
            f"{in_words(place)}: {reason.move}. {reason.why} {_values(chart, place)}{by_count}."
        )
        link = cell_params(place, chart.rules)
        return GridView(CHART_SECTIONS, self._styles, marked, readout, link)

    def _indices(self, rules: Rules) -> Indices | None:
        if self._shown_indices == "none" or not (odds := self._counting_odds.get(rules)):
            return None
        return odds.indices.best() if self._shown_indices == "best" else odds.indices


def _style(chart: Chart, place: Key, mastered: bool) -> CellStyle:
    code = chart.cells[place].code
    moves = [BY_LETTER[letter] for letter in code.upper()]
    if mastered:
        return CellStyle(code, f"{moves[0]} mastered", f"{', else '.join(moves)}; mastered")
    return CellStyle(code, moves[0], ", else ".join(moves))


def _values(chart: Chart, place: Key) -> str:
    values = sorted(chart.cells[place].values.items(), key=lambda pair: -pair[1])
    listed = ", ".join(f"{move} {numbers.signed(value * DEFAULT_BET)}" for move, value in values)
    return f"Average chips won for a bet of {DEFAULT_BET}: {listed}"


PANEL = ChartPanel
