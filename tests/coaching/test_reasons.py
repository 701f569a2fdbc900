"""Rules of thumb are read back from their English, as a player would read them."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.coaching import soft_17
from blackjack.coaching.reasons import DOING, Reasons, dealer_busts, example_hand
from blackjack.coaching.rules_of_thumb import rules_of_thumb
from blackjack.odds import Situation, dealer_chances
from blackjack.odds.chart import UPS, Cell, locate, preset_chart
from blackjack.odds.strategy import compute_chart
from blackjack.rules import PRESETS, Move, Rules

CHART = preset_chart(Rules())
REASONS = Reasons(CHART)
HIT_OR_STAND = (Move.HIT, Move.STAND)


def numbers(text):
    spans = re.findall(r"(\d+)(?: to (\d+))?", text.replace("ace", "1"))
    return {n for low, high in spans for n in range(int(low), int(high or low) + 1)}


def names(text, section, row):
    parts = re.findall(r"(hard|soft|pair of) (.*?)(?=, or |$)", text.lower())
    number = int({"T": 10, "A": 1}.get(row, row))
    return any(kind[:4] == section[:4] and number in numbers(which) for kind, which in parts)


def read(sentences, place, legal):
    section, row, up = place
    for subject, advice in (sentence.rstrip(".").split(": ") for sentence in sentences):
        if subject.startswith("Against"):
            if Move.SURRENDER in legal and up in numbers(subject) and names(advice, section, row):
                return Move.SURRENDER
        elif names(subject, section, row):
            for clause in re.split(r", (?=[a-z])", advice):
                move = re.search("split|double|stand|hit", clause)[0]
                if "against" in clause and up not in numbers(clause):
                    continue
                if move in legal:
                    return move
                if instead := re.search(r"\((\w+) if you can't", clause):
                    return instead[1]
    raise AssertionError(f"no rule covers {place}")


def check_every_cell(chart):
    sentences = [str(rule) for rule in rules_of_thumb(chart)]
    for place, cell in chart.cells.items():
        for barred in ((), (Move.SURRENDER,), (Move.SURRENDER, Move.DOUBLE)):
            legal = [move for move in cell.values if move not in barred]
            assert read(sentences, place, legal) == cell.move(legal), (place, legal)


@pytest.mark.parametrize("name", PRESETS)
def test_about_twenty_rules_give_back_every_cell(name):
    chart = preset_chart(PRESETS[name])
    assert 15 <= len(rules_of_thumb(chart)) <= 24
    check_every_cell(chart)


@pytest.mark.slow
@pytest.mark.parametrize(
    "changes",
    [
        {"early_surrender": "any"},
        {"early_surrender": "not-ace", "hole_card": False, "surrender": False},
        {
            "original_bets_only": True,
            "hole_card": False,
            "surrender": False,
            "hit_split_aces": True,
        },
        {"max_hands": 1, "decks": 1},
    ],
)
def test_they_hold_under_rare_rules(changes):
    chart = compute_chart(Rules(**changes))
    check_every_cell(chart)
    assert all(Reasons(chart).for_cell(place).why for place in [*chart.cells][::7])


@settings(max_examples=3)
@given(st.integers(0, 10**6))
def test_they_give_back_any_chart_at_all(seed):
    rng = Random(seed)
    cells = {
        place: Cell.of({move: value + rng.gauss(0, 0.1) for move, value in cell.values.items()})
        for place, cell in CHART.cells.items()
    }
    check_every_cell(replace(CHART, cells=cells))


def test_a_reason_is_the_rule_and_a_sentence_of_why():
    assert str(REASONS.for_hand((10, 6), 6, HIT_OR_STAND)) == (
        "Hard 13 to 16: stand against 2 to 6, otherwise hit. "
        "The dealer busts 44% of the time with a 6, so let the dealer take the risk."
    )


def test_it_follows_the_legal_moves():
    first = REASONS.for_hand((10, 6), 10, (*HIT_OR_STAND, Move.SURRENDER))
    later = REASONS.for_hand((10, 2, 4), 10, HIT_OR_STAND)
    assert first[:2] == (Move.SURRENDER, "Against a 10: surrender hard 15 or 16.")
    assert later[:2] == (Move.HIT, "Hard 13 to 16: stand against 2 to 6, otherwise hit.")
    assert "always say no" in REASONS.for_hand((10, 10), 1, (Move.INSURE, Move.DECLINE)).rule


def test_it_answers_the_move_that_was_made():
    legal = Rules().moves((10, 10))
    assert "busts 92%" in REASONS.for_hand((10, 10), 6, legal, Move.HIT).why
    assert "One 20 does better than two" in REASONS.for_hand((10, 10), 6, legal, Move.SPLIT).why


@pytest.mark.parametrize("name", ["Las Vegas Strip", "European"])
def test_the_chance_of_a_bust_is_the_engines(name):
    rules = PRESETS[name]
    for up in UPS:
        exact = dealer_chances(Situation(rules, (10, 6), up))["bust"]
        assert dealer_busts(preset_chart(rules), up) == pytest.approx(exact, abs=0.002)


def test_a_reason_compares_the_right_move_only_with_the_one_that_was_made():
    for place, cell in CHART.cells.items():
        hand = example_hand(place)
        assert locate(hand, Move.SPLIT in cell.values) == place[:2]
        for made in cell.values:
            reason = REASONS.for_hand(hand, place[2], cell.values, made)
            assert reason.move is cell.move(Move)
            assert reason.move in reason.rule
            named = {move for move in cell.values if DOING[move] in reason.why.lower()}
            assert named == ({made, reason.move} if made is not reason.move else set())
            figures = re.findall(r"[\d.]+%", reason.why.partition("On average")[2])
            assert len(set(figures)) == len(figures)


def test_aces_that_cannot_split_are_not_told_to():
    assert REASONS.for_hand((1, 1), 6, HIT_OR_STAND).rule == (
        "Pair of aces when you can't split: always hit."
    )


def test_always_names_its_exception():
    legal = (*HIT_OR_STAND, Move.SPLIT, Move.SURRENDER)
    eights = "Pair of 8s or aces: always split"
    assert REASONS.for_hand((8, 8), 10, legal).rule == (
        f"{eights}, but surrender a pair of 8s against an ace."
    )
    no_surrender = Reasons(preset_chart(next(r for r in PRESETS.values() if not r.surrender)))
    assert no_surrender.for_hand((8, 8), 10, legal).rule == f"{eights}."


def test_a_close_stand_does_not_set_one_chance_against_the_same_chance():
    assert REASONS.for_hand((10, 3), 3, HIT_OR_STAND, Move.HIT).why.count("38%") == 1


@pytest.mark.parametrize(
    "hand", [(2, 3, 4), (2, 3, 5), (2, 3, 6), (1, 2, 3), (1, 3, 4), (10, 3, 4)]
)
def test_a_longer_hand_is_told_of_no_move_that_it_may_not_make(hand):
    for up in UPS:
        for made in (None, *HIT_OR_STAND):
            reason = REASONS.for_hand(hand, up, HIT_OR_STAND, made)
            assert reason.move in reason.rule_moves <= {*HIT_OR_STAND}
            assert not re.search("doubl|surrender", str(reason))


def test_playing_on_is_compared_with_an_early_surrender():
    why = REASONS.for_hand((10, 6), 10, (Move.SURRENDER, Move.DECLINE), Move.DECLINE).why
    assert "surrendering loses 50% of your bet and playing on loses" in why


def test_the_six_cells_that_depend_on_the_soft_17_rule_say_so():
    said = {place for place in CHART.cells if "on soft 17" in REASONS.for_cell(place).why}
    against_an_ace = {("hard", "11", 1), ("hard", "15", 1), ("hard", "17", 1), ("pairs", "8", 1)}
    assert said == against_an_ace | {("soft", "18", 2), ("soft", "19", 6)}
    where_it_stands = Reasons(preset_chart(PRESETS["Atlantic City"])).for_cell(("hard", "11", 1))
    assert where_it_stands.why.endswith("Where the dealer hits soft 17, double instead.")


@pytest.mark.slow
@pytest.mark.parametrize("decks", range(1, 9))
def test_the_stored_soft_17_cells_are_current(decks):
    assert json.loads(soft_17.PATH.read_bytes())[str(decks)] == soft_17.compare_charts(decks)


@pytest.mark.slow
@pytest.mark.parametrize("name", PRESETS)
def test_what_is_said_of_the_other_soft_17_rule_holds_under_each_preset(name):
    chart = preset_chart(PRESETS[name])
    flipped = "stand" if chart.rules.soft17 == "hit" else "hit"
    other = compute_chart(replace(chart.rules, soft17=flipped))
    for place, cell in chart.cells.items():
        said = soft_17.move_under_other_rule(chart, place, cell.values)
        assert said in (None, other.cells[place].move(cell.values))
