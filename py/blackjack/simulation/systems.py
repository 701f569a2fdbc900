"""The well-known ways of betting. Each takes the first bet, and gives a `bet(table)` function.

They are made with `partial`, because a closure cannot be sent to another process.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from blackjack.simulation.table import Table

Bet: TypeAlias = Callable[[Table], float]

PAROLI_TOP = 4  # in first bets


def flat(first_bet: int) -> Bet:
    """Bet the same in each round."""
    return partial(_flat, first_bet)


def martingale(first_bet: int) -> Bet:
    """Double the bet after a loss, keep it after a push, and start again after a win."""
    return partial(_martingale, first_bet)


def paroli(first_bet: int) -> Bet:
    """Double the bet after a win, up to four times the first. Otherwise start again."""
    return partial(_paroli, first_bet)


SYSTEMS: dict[str, Callable[[int], Bet]] = {
    "flat": flat,
    "martingale": martingale,
    "paroli": paroli,
}


def _flat(first_bet: int, table: Table) -> int:
    return first_bet


def _martingale(first_bet: int, table: Table) -> int:
    if table.last_net < 0:
        return 2 * table.last_bet
    if table.last_net == 0 and table.last_bet:
        return table.last_bet
    return first_bet


def _paroli(first_bet: int, table: Table) -> int:
    if table.last_net > 0 and table.last_bet < PAROLI_TOP * first_bet:
        return min(2 * table.last_bet, PAROLI_TOP * first_bet)
    return first_bet
