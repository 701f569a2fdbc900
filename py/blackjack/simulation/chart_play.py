"""Plays rounds by the chart, nearly all of them from look-up tables.

A hand is one number, its *state*. A state below `DRAWING` is finished, and is the hand's total or
one of the special endings. Any other state takes a card, and `after[state][card]` is the next
state. The tables hold the chart's choices and the dealer's, so a round has nothing to work out.

A round that the tables do not cover, such as a split, is left to `LeanRound`.
"""

from collections.abc import Callable, Iterator
from itertools import chain, product
from typing import NamedTuple, TypeAlias

from blackjack.odds.chart import Chart, basic_move
from blackjack.odds.engine.tally import VALUES
from blackjack.rules import Move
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

# The states of the player's two cards and of the dealer's up card, and the stake in first bets.
_Opening: TypeAlias = tuple[int, int, int]


class ChartTables(NamedTuple):
    chart: Chart
    after: list[list[int]]  # by state, then by card
    openings: list[list[list[_Opening | None]]]  # by the first three cards; None if not covered
    gains: list[list[int]]  # in tenths for each chip staked, by the player's state and the dealer's

    def move(self, now: LeanRound) -> Move:
        return basic_move(self.chart.cells, now.hand, now.up, now.legal)


def round_player(
    tables: ChartTables, cards: Iterator[int], choose: Choose, may_insure: bool = False
) -> PlayRound:
    """`choose` makes the moves of the rounds that the tables do not cover."""
    rules, after, openings, gains = tables.chart.rules, tables.after, tables.openings, tables.gains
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


def chart_tables(chart: Chart) -> ChartTables:
    states = _States(chart)
    places = range(TEN + 1)
    openings: list[list[list[_Opening | None]]] = [
        [[None for _ in places] for _ in places] for _ in places
    ]
    for first, up, second in product(VALUES, repeat=3):
        openings[first][up][second] = states.opening([first, second], up)
    gains = [[_gain(hand, dealer) for dealer in range(DRAWING)] for hand in range(DRAWING)]
    gains[NATURAL] = [natural_pays(chart.rules.payout)] * DRAWING
    gains[SURRENDERED] = [-TENTHS // 2] * DRAWING
    return ChartTables(chart, states.after, openings, gains)


def _gain(hand: int, dealer: int) -> int:
    return -TENTHS if dealer == NATURAL else TENTHS * showdown(hand, dealer)


class _States:
    """Numbers each state the first time that some cards reach it."""

    def __init__(self, chart: Chart) -> None:
        self._rules, self._cells = chart.rules, chart.cells
        self.after: list[list[int]] = [[] for _ in range(DRAWING)]
        self._numbers: dict[tuple[object, ...], int] = {}

    def opening(self, hand: list[int], up: int) -> _Opening | None:
        rules, dealer = self._rules, self._dealer([up])
        natural_to_come = not rules.hole_card and up in (ACE, TEN)
        if is_natural(hand):
            return None if natural_to_come else (NATURAL, dealer, 1)
        offered = rules.asks_surrender_first(up)
        if offered and basic_move(self._cells, hand, up, SURRENDER_OFFER) is Move.SURRENDER:
            return None
        match basic_move(self._cells, hand, up, rules.moves(hand, 1, up)):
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
            move = basic_move(self._cells, longer, up, self._rules.moves(longer, 1, up))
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
