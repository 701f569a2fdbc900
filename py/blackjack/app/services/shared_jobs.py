"""Charts and prices from the worker, shared by the panels that want them."""

from collections.abc import Hashable, Iterable
from functools import partial
from typing import Any, Generic, TypeVar

from blackjack.app.panel import Panel
from blackjack.app.services.cache_by_rules import CacheByRules
from blackjack.app.services.jobs import WORKER_FAILED, Job
from blackjack.app.services.worker import JobFunction
from blackjack.app.visit import Visit
from blackjack.coaching.charts import chart_job, chart_move
from blackjack.coaching.price import Price, price_job, price_request
from blackjack.coaching.reasons import Reasons
from blackjack.formats.json_reader import JsonObject
from blackjack.odds.chart import Chart, preset_chart
from blackjack.play.decision import Decision
from blackjack.rules import Rules

Q = TypeVar("Q", bound=Hashable)
A = TypeVar("A")


class Retry:
    """Start the worker again, and take up what was cancelled."""


class SharedJobs(Panel, Generic[Q, A]):
    """One job for each question that some panel wants answered, and none for any other.

    An answer is looked up by its own question, so a late one cannot land on another hand.
    """

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.progress: dict[Q, float] = {}  # of the jobs under way
        self.dropped: set[Q] = set()  # cancelled by the player, or refused by the worker
        self._jobs: dict[Q, Job] = {}
        self._wanted: dict[Panel, list[Q]] = {}

    def get(self, question: Q) -> A | None:
        raise NotImplementedError

    def _job(self, question: Q) -> tuple[JobFunction, dict[str, object]]:
        raise NotImplementedError

    def _keep(self, question: Q, answer: Any) -> None:
        raise NotImplementedError

    @property
    def wanted(self) -> list[Q]:
        return [question for questions in self._wanted.values() for question in questions]

    def want(self, panel: Panel, questions: Iterable[Q]) -> None:
        """All that this panel wants now. The last is answered first."""
        self._wanted[panel] = list(questions)
        wanted = self.wanted
        for question in [each for each in self._jobs if each not in wanted]:
            self._end(question)
        for question in self._wanted[panel]:
            if self.is_coming(question) and question not in self._jobs:
                self.progress[question] = 0.0
                self._jobs[question] = self.visit.jobs.start(
                    *self._job(question),
                    done=partial(self._done, question),
                    failed=partial(self._failed, question),
                    progress=partial(self.progress.__setitem__, question),
                )

    def is_coming(self, question: Q) -> bool:
        """Whether it is unanswered, but will be answered if it is wanted."""
        return not (self.get(question) or self.visit.jobs.failed or question in self.dropped)

    def cancel(self, question: Q) -> None:
        self.dropped.add(question)
        if question in self._jobs:
            self._end(question)

    def handle(self, message: object) -> None:
        if isinstance(message, Retry):
            self.visit.jobs.failed = False
            self.dropped.clear()

    def _end(self, question: Q) -> None:
        self._jobs.pop(question).cancel()
        del self.progress[question]

    def _done(self, question: Q, answer: Any) -> None:
        self._end(question)
        self._keep(question, answer)

    def _failed(self, question: Q, cause: str) -> None:
        self._end(question) if cause == WORKER_FAILED else self.cancel(question)


class Charts(SharedJobs[Rules, Chart]):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._known = CacheByRules(visit.store, "chart", preset_chart, Chart.from_json)
        self._reasons: Reasons | None = None

    def get(self, question: Rules) -> Chart | None:
        return self._known.find(question)

    def _job(self, question: Rules) -> tuple[JobFunction, dict[str, object]]:
        return chart_job, {"rules": question.params()}

    def _keep(self, question: Rules, answer: Any) -> None:
        self._known.keep(question, answer)

    def reasons(self, chart: Chart) -> Reasons:
        if self._reasons is None or self._reasons.chart is not chart:
            self._reasons = Reasons(chart)
        return self._reasons

    def edge_in_words(self, rules: Rules) -> str:
        if chart := self.get(rules):
            return f"House edge {edge_text(chart.house_edge_percent)} with the best play."
        if rules in self.progress:
            return "Working out the chart and house edge for these rules…"
        return "The chart and house edge for these rules are not worked out."


class Prices(SharedJobs[Decision, Price]):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts = visit.panel(Charts)
        self._known: dict[Decision, Price] = {}

    def get(self, question: Decision) -> Price | None:
        return self._known.get(question)

    def _job(self, question: Decision) -> tuple[JobFunction, dict[str, object]]:
        chart = self._charts.get(question.rules)
        return price_job, price_request(question, chart_move(chart, question) if chart else None)

    def _keep(self, question: Decision, answer: Any) -> None:
        self._known = {each: self._known[each] for each in self.wanted if each in self._known}
        self._known[question] = Price.from_json(JsonObject(answer), question)


def edge_text(percent: float) -> str:
    return f"{percent:.3f}%".replace("-", "−")
