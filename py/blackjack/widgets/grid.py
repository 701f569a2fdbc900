"""Tables of moves by hand and up card: the strategy chart, and an agent's heatmaps."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from blackjack.odds.chart import ROWS, UPS, Key
from blackjack.play import phrases

PROMPT = "Choose a square to see its values."


class Point(NamedTuple):
    """The player points at a cell, with the mouse or by focusing it."""

    grid: str  # the id of its element
    place: Key


class Section(NamedTuple):
    name: str
    title: str
    rows: Mapping[str, str]  # each row's label


class CellStyle(NamedTuple):
    text: str
    classes: str
    spoken: str
    note: str = ""  # small lines under the text


class GridView(NamedTuple):
    sections: Sequence[Section]
    cell_styles: Mapping[Key, CellStyle]
    marked: Key | None  # the hand in play
    readout: str  # what is said of the cell that the player points at
    hand_link: Mapping[str, str] | None = None  # opens the readout's hand in the calculator


CHART_SECTIONS = (
    Section("hard", "Hard totals", {row: row for row in ROWS["hard"]}),
    Section("soft", "Soft totals", {row: row for row in ROWS["soft"]}),
    Section("pairs", "Pairs", {rank: f"{rank},{rank}" for rank in ROWS["pairs"]}),
)


def cell_styles(
    sections: Sequence[Section], style: Callable[[Key], CellStyle]
) -> dict[Key, CellStyle]:
    """The style of every cell. There are hundreds, so callers should cache the result."""
    places = [(section.name, row, up) for section in sections for row in section.rows for up in UPS]
    return {place: style(place) for place in places}


def in_words(place: Key) -> str:
    """
    >>> in_words(("pairs", "T", 1))
    'A pair of tens against an ace'
    """
    section, row, up = place
    pair = {"T": "tens", "A": "aces"}.get(row, f"{row}s")
    hand = f"A pair of {pair}" if section == "pairs" else f"{section.capitalize()} {row}"
    return f"{hand} against {phrases.up_card(up)}"
