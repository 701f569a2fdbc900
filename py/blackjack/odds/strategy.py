"""Computes basic strategy and the house edge, off the top of a full shoe."""

from collections import defaultdict
from collections.abc import Generator
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple, TypeVar

from blackjack.odds.chart import ROWS, UPS, Cell, Chart, Key, chart_key, locate
from blackjack.odds.player import Player
from blackjack.odds.stock import Stock
from blackjack.odds.tally import CARD, VALUES, Counts, full_shoe, less, tally
from blackjack.odds.values import is_natural, move_gains
from blackjack.rules import BadInput, Move, Rules
from blackjack.rules.cards import TEN
from blackjack.rules.hand import count
from blackjack.rules.reading import quote

__all__ = ["chart_column", "chart_steps", "compute_chart"]

MAX_COLUMNS = 60  # remembered: six whole charts
_DECIMALS = 6

_Result = TypeVar("_Result")


class _Priced(NamedTuple):
    hand: tuple[int, ...]
    chance: float  # of being dealt it
    played_out: float  # the chance that the peek finds no natural
    gains: dict[Move, float]


class _Column(NamedTuple):
    cells: dict[Key, Cell]
    gain: float  # of a round with this up card, each hand played as well as it can be


_columns: dict[tuple[str, int], _Column] = {}  # the most recently used comes last


def compute_chart(rules: Rules) -> Chart:
    return _finish(chart_steps(rules))


def chart_column(rules: Rules, up: int) -> dict[Key, Cell]:
    """The chart's cells for one up card."""
    if up not in UPS:
        raise BadInput(f"an up card's value is from 1 (an ace) to 10, not {quote(up)}")
    return _copy(_finish(_column_steps(rules, up)).cells)


def chart_steps(rules: Rules) -> Generator[float, None, Chart]:
    """Compute the chart a little at a time, yielding the share done. Stop whenever you like."""
    shoe = full_shoe(rules.decks)
    cells: dict[Key, Cell] = {}
    gain = 0.0
    for up in UPS:
        column = yield from _column_steps(rules, up)
        cells |= _copy(column.cells)
        gain += column.gain * shoe[up - 1] / sum(shoe)
    yield 1.0
    return Chart(rules, round(-100 * gain, _DECIMALS), cells)


def _column_steps(rules: Rules, up: int) -> Generator[float, None, _Column]:
    key = chart_key(rules), up
    column = _columns.pop(key, None) or (yield from _compute_column(rules, up))
    _columns[key] = column
    if len(_columns) > MAX_COLUMNS:
        del _columns[next(iter(_columns))]
    return column


def _compute_column(rules: Rules, up: int) -> Generator[float, None, _Column]:
    player = Player(Stock(rules, CARD[up], less(full_shoe(rules.decks), CARD[up])))
    # High hands first: lower ones draw into them, so that no single step is long.
    hands = sorted(combinations_with_replacement(VALUES, 2), key=sum, reverse=True)
    dealt: list[_Priced] = []
    for hand in hands:
        dealt.append(_price(player, hand))
        yield (UPS.index(up) + len(dealt) / len(hands)) / len(UPS)
    gain = 0.0
    for priced in dealt:
        lost_to_the_peek = 0.0 if is_natural(priced.hand) else 1 - priced.played_out
        gain += priced.chance * (max(priced.gains.values()) - lost_to_the_peek)
    return _Column(_cells(player, dealt, up), gain)


def _cells(player: Player, dealt: list[_Priced], up: int) -> dict[Key, Cell]:
    rows: dict[tuple[str, str], list[_Priced]] = defaultdict(list)
    for priced in dealt:
        rows[locate(priced.hand, may_split=True)].append(priced)
    # Two rows have no two-card hand but a pair, or none at all.
    tens = rows[locate((TEN, TEN), may_split=True)][0]
    unsplit = dict(tens.gains)
    unsplit.pop(Move.SPLIT, None)
    rows["hard", "20"] = [tens._replace(gains=unsplit)]
    triples = combinations_with_replacement(VALUES, 3)
    rows["hard", "21"] = [_price(player, hand) for hand in triples if count(hand) == (21, False)]
    if player.stock.rules.max_hands == 1:
        # No pair may split, so each goes by its total. The two rows must not disagree.
        for value in VALUES:
            pair = value, value
            rows[locate(pair, may_split=True)] = rows[locate(pair, may_split=False)]
    return {
        (section, row, up): _mean(rows[section, row]) for section in ROWS for row in ROWS[section]
    }


def _price(player: Player, hand: tuple[int, ...]) -> _Priced:
    stock = player.stock
    chance = _chance_of(hand, stock.shoe)
    return _Priced(hand, chance, stock.played_out(tally(hand)), move_gains(player, hand))


def _chance_of(hand: tuple[int, ...], shoe: Counts) -> float:
    ways = prod(comb(shoe[value - 1], hand.count(value)) for value in set(hand))
    return ways / comb(sum(shoe), len(hand))


def _mean(row: list[_Priced]) -> Cell:
    """Each hand weighs as often as it is played."""
    played = sum(priced.chance * priced.played_out for priced in row)
    gains = {move: sum(p.chance * p.gains[move] for p in row) for move in row[0].gains}
    return Cell.of({move: round(gain / played, _DECIMALS) for move, gain in gains.items()})


def _copy(cells: dict[Key, Cell]) -> dict[Key, Cell]:
    """So that no caller can change what is remembered."""
    return {key: Cell(cell.code, dict(cell.values)) for key, cell in cells.items()}


def _finish(steps: Generator[float, None, _Result]) -> _Result:
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        result: _Result = finished.value
        return result
