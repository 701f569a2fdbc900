"""A few cards whose order doesn't matter, packed into one integer.

Six bits count the aces, the next six the twos, and so on to the tens; above them sit the number
of cards and their points. So taking a card is one addition, and a hand is a quick dictionary key.

>>> hand = tally([1, 6]) + CARD[1]
>>> copies(hand, 1), size(hand), points(hand), total(hand)
(2, 3, 8, 18)
"""

from collections.abc import Iterable
from typing import TypeAlias

Tally: TypeAlias = int
Counts: TypeAlias = tuple[int, ...]  # a shoe's aces, twos, … nines and tens

VALUES = range(1, 11)  # an ace is 1

_BITS, _FIELD = 6, 0b111111
_SIZE, _POINTS = 10 * _BITS, 11 * _BITS

CARD = {value: (1 << (value - 1) * _BITS) + (1 << _SIZE) + (value << _POINTS) for value in VALUES}


def tally(values: Iterable[int]) -> Tally:
    return sum(CARD[value] for value in values)


def copies(cards: Tally, value: int) -> int:
    return cards >> (value - 1) * _BITS & _FIELD


def size(cards: Tally) -> int:
    return cards >> _SIZE & _FIELD


def points(cards: Tally) -> int:
    """The sum of the cards, each ace as 1."""
    return cards >> _POINTS


def total(cards: Tally) -> int:
    hard = cards >> _POINTS
    return hard + 10 if hard <= 11 and cards & _FIELD else hard


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def plus(counts: Counts, cards: Tally) -> Counts:
    return tuple([counts[value - 1] + copies(cards, value) for value in VALUES])


def less(counts: Counts, cards: Tally) -> Counts:
    return tuple([counts[value - 1] - copies(cards, value) for value in VALUES])


def points_in(counts: Counts) -> int:
    return sum(value * counts[value - 1] for value in VALUES)
