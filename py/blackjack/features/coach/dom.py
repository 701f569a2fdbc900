"""The coach's panel."""

from pyscript import when

from blackjack.app.actions import Choose
from blackjack.app.services.shared_jobs import Retry
from blackjack.features.coach.panel import Bar, CoachView
from blackjack.formats import numbers
from blackjack.play.decision import Decision
from blackjack.web.dom import add_section, by_id, keeping_focus, send, set_attribute, write
from blackjack.web.markup import Markup, join, mark, tag
from blackjack.web.table.cards import labelled_cards
from blackjack.widgets.job_progress_dom import JobProgress

HTML = """
<div id="coach-cards" class="shown-hands"></div>
<p id="coach-says"></p>
<p id="coach-reason"></p>
<div id="coach-bars"></div>
<div id="coach-choices">
  <label>Coach <select id="coach-mode">
    <option value="after">After each move</option>
    <option value="before">Before each move</option>
    <option value="off">Off</option>
  </select></label>
  <label>Grade <select id="coach-grading">
    <option value="chart">By the chart</option>
    <option value="cards">By the cards left</option>
    <option value="count">By the count</option>
  </select></label>
  <button id="coach-retry" hidden>Start the coach again</button>
</div>
<div id="chart-work" class="row" hidden></div>"""
add_section("coach", "panel", "Coach", HTML)

work = JobProgress("chart-work", "chart")
when("change", "#coach-mode")(lambda event: send(Choose("coach", event.target.value)))
when("change", "#coach-grading")(lambda event: send(Choose("grading", event.target.value)))
when("click", "#coach-retry")(lambda: send(Retry()))


def draw(view: CoachView) -> None:
    by_id("coach").dataset.mode = by_id("coach-mode").value = view.mode
    by_id("coach-grading").value = view.grading
    write("coach-cards", _cards(view.decision) if view.decision else "")
    write("coach-says", view.says)
    set_attribute(by_id("coach-says"), "data-verdict", mark(view.right))
    write("coach-reason", view.reason)
    values = [-0.25, 0.25, *(bar.gain for bar in view.bars)]
    bars = [_bar(bar, min(values), max(values), view.bet) for bar in view.bars]
    write("coach-bars", join([*bars, tag("p", view.note, class_="hint")]) if bars else "")
    with keeping_focus("coach", "coach-mode"):
        by_id("coach-retry").hidden = not view.failed
        work.draw(view.work)


def _cards(decision: Decision) -> Markup:
    return join([labelled_cards("You", decision.cards), labelled_cards("Dealer", [decision.up])])


def _bar(bar: Bar, low: float, high: float, bet: int) -> Markup:
    scale = 100 / (high - low)
    left, width = (min(bar.gain, 0) - low) * scale, abs(bar.gain) * scale
    rectangle = tag("rect", x=f"{left:.1f}%", width=f"{width:.1f}%", y=2, height=16, rx=3)
    zero = tag("line", x1=f"{-low * scale:.1f}%", x2=f"{-low * scale:.1f}%", y2=20)
    return tag(
        "div",
        tag("span", bar.label + " ✓" * bar.advised + " (you)" * bar.played),
        tag("svg", rectangle, zero, aria_hidden="true"),
        tag("span", numbers.signed(bar.gain * bet)),
        class_="bar" + " advised" * bar.advised + " played" * bar.played,
        data_move=bar.move,
        data_value=bar.value,
    )
