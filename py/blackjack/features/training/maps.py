"""An agent's exact grade, and its three maps: of its moves, its scores and its experience."""

from collections.abc import Callable
from enum import StrEnum
from math import log
from typing import NamedTuple

from blackjack.learn import Choice, Policy, evaluate, optimal_policy
from blackjack.learn.exact import Grade
from blackjack.learn.policy import STATES
from blackjack.odds.chart import Key
from blackjack.rules import Move
from blackjack.widgets.grid import PROMPT, CellStyle, GridView, Point, cell_styles
from blackjack.widgets.heatmap import SECTIONS, describe, policy_styles, state_at

_DEEPEST = 4  # of a cell's shades, which start at 0


class MapKind(StrEnum):
    POLICY = "policy"
    VALUES = "values"
    VISITS = "visits"


class ShowMap(NamedTuple):
    kind: MapKind


class MarkDifferences(NamedTuple):
    marked: bool


class Report(NamedTuple):
    grade: Grade
    best_moves: int  # the number of states in which it makes the best move


class MapsView(NamedTuple):
    kind: MapKind
    marks_differences: bool
    report: Report | None  # None while the agent is in training
    grid: GridView


class Maps:
    def __init__(self) -> None:
        self._kind, self._marks_differences = MapKind.POLICY, False
        self._pointed: Key | None = None
        # Most views change neither the report nor the 280 cells, so both are kept.
        self._made_for: object = None
        self._report: Report | None = None
        self._styles: dict[Key, CellStyle] = {}

    def handle(self, message: object) -> None:
        match message:
            case ShowMap(kind):
                self._kind = kind
            case MarkDifferences(marked):
                self._marks_differences = marked
            case Point("agents-map", place):
                self._pointed = place

    def view(self, policy: Policy, *, finished: bool) -> MapsView:
        wanted = policy, finished, self._kind, self._marks_differences
        if self._made_for != wanted:
            self._made_for = wanted
            started = finished or policy.episodes
            self._styles = self._styles_of(policy) if started else policy_styles(None)
            self._report = _report_on(policy) if finished else None
        readout = describe(policy, self._pointed) if self._pointed else PROMPT
        grid = GridView(SECTIONS, self._styles, None, readout)
        return MapsView(self._kind, self._marks_differences, self._report, grid)

    def _styles_of(self, policy: Policy) -> dict[Key, CellStyle]:
        if self._kind is MapKind.POLICY:
            marked = policy.differences(optimal_policy()) if self._marks_differences else ()
            return policy_styles(policy, set(marked))
        style = _value_style if self._kind is MapKind.VALUES else _visits_style(policy)
        return cell_styles(SECTIONS, lambda place: style(policy[state_at(place)]))


def _report_on(policy: Policy) -> Report:
    return Report(evaluate(policy), len(STATES) - len(policy.differences(optimal_policy())))


def _value_style(choice: Choice) -> CellStyle:
    value = choice.hit if choice.action is Move.HIT else choice.stand
    if value is None:
        return CellStyle("·", "", "no score yet")
    depth = min(int(abs(value) * 6), _DEEPEST)
    classes = f"{'gain' if value >= 0 else 'loss'} depth-{depth}"
    return CellStyle(short_score(value), classes, "expected score")


def _visits_style(policy: Policy) -> Callable[[Choice], CellStyle]:
    """The shades follow a logarithmic scale, from the least visited state to the most."""
    counts = [choice.visits for choice in policy.choices.values() if choice.visits] or [1]
    least, span = min(counts), log(max(counts) / min(counts)) or 1

    def style(choice: Choice) -> CellStyle:
        if not choice.visits:
            return CellStyle("·", "", "no hands counted")
        depth = min(int((_DEEPEST + 1) * log(choice.visits / least) / span), _DEEPEST)
        return CellStyle(short_count(choice.visits), f"visited depth-{depth}", "hands played")

    return style


def short_score(value: float) -> str:
    """A score that fits a cell on a phone.

    >>> short_score(0.5), short_score(-0.071), short_score(-0.001), short_score(-0.999)
    ('.50', '−.07', '.00', '−1')
    """
    hundredths = round(100 * abs(value))
    sign = "−" if value < 0 and hundredths else ""
    return f"{sign}.{hundredths:02}" if hundredths < 100 else f"{sign}{abs(value):.0f}"


def short_count(count: int) -> str:
    """
    >>> short_count(950), short_count(1_250), short_count(48_700), short_count(999_600)
    ('950', '1.2k', '49k', '1M')
    """
    if count < 1000:
        return str(count)
    size, unit = (count / 1e3, "k") if count < 999_500 else (count / 1e6, "M")
    return f"{round(size, 1 if size < 10 else 0):g}{unit}"
