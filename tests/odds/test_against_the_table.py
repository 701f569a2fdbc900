"""The odds describe the very game that `Round` plays."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.odds import sample_situations, situation_at
from benchmarks.simulation import AMPLE_CHIPS, GAMES, simulate
from blackjack.odds import Situation, dealer_chances, move_values
from blackjack.odds.chart import Cell, basic_move, preset_chart
from blackjack.odds.situation import legal_moves
from blackjack.odds.strategy import chart_column
from blackjack.rules import CASINO, PRESETS, Move, Phase, Round, Rules, parse_cards
from tests.odds.every_deal import EveryDeal, counts

PEEK = Rules(decks=1)
NO_HOLE_CARD = Rules(decks=1, hole_card=False, surrender=False)


@st.composite
def house_rules(draw, decks):
    hole_card = draw(st.booleans())
    return Rules(
        decks=decks,
        soft17=draw(st.sampled_from(["hit", "stand"])),
        double=draw(st.sampled_from(["any", "9-11", "10-11"])),
        das=draw(st.booleans()),
        max_hands=draw(st.integers(1, 4)),
        resplit_aces=draw(st.booleans()),
        surrender=hole_card and draw(st.booleans()),
        hole_card=hole_card,
        penetration=0.85,
    )


def decisions(now, rng):
    """Play a round at random, splitting whenever it may. Yields each step."""
    while now.in_progress:
        if now.phase is Phase.DEALER:
            now = now.step()
        else:
            legal = now.legal_moves
            now = now.play(Move.SPLIT if Move.SPLIT in legal else rng.choice(legal))
        yield now


def is_decision(now):
    return now.phase is Phase.PLAYER and not now.insurance_offered


@settings(max_examples=200)
@given(house_rules(decks=8), st.sampled_from(["A9", "AT5", "25", "58T"]), st.integers())
def test_legal_moves_are_the_rounds(rules, ranks, seed):
    rng = Random(seed)
    # So few ranks make pairs, resplits and split aces common.
    stack = parse_cards(" ".join(rng.choices(ranks, k=12)))
    dealt = Round(replace(CASINO, rules=rules), AMPLE_CHIPS).deal(rng, stack=stack)
    for now in filter(is_decision, [dealt, *decisions(dealt, rng)]):
        situation = situation_at(now)
        assert set(legal_moves(rules, situation.hand, situation.hands)) == set(now.legal_moves)


@settings(max_examples=40)
@given(house_rules(decks=1), st.integers(8, 14), st.integers())
def test_the_last_round_of_a_shoe_is_priced(rules, left, seed):
    rng = Random(seed)
    table = replace(CASINO, rules=rules)
    shoe = replace(Round(table).deal(rng).opening, discards=52 - left, dealt=52 - left)
    dealt = Round(table, AMPLE_CHIPS).replay(shoe, 10, ())
    for now in filter(is_decision, [dealt, *decisions(dealt, rng)]):
        values = move_values(situation_at(now))
        assert values.keys() == set(now.legal_moves)
        for move, value in values.items():
            assert abs(value) <= {Move.SPLIT: 8, Move.DOUBLE: 2}.get(move, 1) + 1e-9
        chances = dealer_chances(situation_at(now)).values()
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1)


def check_every_deal(situation):
    every_deal = EveryDeal(situation)
    for move, value in move_values(situation).items():
        if move is not Move.SPLIT:
            assert value == pytest.approx(every_deal.value(move), abs=1e-12), move


@pytest.mark.parametrize(
    ("rules", "hand", "up", "unseen"),
    [
        (PEEK, (10, 6), 10, [5]),  # only the hole card: the player draws from the discards
        (PEEK, (10, 4), 10, [2, 6]),  # the player empties the shoe, and so learns the hole card
        (PEEK, (10, 6), 10, [1, 4]),  # the peek has given the hole card away
        (PEEK, (10, 7), 1, [10, 6, 3]),
        (PEEK, (10, 8), 6, [2, 3, 1]),  # the dealer empties the shoe
        (PEEK, (1, 6), 1, [10, 10, 10, 9, 8, 6, 5]),  # the shoe lasts
        (NO_HOLE_CARD, (10, 8), 10, []),  # a natural can come from the discards
        (NO_HOLE_CARD, (10, 7), 10, [1, 2]),
        (NO_HOLE_CARD, (6, 5), 1, [10, 10, 10, 9, 8, 7]),
    ],
)
def test_a_nearly_empty_shoe_is_exact(rules, hand, up, unseen):
    check_every_deal(Situation(rules, hand, up, counts(unseen)))


@pytest.mark.slow
@settings(max_examples=25)
@given(house_rules(decks=2), st.data())
def test_any_nearly_empty_shoe_is_exact(rules, data):
    hand, up = (10, data.draw(st.integers(5, 9))), data.draw(st.integers(7, 10))
    unseen = data.draw(st.lists(st.integers(1, 10), max_size=4))
    unseen.append(data.draw(st.integers(2, 10)))
    check_every_deal(Situation(rules, hand, up, counts(unseen)))


@pytest.mark.parametrize(
    ("rules", "pair", "up", "unseen"),
    [
        (Rules(), 8, 10, [8] * 5 + [10] * 12 + [1]),
        (replace(NO_HOLE_CARD, decks=6, max_hands=3), 9, 1, [9] * 4 + [10] * 9 + [2] * 2),
        (replace(NO_HOLE_CARD, decks=6, resplit_aces=True), 1, 10, [1] * 5 + [10] * 9 + [6] * 4),
    ],
)
def test_a_split_is_exact_for_the_play_that_it_assumes(rules, pair, up, unseen):
    @cache
    def unsplit_values(hand):
        rest = [*unseen, pair, pair]
        for value in hand:
            rest.remove(value)
        return move_values(Situation(replace(rules, max_hands=1), hand, up, counts(rest)))

    def choose(now):
        if Move.SPLIT in now.legal_moves:
            return Move.SPLIT
        return Cell.of(unsplit_values(now.hand.values)).move(now.legal_moves)

    situation = Situation(rules, (pair, pair), up, counts(unseen))
    played = EveryDeal(situation).value_of_policy(choose)
    assert move_values(situation)[Move.SPLIT] == pytest.approx(played, abs=1e-12)


@pytest.mark.parametrize(
    ("rules", "pair", "up", "unseen"),
    [
        (PEEK, 1, 10, [9]),  # both hands draw from the discards
        (PEEK, 1, 10, [1, 6, 9]),  # the hands empty the shoe
        (NO_HOLE_CARD, 1, 10, [10, 1]),
        (PEEK, 8, 6, [3, 9, 10, 10, 7]),  # a double leaves the dealer to the discards
        (PEEK, 7, 10, [8, 9, 10, 10, 6, 9]),  # hits and busts
    ],
)
def test_a_split_from_a_nearly_empty_shoe_is_exact(rules, pair, up, unseen):
    rules = replace(rules, max_hands=2)

    @cache
    def best(hand, shown):
        rest = [*unseen, pair, pair]
        for value in shown:
            rest.remove(value)
        values = move_values(Situation(rules, hand, up, counts(rest), hands=2))
        return max(values, key=values.get)

    def choose(now):
        shown = tuple(value for hand in now.hands for value in hand.values)
        return Move.SPLIT if len(now.hands) == 1 else best(now.hand.values, shown)

    situation = Situation(rules, (pair, pair), up, counts(unseen))
    played = EveryDeal(situation).value_of_policy(choose)
    assert move_values(situation)[Move.SPLIT] == pytest.approx(played, abs=1e-12)


@given(
    st.sampled_from([Rules(max_hands=1), Rules(resplit_aces=True), PRESETS["European"]]),
    st.sampled_from(["A9", "A5T", "25", "38"]),
    st.sampled_from([10, 20, 30, 1000]),
    st.integers(),
)
def test_the_chart_has_a_legal_move_for_every_decision(rules, ranks, bankroll, seed):
    rng = Random(seed)
    first, *others = rng.choices(ranks, k=12)
    stack = parse_cards(" ".join([first, "T", *others]))
    dealt = Round(replace(CASINO, rules=rules), bankroll).deal(rng, stack=stack)
    for now in filter(is_decision, [dealt, *decisions(dealt, rng)]):
        legal = now.legal_moves
        assert basic_move(chart_column(rules, 10), now.hand.values, 10, legal) in legal


@pytest.mark.parametrize("name", GAMES)
def test_playing_the_chart_gives_the_computed_edge(name):
    chart = preset_chart(PRESETS[name])
    played = simulate(chart, rounds=3000, seed=1)
    assert played.standard_error == pytest.approx(2.1, abs=0.15)
    assert played.errors_from(chart.house_edge_percent) < 3


def test_sampled_situations_run_through_the_shoe():
    situations = sample_situations(100, seed=1)
    assert situations == sample_situations(100, seed=1) != sample_situations(100, seed=2)
    unseen = [sum(situation.unseen) for situation in situations]
    assert len(unseen) == 100
    assert min(unseen) < 100 < 290 < max(unseen)
