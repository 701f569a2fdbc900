"""The ways of learning. Each is a file whose `learn` plays for ever, and yields after each hand."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from blackjack.learn import values
from blackjack.learn.methods import default, mc, mc_es, off_policy_mc, q_learning, sarsa


class Method(NamedTuple):
    learn: Callable[..., Iterator[None]]
    title: str
    section: str  # of Sutton and Barto's Reinforcement Learning: An Introduction, second edition
    defaults: Mapping[str, float]  # of the settings that it takes
    idea: str  # one sentence for the page
    target: str  # what an update moves Q towards, in words
    step: str  # and how far

    @property
    def file(self) -> Path:
        """Its source, which the built site ships beside the bytecode."""
        return Path(__file__).with_name(f"{self.learn.__module__.rpartition('.')[2]}.py")


_RETURN = "the hand's final score"
_MEAN = "1 / the number of scores so far, so that Q is their average"

METHODS = {
    "default": Method(
        learn=default.learn,
        title="Monte Carlo with guided starts",
        section="5.3",
        defaults={},
        idea="It starts most often where hitting and standing are hardest to tell apart.",
        target=_RETURN,
        step=_MEAN,
    ),
    "mc-es": Method(
        learn=mc_es.learn,
        title="Monte Carlo with exploring starts",
        section="5.3",
        defaults={},
        idea="It starts on any hand with any move, then plays its best, and averages its scores.",
        target=_RETURN,
        step=_MEAN,
    ),
    "mc": Method(
        learn=mc.learn,
        title="ε-soft Monte Carlo",
        section="5.4",
        defaults={"epsilon": 0.1},
        idea="It plays the hands that it is dealt, sometimes at random, and averages its scores.",
        target=_RETURN,
        step=_MEAN,
    ),
    "off-policy-mc": Method(
        learn=off_policy_mc.learn,
        title="Off-policy Monte Carlo",
        section="5.7",
        defaults={"epsilon": 0.3},
        idea="It sometimes plays at random, but weights its scores as if it never had.",
        target=_RETURN,
        step="this score's weight divided by all the weights so far",
    ),
    "sarsa": Method(
        learn=sarsa.learn,
        title="Sarsa",
        section="6.4",
        defaults={"epsilon": 0.1, "alpha": 0.005},
        idea="It learns after each move, from what it expects of the move that it makes next.",
        target="the move's score, plus Q of the move that it makes next",
        step="α",
    ),
    "q-learning": Method(
        learn=q_learning.learn,
        title="Q-learning",
        section="6.5",
        defaults={"epsilon": 0.3, "alpha": 0.005},
        idea="It learns after each move, from what it expects of the best next move.",
        target="the move's score, plus Q of the best next move",
        step="α",
    ),
}


@cache
def sources(method: str) -> dict[str, str]:
    """The method's own file and the one that all share, by name."""
    files = (METHODS[method].file, Path(values.__file__))
    return {file.name: file.read_text(encoding="utf-8") for file in files}
