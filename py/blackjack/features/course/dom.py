"""The course's page. A lesson's pictures and answers go on the table, beside its buttons."""

from pyscript import when

from blackjack.features.course import hand_signals
from blackjack.features.course.lesson import Lesson
from blackjack.features.course.lessons import LESSONS, PARTS
from blackjack.features.course.panel import EndView, ListView, Pick, StepBack, StepView
from blackjack.web.dom import Event, add_section, by_id, document, may_take_focus, root, send, write
from blackjack.web.markup import Markup, join, mark, tag

HTML = """
<div id="course-list" class="stack"></div>
<div id="lesson" class="stack">
  <div id="lesson-head">
    <h2 id="lesson-title"></h2>
    <progress id="lesson-progress" aria-label="This lesson" value="0"></progress>
    <button id="lesson-back" class="quiet">Back</button>
    <a class="button quiet" href="?page=course" data-page="course">All lessons</a>
  </div>
  <div id="lesson-words" class="stack" role="status"></div>
</div>"""
add_section("course", "page", "Course", HTML)
by_id("felt").insertAdjacentHTML("beforeend", '<div id="lesson-picture"></div>')
by_id("play-control").insertAdjacentHTML("beforeend", '<div id="lesson-choices"></div>')

when("click", "#lesson-back")(lambda: send(StepBack()))


@when("click", "#lesson-choices")
def pick(event: Event) -> None:
    if event.target.matches("button"):
        send(Pick(event.target.textContent))


def draw(view: ListView | StepView | EndView) -> None:
    step = view if isinstance(view, StepView) else None
    by_id("lesson").hidden, by_id("course-list").hidden = not step, bool(step)
    choices = step.choices if step else ()
    buttons = (tag("button", text, disabled=None if untried else "") for text, untried in choices)
    write("lesson-choices", join(buttons))
    by_id("felt").toggleAttribute("data-asking", bool(choices))
    write("lesson-picture", _picture(step) if step else "")
    match view:
        case StepView():
            _draw_step(view)
        case ListView():
            write("course-list", _list(view))
        case EndView():
            write("course-list", _end(view))
    _focus_the_way_on(bool(step))


def _focus_the_way_on(on_the_table: bool) -> None:
    """Enter alone takes a reader through a lesson, but never answers for them."""
    focused = document.activeElement
    lost = focused.matches("body, :disabled") or not focused.getClientRects().length
    ready = root.dataset.state == "ready" and may_take_focus()
    if ready and (lost or focused.id == "play-control"):
        on_table = "play-control" if by_id("playc-start").disabled else "playc-start"
        document.getElementById(on_table if on_the_table else "course-next").focus(
            preventScroll=True
        )


def _draw_step(view: StepView) -> None:
    write("lesson-title", view.title)
    by_id("lesson-progress").value = view.step / view.steps
    by_id("lesson-back").disabled = not view.can_go_back
    reply = tag("p", view.reply, id="lesson-reply", data_verdict=mark(view.right))
    write(
        "lesson-words", join([tag("p", view.text, id="lesson-text"), reply if view.reply else ""])
    )


def _picture(view: StepView) -> Markup:
    if view.picture:
        return hand_signals.picture(view.picture)
    lines = [tag("p", line) for line in view.sign.splitlines()]
    return tag("div", *lines, class_="sign") if lines else Markup()


def _list(view: ListView) -> Markup:
    parts = (
        join([tag("h3", title), tag("ol", *(_item(lesson, view) for lesson in lessons))])
        for title, lessons in PARTS.items()
    )
    passed = sum(name in view.passed for name in LESSONS)
    opening = (
        "From your first card to perfect play, in lessons of two or three minutes that you play "
        "at the table. Perfect play still loses, slowly: you will see by how much."
    )
    return join(
        [
            tag("h2", "Learn blackjack"),
            tag("p", opening, class_="lead"),
            tag(
                "div",
                _go_on(view.next, "Continue" if view.begun else "Start"),
                tag("span", f"{passed} of {len(LESSONS)} passed", class_="hint"),
                class_="row",
            ),
            *parts,
        ]
    )


def _item(lesson: Lesson, view: ListView) -> Markup:
    done, number = lesson.name in view.passed, list(LESSONS).index(lesson.name) + 1
    link = _link(
        lesson,
        tag("span", "✓" if done else str(number), class_="number", aria_hidden="true"),
        tag("strong", lesson.title, tag("span", ", passed" * done, class_="unseen")),
        tag("span", lesson.summary, class_="hint"),
        class_="box done" if done else "box",
        data_lesson=lesson.name,
        aria_current="step" if lesson is view.next else None,
    )
    return tag("li", link)


def _end(view: EndView) -> Markup:
    heading = f"{'Passed' if view.passed else 'Not yet'}: {view.lesson.title}"
    parts = [
        tag("h2", heading, data_verdict=mark(view.passed)),
        tag("p", view.score or view.lesson.summary + ".", class_="lead"),
    ]
    if view.to_practise:
        links = (_link(lesson, lesson.title, class_="button") for lesson in view.to_practise)
        parts += [
            tag("h3", "What to practise"),
            tag("div", *links, class_="row"),
            tag("p", "The hands that you missed are waiting in the drill, too.", class_="hint"),
        ]
    way_on = _go_on(view.next, "Next") if view.passed else _go_on(view.to_practise[0], "Practise")
    others = [tag("a", "All lessons", href="?page=course", data_page="course", class_="button")]
    if view.score and view.next:
        others.append(
            tag("a", "Strategy drill", href="?page=drill", data_page="drill", class_="button")
        )
    return tag(
        "div", *parts, way_on, tag("div", *others, class_="row"), id="lesson-end", class_="box"
    )


def _go_on(lesson: Lesson | None, verb: str) -> Markup:
    look = {"id": "course-next", "class_": "button primary"}
    if lesson is None:
        return tag("a", "Master it in the drill", href="?page=drill", data_page="drill", **look)
    return _link(lesson, f"{verb}: {lesson.title}", **look)


def _link(lesson: Lesson, *children: str, **attributes: object) -> Markup:
    address = f"?page=course&lesson={lesson.name}"
    return tag("a", *children, href=address, data_page="course", **attributes)
