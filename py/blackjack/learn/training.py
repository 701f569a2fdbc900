"""A run of training in short steps, graded exactly as it goes: the job of the page's worker."""

import math
import time
from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from blackjack.formats.json_reader import JsonObject
from blackjack.learn.exact import evaluate
from blackjack.learn.learner import DEFAULT_EPISODES, DEFAULT_SEED, Learner
from blackjack.learn.methods import METHODS
from blackjack.learn.policy import STATES, Choice, Policy
from blackjack.rules.terms import Move

FIRST_GRADE = 100  # episodes
_EPISODES_A_STEP = 2_500
_SECONDS_A_POLICY = 0.25  # at least: training waits while the page draws one


class Setup(NamedTuple):
    """All that fixes a run. A setting that the method does not take is None."""

    method: str = "default"
    epsilon: float | None = None
    alpha: float | None = None
    episodes: int = DEFAULT_EPISODES
    seed: int = DEFAULT_SEED

    @property
    def title(self) -> str:
        return METHODS[self.method].title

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
    fields: dict[str, Any] = request.raw
    setup = Setup(**fields)
    learner = Learner(**setup.learner_options)
    shown = -math.inf
    for mark in graded_at(setup.episodes):
        while mark - learner.episodes > _EPISODES_A_STEP:
            learner.run(_EPISODES_A_STEP)
            yield {"episodes": learner.episodes}
        learner.run(mark - learner.episodes)
        policy = learner.policy()
        progress: dict[str, Any] = {"episodes": mark, "regret": evaluate(policy).regret}
        if mark == setup.episodes or time.monotonic() > shown + _SECONDS_A_POLICY:
            # Far quicker to read back than a policy file.
            progress["policy"] = [[policy[s] for s in STATES], mark, policy.seed, policy.method]
            shown = time.monotonic()
        yield progress


def unpacked(policy: Sequence[Any]) -> Policy:
    """The policy that `training` gave."""
    rows, *how_it_was_made = policy
    choices = [Choice(Move(action), hit, stand, visits) for action, hit, stand, visits in rows]
    return Policy(dict(zip(STATES, choices, strict=True)), *how_it_was_made)
