"""The counting drills, their levels, and the player's best scores."""

from collections.abc import Mapping
from functools import partial
from itertools import product
from typing import Annotated, NamedTuple, TypeAlias

from blackjack.counting.systems import HI_LO, System
from blackjack.formats.records import OneOf, read_record, write_record
from blackjack.saves.save import Save

Level: TypeAlias = tuple[str, ...]  # a choice for each of a drill's options

SECONDS_A_CARD = {"slow": 1.5, "steady": 1.0, "brisk": 0.65, "fast": 0.4}
SECONDS_A_DECK = {"1": 60, "2": 40, "3": 25}  # to pass, by the cards shown at a time


class Option(NamedTuple):
    label: str
    choices: Mapping[str, str]  # by their names in saves


class CountDrill(NamedTuple):
    name: str
    title: str
    about: str
    options: tuple[Option, ...]
    in_a_row: int  # right answers that pass a level; 0 if it is passed by time
    example: str = ""

    @property
    def levels(self) -> list[Level]:
        """Easiest first. The first option runs through its choices before the second moves on."""
        return [level[::-1] for level in product(*(each.choices for each in self.options[::-1]))]

    def after(self, level: Level) -> Level | None:
        later = self.levels[self.levels.index(level) + 1 :]
        return later[0] if later else None

    def label(self, level: Level) -> str:
        choices = zip(self.options, level, strict=True)
        return ", ".join(option.choices[choice] for option, choice in choices).lower()

    def passes(self, level: Level, score: float) -> bool:
        return score >= self.in_a_row if self.in_a_row else score < SECONDS_A_DECK[level[0]]


FLASH = CountDrill(
    "flash",
    "Flash",
    "Cards flash by. Each one adds the number shown above to your running count.",
    (
        Option("Cards", {"singly": "Singly", "pairs": "In pairs", "rounds": "Whole rounds"}),
        Option("Speed", {speed: speed.capitalize() for speed in SECONDS_A_CARD}),
    ),
    in_a_row=3,
)
WHOLE_DECK = CountDrill(
    "deck",
    "Deck",
    "Tap through a whole deck against the clock, and keep the running count from 0. "
    "The last card stays hidden.",
    (Option("Cards", {"1": "One at a time", "2": "Two at a time", "3": "Three at a time"}),),
    in_a_row=0,
)
TRAY = CountDrill(
    "tray",
    "True count",
    "A tray holds the cards that were dealt. Judge how many decks are left, "
    "divide the running count by that, and round down.",
    (
        Option(
            "Level",
            {
                "easy": "Counts above zero",
                "marked": "Any count",
                "unmarked": "No marks on the tray",
            },
        ),
    ),
    in_a_row=10,
    example="+7 with 2 decks left\nis a true count of +3.\n\n"
    "−7 with 2 decks left\nis a true count of −4.",
)
INDICES = CountDrill(
    "indices",
    "Indices",
    "You get a hand, and a Hi-Lo true count that is close to its index. Choose the best move.",
    (Option("Level", {"6": "The 6 best", "12": "The 12 best", "18": "The 18 best", "all": "All"}),),
    in_a_row=10,
    example="An index is the true count at which a hand's best move changes.",
)
DRILLS = {drill.name: drill for drill in (FLASH, WHOLE_DECK, TRAY, INDICES)}


class Scores(NamedTuple):
    best: Mapping[str, float] = {}  # by `_score_name`: right answers in a row, or seconds
    levels: Mapping[str, Level] = {}  # the last one chosen in each drill
    drill: Annotated[str, OneOf(DRILLS)] = FLASH.name  # the last one chosen

    def level(self, drill: CountDrill) -> Level:
        level = self.levels.get(drill.name, ())
        return level if level in drill.levels else drill.levels[0]

    def at(self, drill: CountDrill, level: Level) -> "Scores":
        return Scores(self.best, {**self.levels, drill.name: level}, drill.name)

    def best_of(self, drill: CountDrill, level: Level, system: System) -> float | None:
        return self.best.get(_score_name(drill, level, system))

    def after(self, drill: CountDrill, level: Level, system: System, score: float) -> "Scores":
        if (best := self.best_of(drill, level, system)) is not None:
            score = max(score, best) if drill.in_a_row else min(score, best)
        return self._replace(best={**self.best, _score_name(drill, level, system): score})


def _score_name(drill: CountDrill, level: Level, system: System) -> str:
    """Some systems are harder than others, so each has scores of its own."""
    name = " ".join((drill.name, *level))
    return name if drill is INDICES or system is HI_LO else f"{name} {system.name}"


SCORES = Save(
    "count", "the counting drills' scores", Scores, partial(read_record, Scores), write_record
)
