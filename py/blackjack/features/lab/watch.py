"""Watch it play: a graded strategy plays one shoe on the real table."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.app.browser_api import Timer
from blackjack.app.table.view import Button, Buttons, Comment, Controls, move_buttons
from blackjack.app.visit import Visit
from blackjack.features.lab.messages import WatchedMove
from blackjack.formats import numbers
from blackjack.play.decision import Decision, decision_at
from blackjack.play.settings import PACES
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import TABLES, Move, Rules
from blackjack.rules.supply import is_spent

_FEWEST_ROUNDS = 10  # some rules shuffle after every round
_BEFORE_A_MOVE, _AFTER_A_ROUND = 2, 4  # waits, as multiples of the dealer's pace


class WatchView(NamedTuple):
    says: str
    button: str


class Watch:
    def __init__(self, visit: Visit, rules: Rules, ask: Callable[[Decision], None]) -> None:
        """`ask` asks the strategy for its move, which must then be given to `play`."""
        self._visit, self._ask = visit, ask
        self.sitting = Sitting(TABLES["casino"].with_rules(rules), visit.rng.randrange(10**9))
        self.paused = False
        self._chips = self.sitting.round.bankroll
        self._timer: Timer | None = None
        self._asking: Decision | None = None
        self._judged: dict[Decision, WatchedMove] = {}

    @property
    def over(self) -> bool:
        sitting, round = self.sitting, self.sitting.round
        if round.in_progress or sitting.record.rounds < _FEWEST_ROUNDS:
            return sitting.broke
        return sitting.broke or is_spent(round.table, round.shoe)

    def carry_on(self) -> None:
        """Plan the next deal or move, unless one is on its way or it is the dealer's turn."""
        round = self.sitting.round
        if self._timer or self._asking or self.paused or self.over or not round.legal_moves:
            return
        paces = _AFTER_A_ROUND if round.result else _BEFORE_A_MOVE if round.in_progress else 0
        # At the instant speed there would be nothing to watch, unless a link asks for just that.
        pace = self._visit.pace or (0 if self._visit.first_link.pace == 0 else PACES["fast"])
        self._timer = self._visit.later(paces * pace / 1000, self._act)

    def pause(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.paused, self._timer = True, None

    def pause_or_play(self) -> None:
        if self.paused:
            self.paused = False
        else:
            self.pause()

    def play(self, watched: WatchedMove) -> None:
        if self._asking:
            self._judged[self._asking], self._asking = watched, None
            self.sitting.play(watched.move)

    def _act(self) -> None:
        self._timer = None
        decision = decision_at(self.sitting.round)
        if decision is None:
            self.sitting.deal()
        elif decision.is_insurance:
            self.sitting.play(Move.DECLINE)
        else:
            self._asking = decision
            self._ask(decision)

    def controls(self, table: View) -> Controls:
        """The buttons are the strategy's, and each of its moves is set beside the chart's."""
        verdicts = [
            verdict(decision, watched)
            for decision, _ in table.made
            if (watched := self._judged.get(decision))
            # Rightly playing on, when early surrender is offered, is not worth a line.
            if not (watched.move is Move.DECLINE and watched.right)
        ]
        deal = Button(table.table.deal_label, shown=not table.in_progress, enabled=False)
        buttons: Buttons = {**move_buttons(table, enabled=()), Move.DEAL: deal}
        return Controls(buttons, table.remark, verdicts=tuple(verdicts))

    def view(self) -> WatchView:
        round = self.sitting.round
        chips = round.opening_bankroll if round.in_progress else round.bankroll
        rounds = numbers.counted(self.sitting.record.rounds, "round")
        score = f"{numbers.signed_chips(chips - self._chips)} chips after {rounds}."
        if self.over:
            advice = "One shoe is mostly luck, so judge the strategy by its house edge."
            return WatchView(f"{score} {advice}", "Another shoe")
        says = f"It bets {self.sitting.bet} chips a round, and nothing is saved."
        says = f"{score} {says}" if self.sitting.record.rounds else says
        return WatchView(says, "Carry on" if self.paused else "Pause")


def verdict(decision: Decision, watched: WatchedMove) -> Comment:
    move, chart_move, right = watched
    did, usual = ("play on" if each is Move.DECLINE else each for each in (move, chart_move))
    said = f"{did.capitalize()} with {decision.holding}"
    if move is chart_move:
        return Comment(right, f"{said}.")
    if right:
        return Comment(right, f"{said}: right with these cards, though {usual} is usual.")
    return Comment(right, f"{said}: basic strategy says {usual}.")
