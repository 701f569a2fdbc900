"""The strategy chart's panel."""

from pyscript import when

from blackjack.features.chart.panel import ChartView, ShowIndices
from blackjack.rules import Move
from blackjack.web.dom import add_section, by_id, keeping_focus, send, window, write
from blackjack.web.markup import join, tag
from blackjack.widgets.grid_dom import Grid, legend
from blackjack.widgets.job_progress_dom import JobProgress

HTML = f"""
{legend(Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)}
<p class="hint on-screen">A frame marks your hand.</p>
<label class="on-screen">Counting indices <select id="chart-indices">
  <option value="none">None</option>
  <option value="best">The 18 best</option>
  <option value="all">All</option>
</select></label>
<div id="indices-work" class="work" hidden></div>
<p id="indices-key" class="hint">S≥2 is stand from a Hi-Lo true count of +2 up, and H&lt;0 is hit
  below 0. A small letter is for where you may not surrender.</p>
<div id="chart-frame" class="grid-frame">
  <div id="chart-grids" class="grids"></div>
  <p id="chart-cell" class="readout" aria-live="polite"></p>
</div>
<div id="rules-of-thumb"></div>
<div id="indices-best"><h4>The 18 best, by what they win</h4><ol id="indices-ranked"></ol></div>
<p id="chart-caption"></p>
<p class="hint on-screen">A dot marks a cell mastered in the drill. These letters are not the
  keys: a double is X, and surrender U.</p>
<button id="chart-print">Print</button>"""
add_section("chart", "panel", "Strategy chart", HTML)

grid, work = Grid("chart-grids", "chart-cell"), JobProgress("indices-work")
when("change", "#chart-indices")(lambda event: send(ShowIndices(event.target.value)))
when("click", "#chart-print")(lambda: window.print())


def draw(view: ChartView) -> None:
    write("chart-caption", view.caption)
    by_id("chart-frame").hidden = by_id("chart-print").hidden = view.grid is None
    by_id("chart-indices").value = view.indices
    with keeping_focus("indices-work", "chart-indices"):
        work.draw(view.work)
    by_id("indices-key").hidden = by_id("indices-best").hidden = not view.ranked
    write("indices-ranked", join(tag("li", play) for play in view.ranked))
    if view.grid:
        grid.draw(view.grid)
    rules = [tag("li", tag("b", f"{r.hands}:"), f" {r.advice}.") for r in view.rules_of_thumb]
    order = "Surrender comes first. A pair goes by its own rule, not by its total's."
    heading = tag("h3", "Rules of thumb"), tag("p", order, class_="hint")
    write("rules-of-thumb", join([*heading, tag("ul", *rules)]) if rules else "")
