"""Simulated trips in words, for the page and the terminal alike.

A figure is rounded to its margin, which is two standard errors, so it shows no digit that is noise.
"""

from collections.abc import Collection
from itertools import accumulate, pairwise
from math import ceil, floor, hypot, log10, sqrt
from typing import NamedTuple

from blackjack.formats.numbers import counted, signed
from blackjack.rules import Rules
from blackjack.simulation.results import Trips

ENDINGS, FIGURES = "How trips end, in chips", "In figures"  # the titles of the two tables
_FEWEST_FOR_A_MARGIN = 10  # with fewer trips, even the margin would be a guess


def with_margin(value: float, se: float, unit: str = "") -> str:
    """
    >>> with_margin(-45.678, 4.4), with_margin(1234.5, 31), with_margin(0.417, 0.006, "%")
    ('−46 ± 9', '+1,230 ± 70', '+0.42% ± 0.02')
    """
    if not se:
        return signed(value, 0 if value == round(value) else 1) + unit
    return f"{signed(without_noise(value, se), max(_decimals(se), 0))}{unit} ± {_margin(se)}"


def _decimals(se: float) -> int:
    """The place of the margin's first digit. For tens it is -1."""
    return min(-floor(log10(2 * se)), 2) if se else 2


def _margin(se: float) -> str:
    decimals = _decimals(se)
    return f"{ceil(2 * se * 10**decimals) / 10**decimals:,.{max(decimals, 0)}f}"


def without_noise(value: float, se: float) -> float:
    """
    >>> without_noise(-9.23, 0.9), without_noise(1234.5, 31), without_noise(0.3, 2)
    (-9.0, 1230.0, 0.0)
    """
    return round(value, _decimals(se))


def share_in_words(share: float, se: float, trips: int) -> str:
    """For a sentence above a table that gives the margin.

    >>> share_in_words(0.499, 0.004, 20_000), share_in_words(0.0123, 0.002, 3000)
    ('about 50%', 'about 1.2%')
    """
    if _rarer_count(share, trips) < _FEWEST_FOR_A_MARGIN:
        return share_with_margin(share, se, trips)
    percent = without_noise(100 * share, 100 * se)
    return f"about {round(percent) if 10 <= percent <= 90 else percent:g}%"


def _rarer_count(share: float, trips: int) -> int:
    """In how many trips something happened, or did not happen if that was rarer."""
    return round(min(share, 1 - share) * trips)


def share_with_margin(share: float, se: float, trips: int) -> str:
    """For what happened only a few times, a margin would reach below 0, so it gives a limit.

    >>> share_with_margin(0.4144, 0.0049, 10_000), share_with_margin(0, 0, 1000)
    ('41.4% ± 1.0', 'under 0.3%')
    """
    if trips < _FEWEST_FOR_A_MARGIN:
        return f"{round(share * trips)} of {trips}"
    times = _rarer_count(share, trips)
    if times >= _FEWEST_FOR_A_MARGIN:
        return with_margin(100 * share, 100 * se, "%").removeprefix("+")
    limit = min(100 * (times + 2 * sqrt(times) + 3) / trips, 99)  # it holds 19 times in 20
    decimals = min(max(-floor(log10(limit)), 0), 3)
    limit = ceil(limit * 10**decimals) / 10**decimals
    return f"over {100 - limit:.{decimals}f}%" if share > 0.5 else f"under {limit:.{decimals}f}%"


def _whole_percents(shares: Collection[float]) -> list[str]:
    """The running totals are rounded, and not each share, so that the percents add up to 100.

    >>> _whole_percents([0.015, 0.435, 0.535, 0.015]), _whole_percents([0.998, 0, 0.002])
    (['2%', '43%', '54%', '1%'], ['100%', '0%', '<1%'])
    """
    totals = [round(100 * total) for total in accumulate(shares, initial=0.0)]
    percents = [after - before for before, after in pairwise(totals)]
    return [
        "<1%" if share and not percent else f"{percent}%"
        for share, percent in zip(shares, percents, strict=True)
    ]


def roughly(chips: float) -> str:
    """The size of an amount, to two digits.

    >>> roughly(-1234.5), roughly(2.04), roughly(0.004)
    ('1,200', '2', '0')
    """
    return f"{round(float(f'{abs(chips):.2g}'), 2):,.2f}".rstrip("0").removesuffix(".")


