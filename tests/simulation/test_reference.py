"""Trips against those of a separate simulator, a million for each way of betting."""

import json
from math import sqrt
from pathlib import Path

import pytest

from blackjack.rules import Rules
from blackjack.simulation.running import simulation_steps
from blackjack.simulation.setup import PlayerFile, Setup

LINES = (Path(__file__).parent.parent / "data" / "trips.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]
MOST_ERRORS = 3.5


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['name']}-{case['bankroll']}")
@pytest.mark.parametrize("all_rounds", [60_000, pytest.param(10_000_000, marks=pytest.mark.slow)])
def test_trips_agree_within_their_own_standard_errors(case, all_rounds):
    setup = Setup(
        Rules(**case["rules"]),
        bankroll=case["bankroll"],
        rounds=case["rounds"],
        trips=all_rounds // case["rounds"],
        min_bet=case["min_bet"],
    )
    *_, trips = simulation_steps(PlayerFile(case["code"], "bet.py"), setup, seed=1)
    errors = {"mean": trips.se}
    errors |= {
        name: getattr(trips, f"{name}_se") for name in ("sd", "broke", "ahead", "average_bet")
    }
    # The reference has an error of its own, and is rounded.
    widening = sqrt(1 + trips.trips / case["trips"])
    for name, error in errors.items():
        allowed = MOST_ERRORS * error * widening + 0.0005
        assert getattr(trips, name) == pytest.approx(case[name], abs=allowed), name
