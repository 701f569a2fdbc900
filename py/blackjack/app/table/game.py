"""Joins the table on the page to its owner. Presses go to the owner, and views come from it."""

from typing import NamedTuple

from blackjack.app.panel import Panel
from blackjack.app.table.actions import Press
from blackjack.app.table.free_play import FreePlay
from blackjack.app.table.motion import before_settling, cues
from blackjack.app.table.owner import TableOwner
from blackjack.app.table.pacing import Pacer, ends_round
from blackjack.app.table.view import Controls, GameView
from blackjack.app.visit import Visit
from blackjack.play.hiding import hiding
from blackjack.play.narration import narrate
from blackjack.play.sitting import Sitting
from blackjack.play.view import undecided, view_of
from blackjack.rules import Phase, Round, Table
from blackjack.rules.events import Cleared, Event, RoundStarted

_WAIT_FOR_LEADING_TAB = 1.5  # seconds in which the tab in use can step the dealer first


class _Snapshot(NamedTuple):
    """All that the table's view depends on."""

    sitting: Sitting
    round: Round
    next_table: Table
    next_seats: tuple[tuple[int, ...], int]  # your bets, and the number of other players
    hidden: tuple[bool, bool]


class Game:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._pacer = visit, Pacer(visit)
        self.free_play = FreePlay(visit)
        self._page: Panel | None = None
        self._snapshot: _Snapshot | None = None
        self._lay_out_again = True
        self._controls = Controls({}, "")  # as last drawn
        self._score = ""  # as last drawn

    @property
    def owner(self) -> TableOwner:
        """Free play also has the table, out of sight, behind a page that does not need it."""
        page = self._page
        return page if isinstance(page, TableOwner) and page.sitting else self.free_play

    def sit(self, table_name: str, page: Panel | None) -> None:
        """Show a page or, with None, free play at the named table."""
        self.free_play.sit(table_name, shown=page is None, first=self._snapshot is None)
        self._page, self._snapshot = page, None

    def handle(self, action: object) -> None:
        if not isinstance(action, Press):
            self.free_play.handle(action)
        elif self._controls.is_enabled(action.button):
            self.owner.press(action.button)

    def refresh(self) -> list[Event]:
        """Bring `visit.table` up to date, whoever changed the game, and give the new events."""
        owner = self.owner
        sitting = owner.sitting or self.free_play.sitting
        seats = sitting.bets, sitting.others
        now = _Snapshot(sitting, sitting.round, sitting.table, seats, self.free_play.hidden)
        before, self._snapshot, events = self._snapshot, now, sitting.take_events()
        if before == now and not events:
            return []
        self._visit.table = hiding(view_of(sitting), *now.hidden)
        if before and before.hidden != now.hidden:
            self._lay_out_again = True
        if events or not before or before.round != now.round:
            self._pace(events, follows=_follows(before, now, events))
        return events

    def _pace(self, events: list[Event], follows: bool) -> None:
        self._lay_out_again |= not follows
        moving = self._pacer.show(events if follows else [], ends_round(events))
        if self._visit.table.phase is Phase.DEALER:
            leads = self._visit.leads or self.owner is not self.free_play
            extra = 0 if leads else _WAIT_FOR_LEADING_TAB
            self._pacer.schedule_step(self.owner.step_dealer, moving, extra)

    def take_view(self) -> GameView:
        """The view, with the events since the last one."""
        pacer, table = self._pacer, self._visit.table
        lay_out_again, self._lay_out_again = self._lay_out_again, False
        events = pacer.take_events()
        events = () if lay_out_again else events
        if pacer.is_withholding_result and self._snapshot:
            table = undecided(table, self._snapshot.round, self._score)
        self._score, self._controls = table.score, self.owner.controls(table, pacer.pausing)
        has_news = lay_out_again or before_settling(events)
        tempo = pacer.tempo
        return GameView(
            table=table,
            controls=self._controls,
            lay_out_again=lay_out_again,
            events=events,
            cues=cues(events, tempo),
            said=(self._controls.description or narrate(events, table)) if has_news else None,
            tempo=tempo,
            undecided=pacer.is_withholding_result,
            sound=self._visit.settings.sound,
        )


def _follows(before: _Snapshot | None, now: _Snapshot, events: list[Event]) -> bool:
    """Whether the events lead from the cards that are drawn to the cards as they are now."""
    if not (before and events):
        return False
    clears_table = any(isinstance(event, RoundStarted | Cleared) for event in events)
    return clears_table or before.sitting is now.sitting
