"""An agent's grade in words, and its three maps: of moves, of values and of visits."""

from collections.abc import Callable
from math import log
from typing import NamedTuple

from blackjack.formats import numbers
from blackjack.learn import Choice, Policy, evaluate, optimal_policy
from blackjack.learn.policy import STATES
from blackjack.odds.chart import Key
from blackjack.rules import Move
from blackjack.widgets.grid import PROMPT, CellStyle, GridView, Point, cell_styles
from blackjack.widgets.heatmap import SECTIONS, describe, policy_styles, state_at

_UNTRAINED = Policy(dict.fromkeys(STATES, Choice(Move.STAND)), episodes=0)


class ShowMap(NamedTuple):
    name: str  # policy, values or visits


class MarkDifferences(NamedTuple):
    marked: bool


class MapsView(NamedTuple):
    name: str
    differences: bool
    grade: str
    grid: GridView


class Maps:
    def __init__(self) -> None:
        self._name, self._differences = "policy", False
        self._pointed: Key | None = None
        self._drawn_for: object = None
        self._drawn: tuple[str, dict[Key, CellStyle]] = "", {}

    def handle(self, message: object) -> None:
        match message:
            case ShowMap(name):
                self._name = name
            case MarkDifferences(marked):
                self._differences = marked
            case Point("agents-map", place):
                self._pointed = place

    def view(self, policy: Policy | None, finished: bool) -> MapsView:
        policy = policy or _UNTRAINED
        if self._drawn_for != (wanted := (policy, finished, self._name, self._differences)):
            self._drawn_for, self._drawn = wanted, (_grade(policy, finished), self._styles(policy))
        readout = describe(policy, self._pointed) if self._pointed else PROMPT
        grid = GridView(SECTIONS, self._drawn[1], None, readout)
        return MapsView(self._name, self._differences, self._drawn[0], grid)

    def _styles(self, policy: Policy) -> dict[Key, CellStyle]:
        if policy is _UNTRAINED:
            return policy_styles(None)
        if self._name == "policy":
            marked = policy.differences(optimal_policy()) if self._differences else ()
            return policy_styles(policy, set(marked))
        style = _value if self._name == "values" else _visits(policy)
        return cell_styles(SECTIONS, lambda place: style(policy[state_at(place)]))


def _grade(policy: Policy, finished: bool) -> str:
    if not finished:
        return f"The learner after {numbers.counted(policy.episodes or 0, 'episode')}."
    exact = evaluate(policy)
    best = len(STATES) - len(policy.differences(optimal_policy()))
    return (
        f"It wins {exact.win:.2%} of hands, for {numbers.signed(exact.ev, 4)} a hand, "
        f"with the best move in {best} of {len(STATES)} states."
    )


def _value(choice: Choice) -> CellStyle:
    value = choice.hit if choice.action is Move.HIT else choice.stand
    if value is None:
        return CellStyle("·", "", "no value")
    text = numbers.signed(value, 2 if abs(value) < 0.995 else 0).replace("0.", ".").lstrip("+")
    depth = min(int(abs(value) * 6), 4)
    return CellStyle(text, f"{'gain' if value >= 0 else 'loss'} depth-{depth}", "expected")


def _visits(policy: Policy) -> Callable[[Choice], CellStyle]:
    counts = [choice.visits for choice in policy.choices.values() if choice.visits] or [1]
    least, span = min(counts), log(max(counts) / min(counts)) or 1

    def style(choice: Choice) -> CellStyle:
        if not choice.visits:
            return CellStyle("·", "", "no visits counted")
        depth = min(int(5 * log(choice.visits / least) / span), 4)
        return CellStyle(short(choice.visits), f"visited depth-{depth}", "visits")

    return style


def short(count: int) -> str:
    """
    >>> short(950), short(1_250), short(48_700), short(999_600)
    ('950', '1.2k', '49k', '1M')
    """
    if count < 1000:
        return str(count)
    size, unit = (count / 1e3, "k") if count < 999_500 else (count / 1e6, "M")
    return f"{round(size, 1 if size < 10 else 0):g}{unit}"
