from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.counting import Bets, Plan, plan, plan_wording, suggest_bets
from blackjack.counting.shares import COUNTS
from blackjack.odds.chart import preset_chart
from blackjack.rules import PRESETS, BadInput, Rules

STRIP = Rules()


def test_a_flat_bet_loses_the_house_edge_and_a_little_to_the_cut_card():
    edge = preset_chart(STRIP).house_edge_percent
    assert plan(replace(STRIP, penetration=0), 100).win_per_100 == pytest.approx(-100 * edge, abs=1)
    assert -100 * edge - 4 < plan(STRIP, 100).win_per_100 < -100 * edge - 1


def test_hours_and_pace_scale_a_plan():
    found = plan(STRIP, "0,2:100", hours=900, rounds_per_hour=25, bankroll=10**6)
    assert found.win_per_hour == pytest.approx(found.win_per_100 / 4)
    assert found.sd_per_hour == pytest.approx(found.sd_per_100 / 2)
    assert found.trip.expected == pytest.approx(900 * found.win_per_hour)
    assert found.trip.high - found.trip.low == pytest.approx(
        3.29 * 30 * found.sd_per_hour, rel=0.05
    )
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


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_chart_alone_gives_a_flat_bet_its_win_and_swing(rules):
    exact = plan(rules, 100)
    quick = Plan.from_chart(exact.inputs, rules, preset_chart(rules))
    assert quick.win_per_100 == pytest.approx(exact.win_per_100, abs=1)
    assert quick.sd_per_100 == pytest.approx(exact.sd_per_100, rel=0.01)


def test_a_game_that_cannot_be_beaten_says_so():
    shuffled = plan(replace(STRIP, penetration=0), "0,2:100")
    assert "No way of betting can beat this game" in plan_wording.lesson(shuffled)
    assert (shuffled.win_per_100, shuffled.trip.broke, shuffled.risk_of_ruin) == (0, 0, 0)
    timid = plan(STRIP, "10,2:15")
    assert "+1 or more, which is 27% of rounds" in plan_wording.lesson(timid)
    assert (timid.risk_of_ruin, timid.hours_to_outweigh_sd) == (1, None)


@pytest.mark.parametrize(
    ("bets", "given", "limits", "placed"),
    [
        ("0,0:10,4:800", {}, (10, 800), "0,0:10,4:800"),
        ("0,0:10,4:800", {"min_bet": 25, "max_bet": 500}, (25, 500), "0,0:25,4:500"),
        (25, {"min_bet": 50}, (50, 50), "50"),
        (25, {"max_bet": 20}, (20, 20), "20"),
        (25, {"betting": "Martingale"}, (25, 500), "25"),
        (600, {"betting": "paroli"}, (600, 600), "600"),
    ],
)
def test_the_limits_default_to_the_plans_own_and_bound_its_bets(bets, given, limits, placed):
    inputs = plan(STRIP, bets, **given).inputs
    assert (inputs.limits, str(inputs.placed_bets)) == (limits, placed)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"bankroll": 39}, "a bet of 40 is more than the bankroll of 39"),
        ({"hours": 0}, "hours must be a number from 0.1"),
        ({"hours": float("nan")}, 'not "nan"'),
        ({"rounds_per_hour": 0}, "rounds per hour must be"),
        ({"betting": "martingale"}, "martingale starts from one flat bet"),
        ({"betting": "fibonacci"}, "betting must be flat, martingale or paroli"),
        ({"min_bet": 30, "max_bet": 20}, "minimum of 30 is more than its maximum of 20"),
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
    assert all(abs(at.edge_percent) < 20 and 1 < at.variance < 2 for at in found.counts)
    words = plan_wording.by_the_hour(found), plan_wording.long_run(found)
    assert not any(odd in str(words) for odd in ("e+", "nan", "inf"))
