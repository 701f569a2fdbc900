"""Asks a strategy for its moves, and says where it went wrong."""

import inspect
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from types import FrameType
from typing import Any, TypeAlias

from blackjack.odds.chart import Chart, basic_move
from blackjack.odds.engine.draw_pile import DrawPile
from blackjack.odds.engine.player import Player
from blackjack.odds.engine.tally import CARD, VALUES, Tally, values_in
from blackjack.odds.strategy_files.written_chart import WrittenChart
from blackjack.rules import BadInput, Card, Hand, Move, Rules
from blackjack.rules.cards import RANKS
from blackjack.rules.reading import quote

# From the hand, the up card's value and the legal moves, to a move or its name.
Function: TypeAlias = Callable[[Hand, int, tuple[Move, ...]], object]
Strategy: TypeAlias = Function | Chart | WrittenChart

_CARDS = {value: Card(RANKS[value - 1], "S") for value in VALUES}
_LONGEST_REASON = 200


class StrategyError(BadInput):
    """A fault in a strategy. `line` is where it lies in the strategy's file, if that is known."""

    def __init__(self, reason: str, file: str = "", line: int | None = None) -> None:
        place = f"{file}, line {line}: " if line else f"{file}: " if file else ""
        super().__init__(place + reason)
        self.line = line


class AskedPlayer(Player):
    def __init__(self, strategy: Strategy, rules: Rules, pile: DrawPile) -> None:
        super().__init__(rules, pile)
        self._function, self._is_chart = as_function(strategy, rules), not callable(strategy)
        self._answers: dict[tuple[object, ...], Move] = {}

    def choose(self, hand: Tally, legal: Sequence[Move], split_card: int = 0) -> Move:
        if self._is_chart:
            split_card = 0  # a chart cannot tell, so one answer serves for all
        question = hand, split_card, *legal
        if question not in self._answers:
            asked = _hand(hand, split_card)
            self._answers[question] = ask(self._function, asked, self.up, tuple(legal))
        return self._answers[question]


def as_function(strategy: Strategy, rules: Rules) -> Function:
    if isinstance(strategy, Chart):
        return lambda hand, up, legal: basic_move(strategy.cells, hand.values, up, legal)
    return partial(strategy.move, das=rules.das) if isinstance(strategy, WrittenChart) else strategy


def ask(strategy: Function, hand: Hand, up: int, legal: tuple[Move, ...]) -> Move:
    """The strategy's move. Anything but a legal one raises `StrategyError`."""
    try:
        answer = strategy(hand, up, legal)
    except (Exception, SystemExit) as error:
        file, first_line = _source(strategy)
        reason = f"on {_describe(hand, up)}, {in_one_line(error)}"
        raise StrategyError(reason, file, line_of(error, file) or first_line) from error
    if isinstance(answer, str) and (name := answer.strip().lower()) in legal:
        return legal[legal.index(name)]
    did = "gave no move" if answer is None else f"answered {quote(answer)}"
    reason = f"on {_describe(hand, up)}, the strategy {did}; the legal moves are {', '.join(legal)}"
    raise StrategyError(reason, _source(strategy)[0], _line_of_answer(strategy, hand, up, legal))


def line_of(error: BaseException, file: str) -> int | None:
    """The last line of this file that the error passed through."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    return lines[-1] if lines else None


def in_one_line(error: BaseException) -> str:
    text = " ".join(str(error).split())[:_LONGEST_REASON]
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def _line_of_answer(strategy: Function, *question: Any) -> int | None:
    """Ask again, and watch where the strategy returns."""
    file, line = _source(strategy)

    def watch(frame: FrameType, event: str, _: object) -> None:
        nonlocal line
        if event == "return" and frame.f_code.co_filename == file:
            line = frame.f_lineno

    profiler = sys.getprofile()
    sys.setprofile(watch)
    try:
        with suppress(Exception, SystemExit):
            strategy(*question)
    finally:
        sys.setprofile(profiler)
    return line


def _source(strategy: Function) -> tuple[str, int | None]:
    """The file and line where a function is defined."""
    code = getattr(inspect.unwrap(strategy), "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else ("", None)


@cache  # there are some 12,000
def _hand(cards: Tally, split_card: int) -> Hand:
    values = (split_card, *values_in(cards - CARD[split_card])) if split_card else values_in(cards)
    return Hand(tuple([_CARDS[value] for value in values]), from_split=bool(split_card))


def _describe(hand: Hand, up: int) -> str:
    cards = " ".join(card.index for card in hand.cards)
    total = f"{'soft' if hand.soft else 'hard'} {hand.total}"
    split = ", after a split" if hand.from_split else ""
    return f"{cards} ({total}{split}) against {_CARDS[up].index}"
