"""The trip planner's page."""

from functools import cache

from pyscript import when

from blackjack.counting.wording import count_label
from blackjack.features.planner.answer import Answer
from blackjack.features.planner.panel import Edit, PlanView, SharePlan, SitOut, Suggest
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, send, set_attribute, write
from blackjack.web.markup import Markup, figures, join, tag
from blackjack.widgets.job_progress_dom import JobProgress
from blackjack.widgets.plot import plot
from blackjack.widgets.rules_form import SetRule
from blackjack.widgets.rules_form_dom import RulesForm

NUMBER = 'inputmode="numeric" autocomplete="off" maxlength="13"'
HTML = f"""
<h2>What will this trip cost me?</h2>
<div id="plan-parts">
<div id="plan-question" class="box">
  <div class="fields">
    <label id="plan-flat" class="stacked">Bet <input data-field="flat_bet" {NUMBER}></label>
    <label class="stacked">Hours
      <input data-field="hours" {NUMBER.replace("numeric", "decimal")}></label>
    <label id="plan-bankroll" class="stacked">Bankroll
      <input data-field="bankroll" {NUMBER}></label>
    <label class="stacked">Rounds an hour <input data-field="rounds_per_hour" {NUMBER}></label>
  </div>
  <label class="check"><input type="checkbox" data-field="counting"> I count cards</label>
  <details>
    <summary>Rules: <span id="plan-preset"></span></summary>
    <form id="plan-rules" novalidate></form>
  </details>
</div>
<div id="plan-answer" class="box">
  <div id="plan-work" class="work" hidden></div>
  <div id="plan-said" role="status"><p id="plan-sentence"></p><p id="plan-wrong"></p></div>
  <div id="plan-picture"></div>
  <p id="plan-assumes" class="hint"></p>
  <div class="row"><button id="plan-share">Copy link</button></div>
</div>
<div id="plan-counting" class="box">
  <h3>Your bets by the Hi-Lo count</h3>
  <div class="scrolls"><table class="data">
    <thead><tr><th>True count</th><th>Rounds</th><th>Your edge</th><th>Bet</th></tr></thead>
    <tbody id="plan-rows"></tbody>
  </table></div>
  <div id="plan-long-run" class="stack">
    <div id="plan-figures"></div>
    <p id="plan-no-edge" class="well"></p>
  </div>
  <p id="plan-wrong-bets" class="error" aria-hidden="true"></p>
  <p class="hint">A true count is the running count for each deck unseen, rounded down. A bet of 0
    sits the round out. About two hours in three end within one standard deviation of the win.
    Ruin is ever losing the bankroll, playing on for good.</p>
  <div>
    <label class="check"><input type="checkbox" data-field="sit_out">
      Sit out while the house has the edge</label>
    <label class="check"><input type="checkbox" data-field="deviations">
      Play the 18 best indices, with insurance</label>
    <label>Dealt before a shuffle <select id="plan-penetration"></select></label>
  </div>
  <h3>A spread for your bankroll</h3>
  <div class="fields">
    <label class="stacked">Table minimum <input data-field="minimum" {NUMBER}></label>
    <label class="stacked">Table maximum <input data-field="maximum" {NUMBER}></label>
  </div>
  <button id="plan-suggest">Suggest bets</button>
  <p id="plan-suggestion" class="well" role="status"></p>
  <p id="plan-wrong-limits" class="error" role="status"></p>
  <p class="hint">Kelly's bet, bankroll × edge ÷ variance, grows money fastest. This suggests
    half of it: three quarters of the growth, with half the swings.</p>
</div>
</div>"""
add_section("plan", "page", "Trip planner", HTML)

_PENETRATIONS = (0.0, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85)
_LIMITS = ("minimum", "maximum", "suggest")

form, work = RulesForm("plan-rules"), JobProgress("plan-work")
when("click", "#plan-suggest")(lambda: send(Suggest()))
when("click", "#plan-share")(lambda: send(SharePlan()))


@when("input", "#plan")
def edit(event: Event) -> None:
    field = event.target
    name = field.getAttribute("data-field")
    if name == "sit_out":
        send(SitOut(field.checked))
    elif name:
        send(Edit(name, str(int(field.checked)) if field.type == "checkbox" else field.value))
    elif field.id == "plan-penetration":
        send(SetRule("plan-rules", "penetration", field.value))


def draw(view: PlanView) -> None:
    counting = view.fields["counting"] == "1"
    by_id("plan-counting").hidden, by_id("plan-flat").hidden = not counting, counting
    write("plan-rows", _rows(view.rows))
    for field in by_id("plan").querySelectorAll("[data-field]"):
        name = field.dataset.field
        if field.type == "checkbox":
            field.checked = view.fields[name] == "1"
        elif field.value != view.fields[name]:
            field.value = view.fields[name]
        set_attribute(field, "aria-invalid", "true" if name in view.wrong else None)
    _draw_rules(view)
    with keeping_focus("plan-work", "plan-share"):
        work.draw(view.work)
    write("plan-share", "Copied" if view.copied else "Copy link")
    write("plan-suggestion", view.suggestion)
    write("plan-wrong-limits", " ".join(why for n, why in view.wrong.items() if n in _LIMITS))
    wrong = next((why for name, why in view.wrong.items() if name not in _LIMITS), "")
    write("plan-wrong", wrong)
    write("plan-wrong-bets", wrong)
    # The last answer keeps its room so that no field moves while it is typed in.
    by_id("plan").toggleAttribute("data-unanswered", bool(wrong) or not view.answer)
    if view.answer:
        _draw_answer(view.answer)


def _draw_rules(view: PlanView) -> None:
    form.draw(view.rules)
    write("plan-preset", view.rules.preset)
    write("plan-assumes", view.assumes)
    dealt = float(view.rules.values["penetration"])
    write("plan-penetration", _penetrations(tuple(sorted({dealt, *_PENETRATIONS}))))
    by_id("plan-penetration").value = str(dealt)


def _draw_answer(answer: Answer) -> None:
    write("plan-sentence", answer.sentence)
    expected, spread, broke, xs, ys = answer.picture
    caption = "The line is what to expect, and nine trips in ten are within the band."
    caption += " At the dashes you are broke." * bool(broke)
    lines = [(spread, "band"), (broke, "dashed"), (expected, "")]
    write("plan-picture", plot(lines, xs, ys, caption))
    write("plan-figures", figures(answer.long_run))
    write("plan-no-edge", answer.no_edge)
    for row, (share, edge) in zip(by_id("plan-rows").rows, answer.rows.values(), strict=False):
        _, shares, edges, _ = row.cells
        shares.textContent, edges.textContent = share, edge
        edges.className = "win" if edge.startswith("+") else "lose"


@cache
def _penetrations(shares: tuple[float, ...]) -> Markup:
    return join(tag("option", f"{s:.0%}" if s else "One round", value=s) for s in shares)


@cache
def _rows(rows: range) -> Markup:
    return join(_row(count, rows) for count in rows)


def _row(count: int, rows: range) -> Markup:
    label = count_label(count, rows[0], rows[-1])
    field = Markup(f'<input data-field="{count}" aria-label="Bet at {label}" {NUMBER}>')
    return tag("tr", tag("th", label, scope="row"), tag("td"), tag("td"), tag("td", field))
