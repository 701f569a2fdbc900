"""The coach's advice and verdicts on the round that is on the table, as far as they are known."""

from blackjack.app.services.by_count import ByCount
from blackjack.app.services.charts import Charts
from blackjack.app.services.prices import Prices
from blackjack.app.visit import Visit
from blackjack.coaching import coach
from blackjack.coaching.by_count import BetCheck, IndexPlay
from blackjack.coaching.charts import chart_move
from blackjack.coaching.coach import Verdict
from blackjack.coaching.entry import deal_of
from blackjack.coaching.exceptions import why_chart_differs
from blackjack.coaching.plan import PLAN
from blackjack.coaching.price import Price
from blackjack.coaching.reasons import DOING, Reason
from blackjack.coaching.round_grading import ROUND_GRADING, RoundGrading
from blackjack.counting.count import signed_count
from blackjack.play.decision import Decision
from blackjack.play.saved_sitting import SITTINGS
from blackjack.rules import Move, Phase, Round


def round_on_table(visit: Visit) -> Round:
    return visit.game_store.get(SITTINGS["casino"]).round


class Adviser:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._charts, self._prices = visit.use(Charts), visit.use(Prices)
        self._by_count = visit.use(ByCount)
        self.round_grading = RoundGrading()

    def follow_table(self) -> None:
        """A round keeps the plan that it was dealt under, and the grading of its first move."""
        visit, store = self._visit, self._visit.game_store
        round, saved = round_on_table(visit), store.get(ROUND_GRADING)
        chosen = visit.settings.grading
        if round.phase is Phase.IDLE:
            self.round_grading = RoundGrading(grading=chosen)
            return
        if saved.deal != deal_of(round):
            self.round_grading = RoundGrading(deal_of(round), chosen, visit.store.get(PLAN).bets)
        elif round.in_progress and not visit.table.made:
            self.round_grading = saved._replace(grading=chosen)
        else:
            self.round_grading = saved
        if self.round_grading != saved and visit.leads:
            store.put(ROUND_GRADING, self.round_grading)

    @property
    def grading(self) -> str:
        return self.round_grading.grading

    def bet_check(self) -> BetCheck | None:
        table, bets = self._visit.table, self.round_grading.bets
        if not (table.wager and bets and self.grading == "count"):
            return None
        return BetCheck.of(table.wager, bets, others=len({hand.spot for hand in table.others}))

    def price(self, decision: Decision) -> Price | None:
        price = self._prices.get(decision)
        return self._by_count.with_count_move(price, decision) if self.grading == "count" else price

    def advice(self, decision: Decision) -> Move | None:
        """A known chart answers without the worker."""
        if play := self._index_play(decision):
            return play.move
        if price := self.price(decision):
            return coach.advice(price, self.grading)
        chart = self._charts.get(decision.rules)
        return chart_move(chart, decision) if chart and self.grading == "chart" else None

    def verdict(self, decision: Decision, move: Move) -> Verdict | None:
        """Only the advised move is sure to be right. Any other waits for its price."""
        if price := self.price(decision):
            return coach.grade(price, move, self.grading)
        return Verdict(move, right=True, cost=None) if move is self.advice(decision) else None

    def reason(self, decision: Decision, made: Move | None = None) -> Reason | None:
        """Why the advised move is right, or why the move that was `made` is as good."""
        advised, price = self.advice(decision), self.price(decision)
        verdict = self.verdict(decision, made) if made else None
        if advised is None or (made and not verdict):
            return None
        best = made if made and verdict and verdict.right else advised
        if (play := self._index_play(decision)) and play.other:
            here = f"Here the true count is {signed_count(play.true_count)}."
            if best is not advised:
                here += f" With the very cards that are left, {DOING[best]} lost you nothing."
            return Reason(play.move, play.rule, here)
        if price and best is not price.basic:
            return Reason(best, "", why_chart_differs(decision, price.values, price.basic, best))
        chart = self._charts.get(decision.rules)
        if not (chart and self._visit.table.shows_totals):  # a rule of thumb would tell the total
            return None
        values = price.values if price else None
        reason = self._charts.reasons(chart).for_decision(decision, made, values)
        return reason if reason.move is advised else None

    def _index_play(self, decision: Decision) -> IndexPlay | None:
        if self.grading != "count":
            return None
        price = self.price(decision)
        return price.by_count if price else self._by_count.play(decision)
