from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.rules import CLASSIC, DUEL, NUMBERS, BadInput, Card, Hand, Round, parse_cards
from blackjack.rules.cards import DECK, notation
from blackjack.rules.shoe import below, shuffled
from blackjack.rules.supply import fresh_shoe, parse_stack


def test_every_card_prints_and_parses_back():
    assert len(set(DECK)) == 52
    assert parse_cards(notation(DECK)) == DECK
    assert parse_cards(",".join(card.index + card.sign for card in DECK)) == DECK


@pytest.mark.parametrize("text", ["TH", "th", "10h", "10♥", " T♥\ufe0f "])
def test_spellings(text):
    assert Card.parse(text) == Card("T", "H")
    assert Card.parse(text).name == "ten of hearts"


@pytest.mark.parametrize("text", ["", "1S", "11H", "AX", "ASS", "ASH", "S", "<b>"])
def test_what_is_not_a_card_is_named(text):
    with pytest.raises(BadInput, match=f'"{text}" is not a card'):
        Card.parse(text)


def test_ranks_alone_take_suits_that_are_free():
    assert notation(parse_stack(CLASSIC, "A A AS A")) == "AH AD AS AC"
    with pytest.raises(BadInput, match="more often than one deck"):
        parse_stack(CLASSIC, "A A A A A")
    assert len(parse_stack(DUEL, "AS " * 9)) == 9


@given(st.lists(st.sampled_from(DECK), max_size=12))
def test_total_equals_a_brute_force_count(cards):
    worth = {"A": (1, 11), **dict.fromkeys("TJQK", (10,))}
    totals = {sum(way) for way in product(*(worth.get(c.rank) or [int(c.rank)] for c in cards))}
    best = max((total for total in totals if total <= 21), default=min(totals))
    hand = Hand(tuple(cards))
    assert (hand.total, hand.soft, hand.bust) == (best, best != min(totals), best > 21)


def never_in_place(cards, rng):
    order = list(cards)
    for last in range(len(order) - 1, 0, -1):
        other = below(last, rng)
        order[last], order[other] = order[other], order[last]
    return order


def looks_fair(shuffle, shuffles=5200):
    """Chi-squared over card and place, within four standard deviations."""
    rng = Random(1)
    seen = Counter(pair for _ in range(shuffles) for pair in enumerate(shuffle(range(52), rng)))
    expected = shuffles / 52
    chi = sum((seen[pair] - expected) ** 2 / expected for pair in product(range(52), repeat=2))
    return abs(chi - 52 * 51) < 4 * (2 * 52 * 51) ** 0.5


def test_our_shuffle_is_fair_and_one_that_never_leaves_a_card_in_place_is_not():
    assert looks_fair(shuffled)
    assert not looks_fair(never_in_place)


def test_a_seed_keeps_its_cards_from_release_to_release():
    assert notation(Round(CLASSIC).deal(Random(7)).shoe.on_table) == "QS TS AS 3C"


def test_numbers_draws_both_ends_of_each_range_evenly():
    rng = Random(2)
    shoes = [fresh_shoe(NUMBERS, rng).cards for _ in range(3600)]
    for place, values in ((0, range(4, 22)), (1, range(2, 12)), (2, range(2, 12))):
        seen = Counter(shoe[place].value for shoe in shoes)
        assert sorted(seen) == list(values)
        assert all(0.75 < n * len(values) / len(shoes) < 1.25 for n in seen.values())


@pytest.mark.parametrize("text", ["3", "22", "10 12", "10 5 1", "AS"])
def test_numbers_out_of_range_are_refused(text):
    with pytest.raises(BadInput, match="must be a whole number from"):
        parse_stack(NUMBERS, text)
