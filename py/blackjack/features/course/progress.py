"""A player's way through the course."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from blackjack.features.course.lesson import Lesson, PlayHand
from blackjack.features.course.lessons import LESSONS, TEST
from blackjack.formats.records import Count, read_record, write_record
from blackjack.saves.save import Save


class Place(NamedTuple):
    """How far a player is in one lesson."""

    lesson: str
    step: Count = 0  # one past the last is the lesson's end
    missed: tuple[Count, ...] = ()  # steps that took more than one try

    def passes(self, lesson: Lesson) -> bool:
        return lesson.misses_allowed is None or len(self.missed) <= lesson.misses_allowed


class TestResult(NamedTuple):
    right: int
    hands: int
    passed: bool
    # The lessons that teach what was missed, and whether each has been taken again since.
    to_practise: dict[str, bool]


class Course(NamedTuple):
    """A lesson that this version lacks stays in the save, for a version that has it."""

    passed: tuple[str, ...] = ()
    places: tuple[Place, ...] = ()  # in the lessons that are under way, the latest first
    results: tuple[Place, ...] = ()  # how each lesson last ended, the latest last

    @property
    def next_lesson(self) -> Lesson | None:
        """Where Continue leads: to the lesson under way, unless it was passed before."""
        under_way = [place.lesson for place in self.places[:1]]
        return self._first_unpassed(under_way) or self._revision or self._first_unpassed(LESSONS)

    def lesson_after(self, lesson: Lesson) -> Lesson | None:
        """Where the end of this lesson leads."""
        result = self.test_result
        if self._revision and result and lesson.name in (TEST.name, *result.to_practise):
            return self._revision
        names = list(LESSONS)
        following = names.index(lesson.name) + 1
        return self._first_unpassed(names[following:] + names[:following])

    def _first_unpassed(self, names: Iterable[str]) -> Lesson | None:
        unpassed = (name for name in names if name in LESSONS and name not in self.passed)
        return next((LESSONS[name] for name in unpassed), None)

    @property
    def _revision(self) -> Lesson | None:
        """Until the test is passed, it leads through the lessons that it named, and back to it."""
        result = self.test_result
        if result is None or TEST.name in self.passed:
            return None
        return next((LESSONS[name] for name, done in result.to_practise.items() if not done), TEST)

    @property
    def test_result(self) -> TestResult | None:
        """How the test last ended."""
        if not (end := self.result_of(TEST)):
            return None
        missed = [TEST.steps[number] for number in TEST.hand_steps if number in end.missed]
        topics = {step.topic for step in missed if isinstance(step, PlayHand)}
        taken_since = {later.lesson for later in self.results[self.results.index(end) + 1 :]}
        return TestResult(
            right=len(TEST.hand_steps) - len(missed),
            hands=len(TEST.hand_steps),
            passed=end.passes(TEST),
            to_practise={name: name in taken_since for name in LESSONS if name in topics},
        )

    def place_in(self, lesson: Lesson) -> Place:
        for place in self.places:
            if place.lesson == lesson.name and place.step < len(lesson.steps):
                return place
        return Place(lesson.name)

    def result_of(self, lesson: Lesson) -> Place | None:
        return next((end for end in self.results if end.lesson == lesson.name), None)

    def at(self, place: Place) -> "Course":
        """The progress once the player has come to this place."""
        lesson = LESSONS[place.lesson]
        begun = tuple(other for other in self.places if other.lesson != lesson.name)
        if place.step < len(lesson.steps):
            return self._replace(places=(place, *begun))
        passed = [lesson.name] if place.passes(lesson) else []
        others = [end for end in self.results if end.lesson != lesson.name]
        return Course(tuple(dict.fromkeys([*self.passed, *passed])), begun, (*others, place))


COURSE = Save("course", "the course's progress", Course, partial(read_record, Course), write_record)
