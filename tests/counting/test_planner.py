import json
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.played_edge import BET, follow_chart
from blackjack.counting import Bets, hi_lo, plan, suggest_bets, true_count, wording
from blackjack.counting.shares import COUNTS
from blackjack.odds.chart import preset_chart
from blackjack.rules import PRESETS, BadInput, Rules

STRIP = Rules()


def test_a_flat_bet_loses_the_house_edge_and_a_little_to_the_cut_card():
    edge = preset_chart(STRIP).house_edge_percent
    assert plan(replace(STRIP, penetration=0), 100).win_per_100 == pytest.approx(-100 * edge, abs=1)
    assert -100 * edge - 4 < plan(STRIP, 100).win_per_100 < -100 * edge - 1


def test_hours_and_pace_scale_a_plan():
    found = plan(STRIP, "0,2:100", hours=9, rounds_per_hour=25, bankroll=10**6)
    assert found.win_per_hour == pytest.approx(found.win_per_100 / 4)
    assert found.sd_per_hour == pytest.approx(found.sd_per_100 / 2)
    assert found.trip.expected == pytest.approx(9 * found.win_per_hour)
    assert found.trip.high - found.trip.low == pytest.approx(3.29 * 3 * found.sd_per_hour, abs=2)
    hours = found.hours_to_outweigh_sd
    assert hours * found.win_per_hour == pytest.approx(hours**0.5 * found.sd_per_hour)


def test_a_suggestion_is_half_of_kelly_within_the_limits():
    found = plan(STRIP, 10)
    bets, at_two = suggest_bets(found.counts, 20_000, 10, 200), found.counts[COUNTS.index(2)]
    assert bets.at(2) == pytest.approx(10_000 * at_two.edge_percent / 100 / at_two.variance, abs=5)
    assert (bets.at(0), bets.at(10)) == (10, 200)
    assert suggest_bets(found.counts, 20_000, 10, 200, sit_out=True) == replace(bets, base=0)
    with pytest.raises(BadInput, match="minimum must be from 1 to its maximum of 5"):
        suggest_bets(found.counts, 20_000, 10, 5)


def test_a_game_that_cannot_be_beaten_says_so():
    shuffled = plan(replace(STRIP, penetration=0), "0,2:100")
    assert "No spread can beat this game" in wording.no_edge(shuffled)
    assert (shuffled.win_per_100, shuffled.trip.broke, shuffled.risk_of_ruin) == (0, 0, 0)
    assert wording.long_run(shuffled)["Risk of ruin"] == "under 0.1%"
    timid = plan(STRIP, "10,2:15")
    assert "the edge only from +1 up, in 27% of rounds" in wording.no_edge(timid)
    assert list(wording.long_run(timid).values())[2:] == ["certain", "never"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"bankroll": 39}, "a bet of 40 is more than the bankroll of 39"),
        ({"hours": 0}, "hours must be a number from 0.1"),
        ({"hours": float("nan")}, 'not "nan"'),
        ({"rounds_per_hour": 0}, "rounds per hour must be"),
        ({"bets": 0}, "every bet is 0"),
    ],
)
def test_a_bad_question_is_named(given, message):
    with pytest.raises(BadInput, match=message):
        plan(STRIP, **{"bets": "10,2:40", **given})


@settings(max_examples=40)
@given(
    rules=st.sampled_from(list(PRESETS.values())),
    penetration=st.sampled_from([0, 0.02, 0.1, 0.85]),
    amounts=st.lists(st.sampled_from([0, 1, 10**6]), min_size=19, max_size=19).filter(any),
    hours=st.floats(0.1, 100_000),
    deviations=st.booleans(),
)
def test_any_plan_has_plain_figures(rules, penetration, amounts, hours, deviations):
    bets = Bets.of(dict(zip(COUNTS, amounts, strict=True)))
    found = plan(replace(rules, penetration=penetration), bets, hours=hours, deviations=deviations)
    json.dumps(found.to_json(), allow_nan=False)
    assert all(abs(at.edge_percent) < 20 and 1 < at.variance < 2 for at in found.counts)
    assert "e+" not in wording.trip_in_words(found) + str(wording.long_run(found))


@pytest.mark.slow
def test_going_broke_matches_trips_at_the_real_table():
    """A trip is any 400 rounds in a row, with their runs of high and low counts."""
    counted = []
    for now in islice(follow_chart(preset_chart(STRIP), Random(1)), 1_000_000):
        if not now.in_progress:
            seen, cards = now.shoe.cards[: now.shoe.discards], len(now.shoe.cards)
            counted.append((true_count(hi_lo(seen), cards - len(seen)), float(now.net) / BET))
    for bets, bankroll in (("25", 500), ("10,2:40,4:120", 1000)):
        found = plan(STRIP, bets, bankroll=bankroll)
        rounds = [(found.inputs.bets.at(count), gain) for count, gain in counted]
        trips = [goes_broke(bankroll, rounds[n : n + 400]) for n in range(0, len(rounds) - 400, 40)]
        assert found.trip.broke == pytest.approx(fmean(trips), abs=0.03)


def goes_broke(money, rounds):
    for bet, gain in rounds:
        if money < bet:
            return True
        money += bet * gain
    return False
