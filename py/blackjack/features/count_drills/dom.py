"""The page of counting drills."""

from pyscript import when

from blackjack.counting.count import signed_count
from blackjack.features.count_drills import pictures, wording
from blackjack.features.count_drills.index_questions import IndexQuestion
from blackjack.features.count_drills.levels import DRILLS, FLASH, INDICES, WHOLE_DECK, Option
from blackjack.features.count_drills.panel import (
    ChooseDrill,
    ChooseLevel,
    CountDrillsView,
    GiveMove,
    NextCards,
    NextLevel,
    Start,
    Step,
    Stop,
)
from blackjack.features.count_drills.questions import RunningCountQuestion, TrueCountQuestion
from blackjack.rules import Move
from blackjack.web import keys
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, root, send, write
from blackjack.web.markup import Markup, join, mark, tag
from blackjack.widgets import number_pad_dom
from blackjack.widgets.job_progress_dom import JobProgress
from blackjack.widgets.system_picker_dom import SystemPicker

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
      <button id="count-next" class="primary"></button>
      <button id="count-stop">Stop</button>
    </div>
    <div id="count-work" class="work" hidden></div>
  </div>
</div>
<div id="drill-system"></div>
<p id="count-hi-lo-only" class="hint">Indices are worked out for Hi-Lo, so this drill always uses
  the Hi-Lo true count, whichever system you count in.</p>
<p id="count-rules" class="hint"></p>
<p class="hint">New to counting? Start with <a href="?page=course&amp;lesson=running-count"
  data-page="course">the four lessons on it</a>.</p>"""
add_section("count", "page", "Counting drills", HTML)

_USUAL_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
# When the focused control goes away, the first of these that is on show takes the focus.
_FOCUS_ORDER = (
    "count-next",
    "count-stop",
    "count-pad-field",
    "count-hit",
    "count-decline",
    "count-start",
    "count-controls",
)

work = JobProgress("count-work")
system_picker = SystemPicker("drill-system")
keys.show(root.hasAttribute("data-keys"))
number_pad_dom.listen("count-pad")


@when("click", "#count-drills button")
def choose_drill(event: Event) -> None:
    send(ChooseDrill(event.currentTarget.dataset.drill))


@when("change", "#count-level")
def choose_level() -> None:
    send(ChooseLevel(tuple(label.control.value for label in by_id("count-level").children)))


@when("click", "#count-start")
def start() -> None:
    send(Start())


@when("click", "#count-stop")
def stop() -> None:
    send(Stop())


@when("click", "#count-next, #count-felt")
def next_cards() -> None:
    send(NextCards())


@when("click", "#count-harder")
def next_level() -> None:
    send(NextLevel())


@when("click", "#count-moves button")
def give_move(event: Event) -> None:
    send(GiveMove(Move(event.currentTarget.dataset.move)))


@when("keydown", "#count-controls")
def ignore_held_enter(event: Event) -> None:
    if getattr(event, "key", "") == "Enter" and event.repeat:
        event.preventDefault()


def draw(view: CountDrillsView) -> None:
    by_id("count").dataset.step = view.step
    _draw_choices(view)
    write("count-score", wording.score(view))
    write("count-clock", "" if view.seconds is None else f"{view.seconds} s")
    write("count-picture", _picture(view))
    by_id("count-picture").tabIndex = 0 if _replays(view) else -1  # a long replay scrolls
    by_id("count-progress").hidden = view.step is not Step.SHOWING
    by_id("count-progress").value = view.progress
    write("count-says", _says(view))
    write("count-rules", f"Rules: {view.rules.in_words()}. Change them at the Casino table.")
    with keeping_focus("count-controls", *_FOCUS_ORDER):
        _draw_answering(view)
        _draw_buttons(view)
        work.draw(view.work)


def _draw_choices(view: CountDrillsView) -> None:
    for button in by_id("count-drills").children:
        button.setAttribute("aria-pressed", str(button.dataset.drill == view.drill.name).lower())
    write("count-level", join(map(_menu, view.drill.options)))
    for label, choice in zip(by_id("count-level").children, view.level, strict=True):
        label.control.value = choice
    system_picker.draw(view.system)
    by_id("drill-system").hidden = view.drill is INDICES
    by_id("count-hi-lo-only").hidden = view.drill is not INDICES


def _menu(option: Option) -> Markup:
    choices = (tag("option", text, value=name) for name, text in option.choices.items())
    return tag("label", tag("span", option.label), tag("select", *choices))


def _draw_answering(view: CountDrillsView) -> None:
    """The number pad or, for an index, the moves."""
    asked = view.question if view.step is Step.ASKING else None
    legal = asked.decision.legal if isinstance(asked, IndexQuestion) else ()
    by_id("count-pad").hidden = asked is None or bool(legal)
    number_pad_dom.draw("count-pad", view.pad)
    by_id("count-moves").hidden = not legal
    shown = legal if Move.INSURE in legal else _USUAL_MOVES
    for button in by_id("count-moves").querySelectorAll("button"):
        move = button.dataset.move
        button.hidden, button.disabled = move not in shown, move not in legal


def _draw_buttons(view: CountDrillsView) -> None:
    drill, step = view.drill, view.step
    shown = {
        "count-start": step in (Step.READY, Step.ANSWERED) and view.is_available and not view.work,
        "count-harder": view.next_level is not None,
        "count-next": drill is WHOLE_DECK and step in (Step.SHOWING, Step.DECK_ENDED),
        "count-stop": drill is FLASH and step is Step.SHOWING,
    }
    by_id("count-buttons").hidden = not any(shown.values())
    for name, is_shown in shown.items():
        by_id(name).hidden = not is_shown
    again = "Again" if drill in (FLASH, WHOLE_DECK) else "Next"
    write("count-start", again if view.answer else "Start")
    write("count-next", "That was the last card" if step is Step.DECK_ENDED else "Next")
    if view.next_level:
        write("count-harder", join(["Next level", tag("small", drill.label(view.next_level))]))


def _replays(view: CountDrillsView) -> bool:
    is_wrong = view.answer is not None and not view.answer.right
    return is_wrong and isinstance(view.question, RunningCountQuestion)


def _picture(view: CountDrillsView) -> Markup:
    if view.flash:
        return pictures.flash(view.flash)
    match view.question:
        case RunningCountQuestion() as cards if _replays(view):
            return pictures.replay(cards.replay)
        case RunningCountQuestion() as cards:
            words = signed_count(cards.running) if view.answer else _count_prompt(view.step)
            return pictures.prompt(words, cards.hidden, face_up=view.answer is not None)
        case TrueCountQuestion() as tray:
            return pictures.tray(tray)
        case IndexQuestion() as hand:
            return pictures.hand(hand)
    if view.drill.example:
        return pictures.example(view.drill.example)
    return pictures.tags(view.system.system)


def _count_prompt(step: Step) -> str:
    """The question waits for the number pad, since it cannot be answered without it."""
    return "One card stays hidden." if step is Step.DECK_ENDED else "What is the running count?"


def _says(view: CountDrillsView) -> str:
    if not (view.answer and view.question):
        return wording.instruction(view)
    verdict = tag("strong", wording.verdict(view.answer), data_verdict=mark(view.answer.right))
    return join([verdict, " ", wording.explanation(view.question)])
