"""A plan's trips, which the worker plays."""

from typing import Any, NamedTuple

from blackjack.app.services.charts import Charts
from blackjack.app.services.shared_jobs import SharedJobs
from blackjack.app.services.worker import JobFunction
from blackjack.counting import Indices, Plan
from blackjack.counting.trips import FULL, ROUGH, Compared, compared_steps
from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import read_record, write_record
from blackjack.odds.chart import Chart
from blackjack.odds.steps import Steps


class TripsQuestion(NamedTuple):
    plan: Plan
    indices: Indices | None = None  # if the plan follows them
    rough: bool = False  # a quick answer with wide margins, to show until the full one is ready


class TripJobs(SharedJobs[TripsQuestion, Compared]):
    """Ask only once the chart for the plan's rules is ready."""

    subject = "how your trips end"

    def job_for(self, question: TripsQuestion) -> tuple[JobFunction, dict[str, object]]:
        chart = self.visit.use(Charts).get(question.plan.rules)
        assert chart
        return trips_job, {"question": write_record(question), "chart": chart.to_json()}

    def read(self, question: TripsQuestion, reply: Any) -> Compared:
        return read_record(Compared, reply)


def trips_job(request: JsonObject) -> Steps[object]:
    plan, indices, rough = read_record(TripsQuestion, request.child("question"))
    chart = Chart.from_json(request.child("chart").raw)
    compared = yield from compared_steps(plan, chart, indices, ROUGH if rough else FULL)
    return write_record(compared)
