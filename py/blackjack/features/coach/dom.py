"""The coach's panel."""

from pyscript import when

from blackjack.app.actions import Choose
from blackjack.app.services.shared_jobs import Retry
from blackjack.features.coach import table_dom
from blackjack.features.coach.panel import CoachView
from blackjack.play.decision import Decision
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, send, set_attribute, write
from blackjack.web.markup import Markup, join, mark, tag
from blackjack.web.table.cards import labelled_cards
from blackjack.widgets.hand_link import hand_link
from blackjack.widgets.job_progress_dom import JobProgress
from blackjack.widgets.move_bars import move_bars

HTML = """
<div id="coach-cards" class="shown-hands"></div>
<p id="coach-says"></p>
<p id="coach-reason"></p>
<div id="coach-bars"></div>
<div id="coach-link"></div>
<p id="coach-terms" class="hint">A hand is soft if an ace in it counts as 11,
  and otherwise hard.</p>
<div id="coach-choices">
  <label>Advice <select id="coach-mode">
    <option value="after">After each move</option>
    <option value="before">Before each move</option>
    <option value="off">Off</option>
  </select></label>
  <label>Grade my moves <select id="coach-grading" aria-describedby="coach-grading-help">
    <option value="chart">By the chart</option>
    <option value="cards">By the cards left</option>
    <option value="count">By the count</option>
  </select></label>
  <p id="coach-grading-help" class="hint"></p>
  <button id="coach-retry" hidden>Start the coach again</button>
</div>
<div id="chart-work" class="row" hidden></div>"""
add_section("coach", "panel", "Coach", HTML)

GRADING_HELP = {
    "chart": "The strategy chart's move is right, and so is any move that is worth as much.",
    "cards": "Only the very best move for the cards that are not yet dealt is right.",
    "count": (
        "For card counters. Moves follow the chart unless one of the 18 best Hi-Lo indices changes"
        " it, and bets follow your trip plan."
    ),
}

work = JobProgress("chart-work", "chart")


@when("change", "#coach-mode")
def choose_mode(event: Event) -> None:
    send(Choose("coach", event.target.value))


@when("change", "#coach-grading")
def choose_grading(event: Event) -> None:
    send(Choose("grading", event.target.value))


@when("click", "#coach-retry")
def start_again() -> None:
    send(Retry())


def draw(view: CoachView) -> None:
    table_dom.draw(view.run, view.report)
    by_id("coach-mode").value, by_id("coach-grading").value = view.mode, view.grading
    from_when = " This applies from the next round." if view.grading_waits else ""
    write("coach-grading-help", GRADING_HELP[view.grading] + from_when)
    write("coach-cards", _cards(view.decision) if view.decision else "")
    write("coach-says", view.says)
    set_attribute(by_id("coach-says"), "data-verdict", mark(view.right))
    write("coach-reason", view.reason)
    by_id("coach-terms").hidden = not view.reason
    note = tag("p", view.note, class_="hint")
    write("coach-bars", join([move_bars(view.bars, view.bet), note]) if view.bars else "")
    with keeping_focus("coach", "coach-mode"):
        write("coach-link", hand_link(view.hand_link) if view.hand_link else "")
        by_id("coach-retry").hidden = not view.failed
        work.draw(view.work)


def _cards(decision: Decision) -> Markup:
    return join([labelled_cards("You", decision.cards), labelled_cards("Dealer", [decision.up])])
