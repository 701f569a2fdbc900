"""The Duel game as the learner plays it: one random card at a time, and fast.

A `Round` builds new values at every move, which is right for a table and too slow for millions of
hands. Here a hand is a small number, and drawing a card is one look-up.
"""

from collections.abc import Callable
from functools import cache
from math import floor
from typing import Protocol

from blackjack.learn.policy import STATES, State
from blackjack.learn.totals import CARD_VALUES, NO_CARDS, Total, after
from blackjack.rules.tables import DUEL

BUST = -1


class Game(Protocol):
    """All that the learner may ask. A state is given as its place in `STATES`."""

    def hit(self, state: int, /) -> int:
        """Draw a card. Returns the next state, or `BUST`."""

    def stand(self, state: int, /) -> int:
        """Let the dealer play. Returns the reward: +1, 0 or −1."""


class Simulator:
    """Every hand is taken to be under way, so its 21 is a drawn one and never a natural."""

    def __init__(self, random: Callable[[], float]) -> None:
        self._random = random
        self._next_states = _next_states()
        self._showdowns = _showdowns()

    def hit(self, state: int, /) -> int:
        return self._next_states[state][floor(self._random() * 13.0)]

    def stand(self, state: int, /) -> int:
        random = self._random
        total, (dealer, draws) = self._showdowns[state]
        while draws:
            dealer, draws = draws[floor(random() * 13.0)]
        return 1 if total > dealer else -1 if total < dealer else 0


# The dealer's score (0 if bust) and, while it must draw, the hand that each rank would make.
_Dealer = tuple[int, tuple["_Dealer", ...]]


@cache
def _dealer(hand: Total) -> _Dealer:
    if DUEL.rules.dealer_hits(*hand):
        return hand[0], tuple(_dealer(after(hand, card)) for card in CARD_VALUES)
    return hand[0] if hand[0] <= 21 else 0, ()


@cache
def _showdowns() -> list[tuple[int, _Dealer]]:
    """For each state, the agent's total and the dealer's hand of one card."""
    return [(total, _dealer(after(NO_CARDS, up))) for total, _, up in STATES]


@cache
def _next_states() -> list[list[int]]:
    """For each state, where each rank leads."""
    places = {state: place for place, state in enumerate(STATES)}
    return [
        [places.get(State(*after((total, soft), card), up), BUST) for card in CARD_VALUES]
        for total, soft, up in STATES
    ]
