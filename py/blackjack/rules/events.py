"""What happens in a round, as the player sees it. Narration, motion and sound follow these.

Three fields say which hand is meant. `seat` is whose it is. `spot` is which of your spots, or which
of the other players, from 0. `hand` is which of that spot's hands, and is 0 until a split.
"""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from blackjack.rules.cards import Card
from blackjack.rules.hand import Hand
from blackjack.rules.terms import Ending, Move


class Seat(StrEnum):
    PLAYER = "player"
    OTHER = "other"  # another player, at Casino
    AGENT = "agent"
    DEALER = "dealer"


class Shuffled(NamedTuple):
    cards: int


class RoundStarted(NamedTuple):
    bets: tuple[int, ...]  # one for each of your spots


class CardDealt(NamedTuple):
    seat: Seat
    hand: int
    card: Card | None  # None is face down
    total: int | None  # None while one of the hand's cards is face down
    spot: int = 0


class Moved(NamedTuple):
    """A choice by anyone but the dealer. What comes of it follows as other events."""

    seat: Seat
    hand: int
    move: Move
    held: Hand
    spot: int = 0


class Stood(NamedTuple):
    seat: Seat
    hand: int
    spot: int = 0


class NextHand(NamedTuple):
    """The turn has come to one of your hands, and you have several."""

    hand: int
    spot: int = 0


class HoleCardTurned(NamedTuple):
    card: Card
    total: int


class HandSettled(NamedTuple):
    seat: Seat
    hand: int
    ending: Ending
    winnings: Fraction
    spot: int = 0


class RoundEnded(NamedTuple):
    net: Fraction


class Cleared(NamedTuple):
    given_up: bool


Event: TypeAlias = (
    Shuffled
    | RoundStarted
    | CardDealt
    | Moved
    | Stood
    | NextHand
    | HoleCardTurned
    | HandSettled
    | RoundEnded
    | Cleared
)
