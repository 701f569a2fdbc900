"""A round's odds for a player who does not count, estimated from the chart alone.

Pricing every count takes several times as long as the chart does, and this player needs none of it.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from blackjack.counting.shares import shares
from blackjack.odds.chart import Cell, Chart, locate
from blackjack.odds.engine.tally import VALUES
from blackjack.rules import Move, Rules
from blackjack.rules.cards import ACE, TEN
from blackjack.rules.chips import gain
from blackjack.rules.terms import Ending

# The constants here are fitted to the presets' exact odds, which the tests compare them with.
_EDGE_FOR_A_COUNT = 0.6  # in percent, for each point of the true count
# The mean square of what a round wins, in first bets, by the first move.
_SQUARES = {Move.HIT: 0.895, Move.STAND: 0.895, Move.SURRENDER: 0.25, Move.DOUBLE: 3.72}
_SQUARE_OF_A_SPLIT = {True: 5.0, False: 3.2}  # with and without doubling after it


class _FirstHand(NamedTuple):
    chance: float  # of being dealt it, and getting to play it
    cell: Cell
    legal: list[Move]


def flat_edge_percent(chart: Chart, rules: Rules) -> float:
    """The player's edge. It is a little worse than the chart's, because of the cut card."""
    mean_count = sum(at.share * at.mean for at in shares(rules.decks, rules.penetration).values())
    return _EDGE_FOR_A_COUNT * mean_count - chart.house_edge_percent


def flat_variance(chart: Chart) -> float:
    """Of what a round wins, in first bets."""
    rules = chart.rules
    squares = _SQUARES | {Move.SPLIT: _SQUARE_OF_A_SPLIT[rules.das]}
    hands = list(_first_hands(chart))
    played = sum(hand.chance * squares[hand.cell.move(hand.legal)] for hand in hands)
    natural = 2 * _chance(ACE) * _chance(TEN)
    # In the other rounds, either the player or the dealer has a natural.
    one_natural = natural * (1 - natural)
    return played + one_natural * (1 + float(gain(Ending.NATURAL, rules)) ** 2)


def costs_of_short_chips(chart: Chart) -> dict[int, float]:
    """What a round loses, in first bets, when the chips cover only one bet, or only two.

    With one there is no doubling or splitting. With two there is none after a split, which is
    worth about a tenth as much.
    """
    cost = 0.0
    for chance, cell, legal in _first_hands(chart):
        affordable = [move for move in legal if move not in (Move.DOUBLE, Move.SPLIT)]
        cost += chance * (cell.values[cell.move(legal)] - cell.values[cell.move(affordable)])
    return {1: cost, 2: cost / 10}


def _first_hands(chart: Chart) -> Iterator[_FirstHand]:
    """Every deal in which neither the player nor the dealer has a natural."""
    no_natural = {ACE: 1 - _chance(TEN), TEN: 1 - _chance(ACE)}
    for first, second, up in product(VALUES, repeat=3):
        if first <= second and (first, second) != (ACE, TEN):
            orders = 1 if first == second else 2
            chance = orders * _chance(first) * _chance(second) * _chance(up) * no_natural.get(up, 1)
            legal = chart.rules.moves((first, second), 1, up)
            if chart.rules.may_surrender_early(up):
                legal.append(Move.SURRENDER)
            cell = chart.cells[*locate((first, second), Move.SPLIT in legal), up]
            yield _FirstHand(chance, cell, legal)


def _chance(value: int) -> float:
    return (4 if value == TEN else 1) / 13
