"""A player's way through the course, and the figures in its text."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from blackjack.features.course.lesson import Lesson, PlayHand
from blackjack.features.course.lessons import LESSONS
from blackjack.formats.json_reader import JsonObject
from blackjack.saves.save import Save

FIGURES_PATH = Path(__file__).parent / "lessons" / "figures.json"


@cache
def _figures() -> dict[str, str]:
    return dict(json.loads(FIGURES_PATH.read_bytes()))


def with_figures(text: str) -> str:
    return text.format_map(_figures())


class Place(NamedTuple):
    """How far a player is in one lesson."""

    lesson: str
    step: int = 0  # one past the last is the lesson's end
    missed: tuple[int, ...] = ()  # steps that took more than one try

    @classmethod
    def from_json(cls, saved: JsonObject) -> "Place":
        missed = tuple(saved.choices("missed", range(100)))
        return cls(saved.text("lesson"), saved.whole("step"), missed)

    def passes(self, lesson: Lesson) -> bool:
        return lesson.misses_allowed is None or len(self.missed) <= lesson.misses_allowed

    def to_practise(self, lesson: Lesson) -> list[Lesson]:
        """The lessons that teach what was missed in a test."""
        steps = [step for number, step in enumerate(lesson.steps) if number in self.missed]
        topics = {step.topic for step in steps if isinstance(step, PlayHand)}
        return [each for each in LESSONS.values() if each.name in topics]


class Course(NamedTuple):
    passed: tuple[str, ...] = ()
    places: tuple[Place, ...] = ()  # in the lessons that are under way, the latest first
    results: tuple[Place, ...] = ()  # how each lesson last ended

    @property
    def next_lesson(self) -> Lesson | None:
        """The one under way, or else the first that is not passed."""
        names = [place.lesson for place in self.places[:1]]
        names += [name for name in LESSONS if name not in self.passed]
        return next((LESSONS[name] for name in names if name in LESSONS), None)

    def place_in(self, lesson: Lesson) -> Place:
        for place in self.places:
            if place.lesson == lesson.name and place.step < len(lesson.steps):
                return place
        return Place(lesson.name)

    def result_of(self, lesson: Lesson) -> Place | None:
        return next((end for end in self.results if end.lesson == lesson.name), None)

    def at(self, place: Place) -> "Course":
        lesson = LESSONS[place.lesson]
        begun = tuple(other for other in self.places if other.lesson != lesson.name)
        if place.step < len(lesson.steps):
            return self._replace(places=(place, *begun))
        passed = [lesson.name] if place.passes(lesson) else []
        others = [end for end in self.results if end.lesson != lesson.name]
        return Course(tuple(dict.fromkeys([*self.passed, *passed])), begun, (*others, place))

    def to_json(self) -> dict[str, object]:
        places, results = ([p._asdict() for p in each] for each in (self.places, self.results))
        return {"passed": self.passed, "places": places, "results": results}

    @classmethod
    def from_json(cls, saved: JsonObject) -> "Course":
        """A lesson that this version lacks stays passed, for one that has it."""
        places, results = (
            tuple(map(Place.from_json, saved.children(name))) if saved.has(name) else ()
            for name in ("places", "results")
        )
        return cls(tuple(map(str, saved.items("passed"))), places, results)


COURSE = Save("course", "the course's progress", Course, Course.from_json, Course.to_json)
