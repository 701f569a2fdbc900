"""Asks a player's own functions for bets and moves, and checks their answers."""

from collections.abc import Callable
from numbers import Number
from typing import Any

from blackjack.odds.strategy_files.asking import ask, hand_of
from blackjack.odds.strategy_files.errors import bad_answer, error_in
from blackjack.odds.strategy_files.python_file import takes_table
from blackjack.rules import Move
from blackjack.rules.reading import quote
from blackjack.simulation.chart_play import ChartTables
from blackjack.simulation.lean_round import INSURANCE_OFFER, SURRENDER_OFFER, TENTHS, LeanRound
from blackjack.simulation.setup import Player, Setup
from blackjack.simulation.table import Table


def this_round(table: Table) -> str:
    """For an error. People count rounds from 1."""
    return f"in round {table.round + 1:,}"


def bet_within_limits(answer: Any, bet: Callable[..., object], table: Table, setup: Setup) -> int:
    """What `bet` answered, as a whole number of chips that the table takes, or 0 to sit out."""
    kind = type(answer)
    is_number = kind is int or kind is float or _is_another_number(answer)
    if is_number and answer == answer and answer >= 0:  # NaN does not equal itself
        if answer >= setup.max_bet:
            return setup.max_bet
        return max(int(answer), setup.min_bet) if answer else 0
    shown = quote(answer) if isinstance(answer, str) else quote(answer).strip('"')
    wanted = "it must return a number of chips, or 0 to sit out"
    raise bad_answer(bet, [table], f"{this_round(table)}, bet(table) returned {shown}; {wanted}")


def _is_another_number(answer: object) -> bool:
    return isinstance(answer, Number) and not isinstance(answer, bool | complex)


class Chooser:
    """Makes each move by the player's own functions, or else by the chart."""

    def __init__(self, player: Player, tables: ChartTables) -> None:
        self._player, self._tables = player, tables
        self._passes_table = player.strategy is not None and takes_table(player.strategy)

    def move(self, table: Table, now: LeanRound) -> Move:
        table.bankroll, table._face_down = now.chips / TENTHS, now.face_down
        if now.legal == INSURANCE_OFFER:
            move = Move.INSURE if self._insures(table, now) else Move.DECLINE
        elif self._player.strategy is None:
            move = self._tables.move(now)
        else:
            move = self._own_move(self._player.strategy, table, now)
        table._face_down = 0
        return move

    def _own_move(self, strategy: Callable[..., object], table: Table, now: LeanRound) -> Move:
        legal = now.legal
        if legal == SURRENDER_OFFER:  # a strategy sees it among its first moves, as in grading
            legal = tuple(dict.fromkeys([*now.hand_moves(), Move.SURRENDER]))
        hand = hand_of(now.hand, from_split=len(now.hands) > 1)
        shown = table if self._passes_table else None
        move = ask(strategy, hand, now.up, legal, table=shown, when=this_round(table))
        return move if move in now.legal else Move.DECLINE

    def _insures(self, table: Table, now: LeanRound) -> bool:
        if (insure := self._player.insure) is None:
            return False
        arguments = hand_of(now.hand), table
        try:
            answer = insure(*arguments)
        except (Exception, SystemExit) as error:
            raise error_in(insure, error, this_round(table)) from error
        if not isinstance(answer, str):
            return bool(answer)
        if answer in INSURANCE_OFFER:
            return answer == Move.INSURE
        reason = f"insure(hand, table) returned {quote(answer)}; it must return True or False"
        raise bad_answer(insure, arguments, f"{this_round(table)}, {reason}")
