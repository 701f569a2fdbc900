"""The page that trains agents."""

from collections.abc import Sequence
from functools import cache, lru_cache

from pyscript import when

from blackjack.features.training.curves import curves
from blackjack.features.training.maps import MapsView, MarkDifferences, ShowMap
from blackjack.features.training.panel import AgentsView, Edit, LoadPolicy, Press, Row, Show
from blackjack.features.training.steps import SKIP, StepsView
from blackjack.learn.methods import METHODS, sources
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, send, set_attribute, write
from blackjack.web.files import offer_upload
from blackjack.web.markup import Markup, join, tag
from blackjack.widgets.grid_dom import Grid
from blackjack.widgets.plot import plot

HTML = f"""
<h2>Train agents</h2>
<p class="lead">An agent is given no strategy. It plays hands of Duel, called episodes, and is told
  only who won. Which method learns fastest?</p>
<div class="columns">
  <form id="training" class="box" novalidate>
    <fieldset id="train-fields" class="stack">
      <label class="stacked">Method <select id="train-method" name="method">
        {join(tag("option", method.title, value=name) for name, method in METHODS.items())}
      </select></label>
      <p id="train-about" class="hint"></p>
      <div class="fields">
        <label class="stacked">ε, random moves
          <input id="train-epsilon" name="epsilon" inputmode="decimal" autocomplete="off"></label>
        <label class="stacked">α, step size
          <input id="train-alpha" name="alpha" inputmode="decimal" autocomplete="off"></label>
      </div>
      <div class="fields">
        <label class="stacked">Episodes
          <input id="train-episodes" name="episodes" inputmode="numeric" autocomplete="off"></label>
        <label class="stacked">Seed
          <input id="train-seed" name="seed" inputmode="numeric" autocomplete="off"></label>
      </div>
    </fieldset>
    <p id="train-error" class="error" role="alert"></p>
    <div class="row">
      <button id="train" class="primary">Train</button>
      <button type="button" id="train-link">Copy link</button>
    </div>
    <progress id="train-progress" aria-label="Training" value="0"></progress>
    <p id="train-status" role="status"></p>
  </form>
  <div class="box">
    <div class="row spread">
      <h3>Regret</h3>
      <button id="curves-download" class="quiet">Download CSV</button>
      <button id="curves-clear" class="quiet">Clear</button>
    </div>
    <div id="curve"></div>
    <div id="runs" role="radiogroup" aria-label="The agent on show, with its regret"></div>
  </div>
</div>
<div id="agent-on-show" class="box">
  <div class="row spread">
    <h3 id="policy-title"></h3>
    <div id="policy-buttons" class="row">
      <button id="policy-duel" class="primary">Play it at Duel</button>
      <button id="policy-keep">Save</button>
      <button id="policy-download">Download</button>
      <button id="policy-load">Load…</button>
      <input type="file" id="policy-file" accept=".json,application/json" hidden>
    </div>
  </div>
  <p><span id="policy-grade"></span> <span id="policy-whereabouts" role="status"></span></p>
  <div class="row">
    <div id="maps" class="segments" role="group" aria-label="Map">
      <button value="policy">Policy</button>
      <button value="values">Values</button>
      <button value="visits">Visits</button>
    </div>
    <label class="check"><input type="checkbox" id="show-differences">
      Mark moves that differ from best play (*)</label>
  </div>
  <p id="map-key" class="hint"></p>
  <div class="grid-frame">
    <div id="agents-map" class="grids"></div>
    <p id="agents-cell" class="readout" aria-live="polite"></p>
  </div>
</div>
<div id="inside-a-method" class="columns">
  <div class="box">
    <h3>Step through an episode</h3>
    <p id="step-rule" class="hint"></p>
    <div class="row">
      <button id="step"></button>
      <button id="step-skip">Skip {SKIP:,}</button>
    </div>
    <h4 id="step-episode"></h4>
    <div aria-live="polite"><ol id="step-lines"></ol></div>
  </div>
  <div class="box"><h3>The code that runs</h3><div id="method-source"></div></div>
</div>"""
add_section("agents", "page", "Train agents", HTML)

FIELDS = ("method", "epsilon", "alpha", "episodes", "seed")
BUTTONS = {
    "train-link": "link",
    "curves-download": "curves",
    "curves-clear": "clear",
    "policy-duel": "duel",
    "policy-keep": "save",
    "policy-download": "download",
    "step": "step",
    "step-skip": "skip",
}
KEYS = {
    "policy": "Its move against each up card: H hit, S stand, or a dot if not yet learnt. The "
    "deeper the colour, the wider the margin.",
    "values": "The score that it expects from its move, from −1 (a sure loss) to +1 (a sure win), "
    "as in the book's figure 5.2.",
    "visits": "How often it has learnt from each hand. k is a thousand, and M a million.",
}

