"""The Review panel: totals, luck against skill, costly mistakes, and every kept round."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from blackjack.app.actions import HistoryChanged, SavesReplaced, StorageChanged
from blackjack.app.panel import Panel
from blackjack.app.services.grader import Grader
from blackjack.app.services.shared_jobs import Retry
from blackjack.app.visit import Visit
from blackjack.coaching import coach
from blackjack.coaching.entry import Entry, Totals
from blackjack.features.review import summary as review
from blackjack.features.review.summary import Line, Review
from blackjack.formats import numbers
from blackjack.rules import Card, parse_cards

LISTED = 8
_PLOTTED = 250  # points; a phone's plot is about as many pixels wide


class OpenRound(NamedTuple):
    number: int


class TurnPage(NamedTuple):
    older: bool


class CopyRound:
    """Copy the link to the opened round."""


class ExportCsv:
    """Download the kept rounds, once they are graded."""


class Row(NamedTuple):
    number: int
    text: str
    figure: str


class Summary(NamedTuple):
    figures: Mapping[str, str]  # none before the first round
    ungraded: int
    chips: tuple[tuple[int, float, float], ...]  # after so many graded rounds: won, expected
    mistakes: tuple[Row, ...]
    counting: Mapping[str, str]  # figures, for one who has counted
    counting_errors: tuple[Row, ...]  # the latest


class OpenedRound(NamedTuple):
    title: str
    hands: tuple[tuple[str, tuple[Card, ...]], ...]
    moves: tuple[tuple[bool | None, str], ...]  # whether each was right, if it is graded
    ending: str
    link: Mapping[str, str]


class ReviewView(NamedTuple):
    summary: Summary | None  # None while the history is being read
    note: str
    rounds: tuple[Row, ...]
    newer: bool
    older: bool
    opened: OpenedRound | None
    copied: bool
    exporting: bool


class ReviewPanel(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._grader = visit.use(Grader)
        self._grader.serve(self)
        self._review = Review(self._grader.history)
        self._lines: list[Line] = []
        self._summary: Summary | None = None
        self._skipped = 0  # newer rounds above the list
        self._opened = 0
        self._stale, self._reading = True, False

    def handle(self, message: object) -> None:
        match message:
            case HistoryChanged() | StorageChanged() | SavesReplaced():
                self._stale = True
            case OpenRound(number):
                self._opened = number
            case TurnPage(older):
                self._skipped += LISTED if older else -LISTED
            case CopyRound() if entry := self._grader.history.entry(self._opened):
                self.visit.copy_link(review.replay_params(entry), "review-copy")
            case ExportCsv():
                self._grader.exporting = True
                self.visit.send(Retry())

    def update(self) -> None:
        self._skipped = max(0, min(self._skipped, len(self._lines) - 1))
        if self._reading or not (self.shown or self._grader.exporting):
            return
        if self._stale:
            self._stale, self._reading = False, True
            self.visit.in_steps(self._read())
        elif self._grader.exporting and not self._grader.busy:
            self._grader.exporting = False
            self.visit.in_steps(self._export())

    def _read(self) -> Iterator[None]:
        yield from self._review.refresh()
        lines = self._review.lines
        yield
        self._lines, self._summary = lines, _summary(self._review.totals, lines)
        self._reading = False

    def _export(self) -> Iterator[None]:
        rows = []
        for row in review.csv_lines(self._lines):
            rows.append(row)
            if len(rows) % 100 == 0:
                yield
        name = f"blackjack-history-{self.visit.time('%Y-%m-%d')}.csv"
        self.visit.browser.download(name, "".join(rows), "text/csv")

    def view(self) -> ReviewView:
        summary, backlog, end = (
            self._summary,
            self._grader.backlog,
            len(self._lines) - self._skipped,
        )
        note = ""
        if summary and summary.ungraded:
            ungraded = numbers.counted(summary.ungraded, "ungraded round")
            note = f"Expected and Luck leave out {ungraded}."
            note = f"Grading {numbers.counted(backlog, 'round')}…" if backlog else note
        opened = self._grader.history.entry(self._opened) if self._opened else None
        return ReviewView(
            summary,
            note,
            tuple(map(_round_row, reversed(self._lines[max(0, end - LISTED) : end]))),
            self._skipped > 0,
            end > LISTED,
            opened and _move_by_move(opened),
            self.visit.copied == "review-copy",
            self._grader.exporting,
        )


def _summary(totals: Totals, lines: list[Line]) -> Summary:
    figures = {
        "Rounds": f"{totals.rounds:,}",
        "Accuracy": f"{1 - totals.mistakes / totals.decisions:.1%}" if totals.decisions else "–",
        "Mistakes cost": f"{totals.cost:,.1f}",
        "Chips won": numbers.signed_chips(totals.won),
        "Expected": numbers.signed(totals.expected, 1),
        "Luck": numbers.signed(totals.luck, 1),
    }
    chips, entries = review.running_chips(lines), {line.number: line.entry for line in lines}
    graded = len(chips) - 1
    return Summary(
        figures if totals.rounds else {},
        totals.rounds - totals.graded,
        tuple((n, *chips[n]) for n in (*range(0, graded, graded // _PLOTTED + 1), graded)),
        tuple(
            Row(number, _comment(entries[number], play)[1], f"#{number}")
            for _, number, play in review.costliest(lines, 5)
        ),
        _counting(totals),
        tuple(islice(_counting_errors(lines), 5)),
    )


def _counting(totals: Totals) -> dict[str, str]:
    counts, bets, figures = totals.counts_checked, totals.bets_checked, {}
    if counts:
        figures["Counts right"] = f"{counts - totals.count_errors:,} of {counts:,}"
    if bets:
        figures["Bets to plan"] = f"{bets - totals.bet_errors:,} of {bets:,}"
        figures["Index errors"] = f"{totals.index_errors:,}"
    return figures


def _counting_errors(lines: list[Line]) -> Iterator[Row]:
    for number, entry, totals, _ in reversed(lines):
        if totals.counting_errors:
            places = [n for n, verdict in entry.verdicts.items() if verdict.is_counting_error]
            for right, text in reversed(_comments(entry, places)):
                if not right:
                    yield Row(number, text, f"#{number}")


def _round_row(line: Line) -> Row:
    slips = f" · {numbers.counted(len(line.mistakes), 'mistake')}" if line.mistakes else ""
    if errors := line.totals.counting_errors:
        slips += f" · {numbers.counted(errors, 'counting error')}"
    text = f"#{line.number} · {review.outcome(line.entry)}{slips}"
    return Row(line.number, text, numbers.signed_chips(line.entry.net))


def _comment(entry: Entry, place: int) -> tuple[bool | None, str]:
    decision, move, _ = entry.plays[place]
    if verdict := entry.verdicts.get(place):
        return verdict.right, coach.comment(decision, move, verdict, entry.bet)
    return None, f"{coach.describe_move(decision, move)} Not graded yet."


def _comments(entry: Entry, places: Iterable[int]) -> list[tuple[bool | None, str]]:
    """On the bet, these plays and the count, in the order that they were made."""
    checks = (entry.bet_check, entry.count_check)
    bet, count = ([(check.right, str(check))] if check else [] for check in checks)
    return [*bet, *(_comment(entry, place) for place in places), *count]


def _move_by_move(entry: Entry) -> OpenedRound:
    split = len(entry.hands) > 1
    seats = [(f"You: {review.points(hand, split)}", hand) for hand in entry.hands]
    seats.append((f"Dealer: {review.points(entry.dealer)}", entry.dealer))
    return OpenedRound(
        f"Round {entry.number:,} · bet {entry.bet} · {entry.time[:16]}",
        tuple((label, parse_cards(cards)) for label, cards in seats),
        tuple(_comments(entry, range(len(entry.plays)))),
        entry.ending or "Given up by a reset.",
        review.replay_params(entry),
    )


PANEL = ReviewPanel
