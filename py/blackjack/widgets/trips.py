"""Simulated trips as markup: a plot of sample trips, how trips end, and the figures."""

from collections.abc import Mapping, Sequence
from math import ceil, floor

from blackjack.formats.numbers import counted
from blackjack.simulation import wording
from blackjack.simulation.results import Trips
from blackjack.web.markup import Markup, join, tag
from blackjack.widgets.plot import Line, plot


def trips_report(columns: Mapping[str, Trips]) -> Markup:
    """`columns` names each way of betting. The first is drawn, and others are set beside it."""
    trips = next(iter(columns.values()))
    margins = tag("p", wording.about_margins(trips), class_="hint")
    return join([_sample_trips(trips), _endings(columns), _figures(columns), margins])


def _sample_trips(trips: Trips) -> Markup:
    lines: list[tuple[Line, str]] = []
    for path in trips.paths:
        points = [(min(n * trips.path_step, trips.rounds), chips) for n, chips in enumerate(path)]
        lines.append((points, "trip ahead" if path[-1] > trips.bankroll else "trip behind"))
    lines.append(([(0, trips.bankroll), (trips.rounds, trips.bankroll)], "dashed"))
    reached = [chips for path in trips.paths for chips in path]
    caption = (
        f"Each line is your chips during one of {counted(len(trips.paths), 'sample trip')}. "
        f"The dashed line is the {trips.bankroll:,} chips that you start with."
    )
    if any(points[-1][0] < trips.rounds for points, _ in lines):
        caption += " A line that stops early is a trip that went broke."
    xs: dict[float, str] = {0: "0", trips.rounds: counted(trips.rounds, "round")}
    return plot(lines, xs, _ticks(min(reached), max(reached)), caption, height=150)


def _ticks(low: float, high: float) -> dict[float, str]:
    """A few round numbers that span `low` to `high`, with labels short enough for the plot."""
    step = wording.round_number((high - low) / 5)
    ticks = range(floor(low / step) * step, ceil(high / step) * step + 1, step)
    for size, letter in ((10**9, "B"), (10**6, "M"), (1000, "k")):
        if ticks[-1] >= 100 * size and step * 10 >= size:
            return {tick: f"{tick / size:,g}{letter}" if tick else "0" for tick in ticks}
    return {tick: f"{tick:,}" for tick in ticks}


def _endings(columns: Mapping[str, Trips]) -> Markup:
    shares = wording.ending_rows(columns.values())
    longest = max(share.size for row in shares.values() for share in row)
    bars = {
        ending.name: [_bar(share, longest, is_win=ending.is_win) for share in row]
        for ending, row in shares.items()
    }
    return _table(wording.ENDINGS, columns, bars, "trip-endings")


def _bar(share: wording.Share, longest: float, *, is_win: bool) -> Markup:
    bar = tag("rect", width=f"{100 * share.size / longest:.1f}%", height="100%", rx=2)
    picture = tag("svg", bar, aria_hidden="true", class_="win" if is_win else "lose")
    return tag("div", tag("span", share.text), picture)


def _figures(columns: Mapping[str, Trips]) -> Markup:
    return _table(wording.FIGURES, columns, wording.figure_rows(columns.values()), "trip-figures")


def _table(
    title: str, columns: Mapping[str, Trips], rows: Mapping[str, Sequence[str]], kind: str
) -> Markup:
    names = columns if len(columns) > 1 else []
    head = tag("thead", tag("tr", tag("td"), *(tag("th", n, scope="col") for n in names)))
    body = (
        tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells))
        for name, cells in rows.items()
    )
    parts = tag("caption", title), head if names else "", tag("tbody", *body)
    return tag("table", *parts, class_=f"data {kind}")
