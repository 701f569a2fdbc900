"""The runs' curves of regret, on logarithmic axes."""

from collections.abc import Mapping
from math import ceil, floor, log10
from typing import NamedTuple

from blackjack.features.training.maps import short_count
from blackjack.features.training.saved_runs import CurvePoint
from blackjack.learn import DEFAULT_EPISODES
from blackjack.learn.training import FIRST_GRADE

LEAST_REGRET = 0.0001  # a logarithmic axis has no zero


class Curve(NamedTuple):
    points: tuple[CurvePoint, ...]
    episodes: int  # where it will end
    colour: int
    shown: bool


class Curves(NamedTuple):
    lines: list[tuple[list[tuple[float, float]], str]]  # each one's points and classes
    x_ticks: Mapping[float, str]
    y_ticks: Mapping[float, str]


def on_log_axes(curves: tuple[Curve, ...]) -> Curves:
    longest = max((curve.episodes for curve in curves), default=DEFAULT_EPISODES)
    left, right = log10(FIRST_GRADE), log10(max(longest, 10 * FIRST_GRADE))
    clear_of_the_last_label = right - 0.15 * (right - left)
    powers = range(ceil(left), floor(clear_of_the_last_label) + 1)
    x_ticks = {x: short_count(round(10**x)) for x in (*powers, right)}
    y_ticks = {float(y): f"{10**y:.{-y}f}" for y in range(round(log10(LEAST_REGRET)), 1)}
    lines = []
    for curve in curves:
        points = [
            (max(log10(episodes), left), log10(max(regret, LEAST_REGRET)))
            for episodes, regret in curve.points
        ]
        classes = f"line-{curve.colour} shown" if curve.shown else f"line-{curve.colour}"
        if points:  # the last comes twice, since a line of one point would not be drawn
            lines.append(([*points, points[-1]], classes))
    return Curves(lines, x_ticks, y_ticks)
