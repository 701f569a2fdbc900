"""The Review panel: totals, luck against skill, costly mistakes, and every kept round."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack.app.actions import HistoryChanged, SavesReplaced, StorageChanged
from blackjack.app.panel import Panel
from blackjack.app.services.grader import Grader
from blackjack.app.services.shared_jobs import Retry
from blackjack.app.visit import Visit
from blackjack.coaching.entry import Entry
from blackjack.features.review.export import csv_lines, replay_params
from blackjack.features.review.ledger import KeptRound, Ledger
from blackjack.features.review.views import (
    OpenedRound,
    Row,
    Summary,
    opened_round,
    round_row,
    summary_of,
)
from blackjack.formats import numbers
from blackjack.play.saved_sitting import SITTINGS

LISTED = 8
_ROWS_PER_STEP = 100


class OpenRound(NamedTuple):
    number: int


class TurnPage(NamedTuple):
    older: bool


class CopyRound:
    """Copy the link to the opened round."""


class ExportCsv:
    """Download the kept rounds, once they are graded."""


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
        self._grader.grade_old_rounds_for(self)
        self._ledger = Ledger(self._grader.history)
        self._kept_rounds: list[KeptRound] = []
        self._summary: Summary | None = None
        self._skipped = 0  # how many newer rounds come before the listed ones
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
            case CopyRound() if entry := self._opened_entry():
                self.visit.copy_link(replay_params(entry), "review-copy")
            case ExportCsv():
                self._grader.exporting = True
                self.visit.send(Retry())

    def update(self) -> None:
        self._skipped = max(0, min(self._skipped, len(self._kept_rounds) - 1))
        if self._reading or not (self.shown or self._grader.exporting):
            return
        if self._stale:
            self._stale, self._reading = False, True
            self.visit.in_steps(self._read())
        elif self._grader.exporting and not self._grader.busy:
            self._grader.exporting = False
            self.visit.in_steps(self._export())

    def _read(self) -> Iterator[None]:
        store = self.visit.game_store
        yield from self._ledger.refresh(lambda: store.get(SITTINGS["casino"]).finished)
        kept_rounds = self._ledger.kept_rounds
        yield
        self._kept_rounds, self._summary = kept_rounds, summary_of(self._ledger.totals, kept_rounds)
        self._reading = False

    def _export(self) -> Iterator[None]:
        rows = []
        for row in csv_lines(self._kept_rounds):
            rows.append(row)
            if len(rows) % _ROWS_PER_STEP == 0:
                yield
        name = f"blackjack-history-{self.visit.time('%Y-%m-%d')}.csv"
        self.visit.browser.download(name, "".join(rows), "text/csv")

    def view(self) -> ReviewView:
        end = len(self._kept_rounds) - self._skipped
        opened = self._opened_entry()
        return ReviewView(
            summary=self._summary,
            note=self._note(),
            rounds=tuple(map(round_row, reversed(self._kept_rounds[max(0, end - LISTED) : end]))),
            newer=self._skipped > 0,
            older=end > LISTED,
            opened=opened_round(opened) if opened else None,
            copied=self.visit.copied == "review-copy",
            exporting=self._grader.exporting,
        )

    def _opened_entry(self) -> Entry | None:
        entries = (kept.entry for kept in reversed(self._kept_rounds if self._opened else ()))
        return next((entry for entry in entries if entry.number == self._opened), None)

    def _note(self) -> str:
        """What the figures leave out."""
        notes, backlog = [], self._grader.backlog
        if self._summary and (ungraded := self._summary.ungraded):
            rounds = numbers.counted(ungraded, "ungraded round")
            left_out = f"The chips expected and the chips from luck leave out {rounds}."
            notes.append(f"Grading {numbers.counted(backlog, 'round')}…" if backlog else left_out)
        if self._summary and (sat_out := self._summary.totals.sat_out):
            notes.append(f"You sat out {numbers.counted(sat_out, 'round')}.")
        return " ".join(notes)


PANEL = ReviewPanel
