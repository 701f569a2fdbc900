"""The strategy that the other players follow must be the chart that the odds give."""

from dataclasses import replace
from itertools import combinations_with_replacement
from random import Random

import pytest

from blackjack.odds.chart import UPS, basic_move, preset_chart
from blackjack.odds.strategy import compute_chart
from blackjack.rules import PRESETS, Card, Hand, Move, Rules
from blackjack.rules.basic_strategy import chart_move
from blackjack.rules.cards import RANKS
from blackjack.rules.house import HOUSE_RULES


def questions(rules, up):
    """Each hand of two or three cards, with each set of moves that it can be offered."""
    for size in (2, 3):
        for ranks in combinations_with_replacement(RANKS[:10], size):
            hand = Hand(tuple(Card(rank, "S") for rank in ranks))
            if hand.total >= 21:
                continue
            if size == 2 and rules.asks_surrender_first(up):
                yield hand, (Move.SURRENDER, Move.DECLINE)
            for hands in {1, min(2, rules.max_hands), rules.max_hands}:
                yield hand, rules.moves(hand.values, hands, up)


def differences(rules, cells, ups=UPS):
    return [
        (str(hand), up, legal)
        for up in ups
        for hand, legal in questions(rules, up)
        if chart_move(rules, hand, up, legal) is not basic_move(cells, hand.values, up, legal)
    ]


@pytest.mark.parametrize("name", PRESETS)
def test_it_is_the_chart_of_each_preset(name):
    assert differences(PRESETS[name], preset_chart(PRESETS[name]).cells) == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_it_is_the_chart_of_rules_chosen_at_random(seed):
    rng = Random(seed)
    choices = {
        name: ("0", "1") if rule.is_switch else rule.choices for name, rule in HOUSE_RULES.items()
    }
    params = {name: rng.choice([*values]) for name, values in choices.items() if values}
    if params["hole-card"] == "0":
        params["surrender"] = "0"
    # The chart changes most among the smallest shoes.
    rules = replace(Rules.parse(params), decks=(1, 1, 2, 2, 3, 4, 5, 8)[seed % 8])
    assert differences(rules, compute_chart(rules).cells) == []
