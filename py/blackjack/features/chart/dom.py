"""The strategy chart's panel."""

from pyscript import when

from blackjack.features.chart.panel import ChartView, ShowIndices
from blackjack.rules import Move
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, send, window, write
from blackjack.web.markup import join, tag
from blackjack.widgets.grid_dom import Grid, legend
from blackjack.widgets.job_progress_dom import JobProgress

HTML = f"""
<p class="hint on-screen">The chart gives the best move for your hand against the dealer's card.
  A hand is soft if an ace in it counts as 11, and otherwise hard.</p>
<div id="chart-panel-work" class="work" hidden></div>
{legend(Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)}
<p id="indices-key" class="hint">The small print is for card counters. S≥2 means stand from a Hi-Lo
  true count of +2 up, and H&lt;0 means hit below 0.
  A small letter is for when you can't surrender.</p>
<div id="chart-frame" class="grid-frame">
  <div id="chart-grids" class="grids"></div>
  <p id="chart-cell" class="readout" aria-live="polite"></p>
</div>
<p class="hint on-screen">A frame marks the hand that you are playing, and a dot marks a hand that
  you have mastered in the drill.</p>
<label class="on-screen">Counting indices <select id="chart-indices">
  <option value="none">None</option>
  <option value="best">The 18 best</option>
  <option value="all">All</option>
</select></label>
<p class="hint on-screen">Indices are for card counters. An index is the count at which a hand's
  best move changes.</p>
<div id="indices-work" class="work" hidden></div>
<div id="rules-of-thumb">
  <h3>Rules of thumb</h3>
  <p class="hint">Check for surrender first. A pair follows its own rule, not its total's.</p>
  <ul id="rules-of-thumb-list"></ul>
</div>
<div id="indices-best">
  <h3>The 18 best indices, the most valuable first</h3>
  <ol id="indices-ranked"></ol>
</div>
<p id="chart-caption"></p>
<button id="chart-print">Print</button>"""
add_section("chart", "panel", "Strategy chart", HTML)

grid = Grid("chart-grids", "chart-cell")
chart_work, indices_work = JobProgress("chart-panel-work"), JobProgress("indices-work")


@when("change", "#chart-indices")
def show_indices(event: Event) -> None:
    send(ShowIndices(event.target.value))


@when("click", "#chart-print")
def print_chart() -> None:
    window.print()


def draw(view: ChartView) -> None:
    write("chart-caption", view.caption)
    by_id("chart-frame").hidden = by_id("chart-print").hidden = view.grid is None
    by_id("chart-indices").value = view.indices
    with keeping_focus("chart", "chart-indices"):
        chart_work.draw(view.chart_work)
        indices_work.draw(view.indices_work)
    by_id("indices-key").hidden = by_id("indices-best").hidden = not view.ranked
    write("indices-ranked", join(tag("li", play) for play in view.ranked))
    if view.grid:
        grid.draw(view.grid)
    by_id("rules-of-thumb").hidden = not view.rules_of_thumb
    rules = [tag("li", tag("b", f"{r.hands}:"), f" {r.advice}.") for r in view.rules_of_thumb]
    write("rules-of-thumb-list", join(rules))
