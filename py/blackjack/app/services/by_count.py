"""What grading by the count needs to know of the rules, shared by the coach and the grader.

A move is graded by the 18 best Hi-Lo indices, which are those that the course teaches.
"""

from functools import lru_cache

from blackjack.app.services.charts import Charts
from blackjack.app.services.counting_jobs import CountingJobs
from blackjack.app.services.service import Service
from blackjack.app.visit import Visit
from blackjack.coaching.by_count import IndexPlay
from blackjack.coaching.coach import advice
from blackjack.coaching.price import Price
from blackjack.counting.long_run import by_count
from blackjack.play.decision import Decision
from blackjack.rules import Move, Rules


class ByCount(Service):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts, self.odds = visit.use(Charts), visit.use(CountingJobs)
        self._remembered = lru_cache(32)(self._work_out)

    def play(self, decision: Decision) -> IndexPlay | None:
        """The move that the count calls for.

        It is None until the indices are ready. It is also None for a late surrender that the
        indices do not cover; `with_count_move` decides that one.
        """
        return None if _may_surrender_late(decision) else self._by_indices(decision)

    def _by_indices(self, decision: Decision) -> IndexPlay | None:
        is_ready = self._charts.get(decision.rules) and self.odds.get(decision.rules)
        return self._remembered(decision) if is_ready else None

    def _work_out(self, decision: Decision) -> IndexPlay | None:
        chart, odds = self._charts.get(decision.rules), self.odds.get(decision.rules)
        return IndexPlay.of(decision, chart, odds.indices.best()) if chart and odds else None

    def with_count_move(self, price: Price | None, decision: Decision) -> Price | None:
        """The price with the count's move, once both are known."""
        if not _may_surrender_late(decision):
            play = self._by_indices(decision)
        else:
            others = tuple(move for move in decision.legal if move is not Move.SURRENDER)
            play = self._by_indices(decision._replace(legal=others))
            if price and play and advice(price, "cards") is Move.SURRENDER:
                play = IndexPlay(Move.SURRENDER, play.true_count)
        return price._replace(by_count=play) if price and play else None

    def house_edge(self, rules: Rules, count: int) -> float | None:
        """In percent, for a round that starts at this true count."""
        if not (odds := self.odds.get(rules)):
            return None
        counts = by_count(odds, rules.penetration, deviations=True)
        return -min(counts, key=lambda at: abs(at.count - count)).edge_percent


def _may_surrender_late(decision: Decision) -> bool:
    """Whether the player has passed up an early surrender, and may still surrender late.

    Under such rules the surrender indices are for the early offer. So the late one is judged by the
    exact values for the cards left.
    """
    return decision.is_past_early_surrender and Move.SURRENDER in decision.legal
