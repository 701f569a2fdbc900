"""Stepping through a method's episodes, a move or an update at a time."""

from decimal import Decimal
from typing import NamedTuple

from blackjack.formats import numbers
from blackjack.learn.trace import Played, Started, Step, TracedLearner, Updated
from blackjack.learn.training import Setup
from blackjack.play import phrases
from blackjack.rules import Move

SKIP = 1_000  # episodes
_DIGITS = 5
_ENDINGS = {-1: "loses", 0: "ties", 1: "wins"}  # by reward


class Line(NamedTuple):
    text: str
    arithmetic: str = ""  # of an update


class StepsView(NamedTuple):
    episode: int = 0  # which is 0 before the first
    lines: tuple[Line, ...] = ()
    finished: bool = True  # every line of the episode is on show


class Stepper:
    """A learner of its own, which starts from nothing and plays the same episodes as a run."""

    def __init__(self, setup: Setup) -> None:
        self.learner = TracedLearner(**setup.learner_options)
        self._lines: list[Line] = []
        self._shown = 0

    def step(self) -> None:
        if self._shown == len(self._lines):
            self._next_episode()
        else:
            self._shown += 1

    def skip(self) -> None:
        self.learner.run(SKIP - 1)
        self._next_episode()

    def _next_episode(self) -> None:
        self._lines, self._shown = [_line(step) for step in self.learner.trace()], 1

    def view(self) -> StepsView:
        lines = tuple(self._lines[: self._shown])
        return StepsView(self.learner.episodes, lines, len(lines) == len(self._lines))


def _line(step: Step) -> Line:
    match step:
        case Started(state, exploring):
            return Line(f"The agent {'starts with' if exploring else 'is dealt'} {state}.")
        case Played(move, reward, state):
            if state:
                result = f"has {phrases.total(state.total, state.soft)}"
            else:
                result = "busts" if move == Move.HIT else _ENDINGS[reward]
            return Line(f"It {move}s and {result}, which scores {numbers.signed(reward, 0)}.")
        case Updated():
            before, target, after = map(_number, (step.before, step.target, step.after))
            subtracted = f"({before})" if round(step.before, _DIGITS) < 0 else before
            arithmetic = f"{before} + {step.step:.3g} × ({target} − {subtracted}) = {after}"
            return Line(f"It updates Q({step.state}, {step.move}):", arithmetic)


def _number(value: float) -> str:
    """
    >>> _number(-0.5), _number(1), _number(-0.000001), _number(0.00002)
    ('−0.5', '1', '0', '0.00002')
    """
    rounded = Decimal(f"{value:.{_DIGITS}f}").normalize()
    return f"{'−' if rounded < 0 else ''}{abs(rounded):f}"
