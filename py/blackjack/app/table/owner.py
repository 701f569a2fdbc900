"""Whoever is on show owns the table: free play, a lesson, a drill or a watched strategy."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.app.panel import Panel
from blackjack.app.table.actions import Pressable
from blackjack.app.table.view import Comment, Controls
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import Move, Phase


class TableOwner(Panel):
    """A page that plays on the real table. It gets each press, and says what the table shows."""

    @property
    def sitting(self) -> Sitting | None:
        """The game on the table, or None while the page does not need the table."""
        raise NotImplementedError

    def press(self, button: Pressable) -> None:
        """Take a press of one of the buttons that `controls` has enabled."""

    def controls(self, table: View, pausing: bool) -> Controls:
        """`pausing` is true for a moment after a round, when a late tap must not deal again."""
        raise NotImplementedError

    def situation(self) -> object:
        return self.sitting and (self.sitting, self.sitting.round)

    def play(self, move: Move) -> None:
        self.change(lambda sitting: sitting.play(move))

    def step_dealer(self) -> None:
        self.change(self._move_dealer)

    def change(self, action: Callable[[Sitting], None]) -> None:
        if sitting := self.sitting:
            action(sitting)
            while not self.visit.pace and sitting.round.phase is Phase.DEALER:
                self._move_dealer(sitting)

    def _move_dealer(self, sitting: Sitting) -> None:
        if sitting.round.phase is Phase.DEALER:
            sitting.step()


class Task(NamedTuple):
    """Something to do before the next deal. Its label goes on the Deal button."""

    label: str
    action: object  # sent when that button is pressed


class Commentator(Panel):
    """A side panel that has something to say on the table in free play.

    Free play asks these questions as it makes its view, so none of them may change anything.
    """

    gives_hints = False

    def hint(self) -> tuple[str, str] | None:
        """The move to make, and the reason for it."""
        return None

    def comments_on_bet(self, table: View) -> tuple[Comment, ...]:
        return ()

    def comments_on_moves(self, table: View) -> tuple[Comment, ...]:
        return ()

    def task_before_deal(self) -> Task | None:
        return None
