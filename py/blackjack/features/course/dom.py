"""The course's page. A lesson's pictures and answers go on the table, beside its buttons."""

from pyscript import when

from blackjack.features.course import hand_signals, overview
from blackjack.features.course.figures import with_figures
from blackjack.features.course.lesson import Ask, PlayHand, Step
from blackjack.features.course.panel import (
    EndView,
    ListView,
    Pick,
    StartAgain,
    StepBack,
    StepView,
)
from blackjack.web.dom import Event, add_section, by_id, document, may_take_focus, root, send, write
from blackjack.web.markup import Markup, join, mark, tag

HTML = """
<div id="course-list" class="stack"></div>
<div id="lesson" class="stack">
  <div id="lesson-head">
    <h2 id="lesson-title"></h2>
    <progress id="lesson-progress" aria-label="This lesson" value="0"></progress>
    <button id="lesson-back" class="quiet">Back</button>
    <button id="lesson-restart" class="quiet">Restart</button>
    <a class="button quiet" href="?page=course" data-page="course">All lessons</a>
  </div>
  <ol id="test-hands" class="steps"></ol>
  <div id="lesson-words" class="stack" role="status"></div>
</div>"""
add_section("course", "page", "Course", HTML)
by_id("felt").insertAdjacentHTML("beforeend", '<div id="lesson-picture"></div>')
by_id("play-control").insertAdjacentHTML("beforeend", '<div id="lesson-choices"></div>')


@when("click", "#lesson-back")
def step_back() -> None:
    send(StepBack())


@when("click", "#lesson-restart")
def start_again() -> None:
    send(StartAgain())


@when("click", "#lesson-choices")
def pick(event: Event) -> None:
    # A browser that translates the page changes a button's text, and wraps it in other elements.
    if button := event.target.closest("button:enabled"):
        send(Pick(int(button.dataset.choice)))


def draw(view: ListView | StepView | EndView) -> None:
    in_lesson = isinstance(view, StepView)
    by_id("lesson").hidden, by_id("course-list").hidden = not in_lesson, in_lesson
    match view:
        case StepView():
            _draw_head(view)
            _draw_words(view)
            _draw_on_the_table(view)
        case ListView():
            write("course-list", overview.list_of_lessons(view))
        case EndView():
            write("course-list", overview.end_of_lesson(view))
    _focus_the_way_on(in_lesson)


def _draw_head(view: StepView) -> None:
    lesson = view.lesson
    write("lesson-title", lesson.title)
    by_id("lesson-progress").value = view.number / len(lesson.steps)
    for name, shown in (("lesson-back", not lesson.is_test), ("lesson-restart", lesson.is_test)):
        by_id(name).hidden, by_id(name).disabled = not shown, view.number == 0
    by_id("test-hands").hidden, by_id("lesson-progress").hidden = not lesson.is_test, lesson.is_test
    hands = enumerate(lesson.hand_steps if lesson.is_test else (), 1)
    write("test-hands", join(_dot(hand, step, view) for hand, step in hands))


def _dot(hand: int, step: int, view: StepView) -> Markup:
    verdict = mark(view.marks.get(step))
    spoken = tag("span", f"Hand {hand}: {verdict or 'to play'}", class_="unseen")
    current = "step" if step == view.number else None
    return tag("li", spoken, data_verdict=verdict, aria_current=current)


def _draw_words(view: StepView) -> None:
    text, hands = with_figures(view.step.text), view.lesson.hand_steps
    if view.lesson.is_test and view.number in hands:
        text = f"Hand {hands.index(view.number) + 1} of {len(hands)}. {text}"
    words = [tag("p", text, id="lesson-text")]
    if reply := view.reply:
        said = reply.text if reply.right else f"Not quite. {reply.text}"
        words.append(tag("p", said, id="lesson-reply", data_verdict=mark(reply.right)))
    write("lesson-words", join(words))


def _draw_on_the_table(view: StepView) -> None:
    step = view.step
    choices = step.choices if isinstance(step, Ask) and view.is_asking else ()
    buttons = (
        tag("button", text, data_choice=n, disabled="" if n in view.wrong_choices else None)
        for n, text in enumerate(choices)
    )
    write("lesson-choices", join(buttons))
    write("lesson-picture", _picture(step))
    by_id("felt").toggleAttribute("data-asking", view.is_asking)
    by_id("felt").toggleAttribute("data-plain", not (isinstance(step, PlayHand) or step.printed))


def _picture(step: Step) -> Markup:
    if isinstance(step, PlayHand):
        return Markup()
    if step.picture:
        return hand_signals.picture(step.picture)
    lines = [tag("p", line) for line in with_figures(step.sign).splitlines()]
    return tag("div", *lines, class_="sign") if lines else Markup()


def _focus_the_way_on(in_lesson: bool) -> None:
    """Enter alone takes a reader through a lesson, but never answers for them."""
    focused = document.activeElement
    lost = focused.matches("body, :disabled") or not focused.getClientRects().length
    ready = root.dataset.state == "ready" and may_take_focus()
    if ready and (lost or focused.id == "play-control"):
        on_table = "play-control" if by_id("playc-start").disabled else "playc-start"
        document.getElementById(on_table if in_lesson else "course-next").focus(preventScroll=True)
