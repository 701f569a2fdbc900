"""The learner against its targets: `python -m benchmarks.learning`."""

import sys
from statistics import median
from time import process_time
from typing import Any

import gymnasium

from blackjack.learn import Learner, State, evaluate, optimal_policy, shipped_policy, train
from blackjack.learn.policy import STATES
from blackjack.learn.simulator import BUST

MAX_REGRET = 0.001
MIN_SPEED_UP = 30


class GymnasiumGame:
    """Gymnasium's `Blackjack-v1` in the simulator's place."""

    STAND, HIT = 0, 1

    def __init__(self, seed: int) -> None:
        self._env = gymnasium.make("Blackjack-v1", sab=True)
        self._env.reset(seed=seed)
        self._places = {state: place for place, state in enumerate(STATES)}
        self._in_hand = False

    def hit(self, state: int, /) -> int:
        (total, up, soft), _ = self._step(state, self.HIT)
        return self._places[State(total, bool(soft), up)] if self._in_hand else BUST

    def stand(self, state: int, /) -> int:
        return self._step(state, self.STAND)[1]

    def _step(self, state: int, action: int) -> tuple[tuple[int, int, int], int]:
        if not self._in_hand:
            self._start(STATES[state])
        observation, reward, over, _, _ = self._env.step(action)
        self._in_hand = not over
        return observation, int(float(reward))

    def _start(self, state: State) -> None:
        """Gymnasium has no exploring starts, so deal as usual and then swap the cards."""
        self._env.reset()
        table: Any = self._env.unwrapped
        # It only adds cards up. Three of them, so that soft 21 is not taken for a natural.
        table.player = [1, state.total - 11, 0] if state.soft else [state.total]
        table.dealer[0] = state.up


def gymnasium_learner(seed: int) -> Learner:
    learner = Learner(seed)
    learner._game = GymnasiumGame(seed)
    return learner


def episodes_a_second(learner: Learner, episodes: int) -> float:
    start = process_time()
    learner.run(episodes)
    return episodes / (process_time() - start)


def main() -> int:
    regret = median(evaluate(train(250_000, seed)).regret for seed in range(1, 11))
    agreed = len(STATES) - len(shipped_policy().differences(optimal_policy()))
    # In turns, so that a busy spell on the machine slows both alike.
    turns = [
        (
            episodes_a_second(Learner(seed), 250_000),
            episodes_a_second(gymnasium_learner(seed), 10_000),
        )
        for seed in range(1, 6)
    ]
    ours, theirs = (median(speeds) for speeds in zip(*turns, strict=True))
    results = {
        f"Shipped policy: the optimal move in {agreed} states (target: all {len(STATES)})": (
            agreed == len(STATES)
        ),
        f"Regret at 250,000 episodes, median of seeds 1 to 10: {regret:.5f} "
        f"(target: at most {MAX_REGRET})": regret <= MAX_REGRET,
        f"Episodes a second: {ours:,.0f}, against {theirs:,.0f} stepping Gymnasium: "
        f"{ours / theirs:.0f} times (target: {MIN_SPEED_UP})": ours >= MIN_SPEED_UP * theirs,
    }
    for line, met in results.items():
        print(f"{'ok    ' if met else 'MISSED'} {line}")
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
