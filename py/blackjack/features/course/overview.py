"""The HTML of the course's two screens that need no table: the list, and a lesson's end."""

from blackjack.features.course.lesson import Lesson, TryIt
from blackjack.features.course.lessons import LESSONS, PARTS, TEST
from blackjack.features.course.panel import EndView, ListView
from blackjack.features.course.progress import TestResult
from blackjack.web.markup import Markup, join, mark, tag

_OPENING = (
    "Go from your first card to perfect play, in lessons of two or three minutes that you play at "
    "the table. Even perfect play loses slowly, and you will see by how much."
)


def list_of_lessons(view: ListView) -> Markup:
    passed = sum(name in view.passed for name in LESSONS)
    way_on = tag(
        "div",
        _way_on(view.next, "Continue" if view.begun else "Start"),
        tag("span", f"{passed} of {len(LESSONS)} lessons passed", class_="hint"),
        class_="row",
    )
    parts = [tag("h2", "Learn blackjack"), tag("p", _OPENING, class_="lead"), way_on]
    if view.test and view.test.to_practise:
        score = tag("p", f"In your last test, you played {_score(view.test)}.")
        parts.append(tag("div", _to_practise(view.test, score), id="course-test", class_="box"))
    for title, lessons in PARTS.items():
        parts += [tag("h3", title), tag("ol", *(_item(lesson, view) for lesson in lessons))]
    return join(parts)


def _item(lesson: Lesson, view: ListView) -> Markup:
    done, number = lesson.name in view.passed, list(LESSONS).index(lesson.name) + 1
    link = _lesson_link(
        lesson,
        tag("span", "✓" if done else str(number), class_="number", aria_hidden="true"),
        tag("strong", lesson.title, tag("span", ", passed", class_="unseen") if done else ""),
        tag("span", lesson.summary, class_="hint"),
        class_="box done" if done else "box",
        data_lesson=lesson.name,
        aria_current="step" if lesson is view.next else None,
    )
    return tag("li", link)


def end_of_lesson(view: EndView) -> Markup:
    lesson, test = view.lesson, view.test
    heading = f"{'Passed' if view.passed else 'Not passed yet'}: {lesson.title}"
    summary = f"You played {_score(test)}." if test else f"{lesson.summary}."
    if test and lesson.misses_allowed is not None and not view.passed:
        summary += f" You need {test.hands - lesson.misses_allowed} to pass."
    parts = [tag("h2", heading, data_verdict=mark(view.passed)), tag("p", summary, class_="lead")]
    others = []
    if test and test.to_practise:
        parts.append(_to_practise(test))
    elif lesson.try_it:
        parts.append(_try_it(lesson.try_it))
    if lesson.try_it and lesson.untaught:
        parts.append(tag("p", "The drill also has moves from later lessons.", class_="hint"))
    if test and view.next is not TEST:
        others.append(_lesson_link(TEST, "Take the test again", id="test-again", class_="button"))
    others.append(tag("a", "All lessons", href="?page=course", data_page="course", class_="button"))
    parts += [_way_on(view.next, "Next"), tag("div", *others, class_="row")]
    return tag("div", *parts, id="lesson-end", class_="box")


def _score(test: TestResult) -> str:
    return f"{test.right} of {test.hands} hands right"


def _to_practise(test: TestResult, *opening: Markup) -> Markup:
    links = []
    for name, taken_again in test.to_practise.items():
        tick = tag("span", "✓", role="img", aria_label="taken again") if taken_again else ""
        links.append(_lesson_link(LESSONS[name], LESSONS[name].title, tick, class_="button"))
    links.append(_try_it(TryIt("Drill your mistakes", "drill", "kind=mistakes")))
    return join([tag("h3", "What to practise"), *opening, tag("div", *links, class_="row")])


def _way_on(lesson: Lesson | None, verb: str) -> Markup:
    look = {"id": "course-next", "class_": "button primary"}
    if lesson is None:
        text = "Master every hand in the drill"
        return tag("a", text, href="?page=drill", data_page="drill", **look)
    return _lesson_link(lesson, f"{verb}: {lesson.title}", **look)


def _try_it(link: TryIt) -> Markup:
    address = f"?page={link.page}&{link.more_params}".rstrip("&")
    return tag("a", link.text, href=address, data_page=link.page, class_="button try-it")


def _lesson_link(lesson: Lesson, *children: str, **attributes: object) -> Markup:
    address = f"?page=course&lesson={lesson.name}"
    return tag("a", *children, href=address, data_page="course", **attributes)
