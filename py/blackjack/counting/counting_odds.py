"""All that counting needs to know of one set of rules, and the presets' ready-made odds."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from blackjack.counting.average_shoe import PRICED_COUNTS
from blackjack.counting.index import Indices
from blackjack.counting.shares import COUNTS
from blackjack.formats.json_reader import JsonObject, read_json
from blackjack.formats.records import read_record, write_record
from blackjack.odds.chart import chart_key
from blackjack.odds.chart import preset_path as chart_path
from blackjack.rules import PRESETS, BadInput, Rules

FORMAT = 1


@dataclass(frozen=True, slots=True)
class CountingOdds:
    """Gains are the player's, in first bets. They hold for any rules with the same `chart_key`."""

    rules: Rules
    indices: Indices
    gains: tuple[float, ...]  # of a round played by the chart, at each of `PRICED_COUNTS`
    variances: tuple[float, ...]
    added_gains: tuple[float, ...]  # what the 18 best indices add, at each of `COUNTS`
    added_variances: tuple[float, ...]

    def check(self) -> None:
        priced, added = (self.gains, self.variances), (self.added_gains, self.added_variances)
        if {*map(len, priced)} != {len(PRICED_COUNTS)} or {*map(len, added)} != {len(COUNTS)}:
            raise BadInput("the odds do not hold one number for each count")
        if min(self.variances) <= 0 or any(abs(n) > 2 for each in priced + added for n in each):
            raise BadInput("the odds hold a gain or a variance that no round can have")

    def to_json(self) -> dict[str, Any]:
        """The fields of the indices stand beside the others, not inside them."""
        own = write_record(self, without=["indices"])
        return {"format": FORMAT, "rules": own["rules"], **write_record(self.indices), **own}

    @classmethod
    def from_json(cls, value: object) -> "CountingOdds":
        """Read what `to_json` wrote. Anything else raises `BadInput`."""
        data = JsonObject(value, "the odds")
        data.version(FORMAT)
        return read_record(cls, data, indices=read_record(Indices, data))


def preset_counting_odds(rules: Rules) -> CountingOdds | None:
    """The ready-made odds for these rules, if they share a preset's."""
    key = chart_key(rules)
    for name, preset in PRESETS.items():
        if chart_key(preset) == key and preset_path(name).exists():
            odds = _read_preset(name)
            # The file is out of date if the preset has changed since it was written.
            return odds if chart_key(odds.rules) == key else None
    return None


def preset_path(name: str) -> Path:
    return Path(__file__).parent / "ready-made" / chart_path(name).name


@cache
def _read_preset(name: str) -> CountingOdds:
    return CountingOdds.from_json(read_json(preset_path(name).read_bytes()))
