"""Draws what a run has given: the trips, the house edge, the mistakes and the chart."""

from blackjack.features.lab.report import Edge, ReportView, cost_in_words
from blackjack.features.lab.results import TripsView
from blackjack.formats import numbers
from blackjack.odds.grading import Mistake
from blackjack.web.dom import by_id, write
from blackjack.web.markup import Markup, join, tag
from blackjack.widgets.grid import in_words
from blackjack.widgets.grid_dom import Grid
from blackjack.widgets.trips_dom import draw_trips

_MISTAKE_COLUMNS = ("Hand", "You", "Better", "Cost")


def draw_report(report: ReportView, grid: Grid) -> None:
    write("lab-edge", numbers.percent(report.edge, 3))
    write("lab-meaning", report.meaning)
    longest = max(abs(edge.percent) for edge in report.edges) or 1
    write("lab-edges", join(_bar(edge, longest) for edge in report.edges))
    write("lab-notes", join(tag("p", note) for note in (report.rules, *report.notes)))
    by_id("lab-stale").hidden = not report.stale
    write("lab-summary", report.summary)
    head = tag("tr", *(tag("th", name, scope="col") for name in _MISTAKE_COLUMNS))
    rows = [_mistake_rows(mistake) for mistake in report.mistakes]
    write("lab-costs", tag("table", head, *rows, class_="data") if rows else "")
    grid.draw(report.grid)


def _bar(edge: Edge, longest: float) -> Markup:
    bar = tag("rect", width=f"{100 * abs(edge.percent) / longest:.1f}%", height="100%", rx=2)
    figure = tag("dd", tag("svg", bar, aria_hidden="true"), numbers.percent(edge.percent, 3))
    return tag("div", tag("dt", edge.label), figure)


def _mistake_rows(mistake: Mistake) -> Markup:
    """If it is made on some hands only, a second row says which."""
    cells = (mistake.move, mistake.best, cost_in_words(mistake.cost_percent))
    hand = tag("th", in_words(mistake.cell), scope="row")
    row = tag("tr", hand, *(tag("td", text) for text in cells))
    if not mistake.exception:
        return tag("tbody", row)
    which = tag("td", mistake.exception, colspan=len(_MISTAKE_COLUMNS), class_="hint")
    return tag("tbody", row, tag("tr", which), class_="exception")


def draw_trip_results(view: TripsView | None, running: bool) -> None:
    by_id("lab-betting").hidden = view is None
    is_final = view is not None and not running and not view.stale
    draw_trips("lab-trips", view.trips if view else None, finished=is_final)
    if view:
        write("lab-trips-notes", join(tag("p", note) for note in (view.setting, *view.notes)))
        by_id("lab-trips-stale").hidden = not view.stale
