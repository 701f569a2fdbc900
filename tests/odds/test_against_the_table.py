"""The odds describe the very game that `Round` plays."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.odds import sample_situations, situation_at
from benchmarks.played_edge import AMPLE_CHIPS
from blackjack.odds import Situation, dealer_chances, move_chances, move_values
from blackjack.odds.chart import Cell, basic_move, preset_chart
from blackjack.odds.grading import expect
from blackjack.odds.situation import legal_moves
from blackjack.odds.strategy import chart_column
from blackjack.rules import CASINO, PRESETS, Move, Phase, Round, Rules, parse_cards
from tests.odds.every_deal import EveryDeal, chance_of, counts, ends
from tests.strategies import casinos

PEEK = Rules(decks=1)
NO_HOLE_CARD = Rules(decks=1, hole_card=False, surrender=False)
FIRST_BET = replace(NO_HOLE_CARD, original_bets_only=True)
EARLY = Rules(decks=1, early_surrender="any")


def house_rules(decks):
    return casinos().map(lambda table: replace(table.rules, decks=decks, penetration=0.85))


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
    return now.phase is Phase.PLAYER and Move.DECLINE not in now.legal_moves


@settings(max_examples=150)
@given(house_rules(decks=8), st.sampled_from(["A9", "AT5", "25", "58T"]), st.integers())
def test_legal_moves_are_the_rounds(rules, ranks, seed):
    rng = Random(seed)
    # So few ranks make pairs, resplits and split aces common.
    stack = parse_cards(" ".join(rng.choices(ranks, k=12)))
    dealt = Round(replace(CASINO, rules=rules), AMPLE_CHIPS).deal(rng, stack=stack)
    for now in filter(is_decision, [dealt, *decisions(dealt, rng)]):
        at = situation_at(now)
        assert set(legal_moves(at.rules, at.hand, at.hands, at.up)) == set(now.legal_moves)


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
    return every_deal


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
        (FIRST_BET, (10, 4), 1, [10, 10, 10, 9, 8, 7]),  # a double that busts may come back
        (FIRST_BET, (10, 8), 10, [1]),  # the double takes the natural's card
        (EARLY, (10, 6), 1, [10, 10, 10, 9, 8, 5]),
        (EARLY, (10, 6), 10, [1, 1]),  # the natural is certain
        (replace(FIRST_BET, early_surrender="not-ace"), (10, 6), 10, [1, 10, 10, 9, 5]),
    ],
)
def test_a_nearly_empty_shoe_is_exact(rules, hand, up, unseen):
    situation = Situation(rules, hand, up, counts(unseen))
    every_deal = check_every_deal(situation)
    for move, chances in move_chances(situation).items():
        assert chances == pytest.approx(every_deal.chances(move), abs=1e-12), move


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
        (replace(NO_HOLE_CARD, decks=6, resplit_aces=True), 1, 10, [1] * 4 + [10] * 9 + [7] * 2),
        (replace(FIRST_BET, decks=6, max_hands=3), 8, 10, [8] * 3 + [10] * 9 + [1, 3]),
        (Rules(hit_split_aces=True), 1, 10, [10] * 9 + [8] * 2 + [5] * 2),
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
        (FIRST_BET, 1, 10, [10, 1]),
        (replace(PEEK, hit_split_aces=True), 1, 10, [5, 8, 9, 10, 10, 10, 7]),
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


column = cache(lambda rules: chart_column(rules, 10))


@given(
    st.sampled_from(
        [Rules(max_hands=1), Rules(resplit_aces=True, hit_split_aces=True), PRESETS["European"]]
    ),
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
        assert basic_move(column(rules), now.hand.values, 10, legal) in legal


@pytest.mark.parametrize(
    "rules",
    [
        Rules(max_hands=1, payout="6:5"),
        Rules(max_hands=2, early_surrender="not-ace", hit_split_aces=True),
        replace(FIRST_BET, max_hands=3, early_surrender="any", soft17="stand"),
        replace(NO_HOLE_CARD, max_hands=2),
    ],
    ids=Rules.in_words,
)
def test_a_strategys_edge_and_variance_are_those_of_every_deal(rules):
    shoe, cells = counts([1] * 2 + [8] * 4 + [10] * 9), preset_chart(Rules()).cells

    def strategy(hand, up, legal):
        return basic_move(cells, hand.values, up, legal)

    def choose(now):
        return strategy(now.hand, now.up_card.value, now.legal_moves)

    chance = cache(lambda cards: chance_of(cards, shoe))
    deals = product((1, 8, 10), repeat=3 + rules.hole_card)
    rounds = [end for deal in deals for end in ends(rules, deal, chance, choose)]
    mean = sum(chance * gain for chance, gain in rounds)
    variance = sum(chance * (gain - mean) ** 2 for chance, gain in rounds)
    computed = expect(strategy, rules, shoe)
    assert computed.house_edge_percent == pytest.approx(-100 * mean, abs=1e-10)
    # Only a split's variance is an estimate.
    assert computed.variance == pytest.approx(variance, rel=0.02 if rules.max_hands > 1 else 1e-10)


def test_sampled_situations_run_through_the_shoe():
    situations = sample_situations(100, seed=1)
    assert situations == sample_situations(100, seed=1) != sample_situations(100, seed=2)
    unseen = [sum(situation.unseen) for situation in situations]
    assert len(unseen) == 100
    assert min(unseen) < 100 < 290 < max(unseen)
