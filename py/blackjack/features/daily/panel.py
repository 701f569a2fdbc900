"""Today's hands: ten on the table, and then the day's result."""

from datetime import date, timedelta
from typing import NamedTuple

from blackjack.app.actions import Arrived, Focused, SavesReplaced, StorageChanged
from blackjack.app.services.mastery import Mastery
from blackjack.app.table.actions import Pressable
from blackjack.app.table.owner import TableOwner
from blackjack.app.table.view import (
    Button,
    Controls,
    move_buttons,
)
from blackjack.app.visit import Visit
from blackjack.features.daily import hands as daily
from blackjack.features.daily.hands import ATTEMPTS, HANDS, Attempt, Graded
from blackjack.play.decision import Decision
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import BadInput, Move

_EARLIER_DAYS = 7


class ShareDay:
    """Copy the day's result."""


class Result(NamedTuple):
    mistakes: tuple[Graded, ...]
    streak: int
    counts: bool  # towards the streak
    line: str
    copied: bool


class DailyView(NamedTuple):
    day: date
    is_today: bool
    hand: int
    marks: tuple[bool, ...]  # whether each hand that is over was played right
    right: int
    decisions: int
    says: str
    result: Result | None
    earlier: tuple[tuple[date, bool], ...]  # and whether each is finished


class DailyPage(TableOwner):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._sitting: Sitting | None = None
        self._attempt = Attempt(visit.today)
        self._hand = 0  # on the table; one past the last is the result

    @property
    def sitting(self) -> Sitting | None:
        return self._sitting

    def handle(self, message: object) -> None:
        if not self.shown:
            return
        attempt, link = self._attempt, self.visit.address.link
        match message:
            case Arrived() | SavesReplaced():
                self._open(link.read("day", self._past_day) or self.visit.today)
            case StorageChanged() if self._saved(attempt.day) != attempt:
                self._open(attempt.day)
            case Focused() if "day" not in link.params and attempt.day != self.visit.today:
                if attempt.finished or not attempt.moves:
                    self._open(self.visit.today)  # the tab was left open overnight
            case ShareDay():
                params = {"page": "daily", "day": str(attempt.day)}
                self.visit.copy_link(params, "daily-share", attempt.to_share())

    def _past_day(self, text: str) -> date:
        day = daily.read_day(text)
        if day > self.visit.today:
            raise BadInput(f"the hands of {day} open on that day, so these are today's")
        return day

    def _saved(self, day: date) -> Attempt:
        attempt = self.visit.store.get(ATTEMPTS).get(day, Attempt(day))
        if attempt.is_possible:
            return attempt
        self.visit.notices.show(
            f"The saved moves of {day} do not fit its hands, so it starts anew."
        )
        return Attempt(day)

    def _open(self, day: date) -> None:
        self._attempt = self._saved(day)
        self._deal(sum(hand.over for hand in self._attempt.hands))

    def _deal(self, hand: int) -> None:
        day, moves = self._attempt.day, self._attempt.moves_in(hand)
        self._hand = hand
        self._sitting = daily.sitting_after(day, hand, moves) if hand < HANDS else None
        if self._sitting and moves:
            self._sitting.take_events()  # they happened on an earlier visit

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
        visit = self.visit
        attempt = self._attempt = self._attempt.after(self._hand, move, visit.today)
        visit.store.put(ATTEMPTS, visit.store.get(ATTEMPTS) | {attempt.day: attempt})
        if not attempt.graded[-1].right:
            visit.use(Mastery).note_mistake(decision, move)

    def controls(self, table: View, pausing: bool) -> Controls:
        label = "Next hand" if self._hand < HANDS - 1 else "See how you did"
        go_on = Button(label, shown=not table.in_progress, enabled=not pausing)
        return Controls({**move_buttons(table), Move.DEAL: go_on}, table.remark)

    def view(self) -> DailyView:
        attempt, today = self._attempt, self.visit.today
        attempts, graded = self.visit.store.get(ATTEMPTS), attempt.graded
        result = Result(
            tuple(move for move in graded if not move.right),
            daily.streak(attempts, today),
            attempt.on_the_day,
            attempt.to_share(),
            self.visit.copied == "daily-share",
        )
        days = [attempt.day - timedelta(back) for back in range(1, _EARLIER_DAYS + 1)]
        days = [day for day in days if day.year >= daily.FIRST_YEAR]
        return DailyView(
            attempt.day,
            attempt.day == today,
            self._hand,
            tuple(hand.right for hand in attempt.hands if hand.over),
            sum(move.right for move in graded),
            len(graded),
            self._words(),
            None if self._sitting else result,
            tuple((day, day in attempts and attempts[day].finished) for day in days),
        )

    def _words(self) -> str:
        hands = self._attempt.hands
        if not self._sitting:
            return ""
        if self._hand < len(hands) and hands[self._hand].over:
            if hands[self._hand].right:
                return "Well played, whatever the cards did."
            return "There was a better move. You will see why at the end."
        if self._hand:
            return "What is your move?"
        return "Ten hands, the same for everyone. Decisions score, not luck. Your first try counts."


PANEL = DailyPage
