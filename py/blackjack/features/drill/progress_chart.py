"""How much of the chart the player has mastered, and what the rest would cost."""

from functools import cache
from typing import NamedTuple

from blackjack.coaching.drill import MasteryReport
from blackjack.coaching.drill_topics import Topic, cost_of
from blackjack.coaching.reasons import Reasons
from blackjack.odds.chart import BY_LETTER, Key
from blackjack.rules.chips import DEFAULT_BET
from blackjack.widgets.grid import CHART_SECTIONS, CellStyle, GridView, cell_styles

HANDS = 100  # costs are given for this many hands, at the default bet

_MISSED, _BLANK = CellStyle("✕", "missed", "missed"), CellStyle("", "blank", "not mastered yet")
# These rows are never asked: two cards that make hard 20 are a pair, and 21 leaves no choice.
_NEVER_ASKED = {("hard", "20"), ("hard", "21"), ("soft", "21")}
_SECTIONS = [
    section._replace(
        rows={
            row: label
            for row, label in section.rows.items()
            if (section.name, row) not in _NEVER_ASKED
        }
    )
    for section in CHART_SECTIONS
]


class ProgressChart(NamedTuple):
    mastered: int
    decisions: int
    cost_of_mistakes: float  # chips in `HANDS` hands
    cost_of_blanks: float  # if every blank cell were played wrongly
    grid: GridView


def progress_chart(report: MasteryReport, reasons: Reasons, pointed: Key | None) -> ProgressChart:
    unproved = [topic for group in report.unproved for topic in group]
    return ProgressChart(
        mastered=_first_hands(report.mastered),
        decisions=_first_hands(report.mastered + report.missed + unproved),
        cost_of_mistakes=HANDS * DEFAULT_BET * cost_of(report.missed),
        cost_of_blanks=HANDS * DEFAULT_BET * cost_of(unproved),
        grid=_grid(report, reasons, pointed),
    )


def _first_hands(topics: list[Topic]) -> int:
    """Other decisions count only among the mistakes, so the total is the same for everyone."""
    return sum(topic.is_first_hand for topic in topics)


def _grid(report: MasteryReport, reasons: Reasons, pointed: Key | None) -> GridView:
    """Only a mastered cell shows its move, so the chart fills in and gives nothing away."""
    missed, mastered = {topic.place for topic in report.missed}, report.mastered_cells

    def style(place: Key) -> CellStyle:
        if place in mastered:
            return _mastered_style(reasons.chart.cells[place].code)
        return _MISSED if place in missed else _BLANK

    readout = "Choose a square that you have mastered or missed to see its rule."
    if pointed and pointed in mastered | missed:
        readout = str(reasons.for_cell(pointed))
    return GridView(_SECTIONS, cell_styles(_SECTIONS, style), None, readout)


@cache
def _mastered_style(code: str) -> CellStyle:
    return CellStyle(code, BY_LETTER[code[0]], "mastered")
