"""Where each of Casino's hands lies, once there is more than one on the table.

Your hands share one band of the felt, in columns. The hand in play has the widest column. Beyond
four hands, those of a spot are stacked in one column. On a phone the other players have a row of
their own. On a wide screen they sit on both sides of your band, along an arc.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from blackjack.play.view import HandView, View
from blackjack.rules import Phase
from blackjack.rules.spot import others_before_you

# Widths are in columns of the usual size.
_IN_PLAY = 1.8
_OTHER_PLAYER = 0.8
_BETWEEN_SPOTS = 0.08
_SMALLEST_ARC = 5  # so that a few players do not spread over the whole table
# In a row of overlapping cards the top one shows whole, which is as wide as this many more.
_TOP_CARD = 1.7
_MOST_SIDE_BY_SIDE = 4  # of your hands
_MOST_IN_A_ROW = 3  # of the others' hands, where there is room for two rows


class Span(NamedTuple):
    """A part of a row, in shares of the row's width."""

    left: float
    width: float


class Cell(NamedTuple):
    """The place of a hand, within your band or within the other players' row."""

    span: Span
    row: int
    rows: int


class OtherCell(NamedTuple):
    in_row: Cell
    in_arc: Span


class SeatLayout(NamedTuple):
    yours: list[Cell]  # in the order of `View.hands`
    band: float  # its share of the arc's width
    circles: list[float]  # the middle of each betting circle, as a share of the band's width
    others: list[OtherCell]  # in the order of `other_hands`


def hand_in_play(view: View) -> int | None:
    """Which of your hands waits for your move."""
    return view.active if view.phase is Phase.PLAYER else None


def other_hands(view: View) -> tuple[HandView, ...]:
    """Before the first deal, each of the other players has an empty hand to mark the seat."""
    if view.phase is Phase.IDLE:
        return tuple(HandView(spot=number) for number in range(view.next_others))
    return view.others


def lay_out(view: View) -> SeatLayout:
    columns, others = _columns(view), other_hands(view)
    seated = len({hand.spot for hand in others})
    before = sum(hand.spot < others_before_you(seated) for hand in others)
    after = len(others) - before
    spots = len(view.bets if view.in_progress else view.next_bets)
    band = max(len(columns), spots) + _IN_PLAY - 1
    # Your band stays in the middle of the arc, in front of your betting circles.
    left, right = [_OTHER_PLAYER] * before, [_OTHER_PLAYER] * after
    side = max(sum(left), sum(right), (_SMALLEST_ARC - band) / 2 if others else 0)
    _, *arc, _ = _spans([side - sum(left), *left, band, *right, side - sum(right)])
    band_share = arc.pop(before).width
    row = _other_cells(others, view.sat_out)
    cells = _cells(view, columns)
    return SeatLayout(
        cells, band_share, _circles(view, cells, spots), list(map(OtherCell, row, arc))
    )


def _other_cells(hands: Sequence[HandView], sat_out: bool) -> list[Cell]:
    """While you sit out, the others also have your part of the felt, so they may take two rows."""
    half = (len(hands) + 1) // 2
    rows = [hands[:half], hands[half:]] if sat_out and len(hands) > _MOST_IN_A_ROW else [hands]
    return [
        Cell(span, number, len(rows))
        for number, row in enumerate(rows)
        for span in _spans([len(hand.cards) + _TOP_CARD for hand in row])
    ]


def _circles(view: View, cells: list[Cell], spots: int) -> list[float]:
    """Each lies under its spot's hands. With no hands to follow, they are evenly spaced."""
    if len(view.bets) != spots:
        return [(spot + 0.5) / spots for spot in range(spots)]
    middles = []
    for spot in range(spots):
        own = [cell.span for cell, hand in zip(cells, view.hands, strict=True) if hand.spot == spot]
        middles.append((min(own).left + max(own).left + max(own).width) / 2)
    return middles


def _columns(view: View) -> list[list[int]]:
    """Each column lists the hands in it, by their places in `view.hands`."""
    places, playing = range(len(view.hands)), hand_in_play(view)
    if len(places) <= _MOST_SIDE_BY_SIDE:
        return [[place] for place in places]
    columns = []
    for _, group in groupby(places, key=lambda place: view.hands[place].spot):
        hands = list(group)
        waiting = [place for place in hands if place != playing]
        in_play = [place for place in hands if place == playing]
        columns += sorted(filter(None, (waiting, in_play)))
    return columns


def _cells(view: View, columns: list[list[int]]) -> list[Cell]:
    widths: list[float] = []
    spots = [view.hands[column[0]].spot for column in columns]
    for column, spot, previous in zip(columns, spots, [0, *spots], strict=False):
        gap = _BETWEEN_SPOTS if spot != previous else 0
        widths += [gap, _IN_PLAY if column == [hand_in_play(view)] else 1]
    cells = {
        place: Cell(span, row, len(column))
        for column, span in zip(columns, _spans(widths)[1::2], strict=True)
        for row, place in enumerate(column)
    }
    return [cells[place] for place in sorted(cells)]


def _spans(widths: Sequence[float]) -> list[Span]:
    """Share a row out in proportion to these widths."""
    total, left, spans = sum(widths), 0.0, []
    for width in widths:
        spans.append(Span(left / total, width / total))
        left += width
    return spans