grid = Grid("agents-map", "agents-cell")
offer_upload("policy-load", "policy-file", LoadPolicy)
when("input", "#train-fields")(lambda event: send(Edit(event.target.name, event.target.value)))
when("change", "#runs")(lambda event: send(Show(event.target.value)))
when("click", "#maps button")(lambda event: send(ShowMap(event.target.value)))
when("change", "#show-differences")(lambda event: send(MarkDifferences(event.target.checked)))


@when("click", ", ".join(f"#{name}" for name in BUTTONS))
def press(event: Event) -> None:
    send(Press(BUTTONS[event.target.id]))


@when("click", "#train")  # which Enter in a field clicks too
def train(event: Event) -> None:
    event.preventDefault()
    send(Press("train"))
    if by_id("train-fields").disabled:
        by_id("curve").scrollIntoView(block="nearest")  # on a phone it is below the form


def draw(view: AgentsView) -> None:
    with keeping_focus("agents", "policy-download"):
        for name, button in BUTTONS.items():
            by_id(name).disabled = button not in view.enabled
    with keeping_focus("training", "train"):
        _draw_form(view)
    _draw_method(view.typed["method"])
    _draw_steps(view.steps)
    write("curve", _curves(view.rows, view.shown, view.longest))
    by_id("agent-on-show").hidden = not view.shown
    if view.shown and view.maps:
        _draw_runs(view.rows, view.shown)
        write("policy-title", _title(view.shown))
        write("policy-whereabouts", view.whereabouts)
        _draw_maps(view.maps)


def _draw_form(view: AgentsView) -> None:
    training = view.progress is not None
    for name in FIELDS:
        field = by_id(f"train-{name}")
        field.parentElement.hidden = name not in view.typed
        set_attribute(field, "aria-invalid", "true" if name in view.faults else None)
        if field.value != view.typed.get(name, ""):
            field.value = view.typed.get(name, "")
    by_id("train-fields").disabled = training
    by_id("train-progress").hidden, by_id("train-progress").value = not training, view.progress or 0
    write("train", "Cancel" if training else "Train")
    write("train-link", "Copied" if view.copied else "Copy link")
    write(
        "train-error", " ".join(f"{fault[0].upper()}{fault[1:]}." for fault in view.faults.values())
    )
    write("train-status", view.status)


def _draw_method(name: str) -> None:
    method = METHODS[name]
    book = tag("cite", "Reinforcement Learning: An Introduction")
    about = f"{method.idea} See section {method.section} of Sutton and Barto's "
    write("train-about", join([about, book, "."]))
    rule = (
        f"{method.title}, from nothing. Q is what it thinks a move is worth, and an update is "
        f"Q + step × (target − Q). The target is {method.target}. The step is {method.step}."
    )
    write("step-rule", rule)
    write("method-source", _source(name))


@cache
def _source(method: str) -> Markup:
    return join(
        tag(
            "details",
            tag("summary", tag("code", name)),
            tag("pre", text, class_="scrolls well", tabindex=0, role="region", aria_label=name),
            open=None if place else "",
        )
        for place, (name, text) in enumerate(sources(method).items())
    )


def _draw_steps(steps: StepsView) -> None:
    write("step", "Next step" if not steps.finished else "Next episode" if steps.lines else "Start")
    by_id("step-episode").hidden = not steps.lines
    write("step-episode", f"Episode {steps.episode:,}")
    lines = (tag("li", text, " ", tag("code", sum) if sum else "") for text, sum in steps.lines)
    write("step-lines", join(lines))


def _draw_runs(rows: Sequence[Row], shown: Row) -> None:
    # The regrets are written apart: a choice must not be replaced under the pointer or the focus.
    write("runs", join(map(_choice, rows)))
    for row, label in zip(rows, by_id("runs").children, strict=True):
        label.firstChild.checked = row == shown
        label.lastChild.textContent = "" if row.regret is None else f"{row.regret:.4f}"


def _choice(row: Row) -> Markup:
    radio = Markup(f'<input type="radio" name="run" value="{row.name}">')
    return tag(
        "label", radio, tag("span", _title(row)), tag("b"), class_=f"check line-{row.colour}"
    )


def _title(row: Row) -> Markup:
    return join([row.title, " ", tag("small", row.detail, class_="hint")])


@lru_cache(maxsize=1)  # most views only move the progress bar
def _curves(rows: Sequence[Row], shown: Row | None, longest: int) -> Markup:
    return plot(*curves(rows, shown, longest), height=150)


def _draw_maps(maps: MapsView) -> None:
    for button in by_id("maps").children:
        button.setAttribute("aria-pressed", str(button.value == maps.name).lower())
    by_id("show-differences").checked = maps.differences
    by_id("show-differences").parentElement.hidden = maps.name != "policy"
    by_id("agents-map").dataset.map = maps.name
    write("map-key", KEYS[maps.name])
    write("policy-grade", maps.grade)
    grid.draw(maps.grid)
