"""The indices and each count's edge for any rules, shared by the panels that want them."""

from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from blackjack.app.panel import Panel
from blackjack.app.services.cache_by_rules import CacheByRules
from blackjack.app.services.shared_jobs import Retry, SharedJobs
from blackjack.app.services.worker import JobFunction
from blackjack.app.visit import Visit
from blackjack.counting.compute import counting_odds_steps
from blackjack.counting.counting_odds import CountingOdds, preset_counting_odds
from blackjack.formats.json_reader import JsonObject
from blackjack.rules import Rules


class ToggleFigures:
    """Cancel the work on the figures, or take it up."""


class ProgressView(NamedTuple):
    status: str
    progress: float | None  # None while no work is under way


class CountingJobs(SharedJobs[Rules, CountingOdds]):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._known = CacheByRules(
            visit.store, "counting", preset_counting_odds, CountingOdds.from_json
        )

    def get(self, question: Rules) -> CountingOdds | None:
        return self._known.find(question)

    def want(self, panel: Panel, questions: Iterable[Rules]) -> None:
        super().want(panel, map(_at_any_depth, questions))

    def is_coming(self, question: Rules) -> bool:
        return super().is_coming(_at_any_depth(question))

    def handle(self, message: object) -> None:
        super().handle(message)
        if isinstance(message, ToggleFigures):
            if not self.progress:
                self.visit.send(Retry())
            for rules in list(self.progress):
                self.cancel(rules)

    def work(self, rules: Rules) -> ProgressView | None:
        """What to show until the figures are there."""
        if self.get(rules):
            return None
        if (progress := self.progress.get(_at_any_depth(rules))) is not None:
            return ProgressView("Working out these rules at each count…", round(progress, 2))
        failed = ": the work failed" if self.visit.jobs.failed else ""
        return ProgressView(f"These rules are not worked out{failed}.", None)

    def _job(self, question: Rules) -> tuple[JobFunction, dict[str, object]]:
        return figures_job, {"rules": question.params()}

    def _keep(self, question: Rules, answer: Any) -> None:
        self._known.keep(question, answer)


def figures_job(request: JsonObject) -> Generator[float, None, object]:
    figures = yield from counting_odds_steps(request.rules("rules"))
    return figures.to_json()


def _at_any_depth(rules: Rules) -> Rules:
    """So that a change of penetration does not start the work again."""
    return replace(rules, penetration=0)
