"""Times the indices and the planner under CPython: `python -m benchmarks.counting`."""

import sys
from dataclasses import replace
from functools import partial
from statistics import median
from typing import Any

from benchmarks.odds import baseline, seconds
from blackjack.counting import indices, plan
from blackjack.rules import Rules

MAX_SECONDS = 15
MAX_EDIT_SECONDS = 0.02
TRIPS: dict[str, dict[str, Any]] = {
    "flat": {"bets": 25},
    "Martingale": {"bets": 25, "betting": "martingale"},
    "counting": {"bets": "10,2:20,3:40,4:80", "deviations": True},
}


def answer(rules: Rules, bet: int) -> tuple[float, float]:
    """What the page shows at once."""
    found = plan(rules, f"10,2:{bet}", deviations=True)
    return found.win_per_hour, found.sd_per_hour


def trip(options: dict[str, Any]) -> object:
    return plan(Rules(), bankroll=1000, **options).trip


def main() -> int:
    unit = median(seconds(baseline) for _ in range(5))
    print(f"Baseline (the dealer's bust chances by plain recursion): {unit:.3f} s")
    rules = Rules(decks=5, resplit_aces=True)  # no preset's, so it needs its chart too
    took = seconds(partial(indices, rules))
    print(f"Indices and each count's edge: {took:.1f} s, {took / unit:.0f} × baseline")
    edit = median(seconds(partial(answer, rules, bet)) for bet in range(20, 120))
    print(f"Another bet: {1000 * edit:.1f} ms")
    deeper = seconds(partial(answer, replace(rules, penetration=0.85), 40))
    print(f"Another penetration: {1000 * deeper:.0f} ms")
    for name, options in TRIPS.items():
        played = seconds(partial(trip, options))
        print(
            f"Four hours with 1,000 chips, {name}: {played:.1f} s, {played / unit:.0f} × baseline"
        )
    met = took < MAX_SECONDS and edit < MAX_EDIT_SECONDS
    target = f"{MAX_SECONDS} s, {1000 * MAX_EDIT_SECONDS:.0f} ms a bet"
    print(f"Target ({target}): {'met' if met else 'MISSED'}")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
