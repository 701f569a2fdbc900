"""The page on which a visitor writes a strategy or a way of betting."""

from pyodide.ffi import JsException
from pyscript import when

from blackjack.features.lab import actions
from blackjack.features.lab.draft import FILE_BY_ENDING
from blackjack.features.lab.editor_dom import Editor, Listeners, load_editor
from blackjack.features.lab.guide import GUIDE
from blackjack.features.lab.messages import PRINT_LIMIT
from blackjack.features.lab.panel import LabView
from blackjack.features.lab.results_dom import draw_report, draw_trip_results
from blackjack.features.lab.trip_settings import FIELDS
from blackjack.formats import numbers
from blackjack.rules import Move
from blackjack.web.dom import (
    Event,
    add_section,
    by_id,
    document,
    keeping_focus,
    send,
    set_attribute,
    signal,
    spawn,
    write,
)
from blackjack.web.files import offer_upload
from blackjack.web.markup import join, tag
from blackjack.widgets.grid_dom import Grid, legend
from blackjack.widgets.rules_form_dom import RulesForm

_TRIP_FIELDS = "".join(
    f'''<label class="stacked">{field.label}
      <input id="lab-{name}-field" name="{name}" inputmode="numeric" autocomplete="off"></label>'''
    for name, field in FIELDS.items()
)
_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
# A workbook can be chosen too, so that its owner is told how to turn it into a .csv.
_ACCEPTED = ",".join([*FILE_BY_ENDING, ".xlsx"])

HTML = f"""
<div id="lab-desk">
  <div id="lab-heading">
    <h2>Strategies and betting</h2>
    <p class="lead">Say in Python how to play or how to bet. Run shows what it would cost you.</p>
  </div>
  <div id="lab-code" class="stack">
    <div id="lab-tools" class="row">
      <select id="lab-starter" aria-label="Start from"></select>
      <button id="lab-load">Load</button>
      <button id="lab-download">Download</button>
      <input id="lab-file" type="file" accept="{_ACCEPTED}" hidden>
    </div>
    <div id="lab-editor" data-label="Your code. Escape and then Tab leaves the editor."></div>
    <p id="lab-no-editor" class="error" role="alert" hidden>The editor did not load. Check your
      connection, and reload the page.</p>
    <div class="row">
      <button id="lab-run" class="primary">Run</button>
      <button id="lab-stop" disabled>Stop</button>
      <p id="lab-status" class="hint" role="status"></p>
      <button id="lab-outdent" class="icon" aria-label="Indent less" title="Indent less"><svg
        viewBox="0 0 24 24" aria-hidden="true"><path
        d="M4 5h16M12 12h8M4 19h16M7.5 9l-3 3l3 3"/></svg></button>
      <button id="lab-indent" class="icon" aria-label="Indent more" title="Indent more"><svg
        viewBox="0 0 24 24" aria-hidden="true"><path
        d="M4 5h16M12 12h8M4 19h16M4.5 9l3 3l-3 3"/></svg></button>
    </div>
    <progress id="lab-progress" aria-label="Progress of the run" value="0" hidden></progress>
    <p id="lab-stuck" class="well" role="status"></p>
    <p id="lab-error" class="error" role="alert"></p>
    <div id="lab-output" class="stack" hidden>
      <pre id="lab-printed" class="well" tabindex="0" role="log" aria-live="off"
        aria-label="Printed"></pre>
      <p id="lab-cut" class="hint">Only the first {PRINT_LIMIT:,} characters are shown.</p>
    </div>
  </div>
  <div id="lab-beside" class="stack">
    <div id="lab-betting" class="box" hidden>
      <h3>Simulated trips to a casino</h3>
      <p id="lab-trips-stale" class="well" hidden>The code or the settings have changed since this
        run.</p>
      <div id="lab-trips" class="trips"></div>
      <div id="lab-trips-notes" class="hint stack"></div>
    </div>
    <div id="lab-result" class="box" hidden>
      <div class="row spread">
        <div><h3>House edge</h3><p id="lab-edge" class="big"></p></div>
        <button id="lab-watch">Watch it play</button>
      </div>
      <p id="lab-meaning"></p>
      <dl id="lab-edges"></dl>
      <div id="lab-notes" class="hint"></div>
      <p id="lab-stale" class="well" hidden>The code or the rules have changed since this run.</p>
    </div>
    <div id="lab-mistakes" class="box" hidden>
      <h3>Costliest mistakes</h3>
      <p id="lab-summary" class="hint"></p>
      <div id="lab-costs"></div>
    </div>
    {GUIDE}
  </div>
  <div id="lab-below" class="stack">
    <details id="lab-trip-settings" class="box" hidden>
      <summary>Trips: <span id="lab-trip-summary"></span></summary>
      <form id="lab-trip-form" class="fields" novalidate>{_TRIP_FIELDS}</form>
      <p id="lab-trip-error" class="error" role="alert"></p>
    </details>
    <details id="lab-house" class="box">
      <summary>Rules: <span id="lab-preset"></span></summary>
      <form id="lab-rules" novalidate></form>
    </details>
    <div id="lab-chart" class="box" hidden>
      <h3>Your strategy's chart</h3>
      <p class="hint">Its move on the first two cards. A dark cell with a cross is a mistake.</p>
      {legend(*_MOVES, second_letters=False)}
      <div class="grid-frame">
        <div id="lab-grids" class="grids"></div>
        <p id="lab-cell" class="readout" aria-live="polite"></p>
      </div>
    </div>
  </div>
</div>
<div id="lab-table" class="stack" hidden>
  <h2>Your strategy plays a shoe</h2>
  <p id="lab-says" role="status"></p>
  <div class="row">
    <button id="lab-pause" class="primary"></button>
    <button id="lab-back">Back to the code</button>
  </div>
</div>"""
add_section("lab", "page", "Strategies and betting", HTML)

