"""Duel's panel."""

from pyscript import when

from blackjack.app.actions import Choose
from blackjack.features.duel.panel import DuelView, SameCards
from blackjack.rules import Move
from blackjack.web.dom import Event, add_section, by_id, send, write
from blackjack.widgets.grid_dom import Grid, legend

HTML = f"""
<div class="row pinned">
  <label>Opponent <select id="opponent">
    <option value="shipped">Best agent</option>
    <option value="trained">Your agent</option>
    <option value="random">Random</option>
  </select></label>
</div>
<label class="check"><input type="checkbox" id="same-cards"> Give it the same cards as you</label>
<p class="hint">The agent is a program that taught itself to play. Beside each of its moves it shows
  the score that it expects from hitting and from standing: +1 is a sure win, and −1 a sure loss.
  <a href="?page=agents" data-page="agents">Train your own agent</a></p>
{legend(Move.HIT, Move.STAND)}
<p id="heatmap-key" class="hint"></p>
<div class="grid-frame">
  <div id="heatmaps" class="grids"></div>
  <p id="heatmap-cell" class="readout" aria-live="polite"></p>
</div>"""
add_section("agent", "panel", "Agent", HTML)

MAP_KEY = (
    "Each square is the agent's move, and the deeper the colour, the more it prefers that move. "
    "A frame marks the hand in play. A soft hand has an ace that counts as 11."
)
EMPTY_MAP_KEY = "Random tosses a coin for every move, so its squares are empty."

grid = Grid("heatmaps", "heatmap-cell")


@when("change", "#opponent")
def choose_opponent(event: Event) -> None:
    send(Choose("opponent", event.target.value))


@when("change", "#same-cards")
def choose_same_cards(event: Event) -> None:
    send(SameCards(event.target.checked))


def draw(view: DuelView) -> None:
    by_id("opponent").querySelector("[value=trained]").disabled = not view.has_own
    by_id("opponent").value = view.opponent
    by_id("same-cards").checked = view.same_cards
    write("heatmap-key", EMPTY_MAP_KEY if view.opponent == "random" else MAP_KEY)
    grid.draw(view.grid)
