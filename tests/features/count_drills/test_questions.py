"""What the counting drills ask."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.counting import SYSTEMS, hi_lo, indices, true_count
from blackjack.features.count_drills.index_questions import IndexDrill
from blackjack.features.count_drills.levels import FLASH
from blackjack.features.count_drills.questions import (
    TrueCountQuestion,
    flashed_rounds,
    true_count_question,
    whole_deck,
)
from blackjack.odds.chart import preset_chart
from blackjack.rules import PRESETS, Move, Rules
from blackjack.rules.cards import DECK


def test_a_deck_shows_every_card_once_but_its_last_whose_tag_is_the_answers_opposite():
    for seed, at_a_time in enumerate((1, 2, 3)):
        deck = whole_deck(at_a_time, SYSTEMS["hi-lo"], Random(seed))
        assert {card for card, _ in deck.replay} == set(DECK) - {deck.hidden}
        assert (len(deck.replay), len(deck.flashes[0][0])) == (51, at_a_time)
        assert deck.accepts(-hi_lo([deck.hidden]))


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.booleans(), st.sampled_from(("none", "any")))
def test_whole_rounds_come_from_one_shoe_whatever_the_rules(seed, hole_card, early):
    rules = Rules(
        decks=1, penetration=0, surrender=False, hole_card=hole_card, early_surrender=early
    )
    rounds = flashed_rounds(rules, preset_chart(Rules()), Random(seed))
    cards = [card for hands in rounds for hand in hands for card in hand]
    assert len(set(cards)) == len(cards) >= 14
    assert all(len(hands) in (2, 3) and len(hands[1]) >= 2 for hands in rounds)


@given(
    st.integers(1, 8),
    st.sampled_from(("easy", "marked", "unmarked")),
    st.sampled_from([system for system in SYSTEMS.values() if system.is_balanced]),
    st.integers(0, 10**6),
)
def test_a_tray_could_happen_and_takes_its_true_count(decks, level, system, seed):
    asked = true_count_question(decks, level, system, Random(seed))
    unseen = 52 * decks - asked.discards
    assert 0 < abs(asked.running) <= max(system.tags) * min(asked.discards, unseen)
    assert asked.running % 1 == 0 or system.has_fractions
    assert asked.running > 0 or level != "easy"
    accepted = [answer for answer in range(-40, 41) if asked.accepts(answer)]
    assert true_count(asked.running, unseen) in accepted
    assert len(accepted) == 1 or level == "unmarked"


def test_an_unmarked_tray_allows_for_the_eye():
    unmarked = TrueCountQuestion(-8, decks=6, discards=208, step=26, has_marks=False)
    assert [answer for answer in range(-9, 9) if unmarked.accepts(answer)] == [-5, -4]


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_an_index_question_has_the_answer_that_the_table_would_grade_by(rules):
    chart, found = preset_chart(rules), indices(rules)
    drill = IndexDrill(rules, chart, found, Random(1))
    for index in found.best().plays:
        decision, count, _ = question = drill.about(index)
        hand, up = decision.hand.values, decision.up.value
        move = found.move(chart.cells, hand, up, decision.legal, count)
        assert [each for each in decision.legal if question.accepts(each)] == [move]


def test_the_best_indices_are_asked_on_both_sides_and_never_twice_running():
    found = indices(Rules())
    drill = IndexDrill(Rules(), preset_chart(Rules()), found, Random(1))
    asked = [drill.ask(3) for _ in range(40)]
    assert all(one.asked != two.asked for one, two in pairwise(asked))
    answers = {question.asked.move(question.true_count) for question in asked}
    assert answers == {Move.INSURE, Move.DECLINE, *found.plays[0].moves, *found.plays[1].moves}


def test_the_flash_levels_take_more_cards_before_more_speed():
    assert FLASH.after(("pairs", "slow")) == ("rounds", "slow")
    assert FLASH.after(("rounds", "slow")) == ("singly", "steady")
    assert FLASH.after(("rounds", "fast")) is None
