"""The page that trains agents."""

from functools import cache, lru_cache

from pyscript import when

from blackjack.features.training import words
from blackjack.features.training.curves import Curve, on_log_axes
from blackjack.features.training.maps import MapKind, MapsView, MarkDifferences, ShowMap
from blackjack.features.training.panel import (
    Button,
    EditSetting,
    LoadPolicy,
    ShowAgent,
    TrainingView,
    UseButton,
)
from blackjack.features.training.runs import ListedAgent
from blackjack.features.training.steps import SKIP, StepsView
from blackjack.learn.methods import METHODS, sources
from blackjack.learn.training import Setup
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, send, set_attribute, write
from blackjack.web.files import offer_upload
from blackjack.web.markup import Markup, join, tag
from blackjack.widgets.grid_dom import Grid
from blackjack.widgets.plot import plot

HTML = f"""
<h2>Train agents</h2>
<p class="lead">An agent is a program that teaches itself when to hit. It plays hands of Duel,
  called episodes, and is told only its score: +1 for a win, 0 for a tie and −1 for a loss. Which
  way of learning is fastest?</p>
<div class="columns">
  <form id="training" class="box" novalidate>
    <fieldset id="train-fields" class="stack">
      <label class="stacked">Method <select id="train-method" name="method">
        {join(tag("option", method.title, value=name) for name, method in METHODS.items())}
      </select></label>
      <p id="train-about" class="hint"></p>
      <div class="fields">
        <label class="stacked">Random moves, ε
          <input id="train-epsilon" name="epsilon" inputmode="decimal" autocomplete="off"></label>
        <label class="stacked">Step size, α
          <input id="train-alpha" name="alpha" inputmode="decimal" autocomplete="off"></label>
      </div>
      <div class="fields">
        <label class="stacked">Episodes
          <input id="train-episodes" name="episodes" inputmode="numeric" autocomplete="off"></label>
        <label class="stacked">Seed
          <input id="train-seed" name="seed" inputmode="numeric" autocomplete="off"></label>
      </div>
      <p id="train-hints" class="hint"></p>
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
      <button id="policy-duel" class="primary">Play against it</button>
      <button id="policy-keep">Save</button>
      <button id="policy-download">Download</button>
      <button id="policy-load">Load…</button>
      <input type="file" id="policy-file" accept=".json,application/json" hidden>
    </div>
  </div>
  <p><span id="policy-grade"></span> <span id="policy-whereabouts" role="status"></span></p>
  <div class="row">
    <div id="maps" class="segments" role="group" aria-label="Map">
      <button value="policy">Moves</button>
      <button value="values">Scores</button>
      <button value="visits">Visits</button>
    </div>
    <label class="check"><input type="checkbox" id="show-differences">
      Mark its mistakes with *</label>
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
      <button id="step-skip">Skip {SKIP:,} episodes</button>
    </div>
    <h4 id="step-episode"></h4>
    <div aria-live="polite"><ol id="step-lines"></ol></div>
  </div>
  <div class="box"><h3>The code that runs</h3><div id="method-source" translate="no"></div></div>
</div>"""
add_section("agents", "page", "Train agents", HTML)

grid = Grid("agents-map", "agents-cell")
offer_upload("policy-load", "policy-file", LoadPolicy)


@when("input", "#train-fields")
def edit_setting(event: Event) -> None:
    send(EditSetting(event.target.name, event.target.value))


@when("click", ", ".join(f"#{button}" for button in Button))
def use_button(event: Event) -> None:
    event.preventDefault()  # Train would submit the form. It is also what Enter in a field clicks.
    button = Button(event.currentTarget.id)
    send(UseButton(button))
    if button is Button.TRAIN and by_id("train-fields").disabled:
        by_id("curve").scrollIntoView(block="nearest")  # on a phone it is below the form


@when("click", "#runs")  # unlike "change", it also comes for the agent that is ticked already
def show_agent(event: Event) -> None:
    if event.target.matches("input"):
        send(ShowAgent(event.target.value))


@when("click", "#maps button")
def show_map(event: Event) -> None:
    send(ShowMap(MapKind(event.currentTarget.value)))


@when("change", "#show-differences")
def mark_differences(event: Event) -> None:
    send(MarkDifferences(event.target.checked))


