"""What each move of a decision is worth."""

from typing import Any

from blackjack.app.services.charts import Charts
from blackjack.app.services.shared_jobs import SharedJobs
from blackjack.app.services.worker import JobFunction
from blackjack.app.visit import Visit
from blackjack.coaching.charts import chart_move
from blackjack.coaching.price import Price, price_job, price_request, read_price
from blackjack.formats.json_reader import JsonObject
from blackjack.play.decision import Decision


class Prices(SharedJobs[Decision, Price]):
    subject = "the value of each move"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts = visit.use(Charts)

    def job_for(self, question: Decision) -> tuple[JobFunction, dict[str, object]]:
        chart = self._charts.get(question.rules)
        return price_job, price_request(question, chart_move(chart, question) if chart else None)

    def read(self, question: Decision, reply: Any) -> Price:
        return read_price(JsonObject(reply), question)
