"""The Hi-Lo indices, and the edge at each count, for any rules."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any

from blackjack.app.services.cache_by_rules import CacheByRules
from blackjack.app.services.worker import JobFunction
from blackjack.counting.compute import counting_odds_steps
from blackjack.counting.counting_odds import CountingOdds, preset_counting_odds
from blackjack.formats.json_reader import JsonObject
from blackjack.rules import Rules


class CountingJobs(CacheByRules[CountingOdds]):
    subject = "these rules at each count"
    prefix = "counting"

    def ready_made(self, rules: Rules) -> CountingOdds | None:
        return preset_counting_odds(rules)

    def simplest(self, question: Rules) -> Rules:
        """A change of penetration does not start the work again."""
        return replace(question, penetration=0)

    def job_for(self, question: Rules) -> tuple[JobFunction, dict[str, object]]:
        return counting_odds_job, {"rules": question.params()}

    def read(self, question: Rules, reply: Any) -> CountingOdds:
        return CountingOdds.from_json(reply)


def counting_odds_job(request: JsonObject) -> Generator[float, None, object]:
    odds = yield from counting_odds_steps(request.rules("rules"))
    return odds.to_json()
