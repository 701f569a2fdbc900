"""A few cards whose order doesn't matter, packed into one integer.

Six bits count the aces, the next six the twos, and so on to the tens; above them sit the number
of cards and their points. So taking a card is one addition, and a hand is a quick dictionary key.

>>> hand = tally([1, 6]) + CARD[1]
>>> copies(hand, 1), size(hand), points(hand), total(hand)
(2, 3, 8, 18)
"""

from collections.abc import Iterable, Sequence
from math import factorial
from typing import TypeAlias

Tally: TypeAlias = int
# A shoe's aces, twos, … nines and tens. An average of many shoes may hold fractions.
Counts: TypeAlias = tuple[float, ...]

VALUES = range(1, 11)  # an ace is 1
NO_CARDS: Counts = (0,) * 10

_BITS, _FIELD = 6, 0b111111
_SIZE, _POINTS = 10 * _BITS, 11 * _BITS

CARD = {value: (1 << (value - 1) * _BITS) + (1 << _SIZE) + (value << _POINTS) for value in VALUES}


def tally(values: Iterable[int]) -> Tally:
    return sum(CARD[value] for value in values)


def tally_of(counts: Counts) -> Tally:
    """All the cards of a small shoe."""
    return sum(CARD[value] * round(counts[value - 1]) for value in VALUES)


def values_in(cards: Tally) -> tuple[int, ...]:
    """The cards' values, lowest first."""
    return tuple([value for value in VALUES for _ in range(copies(cards, value))])


def lowest(cards: Tally) -> Tally:
    """The lowest card. `cards & -cards` is the lowest bit that is set, which is in its count."""
    return CARD[((cards & -cards).bit_length() - 1) // _BITS + 1]


def copies(cards: Tally, value: int) -> int:
    return cards >> (value - 1) * _BITS & _FIELD


def size(cards: Tally) -> int:
    return cards >> _SIZE & _FIELD


def points(cards: Tally) -> int:
    """The sum of the cards, each ace as 1."""
    return cards >> _POINTS


def total(cards: Tally) -> int:
    """The hand's total, with an ace as 11 if that does not bust it."""
    hard = cards >> _POINTS
    return hard + 10 if hard <= 11 and cards & _FIELD else hard


def full_shoe(decks: int) -> tuple[int, ...]:
    return (4 * decks,) * 9 + (16 * decks,)


def plus(counts: Counts, cards: Tally) -> Counts:
    return tuple([counts[value - 1] + copies(cards, value) for value in VALUES])


def less(counts: Counts, cards: Tally) -> Counts:
    return tuple([counts[value - 1] - copies(cards, value) for value in VALUES])


def chance_of(values: Sequence[int], shoe: Counts) -> float:
    """The chance that these are the shoe's next cards, in any order."""
    chance, cards = float(factorial(len(values))), round(sum(shoe))
    for dealt, value in enumerate(values):
        alike = values[:dealt].count(value)
        chance *= (shoe[value - 1] - alike) / (cards - dealt) / (alike + 1)
    return chance


def points_in(counts: Counts) -> float:
    return sum(value * counts[value - 1] for value in VALUES)
