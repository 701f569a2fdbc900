"""Opens a chart, and lists its moves, so that two charts can be compared."""

from itertools import combinations_with_replacement

from blackjack.odds.chart import UPS
from blackjack.odds.strategy_files.asking import as_function
from blackjack.odds.strategy_files.loading import load
from blackjack.rules import Hand, Rules, parse_cards

HANDS = [
    hand
    for size in (2, 3)
    for ranks in combinations_with_replacement("A23456789T", size)
    if (hand := Hand(parse_cards(" ".join(ranks)))).total < 21 and (size == 2 or "2" in ranks)
]


def opened(text, name="chart.csv"):
    return load(name, text if isinstance(text, bytes) else text.encode())


def answers(strategy, rules=Rules()):  # noqa: B008
    """Its move with each hand against each up card: first, after a split, and at a full table."""
    ask = as_function(strategy, rules)
    return {
        (hand.values, up, legal): ask(hand, up, legal)
        for hand in HANDS
        for legal in {tuple(rules.moves(hand.values, hands)) for hands in (1, 2, rules.max_hands)}
        for up in UPS
    }
