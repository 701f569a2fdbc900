"""The job of the page's worker: a run of training in short steps, graded exactly as it goes."""

import math
import time
from collections.abc import Generator, Sequence
from typing import Annotated, Any, NamedTuple

from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import Between, OneOf, read_record
from blackjack.learn.exact import evaluate
from blackjack.learn.learner import (
    DEFAULT_EPISODES,
    DEFAULT_SEED,
    MAX_EPISODES,
    Learner,
    settings_for,
)
from blackjack.learn.methods import METHODS
from blackjack.learn.policy import LARGEST_SEED, STATES, Choice, Policy
from blackjack.rules.terms import Move

FIRST_GRADE = 100  # episodes
_EPISODES_A_STEP = 2_500
_SECONDS_BETWEEN_POLICIES = 0.25  # training waits while the page draws one, so they are rationed


class Setup(NamedTuple):
    """Everything that fixes a run. A setting that the method does not take is None."""

    method: Annotated[str, OneOf(METHODS)] = "default"
    epsilon: float | None = None
    alpha: float | None = None
    episodes: Annotated[int, Between(1, MAX_EPISODES)] = DEFAULT_EPISODES
    seed: Annotated[int, Between(0, LARGEST_SEED)] = DEFAULT_SEED

    def check(self) -> None:
        settings_for(self.method, self.epsilon, self.alpha)

    @property
    def learner_options(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if name != "episodes"}


def graded_at(episodes: int) -> list[int]:
    """Where a run is graded: evenly along a logarithmic axis, and never too far apart.

    >>> graded_at(1_200)
    [100, 150, 200, 300, 500, 700, 1000, 1200]
    """
    marks = {
        FIRST_GRADE * n * 10**power // 10 for power in range(5) for n in (10, 15, 20, 30, 50, 70)
    }
    marks |= set(range(500_000, episodes, 500_000))
    return [*sorted(mark for mark in marks if mark < episodes), episodes]


def training(request: JsonObject) -> Generator[dict[str, Any], None, None]:
    """Yields the episodes so far and, now and then, the regret and the policy."""
    setup = read_record(Setup, request)
    learner = Learner(**setup.learner_options)
    sent_at = -math.inf
    for mark in graded_at(setup.episodes):
        while mark - learner.episodes > _EPISODES_A_STEP:
            learner.run(_EPISODES_A_STEP)
            yield {"episodes": learner.episodes}
        learner.run(mark - learner.episodes)
        policy = learner.policy()
        progress: dict[str, Any] = {"episodes": mark, "regret": evaluate(policy).regret}
        if mark == setup.episodes or time.monotonic() > sent_at + _SECONDS_BETWEEN_POLICIES:
            # Plain lists are far quicker for the page to read than a policy file.
            progress["policy"] = [[policy[s] for s in STATES], mark, policy.seed, policy.method]
            sent_at = time.monotonic()
        yield progress


def unpacked(policy: Sequence[Any]) -> Policy:
    """The policy that `training` gave."""
    rows, episodes, seed, method = policy
    choices = [Choice(Move(action), hit, stand, visits) for action, hit, stand, visits in rows]
    return Policy(dict(zip(STATES, choices, strict=True)), episodes, seed, method)
