"""The average shoe at a true count, and how a figure priced on a few of them runs in between."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from operator import mul

from blackjack.counting.count import DECK_SIZE, TAGS
from blackjack.odds.engine.tally import VALUES, Counts, full_shoe

PRICED_COUNTS = (-6, 0, 6, 12)
# The share of a deck's cards that have a tag, which is also the variance of a card's tag.
TAGGED = sum(abs(TAGS[value]) * full_shoe(1)[value - 1] for value in VALUES) / DECK_SIZE


def average_shoe(decks: int, count: float) -> Counts:
    """As many cards as a full shoe, with small ones traded evenly for tens and aces.

    A smaller shoe would overstate what each card in the hand does to the next draw.

    >>> average_shoe(2, 5)
    (9.0, 7.0, 7.0, 7.0, 7.0, 7.0, 8.0, 8.0, 8.0, 36.0)
    """
    shoe = full_shoe(decks)
    return tuple(shoe[v - 1] * (1 - TAGS[v] * count / (DECK_SIZE * TAGGED)) for v in VALUES)


def interpolate(counts: tuple[float, ...], values: Sequence[float], count: float) -> float:
    """The value at `count` on the polynomial through these points.

    >>> interpolate((0, 1, 2), [0, 1, 4], 3)
    9.0
    """
    return float(sum(map(mul, values, _weights(counts, count))))


@lru_cache(maxsize=64)
def _weights(counts: tuple[float, ...], count: float) -> list[float]:
    """How much each known value counts, by Lagrange's formula."""
    return [
        prod([(count - other) / (known - other) for other in counts if other != known])
        for known in counts
    ]
