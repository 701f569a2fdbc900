"""The coach: a hint and verdicts on the table, and beside it a bar for every legal move."""

from typing import NamedTuple

from blackjack.app.services.by_count import ByCount
from blackjack.app.services.charts import Charts
from blackjack.app.services.grader import Grader
from blackjack.app.services.prices import Prices
from blackjack.app.services.shared_jobs import ProgressView
from blackjack.app.table.actions import ShowHint
from blackjack.app.table.owner import Commentator
from blackjack.app.table.view import (
    Comment,
    label,
)
from blackjack.app.visit import Visit
from blackjack.coaching import coach
from blackjack.coaching.by_count import IndexPlay
from blackjack.coaching.charts import chart_move
from blackjack.coaching.coach import Verdict
from blackjack.coaching.price import Price
from blackjack.coaching.reasons import Reason
from blackjack.counting.count import signed
from blackjack.play.decision import Decision
from blackjack.play.view import View
from blackjack.rules import Move

_THINKING = "Thinking…"
_NO_INDICES = "The coach needs these rules' indices."
_FAILED = "The coach's worker failed. You can play on, or start it again."


class Bar(NamedTuple):
    move: Move
    label: str
    value: float  # in units of the first bet
    gain: float  # the same, but even money includes the hand that it is offered for
    advised: bool
    played: bool


class CoachView(NamedTuple):
    mode: str
    grading: str
    decision: Decision | None  # the one that it speaks of
    right: bool | None  # None until the move is made and graded
    says: str
    reason: str
    bet: int
    bars: tuple[Bar, ...]
    note: str
    failed: bool
    work: ProgressView | None  # until the chart and any indices are known


class Coach(Commentator):
    gives_hints = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts, self._prices = visit.use(Charts), visit.use(Prices)
        self._by_count = visit.use(ByCount)
        visit.use(Grader)
        self._asked_about: Decision | None = None

    def handle(self, message: object) -> None:
        if isinstance(message, ShowHint):
            self._asked_about = self.visit.table.decision

    def update(self) -> None:
        table, jobs = self.visit.table, self.visit.jobs
        on = self.shown and self.visit.settings.coach != "off"
        if on and not jobs.failed:
            jobs.wake()
        # The decision to come is priced while the player thinks, to be ready with the move.
        wanted = [decision for decision, _ in table.made] if on else []
        if table.decision and (on or (self._hinting and not self._advice(table.decision))):
            wanted.append(table.decision)
        counting = self.visit.settings.grading == "count" and (on or bool(self._hinting))
        dealt = [table.table.rules] if counting else []  # an index needs the round's own chart
        self._by_count.figures.want(self, dealt)
        self._charts.want(self, [table.next_table.rules, *dealt] if on else dealt)
        self._prices.want(self, wanted)

    @property
    def _hinting(self) -> Decision | None:
        facing = self.visit.table.decision
        asked = self.visit.settings.coach == "before" or facing == self._asked_about
        return facing if asked else None

    def _price(self, decision: Decision) -> Price | None:
        price, counting = self._prices.get(decision), self.visit.settings.grading == "count"
        return self._by_count.added_to(price, decision) if counting else price

    def _index_play(self, decision: Decision) -> IndexPlay | None:
        if self.visit.settings.grading != "count":
            return None
        price = self._price(decision)
        return price.by_count if price else self._by_count.play(decision)

    def _advice(self, decision: Decision) -> Move | None:
        """A known chart answers without the worker."""
        grading = self.visit.settings.grading
        if play := self._index_play(decision):
            return play.move
        if price := self._price(decision):
            return coach.advice(price, grading)
        chart = self._charts.get(decision.rules)
        return chart_move(chart, decision) if chart and grading == "chart" else None

    def _verdict(self, decision: Decision, move: Move) -> Verdict | None:
        if price := self._price(decision):
            return coach.grade(price, move, self.visit.settings.grading)
        advised = self._advice(decision)
        return Verdict(advised, move is advised, None) if advised else None

    def _hint(self, decision: Decision) -> str:
        advised = self._advice(decision)
        return coach.hint(decision, advised) if advised else self._waiting

    def _reason(self, decision: Decision, made: Move | None = None) -> Reason | None:
        """An index's or the chart's, unless the coach advises another move."""
        if (play := self._index_play(decision)) and play.other:
            return Reason(play.move, play.rule, f"Here the count is {signed(play.true_count)}.")
        if not self.visit.table.shows_totals:
            return None  # it would tell the total
        chart = self._charts.get(decision.rules)
        reason = chart and self._charts.reasons(chart).for_decision(decision, made)
        return reason if reason and reason.move is self._advice(decision) else None

    @property
    def _waiting(self) -> str:
        if self.visit.jobs.failed:
            return _FAILED
        figures, rules = self._by_count.figures, self.visit.table.table.rules
        coming = figures.get(rules) or figures.is_coming(rules)
        return _THINKING if coming or self.visit.settings.grading != "count" else _NO_INDICES

    def hint(self) -> tuple[str, str] | None:
        if not (decision := self._hinting):
            return None
        reason = self._reason(decision)
        return self._hint(decision), reason.rule if reason else ""

    def comments_on_moves(self, table: View) -> tuple[Comment, ...]:
        return tuple(
            Comment(verdict.right, coach.short_comment(decision, move, verdict, table.bet))
            for decision, move in (table.made if self.visit.settings.coach != "off" else ())
            if (verdict := self._verdict(decision, move))
        )

    def view(self) -> CoachView:
        visit, settings, table = self.visit, self.visit.settings, self.visit.table
        decision, played, verdict, says = self._hinting, None, None, ""
        if settings.coach == "off":
            decision = None
        elif decision:
            says = self._hint(decision)
        elif table.made:
            decision, played = table.made[-1]
            verdict = self._verdict(decision, played)
            says = coach.comment(decision, played, verdict, table.bet) if verdict else self._waiting
        else:
            says = f"The coach prices each move {settings.coach} you make it."
        bars, note = self._bars(decision, played) if decision else ((), "")
        return CoachView(
            settings.coach,
            settings.grading,
            decision,
            verdict.right if verdict else None,
            _FAILED if visit.jobs.failed and says else says,
            str((decision and self._reason(decision, played)) or ""),
            table.bet,
            bars,
            note,
            visit.jobs.failed,
            self._work(),
        )

    def _work(self) -> ProgressView | None:
        """On the chart, and then on the indices."""
        visit, rules = self.visit, self.visit.table.next_table.rules
        if visit.jobs.failed:
            return None
        if chart_progress := self._charts.progress_view(rules):
            return chart_progress
        counting = visit.settings.grading == "count"
        return self._by_count.figures.progress_view(visit.table.table.rules) if counting else None

    def _bars(self, decision: Decision, played: Move | None) -> tuple[tuple[Bar, ...], str]:
        price, grading = self._price(decision), self.visit.settings.grading
        if price is None:
            return (), ""
        advised = coach.advice(price, grading)
        natural = 1 - price.values[Move.INSURE] if decision.is_even_money else 0
        bars = (
            Bar(
                move, label(move, decision), value, value + natural, move is advised, move is played
            )
            for move, value in price.values.items()
        )
        note = f"Expected chips on a bet of {self.visit.table.bet}"
        if not decision.is_insurance:
            note += f". The dealer busts {price.dealer_bust:.0%}"
        elif not decision.is_even_money:
            note += ", from the insurance alone"
        return tuple(bars), f"{note}. {coach.disagreement(decision, price, grading)}".strip()


PANEL = Coach
