"""Computes basic strategy and the house edge, off the top of a full shoe."""

from collections import defaultdict
from itertools import combinations_with_replacement
from typing import NamedTuple

from blackjack.odds.chart import ROWS, UPS, Cell, Chart, Key, chart_key, locate
from blackjack.odds.engine.best import BestPlayer, best_player
from blackjack.odds.engine.rounds import FIRST_HANDS, best_gain
from blackjack.odds.engine.tally import VALUES, chance_of, full_shoe, tally
from blackjack.odds.steps import Steps, finish, stage
from blackjack.odds.values import has_peeked, values_for
from blackjack.rules import BadInput, Move, Rules
from blackjack.rules.cards import TEN
from blackjack.rules.hand import count
from blackjack.rules.reading import quote

__all__ = ["chart_column", "chart_steps", "compute_chart"]

MAX_COLUMNS = 60  # remembered: six whole charts
_DECIMALS = 6


class _PricedHand(NamedTuple):
    hand: tuple[int, ...]
    chance: float  # of being dealt it, and getting to play it
    values: dict[Move, float]


class _Column(NamedTuple):
    cells: dict[Key, Cell]
    gain: float  # of a round with this up card, each hand played as well as it can be


_columns: dict[tuple[str, int], _Column] = {}  # the most recently used comes last


def compute_chart(rules: Rules) -> Chart:
    return finish(chart_steps(rules))


def chart_column(rules: Rules, up: int) -> dict[Key, Cell]:
    """The chart's cells for one up card."""
    if up not in UPS:
        raise BadInput(f"an up card's value is from 1 (an ace) to 10, not {quote(up)}")
    return _copy(finish(_column_steps(rules, up)).cells)


def chart_steps(rules: Rules) -> Steps[Chart]:
    """Compute the chart a little at a time, yielding the share done. Stop whenever you like."""
    shoe = full_shoe(rules.decks)
    cells: dict[Key, Cell] = {}
    gain = 0.0
    for number, up in enumerate(UPS):
        column = yield from stage(_column_steps(rules, up), number, len(UPS))
        cells |= _copy(column.cells)
        gain += column.gain * shoe[up - 1] / sum(shoe)
    yield 1.0
    return Chart(rules, round(-100 * gain, _DECIMALS), cells)


def _column_steps(rules: Rules, up: int) -> Steps[_Column]:
    key = chart_key(rules), up
    column = _columns.pop(key, None) or (yield from _compute_column(rules, up))
    _columns[key] = column
    if len(_columns) > MAX_COLUMNS:
        del _columns[next(iter(_columns))]
    return column


def _compute_column(rules: Rules, up: int) -> Steps[_Column]:
    player = best_player(rules, up, full_shoe(rules.decks))
    gain = yield from best_gain(player)
    cells = _cells(player, [_price(player, hand) for hand in FIRST_HANDS], up)
    player.pile.free_memory()
    return _Column(cells, gain)


def _cells(player: BestPlayer, dealt: list[_PricedHand], up: int) -> dict[Key, Cell]:
    rows: dict[tuple[str, str], list[_PricedHand]] = defaultdict(list)
    for priced in dealt:
        rows[locate(priced.hand, may_split=True)].append(priced)
    # The only two-card hard 20 is a pair of tens, and there is no two-card hard 21.
    tens = rows[locate((TEN, TEN), may_split=True)][0]
    unsplit = dict(tens.values)
    unsplit.pop(Move.SPLIT, None)
    rows["hard", "20"] = [tens._replace(values=unsplit)]
    triples = combinations_with_replacement(VALUES, 3)
    rows["hard", "21"] = [_price(player, hand) for hand in triples if count(hand) == (21, False)]
    if player.rules.max_hands == 1:
        # No pair may split, so each goes by its total. The two rows must not disagree.
        for value in VALUES:
            pair = value, value
            rows[locate(pair, may_split=True)] = rows[locate(pair, may_split=False)]
    return {
        (section, row, up): _mean(rows[section, row]) for section in ROWS for row in ROWS[section]
    }


def _price(player: BestPlayer, hand: tuple[int, ...]) -> _PricedHand:
    chance = chance_of(hand, player.pile.shoe)
    if has_peeked(player.rules, hand, 1, player.up):
        chance *= player.chance_played_out(tally(hand))
    return _PricedHand(hand, chance, values_for(player, hand))


def _mean(row: list[_PricedHand]) -> Cell:
    """The cell for a row's hands, each weighted by how often it is played."""
    played = sum(priced.chance for priced in row)
    sums = {move: sum(p.chance * p.values[move] for p in row) for move in row[0].values}
    return Cell.of({move: round(value / played, _DECIMALS) for move, value in sums.items()})


def _copy(cells: dict[Key, Cell]) -> dict[Key, Cell]:
    """Callers get a copy, so that they cannot change the remembered column."""
    return {key: Cell(cell.code, dict(cell.values)) for key, cell in cells.items()}
