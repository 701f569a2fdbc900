"""The strategy chart and the house edge for any rules."""

from typing import Any

from blackjack.app.services.cache_by_rules import CacheByRules
from blackjack.app.services.worker import JobFunction
from blackjack.coaching.charts import chart_job
from blackjack.coaching.reasons import Reasons
from blackjack.formats.numbers import percent
from blackjack.odds.chart import Chart, preset_chart
from blackjack.rules import Rules


class Charts(CacheByRules[Chart]):
    subject = "the chart and house edge for these rules"
    prefix = "chart"
    _reasons: Reasons | None = None

    def ready_made(self, rules: Rules) -> Chart | None:
        return preset_chart(rules)

    def job_for(self, question: Rules) -> tuple[JobFunction, dict[str, object]]:
        return chart_job, {"rules": question.params()}

    def read(self, question: Rules, reply: Any) -> Chart:
        return Chart.from_json(reply)

    def reasons(self, chart: Chart) -> Reasons:
        if self._reasons is None or self._reasons.chart is not chart:
            self._reasons = Reasons(chart)
        return self._reasons

    def edge_in_words(self, rules: Rules) -> str:
        """A sentence that gives the house edge, or says why it is not ready."""
        if chart := self.get(rules):
            return f"The house edge is {percent(chart.house_edge_percent, 3)} with the best play."
        waiting = self.progress_view(rules)
        return waiting.status if waiting else ""
