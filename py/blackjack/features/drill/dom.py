"""The drill's page. Its questions are on the table."""

from pyscript import when

from blackjack.features.drill import wording
from blackjack.features.drill.panel import ChooseKind, DrillView
from blackjack.odds.chart import BY_LETTER
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, send, write
from blackjack.web.markup import Markup, join, mark, tag
from blackjack.widgets.grid_dom import Grid, legend
from blackjack.widgets.hand_link import hand_link
from blackjack.widgets.job_progress_dom import JobProgress

HTML = f"""
<progress id="drill-progress" aria-label="Decisions mastered" value="0"></progress>
<div id="drill-work" class="work" hidden></div>
<p id="drill-says" role="status"></p>
<div id="drill-kinds" class="segments" role="group" aria-label="Hands to ask">
  <button id="drill-all" data-kind="all">All</button>
  <button data-kind="hard">Hard</button>
  <button data-kind="soft">Soft</button>
  <button data-kind="pairs">Pairs</button>
  <button id="drill-mistakes" data-kind="mistakes"></button>
</div>
<div id="drill-mastery" class="stack">
  <p id="drill-score"></p>
  <p id="drill-cost" class="hint"></p>
  {legend(*BY_LETTER.values())}
  <div class="grid-frame">
    <div id="drill-grids" class="grids"></div>
    <p id="drill-cell" class="readout" aria-live="polite"></p>
  </div>
  <p class="hint">The chart fills in as you master it. Each row is your hand, and each
    column is the dealer's card. One right answer also fills in the easier hands that follow the
    same rule. A hand that you missed is marked ✕ until you get it right twice in a row.</p>
</div>
<p id="drill-rules" class="hint"></p>"""
add_section("drill", "page", "Strategy drill", HTML)

grid = Grid("drill-grids", "drill-cell")
work = JobProgress("drill-work")


@when("click", "#drill-kinds button")
def choose_kind(event: Event) -> None:
    send(ChooseKind(event.currentTarget.dataset.kind))


def draw(view: DrillView) -> None:
    write("drill-says", _message(view))
    for button in by_id("drill-kinds").children:
        button.setAttribute("aria-pressed", str(button.dataset.kind == view.kind).lower())
    write("drill-mistakes", f"Mistakes ({view.mistakes})" if view.mistakes else "Mistakes")
    write("drill-rules", f"Rules: {view.rules.in_words()}. Change them at the Casino table.")
    with keeping_focus("drill", "drill-all"):
        work.draw(view.work)
    by_id("drill-mastery").hidden = by_id("drill-progress").hidden = view.chart is None
    if chart := view.chart:
        write("drill-score", f"{chart.mastered} of {chart.decisions} decisions mastered")
        by_id("drill-progress").value = chart.mastered / chart.decisions
        write("drill-cost", wording.costs(chart))
        grid.draw(chart.grid)


def _message(view: DrillView) -> Markup:
    if not view.message:
        return Markup()
    right, headline, detail = view.message
    link = hand_link(view.missed_hand) if view.missed_hand else ""
    return join([tag("strong", headline, data_verdict=mark(right)), f" {detail} ", link])
