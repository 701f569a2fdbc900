"""Watch it play: a graded strategy plays a practice shoe on the real table."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.app.browser_api import Timer
from blackjack.app.services.charts import Charts
from blackjack.app.table.view import (
    Button,
    Buttons,
    Comment,
    Controls,
    move_buttons,
)
from blackjack.app.visit import Visit
from blackjack.coaching.charts import chart_move
from blackjack.formats import numbers
from blackjack.play.decision import Decision, decision_at
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import TABLES, Move, Rules
from blackjack.rules.supply import is_spent

_FEWEST_ROUNDS = 10  # some rules shuffle after every round
_BEFORE_A_MOVE, _AFTER_A_ROUND = 2, 4  # paces


class WatchView(NamedTuple):
    says: str
    button: str


class Watch:
    def __init__(self, visit: Visit, rules: Rules, ask: Callable[[Decision], None]) -> None:
        """`ask` must see that `play` gets the strategy's move."""
        self._visit, self.rules, self._ask = visit, rules, ask
        self.sitting = Sitting(TABLES["casino"].with_rules(rules), visit.rng.randrange(10**9))
        self.paused = False
        self._chips = self.sitting.round.bankroll
        self._timer: Timer | None = None
        self._asking = False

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
        self._timer = self._visit.later(paces * self._visit.pace / 1000, self._act)

    def pause(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.paused, self._timer = True, None

    def play(self, move: Move) -> None:
        self._asking = False
        self.sitting.play(move)

    def _act(self) -> None:
        self._timer = None
        decision = decision_at(self.sitting.round)
        if decision is None:
            self.sitting.deal()
        elif decision.is_insurance:
            self.play(Move.DECLINE)
        else:
            self._asking = True
            self._ask(decision)

    def controls(self, table: View) -> Controls:
        """The buttons are the strategy's, and each of its moves is set beside the chart's."""
        chart = self._visit.use(Charts).get(self.rules)
        verdicts = [
            _verdict(decision, move, basic)
            for decision, move in table.made
            if chart and not decision.is_insurance and (basic := chart_move(chart, decision))
            if not move is basic is Move.DECLINE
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
            return WatchView(f"{score} One shoe is mostly luck: trust the grade.", "Another shoe")
        says = f"It bets {self.sitting.bet}, and nothing is saved."
        says = f"{score} {says}" if self.sitting.record.rounds else says
        return WatchView(says, "Carry on" if self.paused else "Pause")


def _verdict(decision: Decision, move: Move, basic: Move) -> Comment:
    did, should = ("play on" if each is Move.DECLINE else each for each in (move, basic))
    said = f"{did.capitalize()} with {decision.holding}"
    text = f"{said}." if move is basic else f"{said}: the chart says {should}."
    return Comment(move is basic, text)
