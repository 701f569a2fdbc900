"""The planner's trips against the reference, and the simulator, which takes no short cut."""

import json
from math import hypot

import pytest

from blackjack.counting import indices, plan, plan_player, trips
from blackjack.counting.progressions import shares_of_bets
from blackjack.odds.chart import preset_chart
from blackjack.odds.steps import finish
from blackjack.rules import PRESETS, BadInput, Move, Rules
from blackjack.simulation import simulate
from blackjack.simulation.systems import SYSTEMS
from tests.helpers import DATA

STRIP = Rules()
slow = pytest.mark.slow


def reference_cases():
    for case in map(json.loads, (DATA / "trips.jsonl").read_text().splitlines()):
        if case["name"] != "ko":  # the planner counts by Hi-Lo alone
            marks = () if case["rounds"] == 10 else slow
            yield pytest.param(case, marks=marks, id=f"{case['name']}-{case['bankroll']}")


def rough_trips(found):
    return finish(trips.trip_steps(found, preset_chart(found.rules), None, trips.ROUGH))


@pytest.mark.parametrize("case", list(reference_cases()))
def test_trips_agree_with_the_reference(case):
    counts = case["name"] == "hi-lo"
    found = plan(
        Rules(**case["rules"]),
        "10,2:40,4:80" if counts else case["bet"],
        betting="flat" if counts else case["name"],
        bankroll=case["bankroll"],
        hours=case["rounds"] / 100,
        min_bet=case["min_bet"],
    ).trips
    assert found.broke == pytest.approx(case["broke"], abs=0.02)
    assert found.ahead == pytest.approx(case["ahead"], abs=0.02)
    assert found.mean == pytest.approx(case["mean"], abs=3 * hypot(found.se, case["sd"] / 1000))


def test_a_counter_with_a_small_bankroll_goes_broke_as_in_the_reference():
    found = rough_trips(plan(STRIP, "10,2:40,4:80", bankroll=200, hours=1))
    assert found.broke == pytest.approx(0.3232, abs=2.5 * found.broke_se)


@slow
@pytest.mark.parametrize(
    ("preset", "bets", "options"),
    [
        ("Strip 6:5", 25, {"bankroll": 1000, "hours": 10}),
        ("European", 10, {"bankroll": 1000, "hours": 10, "betting": "paroli"}),
        ("Downtown", 25, {"bankroll": 2500, "hours": 15, "betting": "martingale", "max_bet": 200}),
        ("Downtown", "10,2:40,4:80", {"bankroll": 1200, "hours": 10, "deviations": True}),
        ("Las Vegas Strip", "0,1:50", {"bankroll": 1000, "hours": 10}),
    ],
)
def test_long_trips_agree_with_dealing_every_round(preset, bets, options):
    rules = PRESETS[preset]
    found, cells, best = (
        plan(rules, bets, **options),
        preset_chart(rules).cells,
        indices(rules).best(),
    )
    inputs = found.inputs

    def by_the_count(table):
        return inputs.bets.at(table.true_count)

    def strategy(hand, up, legal, table):
        return best.move(cells, hand.values, up, legal, table.true_count)

    def insure(hand, table):
        return best.move(cells, hand.values, 1, [Move.INSURE], table.true_count)

    dealt = simulate(
        by_the_count if inputs.counts_cards else SYSTEMS[inputs.betting](bets),
        rules,
        **({"strategy": strategy, "insure": insure} if inputs.deviations else {}),
        bankroll=inputs.bankroll,
        rounds=inputs.rounds,
        trips=4000,
        min_bet=inputs.limits[0],
        max_bet=inputs.limits[1],
        seed=2,
    )
    for figure, error in {"broke": "broke_se", "ahead": "ahead_se", "mean": "se"}.items():
        allowed = 3 * hypot(getattr(found.trips, error), getattr(dealt, error))
        assert getattr(found.trips, figure) == pytest.approx(getattr(dealt, figure), abs=allowed)


@slow
@pytest.mark.parametrize("betting", ["martingale", "paroli"])
@pytest.mark.parametrize("preset", ["Las Vegas Strip", "European"])
def test_a_progressions_average_bet_is_known_without_playing(preset, betting):
    rules = PRESETS[preset]
    shares = shares_of_bets(plan(rules, 10, betting=betting).inputs, rules)
    dealt = simulate(SYSTEMS[betting](10), rules, bankroll=10**9, rounds=10**5, trips=5, seed=1)
    average = sum(bet * share for bet, share in shares.items())
    assert average == pytest.approx(dealt.average_bet, rel=0.03)


def test_a_lifetime_goes_broke_as_often_as_the_risk_of_ruin_says():
    found = plan(STRIP, "0,2:100", bankroll=5000, hours=100_000)
    played = rough_trips(found)
    assert 0.1 < found.risk_of_ruin < 0.9
    assert played.broke == pytest.approx(found.risk_of_ruin, abs=2.5 * played.broke_se)


def test_a_certain_loss_is_the_bankroll_and_no_more():
    played = rough_trips(plan(STRIP, 100, bankroll=123, hours=100_000))
    assert played.broke == 1
    assert -123 <= played.low <= played.mean <= played.high < -23


def test_bets_that_would_take_too_long_are_refused(monkeypatch):
    monkeypatch.setattr(plan_player, "MOST_STEPS_IN_A_TRIP", 1000)
    wild = plan(STRIP, 1, betting="martingale", max_bet=10**6, bankroll=10**9, hours=100)
    with pytest.raises(BadInput, match="choose fewer hours"):
        rough_trips(wild)
