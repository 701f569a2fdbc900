"""All that counting needs to know of one set of rules, and the presets' ready-made figures."""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from blackjack.counting.average_shoe import PRICED_COUNTS
from blackjack.counting.index import INDEX_RANGE, Index, Indices
from blackjack.counting.shares import COUNTS
from blackjack.formats.json_reader import JsonObject, read_json
from blackjack.odds.chart import ROWS, UPS, chart_key
from blackjack.odds.chart import preset_path as chart_path
from blackjack.rules import PRESETS, BadInput, Move, Rules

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

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "rules": self.rules.params(),
            "insurance": self.indices.insurance,
            "indices": [asdict(index) for index in self.indices.plays],
            "gains": list(self.gains),
            "variances": list(self.variances),
            "added_gains": list(self.added_gains),
            "added_variances": list(self.added_variances),
        }

    @classmethod
    def from_json(cls, value: object) -> "CountingOdds":
        """Read what `to_json` wrote. Anything else raises `BadInput`."""
        data = JsonObject(value, "the figures")
        data.version(FORMAT)
        insurance = data.whole("insurance", INDEX_RANGE[0], INDEX_RANGE[-1])
        figures = cls(
            data.rules("rules"),
            Indices(insurance, tuple(map(_read_index, data.children("indices")))),
            tuple(data.numbers("gains", len(PRICED_COUNTS), 1)),
            tuple(data.numbers("variances", len(PRICED_COUNTS), 2)),
            tuple(data.numbers("added_gains", len(COUNTS), 1)),
            tuple(data.numbers("added_variances", len(COUNTS), 1)),
        )
        if min(figures.variances) <= 0:
            raise BadInput('"variances" must be above 0')
        return figures


def preset_counting_odds(rules: Rules) -> CountingOdds | None:
    """The ready-made figures for these rules, if they share a preset's."""
    key = chart_key(rules)
    for name, preset in PRESETS.items():
        if chart_key(preset) == key and preset_path(name).exists():
            figures = _read_preset(name)
            # If a preset has changed and its file has not, better no figures than wrong ones.
            return figures if chart_key(figures.rules) == key else None
    return None


def preset_path(name: str) -> Path:
    return Path(__file__).parent / "ready-made" / chart_path(name).name


@cache
def _read_preset(name: str) -> CountingOdds:
    return CountingOdds.from_json(read_json(preset_path(name).read_bytes()))


def _read_index(data: JsonObject) -> Index:
    section = data.choice("section", ROWS)
    return Index(
        section,
        data.choice("row", ROWS[section]),
        data.choice("up", UPS),
        data.whole("index", INDEX_RANGE[0], INDEX_RANGE[-1]),
        data.choice("below", list(Move)),
        data.choice("at_or_above", list(Move)),
        data.number("worth"),
    )
