"""Stepping through a method's episodes, a move or an update at a time."""

from typing import NamedTuple

from blackjack.formats import numbers
from blackjack.learn.trace import Played, Started, Step, TracedLearner
from blackjack.learn.training import Setup
from blackjack.play import phrases

SKIP = 1_000  # episodes


class Line(NamedTuple):
    text: str
    sum: str = ""  # an update's arithmetic


class StepsView(NamedTuple):
    episode: int  # 0 before the first
    lines: tuple[Line, ...]
    finished: bool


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
    if isinstance(step, Started):
        return Line(f"{'Starts at' if step.exploring else 'Is dealt'} {step.state}.")
    if isinstance(step, Played):
        move, reward, state = step
        ending = "busts" if move == "hit" else ("loses", "pushes", "wins")[reward + 1]
        result = f"has {phrases.total(state.total, state.soft)}" if state else ending
        return Line(f"{move.capitalize()}s and {result}. Reward {numbers.signed(reward, 0)}.")
    before, target, after = map(_number, (step.before, step.target, step.after))
    less = f"({before})" if before.startswith("−") else before
    arithmetic = f"{before} + {step.step:.3g} × ({target} − {less}) = {after}"
    return Line(f"Updates Q({step.state}, {step.move}):", arithmetic)


def _number(value: float) -> str:
    return f"{round(value, 5) + 0:.5f}".rstrip("0").rstrip(".").replace("-", "−")
