"""The player's choices that outlast a visit."""

from collections.abc import Collection
from typing import Any, NamedTuple

from blackjack.defaults import FIRST_TABLE
from blackjack.formats.json_reader import JsonObject
from blackjack.rules import TABLES
from blackjack.saves.save import Save


class Settings(NamedTuple):
    table: str = FIRST_TABLE  # the last one used
    theme: str = "system"
    keys: bool = True
    sound: bool = False
    speed: str = "normal"
    classic_explained: bool = False  # Classic has said once why its dealer draws between hits
    coach: str = "after"
    grading: str = "chart"
    opponent: str = "shipped"
    hide_totals: bool = False  # these three are for a counter, at Casino
    hide_cards_left: bool = False
    ask_count: str = "never"  # or every so many rounds
    system: str = "hi-lo"  # a counting system's name, or its ten tags
    own_tags: str = ""  # the ten that were last typed, kept while another system is chosen


# For each speed, the milliseconds between the dealer's steps.
PACES = {"relaxed": 1100, "normal": 650, "fast": 300, "instant": 0}

# A setting that is not here is a switch, except for the counting system's two.
CHOICES: dict[str, Collection[str]] = {
    "table": TABLES,
    "theme": ("system", "light", "dark"),
    "speed": PACES,
    "coach": ("off", "after", "before"),
    "grading": ("chart", "cards", "count"),
    "opponent": ("shipped", "trained", "random"),
    "ask_count": ("never", "3", "5", "10"),
}


def _read(saved: JsonObject) -> Settings:
    """A missing setting has its default, so a new one needs no migration."""
    given: dict[str, Any] = {
        name: _read_setting(saved, name) for name in Settings._fields if saved.has(name)
    }
    return Settings(**given)


def _read_setting(saved: JsonObject, name: str) -> object:
    if name in CHOICES:
        return saved.choice(name, CHOICES[name])
    return saved.text(name) if name in ("system", "own_tags") else saved.flag(name)


def name_the_grading(saved: JsonObject) -> dict[str, object]:
    """Format 1 had a switch, `exact`, for grading by the cards left."""
    exact = saved.has("exact") and saved.flag("exact")
    return saved.raw | {"grading": "cards" if exact else "chart"}


SETTINGS = Save("settings", "settings", Settings, _read, Settings._asdict, [name_the_grading])
