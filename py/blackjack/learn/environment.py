"""The Duel game as a learner plays it: `reset`, then `step` until the hand is over.

A `Round` builds new values at every move, which is right for a table and too slow for millions of
hands. Here every hand is worked out beforehand, and drawing a card is one look-up.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache
from math import floor
from random import random

from blackjack.learn.policy import STATES, State
from blackjack.learn.totals import CARD_VALUES, NATURAL, NO_CARDS, Total, after
from blackjack.learn.values import HIT, MOVES, STAND, Chance
from blackjack.rules.tables import DUEL
from blackjack.rules.terms import IllegalMove, Move


@dataclass(frozen=True, slots=True, eq=False)
class _Dealer:
    score: int  # 0 if it is bust
    draws: tuple[_Dealer, ...] = ()  # while it must draw, the hand that each rank would make


@dataclass(frozen=True, slots=True, eq=False)
class _Position:
    state: State
    score: int
    dealer: _Dealer
    draws: tuple[_Position | None, ...]  # where each rank leads; None if it busts the hand


class Environment:
    """One hand at a time. All its chance comes from `random`, such as `Random(1).random`."""

    def __init__(self, random: Chance = random) -> None:
        self._random = random
        self._positions = {state: _position(state) for state in STATES}
        self._deals = _deals()
        self._now: _Position | None = None

    def reset(self, start: State | None = None) -> State:
        """Deal a hand or, for an exploring start, take one up in this state."""
        if start is None:
            now = self._now = self._deals[floor(self._random() * 2197.0)]  # 13³
        else:
            now = self._now = self._positions[start]
        return now.state

    def step(self, move: Move) -> tuple[State | None, int]:
        """The next state, which is None once the hand is over, and the reward: +1, 0 or −1."""
        now, random = self._now, self._random
        if now is None:
            raise IllegalMove("no hand is in play: call reset()")
        if move is HIT:
            now = self._now = now.draws[floor(random() * 13.0)]
            return (None, -1) if now is None else (now.state, 0)
        if move is STAND:
            dealer, self._now = now.dealer, None
            while dealer.draws:
                dealer = dealer.draws[floor(random() * 13.0)]
            lead = now.score - dealer.score
            return (None, 1) if lead > 0 else (None, -1) if lead < 0 else (None, 0)
        if move not in MOVES:
            raise IllegalMove(f"the move must be hit or stand, not {move!r}")
        return Environment.step(self, Move(move))  # it was given as a plain word


# A dictionary finds its key sooner when it is given that very object, and not an equal one.
_THE_STATE = {state: state for state in STATES}


@cache
def _draws(hand: Total) -> list[Total]:
    return [after(hand, card) for card in CARD_VALUES]


@cache
def _dealer(hand: Total) -> _Dealer:
    total, soft = hand
    if DUEL.rules.dealer_hits(total, soft):
        return _Dealer(total, tuple([_dealer(drawn) for drawn in _draws(hand)]))
    return _Dealer(total if total <= 21 else 0)


@cache
def _position(state: State) -> _Position:
    """A hand that is under way, so that its 21 is a drawn one."""
    draws = [
        _position(State(total, soft, state.up)) if total <= 21 else None
        for total, soft in _draws((state.total, state.soft))
    ]
    dealer = _dealer(after(NO_CARDS, state.up))
    return _Position(_THE_STATE[state], state.total, dealer, tuple(draws))


@cache
def _dealt(hand: Total, up: int) -> _Position:
    position = _position(State(*hand, up))
    if hand != NATURAL:
        return position
    # A natural wins, unless the dealer's second card makes one too.
    draws = [_Dealer(21 if drawn == NATURAL else 0) for drawn in _draws(after(NO_CARDS, up))]
    return replace(position, dealer=_Dealer(0, tuple(draws)))


@cache
def _deals() -> list[_Position]:
    """A position for each two ranks of the agent's and one of the dealer's."""
    hands = [hand for first in _draws(NO_CARDS) for hand in _draws(first)]
    return [_dealt(hand, up) for hand in hands for up in CARD_VALUES]
