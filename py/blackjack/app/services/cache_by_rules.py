"""Answers that take seconds and depend only on the house rules, so they are worth storing."""

from functools import lru_cache
from typing import Any, TypeVar

from blackjack.app.services.shared_jobs import SharedJobs
from blackjack.app.visit import Visit
from blackjack.formats.json_reader import read_json
from blackjack.odds.chart import chart_key
from blackjack.rules import BadInput, Rules
from blackjack.saves.save import compact

REMEMBERED = 12  # how many answers of each kind the browser stores

A = TypeVar("A")


class CacheByRules(SharedJobs[Rules, A]):
    """The presets' answers come with the site, and the last few others are kept in the browser."""

    prefix: str  # each stored answer's name begins with this

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._find = lru_cache(REMEMBERED)(self._ready_made_or_stored)

    def ready_made(self, rules: Rules) -> A | None:
        """The answer that comes with the site, if these rules are a preset."""
        raise NotImplementedError

    def get(self, question: Rules) -> A | None:
        return self._find(question)

    def keep(self, question: Rules, reply: Any) -> None:
        store, names = self.visit.store, self._names()
        for name in names[: 1 - REMEMBERED]:
            store.write(name, None)
        # Each name has a serial number, so that the oldest sorts first.
        serial = int(names[-1].split(":")[1]) + 1 if names else 0
        store.write(f"{self.prefix}:{serial:06}:{chart_key(question)}", compact(reply))
        self._find.cache_clear()

    def _names(self) -> list[str]:
        names = self.visit.store.names(f"{self.prefix}:")
        return [name for name in names if name.split(":")[1].isdecimal()]

    def _ready_made_or_stored(self, rules: Rules) -> A | None:
        if answer := self.ready_made(rules):
            return answer
        store = self.visit.store
        for name in self._names():
            if name.endswith(f":{chart_key(rules)}"):
                try:
                    return self.read(rules, read_json(store.read(name) or ""))
                except BadInput:
                    store.write(name, None)  # nothing is lost, since it can be computed again
        return None
