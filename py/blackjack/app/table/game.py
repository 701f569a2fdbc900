"""Runs the table on show. Every change is saved before it is drawn."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from blackjack.app.actions import SavesReplaced, StorageChanged
from blackjack.app.browser_api import Timer
from blackjack.app.panel import Panel
from blackjack.app.table.betting import AddChip, Betting, TypeBet
from blackjack.app.table.motion import before_settling, cues, end_of
from blackjack.app.table.saved_tables import SavedTables
from blackjack.app.table.view import GameView, buttons, may_reset
from blackjack.app.visit import PACE, Question, Visit
from blackjack.formats import numbers
from blackjack.play.agent import Agent
from blackjack.play.hiding import hiding
from blackjack.play.link import round_params
from blackjack.play.narration import narrate
from blackjack.play.sitting import Sitting
from blackjack.play.view import undecided, view_of
from blackjack.rules import Move, Phase, Round, Table
from blackjack.rules.events import Cleared, Event, RoundEnded, RoundStarted

_PAUSE = 1.4  # paces after a round's end, so that a late press deals no new one
_LONGEST_PAUSE = 1.0  # seconds
_DOUBLE_TAP = 0.25  # seconds in which nobody has read a page's new hand
_FOLLOWING = 1.5  # seconds that a tab waits for the leading one to step the dealer


class Play(NamedTuple):
    move: Move
    second_click: bool = False


class Restart(NamedTuple):
    second_click: bool = False


class ChangeTable(NamedTuple):
    table: Table


class Reset:
    """Clear the table."""


class Share:
    """Copy the link to the last round."""


class Game:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._saved_tables = visit, SavedTables(visit)
        self._betting = Betting(visit.notices)
        self.name = visit.first_link.table.name
        self._page: Panel | None = None
        self._shown: tuple[Sitting, Round, Table] | None = None
        self._hidden = False, False  # the totals, and the cards left
        self._events: list[Event] | None = None  # since the last view
        self._last_click: object = None
        self._sat_at = 0.0  # when the sitting on show came
        self._give_up: Question | None = None
        self._tick: Timer | None = None  # the dealer's next step, or the end of the pause
        self._pausing = False
        self._withheld: list[Event] = []  # the result, until the cards have shown it
        self._score = ""  # as last shown
        self._script = visit.first_link.agent_moves

    @property
    def _lent(self) -> Sitting | None:
        """The sitting of the page on show, if it plays on the table."""
        return self._page.sitting if self._page else None

    @property
    def _sitting(self) -> Sitting:
        return self._lent or self._saved_tables.get(self.name)

    def sit(self, name: str, page: Panel | None) -> None:
        first = self._shown is None
        self.name, self._page, self._shown = name, page, None
        if page is None and first:
            self._saved_tables.follow_link()
        if page is None and self._sitting.table.betting:
            self._visit.later(0, self._saved_tables.file)

    # Actions

    def handle(self, action: object) -> None:
        match action:
            case Play(move, True) if self._lent and (move is Move.DEAL or self._is_unread):
                pass  # a double click must not turn past something unread
            case Play(move, second_click) if self._intended(move, second_click):
                shown = [panel for panel in self._visit.panels.values() if panel.shown]
                if all(panel.allows(move) for panel in shown):
                    self._change(partial(self._play, move))
            case AddChip(value, second_click) if self._intended(value, second_click):
                self._betting.add(value, self._sitting)
            case Restart(second_click) if self._intended("restart", second_click):
                if self._sitting.broke:
                    self._change(Sitting.start_again)
            case TypeBet(text):
                self._betting.type(text)
            case Reset() if not self._lent and may_reset(self._visit.table, self._pausing):
                self._reset()
            case ChangeTable(table):
                self._change(lambda sitting: sitting.change_table(table))
            case Share():
                self._visit.copy_link(round_params(self._sitting.round), "share")
            case SavesReplaced():
                self._betting.type(None)
            case StorageChanged() if not self._page and self._sitting.table.betting:
                self._visit.later(0, self._saved_tables.file)  # a round may have ended with no lead

    @property
    def _is_unread(self) -> bool:
        return self._visit.pace > 0 and self._visit.clock.now() - self._sat_at < _DOUBLE_TAP

    def _intended(self, button: object, second_click: bool) -> bool:
        """A double click's second click counts only on the same button, for the same hand."""
        view = self._visit.table
        click = button, view.number, view.active, len(view.hands), view.in_progress
        last, self._last_click = self._last_click, click
        return not self._pausing and (not second_click or last == click)

    def _play(self, move: Move, sitting: Sitting) -> None:
        if move not in sitting.round.legal_moves:
            return
        if move is not Move.DEAL:
            sitting.play(move)
            return
        bet = (
            self._betting.place(sitting)
            if sitting.table.betting and not self._lent
            else sitting.bet
        )
        if bet is None:
            return
        notices = self._visit.notices
        notices.clear("link", "file")  # old news by now
        if causes := sitting.drop_unfit_stacks():
            notices.show(f"The link's cards do not fit these rules: {causes[0]}.", "link")
        sitting.deal(bet)
        self._seat_agent(sitting)

    def _step(self, sitting: Sitting) -> None:
        if sitting.round.phase is Phase.DEALER:
            self._seat_agent(sitting)  # a format 1 save may not say who plays
            sitting.step()

    def _seat_agent(self, sitting: Sitting) -> None:
        if sitting.table.has_agent and sitting.agent is None:
            from blackjack.app.services.opponents import Opponents

            policy = self._visit.panel(Opponents).policy
            sitting.agent, self._script = Agent.of(policy, sitting.round, self._script), ()

    def _reset(self) -> None:
        round = self._sitting.round
        if not (round.in_progress and round.table.betting):
            self._change(Sitting.reset)
            return
        text = f"You lose the {numbers.chips(round.staked)} chips that are on the table."
        then = partial(self._change, Sitting.reset)
        self._give_up = Question("Give up this round?", text, "Give up", "Play on", then)
        self._visit.question = self._give_up

    def _change(self, action: Callable[[Sitting], None]) -> None:
        sitting = self._sitting
        before, rounds = sitting.round, sitting.record.rounds
        shown = self._shown[1] if self._shown and not self._lent else before
        if before != shown and (before.in_progress or shown.in_progress):
            return  # another tab got there first: this was meant for cards that are gone
        action(sitting)
        while not self._visit.pace and sitting.round.phase is Phase.DEALER:
            self._step(sitting)
        if sitting is not self._lent:
            if sitting.table.betting and sitting.record.rounds > rounds:
                self._saved_tables.finish(
                    sitting, sitting.round if sitting.round.result else before
                )
            self._saved_tables.put(sitting)

    # What comes of them

    def refresh(self) -> list[Event]:
        """Bring `visit.table` up to date, whoever changed it, and give the new events."""
        sitting = self._sitting
        round, events = sitting.round, sitting.take_events()
        was, self._shown = self._shown, (sitting, round, sitting.table)
        if not was or was[0] is not sitting:
            self._sat_at = self._visit.clock.now()
        asking = self._give_up and self._visit.question is self._give_up
        if asking and not (was and round.in_progress and round.opening == was[1].opening):
            self._visit.question = None
        was_hidden, self._hidden = self._hidden, self._to_hide(sitting.table)
        if was_hidden != self._hidden:
            self._show(None)
        elif was == self._shown and not events:
            return events
        self._visit.table = hiding(view_of(sitting), *self._hidden)
        if not self._page:
            self._saved_tables.show_rules(sitting.table)
        if was and was[1] == round and not events:
            return events
        swept = {RoundStarted, Cleared} & set(map(type, events))
        follows = was and events and (swept or was[0] is sitting)
        shown = before_settling(events)
        moving = end_of(cues(shown, self._tempo)) if follows else 0
        self._withheld = events[len(shown) :] if moving else []
        self._show((shown if moving else events) if follows else None)
        self._set_tick(round, moving, ended=RoundEnded in map(type, events[-1:]))
        return events

    def _to_hide(self, table: Table) -> tuple[bool, bool]:
        """Only where the Count panel is at hand, to show them again."""
        if not table.betting or self._page or self._visit.embed:
            return False, False
        settings = self._visit.settings
        return settings.hide_totals, settings.hide_cards_left

    @property
    def _tempo(self) -> float:
        """A quicker pace hurries the motion too."""
        visit = self._visit
        return min(visit.pace / PACE, 1) if visit.pace and not visit.browser.reduces_motion() else 0

    def _show(self, events: list[Event] | None) -> None:
        self._events = None if events is None or self._events is None else self._events + events

    def _set_tick(self, round: Round, moving: float, ended: bool) -> None:
        visit, pace = self._visit, self._visit.pace / 1000
        if self._tick:
            self._tick.cancel()
        self._pausing = ended and pace > 0
        if self._withheld:
            self._tick = visit.later(moving, self._announce)
        elif self._pausing:
            self._tick = visit.later(min(_PAUSE * pace, _LONGEST_PAUSE), self._end_pause)
        elif round.phase is Phase.DEALER:
            wait = pace if visit.leads or self._lent else pace + _FOLLOWING
            self._tick = visit.later(max(wait, moving), partial(self._change, self._step))

    def _announce(self) -> None:
        self._show(self._withheld)
        self._withheld = []
        self._set_tick(self._sitting.round, 0, ended=True)

    def _end_pause(self) -> None:
        self._pausing = False

    def take_view(self) -> GameView:
        """The view, with the events since the last one."""
        visit, events, self._events = self._visit, self._events, []
        view, round, tempo = visit.table, self._sitting.round, self._tempo
        bet = self._betting.view(self._sitting, self._pausing)
        if self._withheld:
            view, bet = undecided(view, round, self._score), bet._replace(shown=False)
        self._score = view.score
        return GameView(
            view,
            None if events is None else tuple(events),
            narrate(events or (), view) if events is None or before_settling(events) else None,
            buttons(view, self._pausing, visit.copied == "share"),
            bet,
            cues(events or (), tempo),
            tempo,
            bool(self._withheld),
            visit.settings.sound,
        )
