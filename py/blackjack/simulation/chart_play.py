"""Plays rounds by the chart, nearly all of them from look-up tables.

A hand is one number, its *state*. A state below `DRAWING` is finished, and is the hand's total or
one of the special endings. Any other state takes a card, and `after[state][card]` is the next
state. The tables hold the chart's choices and the dealer's, so a round has nothing to work out.

A round that the tables do not cover, such as a split, is left to `LeanRound`.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import chain, combinations_with_replacement, product
from typing import TypeAlias

from blackjack.odds.chart import Chart, basic_move
from blackjack.odds.engine.tally import VALUES
from blackjack.rules import Move, Rules
from blackjack.rules.cards import ACE, TEN
from blackjack.rules.hand import count
from blackjack.simulation.lean_round import (
    SURRENDER_OFFER,
    TENTHS,
    LeanRound,
    is_natural,
    natural_pays,
    showdown,
)

BUST, NATURAL, SURRENDERED, DRAWING = 22, 23, 24, 25

# Plays a round for a bet in chips, with so many tenths in hand, and gives the tenths won.
PlayRound: TypeAlias = Callable[[int, int], int]
Choose: TypeAlias = Callable[[LeanRound], Move]
# From a hand, the up card and the legal moves. It may look only at the hand's row of the chart.
ChartMove: TypeAlias = Callable[[Sequence[int], int, Collection[Move]], Move]

# The states of the player's two cards and of the dealer's up card, and the stake in first bets.
_Opening: TypeAlias = tuple[int, int, int]


class ChartTables:
    """The tables for one chart. They are plain data, so they can be sent to another process."""

    def __init__(self, rules: Rules, chart_move: ChartMove) -> None:
        self.rules, self._chart_move = rules, chart_move
        self._moves: dict[tuple[object, ...], Move] = {}
        states = _States(rules, chart_move)
        self.after = states.after  # by state, then by card
        # By the first three cards, in the order dealt. None if the tables do not cover the round.
        self.openings: list[list[list[_Opening | None]]] = [
            [[None] * (TEN + 1) for _ in range(TEN + 1)] for _ in range(TEN + 1)
        ]
        for up, (low, high) in product(VALUES, combinations_with_replacement(VALUES, 2)):
            opening = states.opening([low, high], up)
            self.openings[low][up][high] = self.openings[high][up][low] = opening
        # In tenths for each chip staked, by the player's last state and then the dealer's.
        self.gains = [[_gain(hand, dealer) for dealer in range(DRAWING)] for hand in range(DRAWING)]
        self.gains[NATURAL] = [natural_pays(rules.payout)] * DRAWING
        self.gains[SURRENDERED] = [-TENTHS // 2] * DRAWING

    @classmethod
    def of(cls, chart: Chart, rules: Rules) -> "ChartTables":
        return cls(rules, partial(basic_move, chart.cells))

    def move(self, now: LeanRound) -> Move:
        """The chart's move in a round that the tables do not cover."""
        hand = now.hand
        question = sum(hand), ACE in hand, len(hand) == 2 and hand[0] == hand[1], now.up, now.legal
        if question not in self._moves:
            self._moves[question] = self._chart_move(hand, now.up, now.legal)
        return self._moves[question]


def round_player(
    tables: ChartTables, cards: Iterator[int], choose: Choose, may_insure: bool = False
) -> PlayRound:
    """`choose` makes the moves of the rounds that the tables do not cover."""
    rules, after, openings, gains = tables.rules, tables.after, tables.openings, tables.gains
    hole_card = rules.hole_card
    asked_up = ACE if may_insure else None

    def play(bet: int, chips: int) -> int:
        first, up, second = next(cards), next(cards), next(cards)
        opening = openings[first][up][second]
        if opening is None or up == asked_up or chips < 2 * TENTHS * bet:
            draw = chain((first, up, second), cards).__next__
            return play_out(LeanRound(rules, draw, bet, chips), choose)
        hand, dealer, stake = opening
        if hole_card:
            dealer = after[dealer][next(cards)]
            if dealer == NATURAL:
                return 0 if hand == NATURAL else -TENTHS * bet
        while hand >= DRAWING:
            hand = after[hand][next(cards)]
        if hand > 21:  # the dealer does not draw, and any total of theirs gives the same
            return gains[hand][BUST] * stake * bet
        while dealer >= DRAWING:
            dealer = after[dealer][next(cards)]
        return gains[hand][dealer] * stake * bet

    return play


def play_out(now: LeanRound, choose: Choose) -> int:
    while now.legal:
        now.play(choose(now))
    return now.net


def _gain(hand: int, dealer: int) -> int:
    return -TENTHS if dealer == NATURAL else TENTHS * showdown(hand, dealer)


class _States:
    """Numbers each state the first time that some cards reach it."""

    def __init__(self, rules: Rules, chart_move: ChartMove) -> None:
        self._rules, self._chart_move = rules, chart_move
        self.after: list[list[int]] = [[] for _ in range(DRAWING)]
        self._numbers: dict[tuple[object, ...], int] = {}

    def opening(self, hand: list[int], up: int) -> _Opening | None:
        rules, dealer = self._rules, self._dealer([up])
        natural_to_come = not rules.hole_card and up in (ACE, TEN)
        if is_natural(hand):
            return None if natural_to_come else (NATURAL, dealer, 1)
        offered = rules.asks_surrender_first(up)
        if offered and self._chart_move(hand, up, SURRENDER_OFFER) is Move.SURRENDER:
            return None
        match self._chart_move(hand, up, rules.moves(hand, 1, up)):
            case Move.STAND:
                return _finished(hand), dealer, 1
            case Move.HIT:
                return self._hitting(hand, up), dealer, 1
            case Move.SURRENDER:
                return SURRENDERED, dealer, 1
            case Move.DOUBLE if not natural_to_come:
                return self._drawing(("double", *count(hand)), hand, _finished), dealer, 2
        return None

    def _hitting(self, hand: list[int], up: int) -> int:
        def state_of(longer: list[int]) -> int:
            if count(longer)[0] >= 21:
                return _finished(longer)
            move = self._chart_move(longer, up, self._rules.moves(longer, 1, up))
            return self._hitting(longer, up) if move is Move.HIT else _finished(longer)

        return self._drawing(("hit", up, *count(hand)), hand, state_of)

    def _dealer(self, hand: list[int]) -> int:
        if is_natural(hand):
            return NATURAL
        if not self._rules.dealer_hits(*count(hand)):
            return _finished(hand)
        return self._drawing(("dealer", len(hand) == 1, *count(hand)), hand, self._dealer)

    def _drawing(
        self, name: tuple[object, ...], hand: list[int], state_of: Callable[[list[int]], int]
    ) -> int:
        """The state of a hand that takes a card. Hands with the same `name` go on alike."""
        if name not in self._numbers:
            next_states = [state_of([*hand, card]) for card in VALUES]
            self._numbers[name] = len(self.after)
            self.after.append([0, *next_states])  # no card has the value 0
        return self._numbers[name]


def _finished(hand: list[int]) -> int:
    return min(count(hand)[0], BUST)
