"""A strategy chart: reading a move from it, saving it, and the presets' ready-made ones.

Computing one is the job of `blackjack.odds.strategy`.
"""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeAlias

from blackjack.formats.json_reader import JsonObject, inside
from blackjack.rules import PRESETS, BadInput, Move, Rules
from blackjack.rules.cards import ACE, RANKS
from blackjack.rules.hand import count

__all__ = ["ROWS", "UPS", "Cell", "Chart", "basic_move", "chart_key", "locate", "preset_chart"]

Key: TypeAlias = tuple[str, str, int]  # the section, the row's label and the up card

UPS = (2, 3, 4, 5, 6, 7, 8, 9, 10, ACE)  # the columns, as charts print them
ROWS = {
    "hard": tuple(map(str, range(5, 22))),
    "soft": tuple(map(str, range(13, 22))),
    "pairs": tuple("23456789TA"),
}

FORMAT = 1
LETTERS = {Move.STAND: "S", Move.HIT: "H", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
BY_LETTER = {letter: move for move, letter in LETTERS.items()}
_MOVES = {move.value: move for move in LETTERS}


@dataclass(frozen=True, slots=True)
class Cell:
    code: str  # such as "Dh": double, or hit where that is not allowed
    values: dict[Move, float]  # each move's mean over the hands of the row, in first bets

    @classmethod
    def of(cls, values: dict[Move, float]) -> "Cell":
        """The cell for these values.

        >>> Cell.of({Move.STAND: 0.1, Move.HIT: 0.0, Move.DOUBLE: 0.2}).code
        'Ds'
        """
        best, *others = sorted(values, key=values.__getitem__, reverse=True)
        second = LETTERS[others[0]].lower() if best in (Move.DOUBLE, Move.SURRENDER) else ""
        return cls(LETTERS[best] + second, values)

    def move(self, legal: Collection[Move]) -> Move:
        """The best of the moves that are legal now."""
        priced = [move for move in self.values if move in legal]
        if not priced:
            raise BadInput("the chart prices none of the legal moves")
        return max(priced, key=self.values.__getitem__)


@dataclass(frozen=True, slots=True)
class Chart:
    rules: Rules
    house_edge_percent: float
    cells: dict[Key, Cell]

    def to_json(self) -> dict[str, Any]:
        """For each row, its codes in "chart" and a list for each move in "values", by `UPS`."""
        codes: dict[str, dict[str, str]] = {section: {} for section in ROWS}
        values: dict[str, dict[str, object]] = {section: {} for section in ROWS}
        for section, rows in ROWS.items():
            for row in rows:
                cells = [self.cells[section, row, up] for up in UPS]
                codes[section][row] = " ".join(cell.code for cell in cells)
                values[section][row] = {
                    move.value: [cell.values.get(move) for cell in cells]
                    for move in cells[0].values
                }
        return {
            "format": FORMAT,
            "rules": self.rules.params(),
            "house_edge_percent": self.house_edge_percent,
            "chart": codes,
            "values": values,
        }

    @classmethod
    def from_json(cls, data: object) -> "Chart":
        """Read what `to_json` wrote. Anything else raises `BadInput`."""
        with inside("the chart"):
            chart = JsonObject(data)
            chart.version(FORMAT)
            rules, edge = chart.rules("rules"), chart.number("house_edge_percent", 100)
        cells = {
            (section, row, up): cell
            for section, rows in ROWS.items()
            for row in rows
            for up, cell in zip(UPS, _read_row(chart, section, row), strict=True)
        }
        return cls(rules, edge, cells)


def locate(hand: Sequence[int], may_split: bool) -> tuple[str, str]:
    """The section and row for a hand. A pair that may not split goes by its total.

    >>> locate((8, 8), may_split=True), locate((8, 8), may_split=False)
    (('pairs', '8'), ('hard', '16'))
    """
    total, soft = count(hand)
    if total > 21:
        raise BadInput(f"the hand is bust with {total}, so it has no move")
    # Two aces are the only soft 12, so their row is the one that prices it.
    if len(hand) == 2 and hand[0] == hand[1] and (may_split or soft):
        return "pairs", RANKS[hand[0] - 1]
    return ("soft", str(max(total, 13))) if soft else ("hard", str(max(total, 5)))


def basic_move(
    cells: Mapping[Key, Cell], hand: Sequence[int], up: int, legal: Collection[Move]
) -> Move:
    """The chart's move among the legal ones. `cells` needs only this up card's column."""
    if Move.INSURE in legal:
        return Move.DECLINE  # under a third of a shoe is tens, so insurance loses
    if Move.DECLINE in legal:  # early surrender, which is asked before any other move
        first = cells[*locate(hand, may_split=True), up].move(LETTERS)
        return first if first in legal else Move.DECLINE
    section, row = locate(hand, Move.SPLIT in legal)
    return cells[section, row, up].move(legal)


def chart_key(rules: Rules) -> str:
    """The same text for any rules that have the same chart and house edge."""
    params = rules.params()
    del params["penetration"]
    if rules.max_hands < 3:
        del params["resplit-aces"]
    if rules.max_hands < 2:
        del params["das"]
    # Stored charts are found by their keys. These rules are left out where they change nothing, so
    # that keys which were stored without them still match.
    if not (rules.hit_split_aces and rules.max_hands > 1):
        del params["hit-split-aces"]
    if rules.early_surrender == "none":
        del params["early-surrender"]
    if not rules.returns_extra_bets:
        del params["original-bets-only"]
    return "&".join(f"{name}={text}" for name, text in params.items())


def preset_chart(rules: Rules) -> Chart | None:
    """The ready-made chart for these rules, if they share a preset's."""
    key = chart_key(rules)
    for name, preset in PRESETS.items():
        if chart_key(preset) == key and preset_path(name).exists():
            chart = Chart.from_json(json.loads(preset_path(name).read_bytes()))
            # The file may be older than a change to the preset, and then it must not be used.
            return replace(chart, rules=rules) if chart_key(chart.rules) == key else None
    return None


def preset_path(name: str) -> Path:
    return Path(__file__).parent / "charts" / f"{re.sub('[^a-z0-9]', '-', name.lower())}.json"


def _read_row(chart: JsonObject, section: str, row: str) -> list[Cell]:
    with inside(f"the chart's row {section} {row}"):
        lists = chart.child("values").child(section).child(row)
        needed = {"stand"} if row == "21" else {"stand", "hit"}
        if not needed <= lists.raw.keys() <= _MOVES.keys():
            raise BadInput("a move is missing or unknown")
        values = {move: _read_values(lists, move) for move in LETTERS if move in lists.raw}
        cells = [
            Cell.of({m: by_up[up] for m, by_up in values.items() if up in by_up}) for up in UPS
        ]
        if chart.child("chart").child(section).text(row) != " ".join(cell.code for cell in cells):
            raise BadInput("the codes do not agree with the values")
    return cells


def _read_values(lists: JsonObject, move: Move) -> dict[int, float]:
    """By up card. Where surrender is not allowed against an ace, the last value is null."""
    ups, given = list(UPS), lists.items(move)
    if move is Move.SURRENDER and given[-1:] == [None]:
        ups, lists = ups[:-1], JsonObject({move: given[:-1]})
    # Four doubled hands are the most that can be won or lost.
    return dict(zip(ups, lists.numbers(move, len(ups), 8), strict=True))
