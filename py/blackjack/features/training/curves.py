"""The agents' curves of regret, on logarithmic axes."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from blackjack.features.training.maps import short
from blackjack.features.training.panel import Row
from blackjack.learn import DEFAULT_EPISODES
from blackjack.learn.training import FIRST_GRADE

LEAST_REGRET = 0.0001  # a logarithmic axis has no zero


class Curves(NamedTuple):
    lines: list[tuple[list[tuple[float, float]], str]]  # each one's points and classes
    xs: dict[float, str]  # the ticks, with their labels
    ys: dict[float, str]
    caption: str


def curves(rows: Sequence[Row], shown: Row | None, longest: int) -> Curves:
    first, last = log10(FIRST_GRADE), log10(max(longest or DEFAULT_EPISODES, 10 * FIRST_GRADE))
    xs: dict[float, str] = {
        n: short(10**n) for n in range(ceil(first), floor(0.85 * last + 0.15 * first) + 1)
    }
    xs[last] = short(round(10**last))
    ys = {float(n): f"{10**n:.{-n}f}" for n in range(round(log10(LEAST_REGRET)), 1)}
    lines = []
    for row in rows:
        points = [(max(log10(n), first), log10(max(r, LEAST_REGRET))) for n, r in row.curve]
        classes = f"line-{row.colour}{' shown' * (row == shown)}"
        lines += [(points + points[-1:], classes)] if points else []  # twice, so that one shows
    caption = (
        "What an agent loses on each hand beside best play, exactly, by the episodes that it has "
        "played. A coin toss has 0.35."
    ) + ("" if lines else " Press Train to draw a curve.")
    return Curves(lines, xs, ys, caption)
