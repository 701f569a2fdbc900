import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from blackjack.odds import Situation, dealer_chances, hand_odds, move_chances, move_values
from blackjack.odds.values import is_natural, natural_pays
from blackjack.rules import PRESETS, BadInput, Move, Rules
from tests.odds.every_deal import counts
from tests.strategies import casinos

VALUES = st.integers(1, 10)


@st.composite
def situations(draw):
    rules = draw(casinos()).rules
    hand = draw(st.lists(VALUES, min_size=2, max_size=3).filter(lambda hand: 8 <= sum(hand) <= 21))
    up, hands = draw(st.sampled_from([1, 10]) | VALUES), draw(st.integers(1, rules.max_hands))
    rest = [rules.decks * (16 if v == 10 else 4) - [*hand, up].count(v) for v in range(1, 11)]
    unseen = [draw(st.integers(left // 2, left)) for left in rest]
    try:
        return Situation(rules, hand, up, unseen, hands)
    except BadInput:
        assume(False)  # such as a split ace that has hit


@settings(max_examples=80)
@given(situations())
def test_the_chances_add_up_to_one_and_give_back_the_value(situation):
    odds, rules = hand_odds(situation), situation.rules
    assert odds.chances.keys() == odds.values.keys() - {Move.SPLIT, Move.SURRENDER}
    for move, chances in odds.chances.items():
        assert min(chances.values()) >= 0
        assert sum(chances.values()) == pytest.approx(1)
        value = chances["win"] - chances["lose"]
        if is_natural(situation.hand) and situation.hands == 1:
            value *= natural_pays(rules)
        if move is Move.DOUBLE:
            value *= 2
            if situation.hands == 1 and (rules.hole_card or rules.original_bets_only):
                value += odds.dealer["natural"]  # which takes only one of the two bets
        assert value == pytest.approx(odds.values[move], abs=1e-12)


def test_asking_for_everything_at_once_changes_no_answer():
    pair = Situation(PRESETS["European"], (4, 4), 1)
    odds = hand_odds(pair)
    assert odds.values == move_values(pair)
    assert odds.chances == move_chances(pair)
    assert odds.dealer == dealer_chances(pair)


@pytest.mark.parametrize(
    ("max_hands", "unseen", "is_estimate"),
    [
        (2, [3, 9, 10, 10, 7], False),  # both hands are followed through the shoe
        (4, [8, 9, 10, 10, 7], True),  # a resplit is left out
        (2, [2, 3, 4, 5, 7, 8, 9, 10, 10, 10], True),
        (4, [8, 2, 3, 7, 9] + [10] * 8, False),  # the shoe outlasts the round
    ],
)
def test_a_split_is_called_an_estimate_unless_it_is_exact(max_hands, unseen, is_estimate):
    rules = Rules(decks=1, max_hands=max_hands)
    assert hand_odds(Situation(rules, (8, 8), 6, counts(unseen))).split_is_estimate is is_estimate