_STUCK = (
    "Your code has not answered for several seconds. It may be in an endless loop, "
    "such as a “while” whose condition never turns false. {button} ends it."
)

form, grid = RulesForm("lab-rules"), Grid("lab-grids", "lab-cell")
offer_upload("lab-load", "lab-file", actions.Load)

_editor: Editor | None = None
_drawn: LabView | None = None


@when("click", "#lab-download")
def download() -> None:
    send(actions.Download())


@when("click", "#lab-run")
def run_draft() -> None:
    send(actions.RunDraft())


@when("click", "#lab-stop")
def stop() -> None:
    send(actions.Stop())


@when("click", "#lab-watch")
def watch() -> None:
    send(actions.WatchIt())


@when("click", "#lab-pause")
def pause_or_play() -> None:
    send(actions.PauseOrPlay())


@when("click", "#lab-back")
def back_to_code() -> None:
    send(actions.BackToCode())


@when("change", "#lab-starter")
def open_starter(event: Event) -> None:
    send(actions.Open(event.target.value))


@when("change", "#lab-trip-form")
def set_trips(event: Event) -> None:
    send(actions.SetTrips(event.target.name, event.target.value))


@when("click", "#lab-indent, #lab-outdent")
def indent(event: Event) -> None:
    if _editor:
        _editor.indent(event.currentTarget.id == "lab-indent")


async def add_editor() -> None:
    global _editor
    listeners = Listeners(
        typed=lambda text: send(actions.Type(text)),
        allows=lambda text: _drawn is not None and _drawn.draft.has_room_for(text),
        submit=lambda: send(actions.RunDraft()),
    )
    try:
        _editor = await load_editor(by_id("lab-editor"), listeners)
    except JsException:
        by_id("lab-no-editor").hidden = False
    if _drawn:
        draw(_drawn)


spawn(add_editor())
signal("lab")  # from now on, the service worker keeps the editor and the whole library too


def draw(view: LabView) -> None:
    global _drawn
    was, _drawn, running = _drawn, view, view.progress is not None
    with keeping_focus("lab", "lab-pause", "lab-stop", "lab-run", "lab-load"):
        by_id("lab-desk").hidden, by_id("lab-table").hidden = bool(view.watch), not view.watch
        by_id("lab-run").disabled, by_id("lab-stop").disabled = running, not running
        by_id("lab-watch").disabled = running
        for name in ("lab-result", "lab-mistakes", "lab-chart"):
            by_id(name).hidden = view.report is None
    by_id("lab-editor").style.setProperty("--lines", view.draft.text.count("\n") + 1)
    if _editor:
        _editor.draw(view.draft.text, view.draft.is_python, view.error_line)
    _draw_menu(view)
    _draw_settings(view)
    _draw_run(view)
    _place_guide(view)
    current = None if running or view.error or not view.report or view.report.stale else view.report
    set_attribute(by_id("lab-result"), "data-edge", current and f"{current.edge:.6f}")
    if view.report and not (was and was.report == view.report):
        draw_report(view.report, grid)
    if not was or (was.trips, was.progress is not None) != (view.trips, running):
        draw_trip_results(view.trips, running)
    if view.watch:
        stuck = _STUCK.format(button="Going back to the code")
        write("lab-says", stuck if view.seems_stuck else view.watch.says)
        write("lab-pause", view.watch.button)


def _draw_menu(view: LabView) -> None:
    """What is in the editor comes first, unless it is one of the starters."""
    label = view.draft.label
    own = [] if label in view.menu else [tag("option", label, disabled="")]
    write("lab-starter", join([*own, *(tag("option", title) for title in view.menu)]))
    by_id("lab-starter").selectedIndex = 0 if own else view.menu.index(label)


def _draw_settings(view: LabView) -> None:
    form.draw(view.form)
    write("lab-preset", view.form.preset)
    by_id("lab-trip-settings").hidden = view.trip_settings is None
    write("lab-trip-error", view.trip_settings_error)
    if trips := view.trip_settings:
        rounds = numbers.counted(trips.rounds, "round")
        write("lab-trip-summary", f"{rounds} with {trips.bankroll:,} chips")
        for name in FIELDS:
            if (field := by_id(f"lab-{name}-field")) != document.activeElement:
                field.value = f"{getattr(trips, name):,}"


def _place_guide(view: LabView) -> None:
    """Trips are tall, so beside them the guide goes under the editor, where it is still in view."""
    guide, holder = by_id("lab-guide"), by_id("lab-below" if view.trips else "lab-beside")
    guide.toggleAttribute("data-betting", view.trip_settings is not None)
    if guide.parentElement != holder:
        holder.append(guide)


def _draw_run(view: LabView) -> None:
    by_id("lab-progress").hidden = view.progress is None
    by_id("lab-progress").value = view.progress or 0
    write("lab-status", view.status)
    write("lab-stuck", _STUCK.format(button="Stop") if view.seems_stuck else "")
    write("lab-error", view.error)
    write("lab-printed", view.printed)
    by_id("lab-output").hidden = not view.printed
    by_id("lab-cut").hidden = len(view.printed) < PRINT_LIMIT
