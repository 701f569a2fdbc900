"""The page of counting drills."""

from pyscript import when

from blackjack.features.count_drills import pictures
from blackjack.features.count_drills.index_questions import IndexQuestion
from blackjack.features.count_drills.levels import DRILLS, Option
from blackjack.features.count_drills.panel import (
    ChooseDrill,
    ChooseLevel,
    CountView,
    GiveMove,
    NextCards,
    NextLevel,
    Start,
    Stop,
)
from blackjack.features.count_drills.questions import Cards, Tray
from blackjack.rules import Move
from blackjack.web import keys
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, root, send, write
from blackjack.web.markup import Markup, join, mark, tag
from blackjack.widgets import number_pad_dom
from blackjack.widgets.job_progress_dom import JobProgress

HTML = f"""
<div id="count-drill">
  <div id="count-drills" class="segments" role="group" aria-label="Drills">
    {join(tag("button", drill.title, data_drill=name) for name, drill in DRILLS.items())}
  </div>
  <div id="count-level" class="row"></div>
  <div id="count-felt">
    <p id="count-score"></p>
    <p id="count-clock" role="timer"></p>
    <div id="count-picture" aria-live="polite" role="group" aria-label="The question"></div>
    <progress id="count-progress" aria-label="Cards shown" value="0"></progress>
  </div>
  <div id="count-controls" tabindex="-1">
    <p id="count-says" role="status"></p>
    {number_pad_dom.html("count-pad")}
    <div id="count-moves" role="group" aria-label="Your move">
      <span data-key="H"><button id="count-hit" data-move="hit">Hit</button></span>
      <span data-key="S"><button data-move="stand">Stand</button></span>
      <span data-key="X"><button data-move="double">Double</button></span>
      <span data-key="P"><button data-move="split">Split</button></span>
      <span data-key="U"><button data-move="surrender">Surrender</button></span>
      <span data-key="I"><button data-move="insure">Insure</button></span>
      <span data-key="N"><button id="count-decline" data-move="decline">No insurance</button></span>
    </div>
    <div id="count-buttons">
      <button id="count-start" class="primary"></button>
      <button id="count-harder"></button>
      <button id="count-next" class="primary">Next</button>
      <button id="count-stop">Stop</button>
    </div>
    <div id="count-work" class="work" hidden></div>
  </div>
</div>
<p id="count-rules" class="hint"></p>"""
add_section("count", "page", "Counting drills", HTML)

_HEIRS = (
    "count-next",
    "count-stop",
    "count-pad-field",
    "count-hit",
    "count-decline",
    "count-start",
)

work = JobProgress("count-work")
keys.show(root.hasAttribute("data-keys"))
number_pad_dom.listen("count-pad")
when("click", "#count-drills button")(lambda event: send(ChooseDrill(event.target.dataset.drill)))
when("click", "#count-next, #count-felt")(lambda: send(NextCards()))


@when("change", "#count-level")
def choose_level() -> None:
    send(ChooseLevel(tuple(label.control.value for label in by_id("count-level").children)))


@when("click", "#count-start, #count-stop, #count-harder, #count-moves button")
def press(event: Event) -> None:
    if move := event.target.getAttribute("data-move"):
        send(GiveMove(Move(move)))
    else:
        send({"count-start": Start, "count-stop": Stop}.get(event.target.id, NextLevel)())


@when("keydown", "#count-controls")
def ignore_held_enter(event: Event) -> None:
    if getattr(event, "key", "") == "Enter" and event.repeat:
        event.preventDefault()


def draw(view: CountView) -> None:
    by_id("count").dataset.step = view.step
    _draw_choices(view)
    write("count-score", view.score)
    write("count-clock", "" if view.seconds is None else f"{view.seconds} s")
    write("count-picture", _picture(view))
    by_id("count-picture").tabIndex = 0 if view.replay else -1  # a long replay scrolls
    by_id("count-progress").hidden = view.step != "showing"
    by_id("count-progress").value = view.progress
    write("count-says", _says(view))
    write("count-rules", f"Rules: {view.rules}. Change them at the Casino table.")
    with keeping_focus("count-controls", *_HEIRS, "count-controls"):
        _draw_controls(view)


def _draw_choices(view: CountView) -> None:
    for button in by_id("count-drills").children:
        button.setAttribute("aria-pressed", str(button.dataset.drill == view.drill.name).lower())
    write("count-level", join(map(_menu, view.drill.options)))
    for label, choice in zip(by_id("count-level").children, view.level, strict=True):
        label.control.value = choice


def _menu(option: Option) -> Markup:
    choices = (tag("option", text, value=name) for name, text in option.choices.items())
    return tag("label", tag("span", option.label), tag("select", *choices))


def _draw_controls(view: CountView) -> None:
    moves, buttons = view.moves, view.buttons
    by_id("count-pad").hidden = not view.takes_a_number
    number_pad_dom.draw("count-pad", view.pad)
    by_id("count-moves").hidden = not moves
    for button in by_id("count-moves").querySelectorAll("button"):
        move = button.dataset.move
        button.hidden, button.disabled = move not in moves, not moves.get(move)
    by_id("count-buttons").hidden = not buttons
    for name in ("start", "harder", "next", "stop"):
        by_id(f"count-{name}").hidden = name not in buttons
    write("count-start", view.start_label)
    write("count-harder", join(["Next level", tag("small", view.next_level)]))
    work.draw(view.work)


def _picture(view: CountView) -> Markup:
    if view.flash:
        return pictures.flash(view.flash)
    match view.question:
        case Cards() if view.replay:
            return pictures.replay(view.replay)
        case Cards(_, last):
            return pictures.prompt(view.prompt, last, hidden=not view.marked)
        case Tray() as tray:
            return pictures.tray(tray)
        case IndexQuestion() as question:
            return pictures.hand(question)
    if not view.drill.example:
        return pictures.tags()
    return pictures.example(view.drill.example)


def _says(view: CountView) -> str:
    if view.marked:
        right, headline, why = view.marked
        return join([tag("strong", headline, data_verdict=mark(right)), " ", why])
    return view.says
