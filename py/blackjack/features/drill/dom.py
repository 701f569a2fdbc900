"""The drill's page. Its questions are on the table."""

from pyscript import when

from blackjack.app.services.shared_jobs import Retry
from blackjack.features.drill.panel import ChooseKind, DrillView
from blackjack.odds.chart import BY_LETTER
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, send, write
from blackjack.web.markup import join, mark, tag
from blackjack.widgets.grid_dom import Grid, legend

HTML = f"""
<progress id="drill-progress" aria-label="Mastered" value="0"></progress>
<p id="drill-says" role="status"></p>
<button id="drill-retry" hidden>Work it out</button>
<div id="drill-kinds" class="segments" role="group" aria-label="Hands to ask">
  <button id="drill-all" data-kind="all">All</button>
  <button data-kind="hard">Hard</button>
  <button data-kind="soft">Soft</button>
  <button data-kind="pairs">Pairs</button>
  <button id="drill-mistakes" data-kind="mistakes"></button>
</div>
<div id="drill-standing" class="stack">
  <p id="drill-score"></p>
  <p id="drill-cost" class="hint"></p>
  {legend(*BY_LETTER.values())}
  <div class="grid-frame">
    <div id="drill-grids" class="grids"></div>
    <p id="drill-cell" class="readout" aria-live="polite"></p>
  </div>
  <p class="hint">One right answer also fills in the obvious cells that share its rule. A hand that
    you missed, marked ✕, takes two in a row.</p>
</div>
<p id="drill-rules" class="hint"></p>"""
add_section("drill", "page", "Strategy drill", HTML)

grid = Grid("drill-grids", "drill-cell")
when("click", "#drill-retry")(lambda: send(Retry()))


@when("click", "#drill-kinds button")
def choose(event: Event) -> None:
    send(ChooseKind(event.currentTarget.dataset.kind))


def draw(view: DrillView) -> None:
    right, headline, detail = view.said
    write("drill-says", join([tag("strong", headline, data_verdict=mark(right)), " ", detail]))
    for button in by_id("drill-kinds").children:
        button.setAttribute("aria-pressed", str(button.dataset.kind == view.kind).lower())
    write("drill-mistakes", f"Mistakes {view.mistakes}")
    write("drill-rules", f"Rules: {view.rules}. Change them at the Casino table.")
    with keeping_focus("drill", "drill-all"):
        by_id("drill-retry").hidden = not view.can_retry
    by_id("drill-standing").hidden = view.grid is None
    if view.grid:
        write("drill-score", f"{view.mastered} of {view.topics} mastered")
        by_id("drill-progress").value = view.mastered / view.topics
        write("drill-cost", view.cost)
        grid.draw(view.grid)
