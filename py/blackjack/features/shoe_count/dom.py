"""The Count panel, and the dialog that asks for the count."""

from pyscript import when

from blackjack.app.actions import Choose, OpenDialog
from blackjack.counting.count import DECK_SIZE, signed_count
from blackjack.features.shoe_count import wording
from blackjack.features.shoe_count.panel import DIALOG, CountPanelView, ShoeCount, ShowCount
from blackjack.formats import numbers
from blackjack.play.view import ShoeView
from blackjack.web.dom import Event, add_section, by_id, document, keeping_focus, send, write
from blackjack.web.markup import Markup, mark, tag
from blackjack.widgets import discard_tray, number_pad_dom
from blackjack.widgets.system_picker_dom import SystemPicker

HTML = """
<div id="count-now" tabindex="-1">
  <div id="count-figures"></div>
  <p id="count-note" class="hint"></p>
  <button id="count-show">Show the count</button>
</div>
<div id="table-system"></div>
<div id="count-options">
  <label class="check"><input type="checkbox" id="hide-totals"> Hide the hands' totals</label>
  <label class="check">
    <input type="checkbox" id="hide-cards-left"> Hide how many cards are left
  </label>
  <label>Ask me for the count <select id="ask-count">
    <option value="never">Never</option>
    <option value="3">Every 3 rounds</option>
    <option value="5">Every 5 rounds</option>
    <option value="10">Every 10 rounds</option>
  </select></label>
  <label class="check">
    <input type="checkbox" id="grade-by-count"> Grade me by the Hi-Lo count
  </label>
</div>
<p class="hint"><span id="count-grading"></span>, and your bets against
  <a href="?page=plan" data-page="plan">your trip plan</a>. An index is the true count at which a
  hand's best move changes.</p>
<p id="count-plan" class="hint"></p>
<p class="hint">New to counting? Take <a href="?page=course&amp;lesson=running-count"
  data-page="course">the lessons</a>, then try
  <a href="?page=count" data-page="count">the counting drills</a>.</p>"""
QUESTION = f"""
<dialog id="{DIALOG}" aria-labelledby="count-question-title">
  <div class="dialog-head">
    <h2 id="count-question-title">What is the running count?</h2>
    <button id="count-skip" class="quiet">Skip</button>
  </div>
  <div class="dialog-notice" role="alert"></div>
  <p id="count-question-system" class="hint"></p>
  {number_pad_dom.html("table-pad")}
  <p id="count-check" role="status"></p>
  <button id="count-play-on" class="primary">Play on</button>
</dialog>"""
add_section("hilo", "panel", "Count", HTML)
document.body.insertAdjacentHTML("beforeend", QUESTION)
by_id("tray").insertAdjacentHTML("beforebegin", '<div id="marked-tray"></div>')
by_id("table-pad-field").autofocus = True

number_pad_dom.listen("table-pad")
system_picker = SystemPicker("table-system")


@when("click", "#count-show")
def show_count() -> None:
    send(ShowCount())


@when("change", "#ask-count")
def choose_how_often(event: Event) -> None:
    send(Choose("ask_count", event.target.value))


@when("change", "#hide-totals, #hide-cards-left")
def hide(event: Event) -> None:
    send(Choose(event.target.id.replace("-", "_"), event.target.checked))


@when("change", "#grade-by-count")
def choose_grading(event: Event) -> None:
    send(Choose("grading", "count" if event.target.checked else "chart"))


@when("click", "#count-skip, #count-play-on")
@when("cancel", f"#{DIALOG}")
def close() -> None:
    send(OpenDialog(""))


def draw(view: CountPanelView) -> None:
    count, system, settings = view.shoe_count, view.system.system, view.settings
    write("count-figures", _figures(count) if count else "")
    write("count-note", wording.about_count(count, system) if count else "")
    with keeping_focus("count-now", "count-now"):
        by_id("count-show").hidden = count is not None
    system_picker.draw(view.system)
    by_id("hide-totals").checked = settings.hide_totals
    by_id("hide-cards-left").checked = settings.hide_cards_left
    by_id("grade-by-count").checked = settings.grading == "count"
    by_id("ask-count").value = settings.ask_count
    write("count-grading", wording.about_grading(system))
    write("count-plan", f"Your plan: {wording.bets_of(view.plan)}")
    write("marked-tray", _tray(view.tray) if view.tray else "")
    _draw_question(view)


def _figures(count: ShoeCount) -> Markup:
    running = tag("dd", signed_count(count.running), id="running-count", data_count=count.running)
    figures = {"Running count": running}
    if count.true_count is not None:
        figures["True count"] = tag("dd", numbers.signed(count.true_count, 1))
    figures["Cards unseen"] = tag("dd", str(count.unseen))
    pairs = (tag("div", tag("dt", name), value) for name, value in figures.items())
    return tag("dl", *pairs, class_="figures")


def _tray(shoe: ShoeView) -> Markup:
    step = DECK_SIZE if shoe.size > 2 * DECK_SIZE else DECK_SIZE // 4
    fitted = {"preserveAspectRatio": "none", "aria_hidden": "true"}
    return discard_tray.picture(shoe.size - shoe.left, shoe.size, step, **fitted)


def _draw_question(view: CountPanelView) -> None:
    check = view.check
    write("count-question-system", f"Counting system: {view.system.system.title}")
    number_pad_dom.draw("table-pad", view.pad)
    write("count-check", tag("span", str(check), data_verdict=mark(check.right)) if check else "")
    with keeping_focus(DIALOG, "count-play-on"):
        by_id("table-pad").hidden = by_id("count-skip").hidden = check is not None
        by_id("count-play-on").hidden = check is None
