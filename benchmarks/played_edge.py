"""Checks calculation against play: `python -m benchmarks.played_edge [--rounds N] [--seed N]`.

Plays the computed chart through the real state machine, shuffling each round, with and without a
hole card. Fails if either result is over three standard errors from the computed edge.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import sqrt
from random import Random
from typing import NamedTuple

from blackjack.odds.chart import Chart, basic_move
from blackjack.odds.strategy import compute_chart
from blackjack.rules import CASINO, PRESETS, Phase, Round

GAMES = ("Las Vegas Strip", "European")
BET = 10
AMPLE_CHIPS = Fraction(10**12)
MAX_ERRORS = 3


class Estimate(NamedTuple):
    edge_percent: float
    standard_error: float

    def errors_from(self, edge_percent: float) -> float:
        return abs(self.edge_percent - edge_percent) / self.standard_error


def follow_chart(chart: Chart, rng: Random) -> Iterator[Round]:
    """Play for ever. Yields the round before each of the player's moves, and once resolved."""
    now = Round(replace(CASINO, rules=chart.rules), AMPLE_CHIPS)
    while True:
        now = now.deal(rng, bet=BET)
        while now.phase is Phase.PLAYER:
            yield now
            move = basic_move(chart.cells, now.hand.values, now.up_card.value, now.legal_moves)
            now = now.play(move)
        while now.phase is Phase.DEALER:
            now = now.step()
        yield now


def simulate(chart: Chart, rounds: int, seed: int) -> Estimate:
    """The house's edge over a player who follows the chart, with a shuffle before each round."""
    shuffling = replace(chart, rules=replace(chart.rules, penetration=0.0))
    resolved = (now for now in follow_chart(shuffling, Random(seed)) if not now.in_progress)
    losses = Counter(-100 * float(next(resolved).net) / BET for _ in range(rounds))
    mean = sum(loss * times for loss, times in losses.items()) / rounds
    variance = sum((loss - mean) ** 2 * times for loss, times in losses.items()) / (rounds - 1)
    return Estimate(mean, sqrt(variance / rounds))


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the computed house edge against play.")
    parser.add_argument("--rounds", type=int, default=2_000_000, help="for each of the two games")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.rounds < 100:
        parser.error("--rounds must be at least 100")
    worst = 0.0
    for name in GAMES:
        chart = compute_chart(PRESETS[name])
        played = simulate(chart, options.rounds, options.seed)
        errors = played.errors_from(chart.house_edge_percent)
        worst = max(worst, errors)
        print(
            f"{name}: computed {chart.house_edge_percent:.3f}%, "
            f"played {played.edge_percent:.3f}% ± {played.standard_error:.3f} "
            f"over {options.rounds:,} rounds: {errors:.2f} standard errors apart",
            flush=True,
        )
    return int(worst > MAX_ERRORS)


if __name__ == "__main__":
    sys.exit(main())
