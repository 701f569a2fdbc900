"""What the planner's page shows of a plan: its words, its figures and its picture."""

from math import ceil, floor, log10
from typing import NamedTuple

from blackjack.counting import Plan, wording
from blackjack.formats import numbers

_POINTS = 24


class Picture(NamedTuple):
    """Points are hours and chips gained."""

    expected: list[tuple[float, float]]
    spread: list[tuple[float, float]]  # the outline of where nine trips in ten are
    broke: list[tuple[float, float]]  # a level line, if it is in sight
    xs: dict[float, str]
    ys: dict[float, str]


class Answer(NamedTuple):
    sentence: str
    picture: Picture
    long_run: dict[str, str]
    no_edge: str
    rows: dict[int, tuple[str, str]]  # each count's share of rounds, and its edge


def answer(plan: Plan, rows: range, counting: bool) -> Answer:
    return Answer(
        wording.trip_in_words(plan),
        _picture(plan),
        wording.long_run(plan) if counting else {},
        wording.no_edge(plan) if counting else "",
        {row: _row(plan, row, rows) for row in rows} if counting else {},
    )


def _row(plan: Plan, row: int, rows: range) -> tuple[str, str]:
    counts = [at for at in plan.counts if min(max(at.count, rows[0]), rows[-1]) == row]
    share = sum(at.share for at in counts)
    if not share:
        return "none", ""
    edge = sum(at.share * at.edge_percent for at in counts) / share
    return f"{share:.1%}", f"{numbers.signed(edge)}%"


def _picture(plan: Plan) -> Picture:
    end, bankroll = plan.inputs.hours, plan.inputs.bankroll
    # Closer together at the start, where the spread opens fastest.
    trips = {(hours := end * (n / _POINTS) ** 2): plan.after(hours) for n in range(_POINTS + 1)}
    lows = [(hours, trip.low) for hours, trip in trips.items()]
    highs = [(hours, trip.high) for hours, trip in trips.items()]
    gains = [gain for _, gain in (*lows, *highs, (end, plan.trip.expected))]
    ys = _ticks(min(gains), max(gains))
    return Picture(
        [(hours, trip.expected) for hours, trip in trips.items()],
        highs + lows[::-1],
        [(0, -bankroll), (end, -bankroll)] if -bankroll >= ys[0] else [],
        {0: "0", end / 2: wording.hours(end / 2), end: wording.hours(end)},
        {y: _short(y) for y in ys},
    )


def _ticks(low: float, high: float) -> range:
    """A few round numbers that take in both."""
    least = max(high - low, 5) / 5
    power = 10 ** floor(log10(least))
    step = next(n * power for n in (1, 2, 5, 10) if n * power >= least)
    return range(floor(low / step) * step, ceil(max(high, 1) / step) * step + 1, step)


def _short(chips: int) -> str:
    """So that it fits beside the picture."""
    for size, letter in ((10**9, "B"), (10**6, "M"), (1000, "k")):
        if abs(chips) >= size:
            return wording.signed_amount(chips / size) + letter
    return wording.signed_amount(chips)
