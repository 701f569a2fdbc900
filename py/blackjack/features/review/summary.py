"""Looking back over the history: totals, costly mistakes, luck against skill, and CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blackjack.coaching.entry import Entry, Totals
from blackjack.coaching.history import KEPT, History, Page
from blackjack.formats.numbers import plain
from blackjack.play.link import hand_params
from blackjack.rules import CASINO, BadInput, Hand, Move, parse_cards
from blackjack.rules.supply import check_stack


class CostlyMove(NamedTuple):
    cost: float  # in chips
    number: int
    play: int


class Line(NamedTuple):
    """A kept round, with its sums worked out once."""

    number: int
    entry: Entry
    totals: Totals
    mistakes: list[CostlyMove]


class Review:
    def __init__(self, history: History) -> None:
        self._history = history
        self._read: dict[int, tuple[Page, Totals, list[Line]]] = {}

    def refresh(self) -> Iterator[None]:
        """Read the pages that changed, pausing at each so that the table stays lively."""
        for place, page in enumerate(self._history.pages()):
            if place not in self._read or self._read[place][0] is not page:
                lines = [Line(e.number, e, e.totals, _mistakes(e)) for e in page.entries]
                totals = Totals.of([page.older, *(line.totals for line in lines)])
                self._read[place] = page, totals, lines
            yield

    @property
    def totals(self) -> Totals:
        return Totals.of(totals for _, totals, _ in self._read.values())

    @property
    def lines(self) -> list[Line]:
        """The kept rounds, oldest first."""
        lines = [line for _, _, lines in self._read.values() for line in lines]
        return sorted(lines, key=lambda line: line.number)[-KEPT:]


def costliest(lines: Iterable[Line], most: int) -> list[CostlyMove]:
    return sorted((m for line in lines for m in line.mistakes if m.cost), reverse=True)[:most]


def running_chips(lines: Iterable[Line]) -> list[tuple[float, float]]:
    """Chips won and chips expected, after each graded round."""
    points = [(0.0, 0.0)]
    for line in lines:
        if line.totals.graded:
            won, expected = points[-1]
            gain = line.totals.expected
            points.append((won + gain + line.totals.luck, expected + gain))
    return points


def outcome(entry: Entry) -> str:
    """The round in a few words, such as "20 against Blackjack" or "16, surrendered"."""
    split = len(entry.hands) > 1
    yours = ", ".join(points(hand, split) for hand in entry.hands)
    if not entry.ending:
        return f"{yours}, given up"
    if any(play.move is Move.SURRENDER for play in entry.plays):
        return f"{yours}, surrendered"
    return f"{yours} against {points(entry.dealer)}"


def points(cards: str, split: bool = False) -> str:
    hand = Hand(parse_cards(cards), from_split=split)
    return "Blackjack" if hand.natural else str(hand.total)


def replay_params(entry: Entry) -> dict[str, str]:
    """The link that deals the round again from the same cards, to be graded in the same way."""
    table = CASINO.with_rules(entry.rules)
    discards = entry.plays[0].decision.seen if entry.plays else ()
    try:
        check_stack(table, parse_cards(entry.cards), discards)
    except BadInput:  # the shoe ran out, and the round went on with its discards
        discards = ()
    return hand_params(table, entry.cards, entry.bet, discards) | {"grading": entry.grading}


def _mistakes(entry: Entry) -> list[CostlyMove]:
    return [
        CostlyMove((verdict.cost or 0) * entry.bet, entry.number, place)
        for place, verdict in entry.verdicts.items()
        if not (verdict.right or verdict.is_counting_error)
    ]


COLUMNS = (
    "round,time,bet,your cards,dealer cards,moves,result,"
    "chips won,chips expected,mistakes,cost of mistakes,rules"
)


def csv_lines(lines: Iterable[Line]) -> Iterator[str]:
    # The byte order mark tells Excel that this is UTF-8.
    yield f"\ufeff{COLUMNS}\r\n"
    for _, entry, totals, _ in lines:
        graded = [f"{totals.expected:.4f}", totals.mistakes, f"{totals.cost:.4f}"]
        row = io.StringIO()
        csv.writer(row).writerow(
            [
                entry.number,
                entry.time,
                entry.bet,
                " / ".join(entry.hands),
                entry.dealer,
                " ".join(play.move for play in entry.plays),
                entry.ending or "Given up.",
                plain(entry.net),
                *(graded if totals.graded else [""] * 3),
                # In one cell: a spreadsheet would read a lone 3:2 as a time, and 9-11 as a date.
                " ".join(f"{name}={value}" for name, value in entry.rules.params().items()),
            ]
        )
        yield row.getvalue()
