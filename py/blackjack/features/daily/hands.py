"""Today's hands: ten deals that follow from the date alone.

A day must never change, so neither the engine nor a chart has a say in what is dealt: only the
lists below, which a test pins.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache
from random import Random
from typing import TypeVar

from blackjack.play.sitting import Sitting
from blackjack.rules import CASINO, BadInput, Card, Move, Rules
from blackjack.rules.cards import ACE, DECK, RANKS, TEN
from blackjack.rules.reading import quote

T = TypeVar("T")

FIRST_YEAR = 2000
RULES = Rules(decks=6, soft17="hit", double="any", das=True, max_hands=4, surrender=True)

# For each kind of hand: how many of it a day has, and its close or surprising decisions.
# "T2:2346" is a ten and a two, against a 2, 3, 4 or 6.
_KINDS = (
    (2, "T2:2346 93:234 84:23 75:34 T3:23 94:23 T4:27 T5:78 T6:278 97:78"),  # hard 12 to 16
    (1, "T4:TA T5:9TA 96:9T T6:9TA 97:9T T7:TA"),  # to surrender, or not quite
    (2, "53:56 54:237 63:236 72:37 64:9TA 73:9T 65:TA 74:9TA 83:TA"),  # to double, or not quite
    (3, "A2:456 A3:45 A4:346 A5:345 A6:2367 A7:236789TA A8:56 A9:6"),  # soft hands
    (2, "22:2378 33:2378 44:456 55:69T 66:267 77:278 88:9TA 99:26789T TT:56 AA:TA"),  # pairs
)
HANDS = sum(number for number, _ in _KINDS)
_POINTS_STACKED = 150  # the cards stacked for a hand add up to more than it can ever draw


@lru_cache(maxsize=2)
def deals(day: date) -> tuple[tuple[Card, ...], ...]:
    """Each hand has cards of its own, in the order dealt, so no move changes a later hand."""
    rng = Random(day.toordinal())
    openings = []
    for number, kind in _KINDS:
        asked = set[tuple[int, str]]()  # 10,2 and 8,4 against a 3 would be one question twice
        for hand, ups in _shuffle([each.split(":") for each in kind.split()], rng)[:number]:
            first, second = _shuffle(hand, rng)
            total = _value(first) + _value(second)
            up = min(_shuffle(ups, rng), key=lambda up: (total, up) in asked)
            asked.add((total, up))
            openings.append(first + up + second)
    return tuple(_stack(opening, rng) for opening in _shuffle(openings, rng))


def _value(rank: str) -> int:
    return RANKS.index(rank) + 1


def _shuffle(items: Iterable[T], rng: Random) -> list[T]:
    # Of Random's methods, only random() is sure to stay the same in every Python.
    return sorted(items, key=lambda _: rng.random())


def _stack(opening: str, rng: Random) -> tuple[Card, ...]:
    deck, cards = _shuffle(DECK, rng), list[Card]()

    def take(*values: int) -> None:
        cards.append(next(card for card in deck if card.value in values and card not in cards))

    for rank in opening:
        take(_value(rank))
    # A dealer's natural would leave nothing to decide.
    take(*(value for value in range(1, 11) if {value, cards[1].value} != {ACE, TEN}))
    while sum(card.value for card in cards) < _POINTS_STACKED:
        take(*range(1, 11))
    return tuple(cards)


def sitting_after(day: date, hand: int, moves: Sequence[Move]) -> Sitting:
    """One of the day's hands, dealt and then played so far. The dealer has yet to move."""
    sitting = Sitting(CASINO.with_rules(RULES), seed=0, stacks=[deals(day)[hand]])
    sitting.deal()
    for move in moves:
        sitting.play(move)
    return sitting


def parse_date(text: str) -> date:
    try:
        year, month, day = map(int, text.split("-"))
        return date(year, month, day)
    except (ValueError, OverflowError):
        raise BadInput(f"day must be a date, such as 2027-01-31, not {quote(text)}") from None


def parse_day(text: str, today: date) -> date:
    """A day whose hands may be played."""
    day = parse_date(text)
    if day > today:
        raise BadInput(f"the hands of {day} open on that day, so these are today's")
    if day.year < FIRST_YEAR and day != today:
        raise BadInput(f"day must be a date from {FIRST_YEAR} on, not {quote(text)}")
    return day
