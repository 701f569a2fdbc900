"""Today's hands: ten on the table, and then the day's result."""

from datetime import date
from functools import partial
from typing import NamedTuple

from blackjack.app.actions import Arrived, Focused, SavesReplaced, StorageChanged
from blackjack.app.services.mastery import Mastery
from blackjack.app.table.actions import Pressable
from blackjack.app.table.owner import TableOwner
from blackjack.app.table.view import Button, Controls, move_buttons
from blackjack.app.visit import Visit
from blackjack.features.daily.attempts import (
    ATTEMPTS,
    ONE_DAY,
    Attempt,
    JudgedMove,
    day_to_play,
    streak,
)
from blackjack.features.daily.hands import FIRST_YEAR, HANDS, parse_day, sitting_after
from blackjack.play.decision import Decision
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import Move

_EARLIER_DAYS = 7


class ShareDay:
    """Copy the day's result."""


class OpenToday:
    """Leave an earlier day for today's hands."""


class DayResult(NamedTuple):
    mistakes: tuple[JudgedMove, ...]
    streak: int
    line: str  # to share
    copied: bool


class DailyView(NamedTuple):
    day: date
    today: date
    counts: bool  # towards the streak
    hand: int  # the one on the table, from 0
    marks: tuple[bool, ...]  # whether each hand that is over was played right
    right: int
    decisions: int
    result: DayResult | None
    earlier: dict[date, bool]  # whether each is finished


class DailyPage(TableOwner):
    scores_first_try = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._sitting: Sitting | None = None
        self._attempt = Attempt(visit.today)
        self._hand = 0  # on the table; one past the last is the result
        self._last_used = visit.today  # when the hands were opened, or a move was last made

    @property
    def sitting(self) -> Sitting | None:
        return self._sitting

    def handle(self, message: object) -> None:
        if not self.shown:
            return
        visit, attempt = self.visit, self._attempt
        names_a_day = "day" in visit.address.link.params
        match message:
            case Arrived() | SavesReplaced():
                in_link = visit.address.link.read("day", partial(parse_day, today=visit.today))
                self._open(in_link or self._day_to_play)
            case StorageChanged() if self._saved(attempt.day) != attempt:
                self._open(attempt.day)
            case Focused() if self._last_used != visit.today and not names_a_day:
                self._open(self._day_to_play)  # the tab was left open overnight
            case OpenToday():
                visit.address.change({"day": None})
                self._open(visit.today)
            case ShareDay():
                params = {"page": "daily", "day": str(attempt.day)}
                visit.copy_link(params, "daily-share", attempt.to_share())

    @property
    def _day_to_play(self) -> date:
        return day_to_play(self.visit.store.get(ATTEMPTS), self.visit.today)

    @property
    def _counts(self) -> bool:
        return self._attempt.can_count(dealt_on=self._last_used, today=self.visit.today)

    def _saved(self, day: date) -> Attempt:
        attempt = self.visit.store.get(ATTEMPTS).get(day, Attempt(day))
        if attempt.is_possible:
            return attempt
        problem = f"The saved moves of {day} do not fit its hands, so that day starts again."
        self.visit.notices.show(problem)
        return Attempt(day)

    def _open(self, day: date) -> None:
        self._attempt, self._last_used = self._saved(day), self.visit.today
        self._deal(sum(hand.over for hand in self._attempt.hands))
        if self._sitting:
            # With no events to play out, the whole table is drawn afresh, whatever it last showed.
            self._sitting.take_events()

    def _deal(self, hand: int) -> None:
        day, moves = self._attempt.day, self._attempt.moves_in(hand)
        self._hand = hand
        self._sitting = sitting_after(day, hand, moves) if hand < HANDS else None

    def press(self, button: Pressable) -> None:
        decision = self.visit.table.decision
        if self._saved(self._attempt.day) != self._attempt:  # another tab has played on
            self._open(self._attempt.day)
        elif button is Move.DEAL:
            self._deal(self._hand + 1)
        elif decision and isinstance(button, Move):
            self._save_move(decision, button)
            self.play(button)

    def _save_move(self, decision: Decision, move: Move) -> None:
        """A move is saved before it is made, so neither a reload nor another tab can undo it."""
        visit, attempt = self.visit, self._attempt.after(self._hand, move, counts=self._counts)
        self._attempt, self._last_used = attempt, visit.today
        visit.store.put(ATTEMPTS, visit.store.get(ATTEMPTS) | {attempt.day: attempt})
        if not attempt.judged_moves[-1].right:
            visit.use(Mastery).note_mistake(decision, move)

    def controls(self, table: View, pausing: bool) -> Controls:
        label = "Next hand" if self._hand < HANDS - 1 else "See how you did"
        go_on = Button(label, shown=not table.in_progress, enabled=not pausing)
        return Controls({**move_buttons(table), Move.DEAL: go_on}, table.remark)

    def view(self) -> DailyView:
        attempt, moves = self._attempt, self._attempt.judged_moves
        finished = {day for day, each in self.visit.store.get(ATTEMPTS).items() if each.finished}
        earlier = (attempt.day - back * ONE_DAY for back in range(1, _EARLIER_DAYS + 1))
        return DailyView(
            day=attempt.day,
            today=self.visit.today,
            counts=self._counts,
            hand=self._hand,
            marks=tuple(hand.right for hand in attempt.hands if hand.over),
            right=sum(move.right for move in moves),
            decisions=len(moves),
            result=None if self._sitting else self._result(),
            earlier={day: day in finished for day in earlier if day.year >= FIRST_YEAR},
        )

    def _result(self) -> DayResult:
        return DayResult(
            mistakes=tuple(move for move in self._attempt.judged_moves if not move.right),
            streak=streak(self.visit.store.get(ATTEMPTS), self.visit.today),
            line=self._attempt.to_share(),
            copied=self.visit.copied == "daily-share",
        )


PANEL = DailyPage
