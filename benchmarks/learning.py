"""The learners and the Gymnasium table against their targets: `python -m benchmarks.learning`."""

from statistics import median
from time import process_time
from typing import Any

import gymnasium

from benchmarks.harness import Report
from blackjack.gym import ACTIONS
from blackjack.learn import (
    Environment,
    Learner,
    State,
    evaluate,
    optimal_policy,
    shipped_policy,
    train,
)
from blackjack.learn.methods import METHODS
from blackjack.learn.policy import STATES
from blackjack.learn.values import Chance
from blackjack.rules import Move

SEEDS = range(1, 11)
TURNS = 15  # two things are timed in many short turns, so that a busy spell slows both alike


class GymnasiumEnvironment(Environment):
    """Gymnasium's `Blackjack-v1` in our environment's place."""

    def __init__(self, seed: int) -> None:
        self._env = gymnasium.make("Blackjack-v1", sab=True)
        self._env.reset(seed=seed)

    def reset(self, start: State | None = None) -> State:
        (total, up, soft), _ = self._env.reset()
        if start is None:
            return State(total, bool(soft), up)
        # Gymnasium has no exploring starts, so swap the cards that it dealt. It only adds them up.
        table: Any = self._env.unwrapped
        # Three of them, so that soft 21 is not taken for a natural.
        table.player = [1, start.total - 11, 0] if start.soft else [start.total]
        table.dealer[0] = start.up
        return start

    def step(self, move: Move) -> tuple[State | None, int]:
        (total, up, soft), reward, over, _, _ = self._env.step(int(move == Move.HIT))
        return None if over else State(total, bool(soft), up), int(float(reward))


class GymnasiumLearner(Learner):
    def _environment(self, random: Chance) -> Environment:
        return GymnasiumEnvironment(self.seed)


def episodes_a_second(learner: Learner, episodes: int) -> float:
    start = process_time()
    learner.run(episodes)
    return episodes / (process_time() - start)


def learner_speed(report: Report, method: str, target: int) -> None:
    turns = [
        (
            episodes_a_second(Learner(seed, method=method), 40_000),
            episodes_a_second(GymnasiumLearner(seed, method=method), 1_000),
        )
        for seed in range(TURNS)
    ]
    ours, theirs = (median(speeds) for speeds in zip(*turns, strict=True))
    figure = f"{ours:,.0f}: {ours / theirs:.0f} times on Gymnasium"
    report.line(f"{method}: episodes a second", figure, f"{target} times", ours >= target * theirs)


def rounds_a_second(name: str, rounds: int, **options: Any) -> float:
    """Hit below 17 and otherwise stand. Both games number those two actions alike."""
    hit, stand = ACTIONS.index(Move.HIT), ACTIONS.index(Move.STAND)
    env = gymnasium.make(name, **options)
    env.reset(seed=1)
    start = process_time()
    for _ in range(rounds):
        (seen, _), over = env.reset(), False
        while not over:
            seen, _, over, _, _ = env.step(hit if seen[0] < 17 else stand)
    return rounds / (process_time() - start)


def casino_speed(report: Report, label: str, **options: Any) -> None:
    turns = [
        (
            rounds_a_second("BlackjackCasino-v0", 2_000, **options),
            rounds_a_second("Blackjack-v1", 2_000),
        )
        for _ in range(TURNS)
    ]
    ours, theirs = (median(speeds) for speeds in zip(*turns, strict=True))
    figure = f"{ours:,.0f}: {ours / theirs:.1f} times Blackjack-v1"
    report.line(f"{label}: rounds a second", figure, "as fast", ours >= theirs)


def main() -> int:
    report = Report()
    agreed = len(STATES) - len(shipped_policy().differences(optimal_policy()))
    report.line("Shipped policy: optimal moves", str(agreed), "all 280", agreed == len(STATES))
    regret = median(evaluate(train(250_000, seed)).regret for seed in SEEDS)
    report.line("default: regret at 250,000", f"median {regret:.5f}", "0.001", regret <= 0.001)
    for method in METHODS:
        regrets = [evaluate(train(500_000, seed, method=method)).regret for seed in SEEDS]
        figure = f"median {median(regrets):.4f}, worst {max(regrets):.4f}"
        report.line(f"{method}: regret at 500,000", figure, "0.01", max(regrets) <= 0.01)
        learner_speed(report, method, 30 if method == "default" else 20)
    casino_speed(report, "BlackjackCasino-v0")
    casino_speed(report, "With every option", true_count=True, shoe=True, bets=(1, 8), flat=True)
    return report.missed


if __name__ == "__main__":
    raise SystemExit(main())