def figures(trips: Trips) -> dict[str, str]:
    """Each figure's name and value."""
    enough = trips.trips >= _FEWEST_FOR_A_MARGIN

    def figure(value: float, se: float) -> str:
        return with_margin(value, se if enough else 0)

    found = {
        "Average result, in chips": figure(trips.mean, trips.se),
        "Swing, in chips": figure(trips.sd, trips.sd_se).removeprefix("+"),
        "Trips that end broke": share_with_margin(trips.broke, trips.broke_se, trips.trips),
        "Trips that end ahead": share_with_margin(trips.ahead, trips.ahead_se, trips.trips),
        "Average bet, in chips": figure(trips.average_bet, trips.average_bet_se).removeprefix("+"),
    }
    per_100 = 100 / trips.staked if trips.staked else 0
    return found | {"Result per 100 chips bet": figure(trips.mean * per_100, trips.se * per_100)}


def figure_rows(columns: Collection[Trips]) -> dict[str, list[str]]:
    found = [figures(trips) for trips in columns]
    return {name: [column[name] for column in found] for name in found[0]}


def summary(trips: Trips) -> str:
    if not trips.staked:
        return "Every round was sat out, so no chips were won or lost."
    if trips.trips < _FEWEST_FOR_A_MARGIN:
        return f"It takes more than {counted(trips.trips, 'trip')} to say what to expect."
    size = f"{without_noise(abs(trips.mean), trips.se):,.12g}"
    average = f"On average a trip {'wins' if trips.mean > 0 else 'loses'} {size} chips"
    if trips.se:
        average += f", give or take {_margin(trips.se)}"
    if abs(trips.mean) < 2 * trips.se:
        average += ", so it takes more trips to tell a win from a loss"
    broke = share_in_words(trips.broke, trips.broke_se, trips.trips)
    return f"{average}. {usual_range(trips)} The chance of going broke is {broke}."


def usual_range(trips: Trips) -> str:
    def ending(gain: float) -> str:
        size = f"{trips.bankroll:,}" if gain == -trips.bankroll else roughly(gain)
        return f"{size} chips {'down' if gain < 0 else 'up'}" if gain else "even"

    low, high = ending(trips.low), ending(trips.high)
    return f"Nine trips in ten end {low if low == high else f'between {low} and {high}'}."


def about_margins(trips: Trips) -> str:
    return (
        f"These figures come from {counted(trips.trips, 'simulated trip')}. "
        "The true figure is within the ± margin 19 times in 20. "
        "The swing is the standard deviation: how far a typical trip ends from the average."
    )


def about_rules(rules: Rules) -> str:
    shuffle = "every round"
    if rules.penetration:
        shuffle = f"{rules.penetration:.0%} of them are dealt"
    return f"Rules: {rules.in_words()}. The cards are shuffled after {shuffle}."


def round_number(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50 and so on that is at least this."""
    power: int = 10 ** floor(log10(max(least, 1)))
    return next(each * power for each in (1, 2, 5, 10) if each * power >= least)


class Ending(NamedTuple):
    name: str
    is_win: bool = False


class Share(NamedTuple):
    size: float  # from 0 to 1
    text: str


def ending_rows(columns: Collection[Trips]) -> dict[Ending, list[Share]]:
    """For each way that some of these trips end, its share of the trips in each column."""
    step = round_number(max(hypot(trips.mean, trips.sd) for trips in columns) / 3)
    found = [_endings(trips, step) for trips in columns]
    rows = {name: [column[name] for column in found] for name in found[0]}
    return {name: shares for name, shares in rows.items() if any(each.size for each in shares)}


def _endings(trips: Trips, step: int) -> dict[Ending, Share]:
    """The share of trips that end in each way, from the best to the worst, in steps of chips."""
    names = [
        Ending(f"Won over {2 * step:,}", is_win=True),
        Ending(f"Won {step:,} to {2 * step:,}", is_win=True),
        Ending(f"Won up to {step:,}", is_win=True),
        Ending(f"Lost 0 to {step:,}"),
        Ending(f"Lost {step:,} to {2 * step:,}"),
        Ending(f"Lost over {2 * step:,}"),
    ]
    shares = dict.fromkeys(names, 0.0)
    not_broke = trips.endings[round(trips.broke * len(trips.endings)) :]
    for gain in not_broke:
        row = sum((gain <= 2 * step, gain <= step, gain <= 0, gain < -step, gain < -2 * step))
        shares[names[row]] += (1 - trips.broke) / len(not_broke)
    shares[Ending("Went broke")] = trips.broke
    texts = _whole_percents(shares.values())
    return {name: Share(shares[name], text) for name, text in zip(shares, texts, strict=True)}
