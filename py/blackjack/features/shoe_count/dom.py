"""The Count panel, and the dialog that asks for the count."""

from pyscript import when

from blackjack.app.actions import Choose, OpenDialog
from blackjack.counting.count import DECK_SIZE
from blackjack.features.shoe_count.panel import DIALOG, HiloView, ShowCount
from blackjack.play.view import ShoeView
from blackjack.web.dom import Event, add_section, by_id, document, keeping_focus, send, write
from blackjack.web.markup import Markup, figures, mark, tag
from blackjack.widgets import discard_tray, number_pad_dom

HTML = """
<div id="count-now" tabindex="-1">
  <div id="count-figures"></div>
  <p id="count-note" class="hint"></p>
  <button id="count-show">Show the count</button>
</div>
<p class="hint">2 to 6 count +1, tens and aces −1. The true count is the running count for each
  deck unseen. <a href="?page=count" data-page="count">Practise counting</a>.</p>
<div id="count-options">
  <label class="check"><input type="checkbox" id="hide-totals"> Hide the totals</label>
  <label class="check"><input type="checkbox" id="hide-cards-left"> Hide the cards left</label>
  <label class="check"><input type="checkbox" id="grade-by-count"> Grade by the count</label>
  <label>Ask for the count <select id="ask-count">
    <option value="never">Never</option>
    <option value="3">Every 3 rounds</option>
    <option value="5">Every 5 rounds</option>
    <option value="10">Every 10 rounds</option>
  </select></label>
</div>
<p class="hint">By the count, the coach follows the indices and checks each bet against the
  counter's bets in <a href="?page=plan" data-page="plan">your plan</a>:
  <span id="count-plan"></span>.</p>"""
QUESTION = f"""
<dialog id="{DIALOG}" aria-labelledby="count-question-title">
  <div class="dialog-head">
    <h2 id="count-question-title">The running count?</h2>
    <button id="count-skip" class="quiet">Skip</button>
  </div>
  <div class="dialog-notice" role="alert"></div>
  {number_pad_dom.html("table-pad")}
  <p id="count-check" role="status"></p>
  <button id="count-play-on" class="primary">Play on</button>
</dialog>"""
add_section("hilo", "panel", "Hi-Lo count", HTML)
document.body.insertAdjacentHTML("beforeend", QUESTION)
by_id("tray").insertAdjacentHTML("beforebegin", '<div id="marked-tray"></div>')
by_id("table-pad-field").autofocus = True

number_pad_dom.listen("table-pad")
when("click", "#count-show")(lambda: send(ShowCount()))
when("change", "#ask-count")(lambda event: send(Choose("ask_count", event.target.value)))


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


def _tray(shoe: ShoeView) -> Markup:
    step = DECK_SIZE if shoe.size > 2 * DECK_SIZE else DECK_SIZE // 4
    fitted = {"preserveAspectRatio": "none", "aria_hidden": "true"}
    return discard_tray.picture(shoe.size - shoe.left, shoe.size, step, **fitted)


def draw(view: HiloView) -> None:
    settings, check = view.settings, view.check
    write("count-figures", figures(view.figures) if view.figures else "")
    write("count-note", view.note)
    write("marked-tray", _tray(view.shoe) if view.shoe else "")
    write("count-plan", view.plan)
    with keeping_focus("count-now", "count-now"):
        by_id("count-show").hidden = bool(view.figures)
    by_id("hide-totals").checked = settings.hide_totals
    by_id("hide-cards-left").checked = settings.hide_cards_left
    by_id("grade-by-count").checked = settings.grading == "count"
    by_id("ask-count").value = settings.ask_count

    number_pad_dom.draw("table-pad", view.pad)
    write("count-check", tag("span", str(check), data_verdict=mark(check.right)) if check else "")
    with keeping_focus(DIALOG, "count-play-on"):
        by_id("table-pad").hidden = by_id("count-skip").hidden = check is not None
        by_id("count-play-on").hidden = check is None
