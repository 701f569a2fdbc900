"""The page on which a visitor writes a strategy."""

from pyodide.ffi import JsException
from pyscript import when

from blackjack.features.lab import panel
from blackjack.features.lab.editor_dom import Editor, load_editor
from blackjack.features.lab.jobs import PRINT_LIMIT
from blackjack.features.lab.panel import LabView
from blackjack.features.lab.report import Edge, ReportView
from blackjack.features.lab.saved import PYTHON
from blackjack.formats import numbers
from blackjack.rules import Move
from blackjack.web.dom import (
    Event,
    add_section,
    by_id,
    keeping_focus,
    send,
    set_attribute,
    signal,
    spawn,
    write,
)
from blackjack.web.files import offer_upload
from blackjack.web.markup import Markup, join, tag
from blackjack.widgets.grid_dom import Grid, legend
from blackjack.widgets.rules_form_dom import RulesForm

HTML = f"""
<div id="lab-desk">
  <div id="lab-heading">
    <h2>Write a strategy</h2>
    <p class="lead">Say in Python how to play a hand. Run works out its exact house edge.</p>
  </div>
  <div id="lab-code" class="stack">
    <div id="lab-tools" class="row">
      <select id="lab-starter" aria-label="Start from"></select>
      <button id="lab-load">Load</button>
      <button id="lab-download">Download</button>
      <input id="lab-file" type="file" accept=".py,.csv" hidden>
    </div>
    <div id="lab-editor" data-label="Your strategy. Escape and then Tab leaves the editor."></div>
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
    <progress id="lab-progress" aria-label="Grading" value="0" hidden></progress>
    <p id="lab-error" class="error" role="alert"></p>
    <div id="lab-output" class="stack" hidden>
      <pre id="lab-printed" class="well" tabindex="0" role="log" aria-live="off"
        aria-label="Printed"></pre>
      <p id="lab-cut" class="hint">Only the first {PRINT_LIMIT:,} characters are shown.</p>
    </div>
  </div>
  <div id="lab-beside" class="stack">
    <div id="lab-result" class="box" hidden>
      <div class="row spread">
        <div><h3>House edge</h3><p id="lab-edge" class="big"></p></div>
        <button id="lab-watch">Watch it play</button>
      </div>
      <p id="lab-meaning"></p>
      <dl id="lab-edges"></dl>
      <div id="lab-notes" class="hint"></div>
      <p id="lab-stale" class="well"></p>
    </div>
    <div id="lab-mistakes" class="box" hidden>
      <h3>Costliest mistakes</h3>
      <p id="lab-summary" class="hint"></p>
      <div id="lab-costs"></div>
    </div>
    <div id="lab-guide" class="box">
      <dl>
        <dt><code>hand</code></dt>
        <dd>has <code>.total</code>, <code>.soft</code>, <code>.pair</code>,
          <code>.from_split</code>, and <code>.values</code> such as <code>(1, 7)</code></dd>
        <dt><code>up</code></dt>
        <dd>is the dealer's card: 2 to 10, or 1 for an ace</dd>
        <dt><code>legal</code></dt>
        <dd>holds what you may return now, of <code>"hit"</code>, <code>"stand"</code>,
          <code>"double"</code>, <code>"split"</code> and <code>"surrender"</code></dd>
      </dl>
      <p class="hint">Give the same answer to the same hand. It is never asked about insurance, or
        on 21. You can import Python's standard library, and <code>print</code> up to
        {PRINT_LIMIT:,} characters. Load takes a .py file, or a chart as .csv.</p>
      <p id="lab-keys" class="hint"><kbd>Ctrl</kbd> <kbd>Enter</kbd> runs. <kbd>Esc</kbd> and then
        <kbd>Tab</kbd> leaves the editor.</p>
    </div>
  </div>
  <div class="stack">
    <details id="lab-house" class="box">
      <summary>Rules: <span id="lab-preset"></span></summary>
      <form id="lab-rules" novalidate></form>
    </details>
    <div id="lab-chart" class="box" hidden>
      <h3>Your strategy's chart</h3>
      <p class="hint">Its first move with each hand. A dark cell with a cross is wrong.</p>
      {legend(Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)}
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
add_section("lab", "page", "Write a strategy", HTML)

form, grid = RulesForm("lab-rules"), Grid("lab-grids", "lab-cell")
offer_upload("lab-load", "lab-file", panel.Load)
when("click", "#lab-download")(lambda: send(panel.Download()))
when("click", "#lab-run")(lambda: send(panel.GradeDraft()))
when("click", "#lab-stop")(lambda: send(panel.Stop()))
when("click", "#lab-watch")(lambda: send(panel.WatchIt()))
when("click", "#lab-pause")(lambda: send(panel.PauseOrPlay()))
when("click", "#lab-back")(lambda: send(panel.BackToCode()))

_editor: Editor | None = None
_drawn: LabView | None = None


@when("change", "#lab-starter")
def open_starter(event: Event) -> None:
    send(panel.Open(event.target.value))


@when("click", "#lab-indent, #lab-outdent")
def indent(event: Event) -> None:
    if _editor:
        _editor.indent(event.currentTarget.id == "lab-indent")


async def add_editor() -> None:
    global _editor
    try:
        _editor = await load_editor(
            by_id("lab-editor"),
            lambda text: send(panel.Type(text)),
            lambda: send(panel.GradeDraft()),
        )
    except JsException:
        by_id("lab-no-editor").hidden = False
    if _drawn:
        draw(_drawn)


spawn(add_editor())
signal("lab")  # from now on, the service worker keeps the editor and the whole library too


def draw(view: LabView) -> None:
    global _drawn
    was, _drawn, running = _drawn, view, view.progress is not None
    fallbacks = ("lab-pause", "lab-stop", "lab-run", "lab-load")
    with keeping_focus("lab", *fallbacks):
        by_id("lab-desk").hidden, by_id("lab-table").hidden = bool(view.watch), not view.watch
        by_id("lab-run").disabled, by_id("lab-stop").disabled = running, not running
        by_id("lab-watch").disabled = running
        for name in ("lab-result", "lab-mistakes", "lab-chart"):
            by_id(name).hidden = view.report is None
    by_id("lab-editor").style.setProperty("--lines", view.draft.text.count("\n") + 1)
    if _editor:
        _editor.draw(view.draft.text, view.draft.file == PYTHON, view.error_line)
    _draw_menu(view)
    form.draw(view.form)
    write("lab-preset", view.form.preset)
    by_id("lab-progress").hidden, by_id("lab-progress").value = not running, view.progress or 0
    write("lab-status", view.status)
    write("lab-error", view.error)
    write("lab-printed", view.printed)
    by_id("lab-output").hidden = not view.printed
    by_id("lab-cut").hidden = len(view.printed) < PRINT_LIMIT
    current = None if running or view.error or not view.report or view.report.stale else view.report
    set_attribute(by_id("lab-result"), "data-edge", current and f"{current.edge:.6f}")
    if view.report and not (was and was.report == view.report):
        _draw_report(view.report)
    if view.watch:
        write("lab-says", view.watch.says)
        write("lab-pause", view.watch.button)


def _draw_menu(view: LabView) -> None:
    """What is in the editor comes first, unless it is one of the starters."""
    label = view.draft.label
    own = [] if label in view.menu else [tag("option", label, disabled="")]
    write("lab-starter", join([*own, *(tag("option", title) for title in view.menu)]))
    by_id("lab-starter").selectedIndex = 0 if own else view.menu.index(label)


def _draw_report(report: ReportView) -> None:
    write("lab-edge", numbers.percent(report.edge, 3))
    write("lab-meaning", report.meaning)
    longest = max(abs(edge.percent) for edge in report.edges) or 1
    write("lab-edges", join(_bar(edge, longest) for edge in report.edges))
    write("lab-notes", join(tag("p", note) for note in (report.rules, *report.notes)))
    write("lab-stale", "The code or the rules have changed since this run." * report.stale)
    write("lab-summary", report.summary)
    head = tag("tr", *(tag("th", name, scope="col") for name in ("Hand", "You", "Better", "Cost")))
    rows = [
        tag("tr", tag("th", hand, scope="row"), *(tag("td", text) for text in rest))
        for hand, *rest in report.mistakes
    ]
    write("lab-costs", tag("table", head, *rows, class_="data") if rows else "")
    grid.draw(report.grid)


def _bar(edge: Edge, longest: float) -> Markup:
    bar = tag("rect", width=f"{100 * abs(edge.percent) / longest:.1f}%", height="100%", rx=2)
    figure = tag("dd", tag("svg", bar, aria_hidden="true"), numbers.percent(edge.percent, 3))
    return tag("div", tag("dt", edge.label), figure)