def draw(view: TrainingView) -> None:
    with keeping_focus("agents", Button.DOWNLOAD_AGENT):
        for button in Button:
            by_id(button).disabled = button not in view.enabled
    with keeping_focus("training", Button.TRAIN):
        _draw_form(view)
    _draw_method(view.typed["method"])
    _draw_steps(view.steps)
    _draw_curves(view)
    by_id("agent-on-show").hidden = not view.shown
    if view.shown:
        _draw_list(view.agents, view.shown.agent)
        write("policy-title", _title(view.shown.agent))
        write("policy-grade", words.grade(view.shown))
        write("policy-whereabouts", words.whereabouts(view.shown))
        _draw_maps(view.shown.maps)


def _draw_form(view: TrainingView) -> None:
    training = view.progress is not None
    for name in Setup._fields:
        field = by_id(f"train-{name}")
        field.parentElement.hidden = name not in view.typed
        set_attribute(field, "aria-invalid", "true" if name in view.faults else None)
        if field.value != view.typed.get(name, ""):
            field.value = view.typed.get(name, "")
    by_id("train-fields").disabled = training
    by_id("train-progress").hidden = not training
    by_id("train-progress").value = view.progress or 0
    hints = [hint for name, hint in words.SETTING_HINTS.items() if name in view.typed]
    write("train-hints", " ".join(hints))
    write("train", "Cancel" if training else "Train")
    write("train-link", "Copied" if view.link_copied else "Copy link")
    write("train-error", words.faults(view))
    write("train-status", words.status(view))


def _draw_method(name: str) -> None:
    method = METHODS[name]
    book = tag("cite", "Reinforcement Learning: An Introduction")
    about = f"{method.idea} See section {method.section} of Sutton and Barto's "
    write("train-about", join([about, book, "."]))
    write("step-rule", words.update_rule(method))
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
    items = (
        tag("li", text, " ", tag("code", arithmetic) if arithmetic else "")
        for text, arithmetic in steps.lines
    )
    write("step-lines", join(items))


def _draw_list(agents: list[ListedAgent], shown: ListedAgent) -> None:
    # The regrets are filled in afterwards. They change during training, and to write the whole list
    # again would replace a radio button under the pointer or the focus.
    write("runs", join(map(_radio_button, agents)))
    for agent, label in zip(agents, by_id("runs").children, strict=True):
        label.querySelector("input").checked = agent.id == shown.id
        label.querySelector("b").textContent = "" if agent.regret is None else f"{agent.regret:.4f}"


def _radio_button(agent: ListedAgent) -> Markup:
    radio = Markup(f'<input type="radio" name="run" value="{agent.id}">')
    classes = f"check line-{agent.run.colour}" if agent.run else "check"
    regret = tag("span", tag("b"), " ", tag("small", "regret", class_="hint"), class_="regret")
    name = tag("span", _title(agent), class_="name")
    return tag("label", radio, name, regret, class_=classes)


def _title(agent: ListedAgent) -> Markup:
    detail = tag("small", words.how_it_was_trained(agent), class_="hint")
    return join([words.title(agent), " ", detail])


def _draw_curves(view: TrainingView) -> None:
    shown = view.shown and view.shown.agent.run
    runs = [agent.run for agent in view.agents if agent.run]
    curves = [Curve(run.curve, run.setup.episodes, run.colour, run is shown) for run in runs]
    write("curve", _plot(tuple(curves)))


@lru_cache(maxsize=1)  # most views only move the progress bar
def _plot(curves: tuple[Curve, ...]) -> Markup:
    lines, x_ticks, y_ticks = on_log_axes(curves)
    caption = words.CURVES_CAPTION + ("" if lines else " Press Train to draw a curve.")
    return plot(lines, x_ticks, y_ticks, caption, height=150)


def _draw_maps(maps: MapsView) -> None:
    for button in by_id("maps").children:
        button.setAttribute("aria-pressed", str(button.value == maps.kind).lower())
    by_id("show-differences").checked = maps.marks_differences
    by_id("show-differences").parentElement.hidden = maps.kind is not MapKind.POLICY
    by_id("agents-map").dataset.map = maps.kind.value
    write("map-key", f"{words.MAP_KEYS[maps.kind]} {words.SOFT_HANDS}")
    grid.draw(maps.grid)
