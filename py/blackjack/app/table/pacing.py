"""Decides when things are seen: the dealer's next step, the result, and the pause after it.

The game's state never waits for any of this. Only what is drawn does.
"""

from collections.abc import Callable

from blackjack.app.browser_api import Timer
from blackjack.app.table.motion import before_settling, cues, end_of
from blackjack.app.visit import Visit
from blackjack.play.settings import PACES
from blackjack.rules.events import Event, RoundEnded

_PAUSE = 1.4  # in paces, after a round's end, so that a late press deals no new round
_LONGEST_PAUSE = 1.0  # seconds


class Pacer:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._timer: Timer | None = None
        self._undrawn: list[Event] = []
        self._withheld: list[Event] = []  # the result, until the last cards have landed
        self.pausing = False

    @property
    def tempo(self) -> float:
        """1 is the usual motion and 0 is none. A quicker pace makes the motion quicker too."""
        visit = self._visit
        return 0 if visit.browser.reduces_motion() else min(visit.pace / PACES["normal"], 1)

    @property
    def is_withholding_result(self) -> bool:
        return bool(self._withheld)

    def take_events(self) -> tuple[Event, ...]:
        """The events that the next view is to show."""
        events, self._undrawn = self._undrawn, []
        return tuple(events)

    def show(self, events: list[Event], ended: bool) -> float:
        """Start on the events of a new change, and give the seconds that their motion takes."""
        if self._timer:
            self._timer.cancel()
        first = before_settling(events)
        moving = end_of(cues(first, self.tempo))
        self._withheld = events[len(first) :] if moving else []
        self._undrawn += first if moving else events
        self.pausing = ended and self._visit.pace > 0
        if self._withheld:
            self._timer = self._visit.later(moving, self._show_result)
        elif self.pausing:
            self._start_pause()
        return moving

    def schedule_step(self, step: Callable[[], None], moving: float, extra: float) -> None:
        """The dealer steps after one pace and `extra` seconds, and never while cards are moving."""
        self._timer = self._visit.later(max(self._visit.pace / 1000 + extra, moving), step)

    def _show_result(self) -> None:
        self._undrawn += self._withheld
        self._withheld = []
        self._start_pause()

    def _start_pause(self) -> None:
        seconds = min(_PAUSE * self._visit.pace / 1000, _LONGEST_PAUSE)
        self._timer = self._visit.later(seconds, self._end_pause)

    def _end_pause(self) -> None:
        self.pausing = False


def ends_round(events: list[Event]) -> bool:
    return bool(events) and isinstance(events[-1], RoundEnded)
