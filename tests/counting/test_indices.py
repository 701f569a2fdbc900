"""The reference rules are no preset's, so these tests compute their figures, once."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.counting import hi_lo, indices, plan, true_count
from blackjack.counting.average_shoe import PRICED_COUNTS, average_shoe
from blackjack.counting.compute import counting_odds_steps
from blackjack.counting.counting_odds import CountingOdds, preset_counting_odds, preset_path
from blackjack.odds.chart import UPS, preset_chart
from blackjack.odds.grading import expect, grade
from blackjack.odds.steps import finish
from blackjack.odds.strategy import compute_chart
from blackjack.rules import PRESETS, BadInput, Move, Rules
from tests.helpers import reference

PUBLISHED = Rules(soft17="stand", surrender=False)
STRIP = Rules()


def change(index):
    return *index.cell, index.below, index.at_or_above


def published():
    keys = ("section", "row", "up", "below", "at_or_above")
    return {tuple(line[key] for key in keys): line["index"] for line in reference("indices")}


def test_indices_are_within_one_of_the_published_and_those_lead_the_list():
    found = indices(PUBLISHED)
    computed = {change(index): index.index for index in found.plays}
    assert found.insurance == 3
    assert {key: computed[key] for key in published()} == pytest.approx(published(), abs=1)
    assert len(set(map(change, found.best().plays)) & published().keys()) >= 13


def test_plans_match_the_simulation():
    for game in reference("counts"):
        bets = {count: (10, 20, 40, 80, 120)[min(max(count, 0), 4)] for count in range(-8, 11)}
        rows = [(row["share"], bets[row["count"]], row) for row in game["counts"]]
        win = sum(share * bet * row["edge_percent"] for share, bet, row in rows)
        sd = 10 * sum(share * bet**2 * row["variance"] for share, bet, row in rows) ** 0.5
        rules = Rules(**game["rules"])
        found = plan(rules, "10,1:20,2:40,3:80,4:120", deviations=game["deviations"])
        assert found.win_per_100 == pytest.approx(win, rel=0.03)
        assert found.sd_per_100 == pytest.approx(sd, rel=0.01)
        for at, row in zip(found.counts, game["counts"], strict=True):
            error = 0.0057 / row["share"] ** 0.5
            assert at.edge_percent == pytest.approx(row["edge_percent"], abs=3 * error + 0.03)
            assert at.variance == pytest.approx(row["variance"], rel=0.02)


@pytest.mark.parametrize(
    ("hand", "up", "count", "move"),
    [
        ((10, 6), 10, -5, "hit"),
        ((10, 6), 10, 2, "surrender"),
        ((10, 2, 4), 10, -1, "hit"),
        ((10, 2, 4), 10, 0, "stand"),
        ((10, 4), 10, 2, "hit"),
        ((10, 4), 10, 10, "surrender"),
        ((10, 10), 6, 3, "stand"),
        ((10, 10), 6, 5, "split"),
        ((6, 4), 10, 4, "double"),
        ((2, 4, 4), 10, 4, "hit"),
    ],
)
def test_the_move_at_a_count(hand, up, count, move):
    cells = preset_chart(STRIP).cells
    assert indices(STRIP).move(cells, hand, up, STRIP.moves(hand), count) == move


def test_insurance_starts_sooner_with_fewer_decks():
    assert indices(PRESETS["Downtown"]).insurance == 2
    offer = preset_chart(STRIP).cells, (10, 6), 1, (Move.INSURE, Move.DECLINE)
    assert [indices(STRIP).move(*offer, count) for count in (2, 3)] == ["decline", "insure"]


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_move_changes_at_every_index(rules):
    found, cells = indices(rules), preset_chart(rules).cells
    for index in found.plays:
        basic = cells[index.cell].move(index.moves)
        for count in (index.index - 1, index.index):
            assert found.cell_move(index.cell, basic, index.moves, count) is index.move(count)


def test_a_question_of_surrender_alone_follows_the_same_index():
    offer = preset_chart(STRIP).cells, (10, 4), 10, (Move.SURRENDER, Move.DECLINE)
    assert [indices(STRIP).move(*offer, count) for count in (2, 3)] == ["decline", "surrender"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        Rules(decks=4, early_surrender="any", hit_split_aces=True, resplit_aces=True),
        Rules(hole_card=False, surrender=False, early_surrender="not-ace", original_bets_only=True),
        Rules(decks=1, payout="1:1", double="10-11", max_hands=1),
    ],
)
def test_the_indices_of_unusual_rules_win_most_of_what_best_play_would(rules):
    found, chart = indices(rules), compute_chart(rules)
    for count in (-4, 4):
        shoe = average_shoe(rules.decks, count + 0.5)

        def counter(hand, up, legal, running=(count + 0.5) * rules.decks):
            unseen = 52 * rules.decks - len(hand.cards) - 1
            now = true_count(running + hi_lo([*hand.cards, up]), unseen)
            return found.move(chart.cells, hand.values, up, legal, now)

        basic, counted = expect(chart, rules, shoe), grade(counter, rules, shoe)
        possible = basic.house_edge_percent - counted.best_edge_percent
        assert basic.house_edge_percent - counted.house_edge_percent > 0.85 * possible


@given(
    rules=st.sampled_from(list(PRESETS.values())),
    hand=st.lists(st.integers(1, 10), min_size=2, max_size=4).filter(lambda h: sum(h) < 21),
    up=st.sampled_from(UPS),
    count=st.integers(-30, 30),
)
def test_the_move_at_any_count_is_legal(rules, hand, up, count):
    legal = rules.moves(hand)
    assert indices(rules).move(preset_chart(rules).cells, hand, up, legal, count) in legal


def test_figures_survive_their_file_and_a_damaged_one_is_refused():
    figures = preset_counting_odds(replace(STRIP, penetration=0.5))
    saved = json.loads(json.dumps(figures.to_json()))
    assert CountingOdds.from_json(saved) == figures
    for damage in ({"gains": [0]}, {"variances": [0] * 4}, {"indices": [{}]}, {"format": 2}):
        with pytest.raises(BadInput):
            CountingOdds.from_json(saved | damage)


def test_each_preset_has_figures_and_a_sample_is_current():
    assert all(preset_counting_odds(rules) for rules in PRESETS.values())
    now = expect(preset_chart(STRIP), STRIP, average_shoe(STRIP.decks, PRICED_COUNTS[-1]))
    saved = preset_counting_odds(STRIP)
    assert (saved.gains[-1], saved.variances[-1]) == pytest.approx(
        (-now.house_edge_percent / 100, now.variance), abs=2e-6
    ), "run python -m blackjack.counting.presets"


@pytest.mark.slow
@pytest.mark.parametrize("name", PRESETS)
def test_the_ready_made_figures_are_current(name):
    saved = CountingOdds.from_json(json.loads(preset_path(name).read_bytes()))
    assert finish(counting_odds_steps(PRESETS[name])) == saved, (
        "run python -m blackjack.counting.presets"
    )
