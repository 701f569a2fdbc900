"""What takes seconds to compute for a set of rules: the presets', and the last few others."""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

from blackjack.formats.json_reader import read_json
from blackjack.odds.chart import chart_key
from blackjack.rules import BadInput, Rules
from blackjack.saves.save import compact
from blackjack.saves.store import Store

REMEMBERED = 12

T = TypeVar("T")


class CacheByRules(Generic[T]):
    def __init__(
        self,
        store: Store,
        kind: str,
        preset: Callable[[Rules], T | None],
        from_json: Callable[[object], T],
    ) -> None:
        self._store, self._prefix, self._from_json = store, f"{kind}:", from_json
        self.find = lru_cache(REMEMBERED)(lambda rules: preset(rules) or self._saved(rules))

    def keep(self, rules: Rules, data: object) -> None:
        names = self._names()
        for name in names[: 1 - REMEMBERED]:
            self._store.write(name, None)
        # The names sort by age.
        age = int(names[-1].split(":")[1]) + 1 if names else 0
        self._store.write(f"{self._prefix}{age:06}:{chart_key(rules)}", compact(data))
        self.find.cache_clear()

    def _names(self) -> list[str]:
        return [n for n in self._store.names(self._prefix) if n.split(":")[1].isdecimal()]

    def _saved(self, rules: Rules) -> T | None:
        for name in self._names():
            if name.endswith(f":{chart_key(rules)}"):
                try:
                    return self._from_json(read_json(self._store.read(name) or ""))
                except BadInput:
                    self._store.write(name, None)  # nothing is lost: it can be computed again
        return None
