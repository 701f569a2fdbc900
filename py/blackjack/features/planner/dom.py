"""The trip planner's page."""

from functools import cache, lru_cache

from pyscript import when

from blackjack.counting import Plan, plan_wording
from blackjack.counting.plan_inputs import FLAT, PlanInputs
from blackjack.counting.trips import Compared
from blackjack.counting.wording import count_label
from blackjack.features.planner import panel
from blackjack.features.planner.view import PlanView, count_row
from blackjack.formats.numbers import signed
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, send, set_attribute, write
from blackjack.web.markup import Markup, figures, join, tag
from blackjack.widgets.job_progress_dom import JobProgress
from blackjack.widgets.rules_form import SetRule
from blackjack.widgets.rules_form_dom import RulesForm
from blackjack.widgets.trips import trips_report
from blackjack.widgets.trips_dom import publish_figures

NUMBER = 'inputmode="numeric" autocomplete="off" maxlength="13"'
DECIMAL = 'inputmode="decimal" autocomplete="off" maxlength="13"'
WAYS = join(tag("button", title, data_way=way) for way, title in plan_wording.TITLES.items())
HTML = f"""
<h2>What will this trip cost me?</h2>
<div id="plan-from-link" class="well row spread" hidden>
  <p>This plan came from a link, and is not saved.</p>
  <div class="row">
    <button id="plan-keep">Make it my plan</button><button id="plan-own">Open my plan</button>
  </div>
</div>
<div id="plan-parts">
<div id="plan-question" class="box">
  <div id="plan-ways" class="segments" role="group" aria-label="How you bet">{WAYS}</div>
  <p id="plan-how" class="hint"></p>
  <div class="fields">
    <label id="plan-flat" class="stacked"><span id="plan-bet-name"></span>
      <input data-field="flat_bet" {NUMBER}></label>
    <label class="stacked">Bankroll <input data-field="bankroll" {NUMBER}></label>
    <label class="stacked">Hours <input data-field="hours" {DECIMAL}></label>
    <label class="stacked">Rounds an hour <input data-field="rounds_per_hour" {NUMBER}></label>
    <label class="stacked">Table minimum
      <input id="plan-min-bet" data-field="min_bet" {NUMBER}></label>
    <label class="stacked">Table maximum
      <input id="plan-max-bet" data-field="max_bet" {NUMBER}></label>
  </div>
  <p class="hint">Your bankroll is the chips that you bring. The table's limits are in chips too,
    and you can leave them empty.</p>
  <details id="plan-rules-area">
    <summary id="plan-rules-summary">Rules: <span id="plan-preset"></span></summary>
    <form id="plan-rules" novalidate></form>
    <button id="plan-table-rules">Use the Casino table's rules</button>
  </details>
</div>
<div id="plan-answer" class="box">
  <div id="plan-said" role="status">
    <p id="plan-sentence"></p><p id="plan-wrong"></p><p id="plan-waiting" aria-hidden="true"></p>
  </div>
  <div id="plan-hourly" class="plan-result"></div>
  <p class="hint">{plan_wording.ABOUT_SWING}</p>
  <p id="plan-lesson" class="well plan-result"></p>
</div>
<div id="plan-counting" class="box">
  <h3>Your bets by the Hi-Lo count</h3>
  <p class="hint">The true count is the running count divided by the decks that you have not seen,
    rounded down. Your edge is what you win on average, as a share of your bet. A bet of 0 sits the
    round out.</p>
  <div class="scrolls"><table class="data">
    <thead><tr>
      <th>True count</th><th>Share of rounds</th><th>Your edge</th><th>Bet in chips</th>
    </tr></thead>
    <tbody id="plan-rows"></tbody>
  </table></div>
  <p id="plan-wrong-bets" class="error" aria-hidden="true"></p>
  <p id="plan-counting-lesson" class="well plan-result"></p>
  <div id="plan-long-run" class="plan-result"></div>
  <p id="plan-about-long-run" class="hint plan-result"></p>
  <div>
    <label class="check"><input type="checkbox" data-field="sit_out">
      Sit out while the house has the edge</label>
    <label class="check"><input type="checkbox" data-field="deviations">
      Also change my moves by the count, in the 18 cases that matter most</label>
    <label>Cards dealt before a shuffle <select id="plan-penetration"></select></label>
  </div>
  <button id="plan-suggest">Suggest bets for my chips</button>
  <p id="plan-suggestion" class="well" role="status"></p>
  <p class="hint">The suggestion is half of the Kelly bet, which is the bet that makes your chips
    grow fastest. Half of it gives three quarters of the growth, with half the swings. No bet
    is below the table's minimum, so with a small bankroll the risk of ruin stays high.</p>
</div>
<div id="plan-details" class="box">
  <div id="plan-work" class="work" hidden></div>
  <div id="plan-trip" class="trips"></div>
  <p id="plan-assumes" class="hint plan-result"></p>
  <div class="row"><button id="plan-share">Copy link</button></div>
</div>
</div>"""
add_section("plan", "page", "Trip planner", HTML)

_PENETRATIONS = (0.0, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85)
_BUTTONS = {
    "plan-keep": panel.KeepPlan,
    "plan-own": panel.OpenOwnPlan,
    "plan-table-rules": panel.UseTableRules,
    "plan-suggest": panel.Suggest,
    "plan-share": panel.SharePlan,
}

form, work = RulesForm("plan-rules"), JobProgress("plan-work")


@when("click", "#plan")
def press(event: Event) -> None:
    if way := event.target.getAttribute("data-way"):
        send(panel.ChooseWay(way))
    elif action := _BUTTONS.get(event.target.id):
        send(action())


@when("input", "#plan")
def edit(event: Event) -> None:
    field = event.target
    name = field.getAttribute("data-field")
    if name == "sit_out":
        send(panel.SitOut(field.checked))
    elif name:
        send(panel.Edit(name, str(int(field.checked)) if field.type == "checkbox" else field.value))
    elif field.id == "plan-penetration":
        send(SetRule("plan-rules", "penetration", field.value))


@when("change", "#plan")
def finish_edit(event: Event) -> None:
    if event.target.hasAttribute("data-field"):
        send(panel.FinishEdit())


def draw(view: PlanView) -> None:
    with keeping_focus("plan-from-link", "plan-rules-summary"):
        by_id("plan-from-link").hidden = not view.from_link
    _draw_fields(view)
    _draw_rules(view)
    with keeping_focus("plan-work", "plan-share"):
        work.draw(view.work)
    write("plan-share", "Copied" if view.copied else "Copy link")
    write("plan-suggestion", view.suggestion)
    fault = next(iter(view.faults.values()), "")
    write("plan-wrong", fault)
    # On a phone the progress bar is out of sight, so its words also stand where the answer will.
    is_first_answer = not by_id("plan-sentence").textContent and not view.trips
    waiting = view.work.status if view.work and (is_first_answer or not view.plan) else ""
    write("plan-waiting", "" if fault else waiting)
    write("plan-wrong-bets", fault)
    # An old answer is hidden but keeps its room, so that no field moves while it is typed in.
    by_id("plan").toggleAttribute("data-no-plan", view.plan is None)
    by_id("plan").toggleAttribute("data-no-trips", view.trips is None)
    if view.plan:
        _draw_plan(view.plan, view.rows)
    if view.plan and view.trips:
        write("plan-sentence", plan_wording.trip_in_words(view.plan.inputs, view.trips.own))
        write("plan-trip", _report(view.plan.inputs, view.trips))
    # A screen reader waits for the full answer, and does not say the rough one as well.
    set_attribute(by_id("plan-sentence"), "aria-hidden", "true" if view.trips_are_rough else None)
    finished = view.trips.own if view.trips and not view.trips_are_rough else None
    publish_figures("plan-trip", finished)


def _draw_fields(view: PlanView) -> None:
    counting = view.way == plan_wording.COUNTING
    by_id("plan-counting").hidden, by_id("plan-flat").hidden = not counting, counting
    for button in by_id("plan-ways").children:
        button.setAttribute("aria-pressed", "true" if button.dataset.way == view.way else "false")
    write("plan-how", plan_wording.HOW_IT_BETS[view.way])
    write("plan-bet-name", "Bet (chips)" if view.way == FLAT else "First bet (chips)")
    write("plan-rows", _rows(view.rows))
    for field in by_id("plan").querySelectorAll("[data-field]"):
        name = field.dataset.field
        if field.type == "checkbox":
            field.checked = view.fields[name] == "1"
        elif field.value != view.fields[name]:
            field.value = view.fields[name]
        set_attribute(field, "aria-invalid", "true" if name in view.faults else None)


def _draw_rules(view: PlanView) -> None:
    form.draw(view.rules)
    write("plan-preset", view.rules.preset)
    with keeping_focus("plan-rules-area", "plan-rules-summary"):
        by_id("plan-table-rules").hidden = not view.has_own_rules
    dealt = float(view.rules.values["penetration"])
    write("plan-penetration", _penetrations(tuple(sorted({dealt, *_PENETRATIONS}))))
    by_id("plan-penetration").value = str(dealt)


def _draw_plan(plan: Plan, rows: range) -> None:
    by_id("plan-min-bet").placeholder, by_id("plan-max-bet").placeholder = plan.inputs.limits
    write("plan-hourly", figures(plan_wording.by_the_hour(plan)))
    # A counter's comes and goes as the bets are typed, so it stands below them and moves no field.
    lesson, is_progression = plan_wording.lesson(plan), plan.inputs.is_progression
    write("plan-lesson", lesson if is_progression else "")
    write("plan-counting-lesson", "" if is_progression else lesson)
    write("plan-assumes", plan_wording.assumptions(plan))
    write("plan-long-run", figures(plan_wording.long_run(plan)))
    write("plan-about-long-run", plan_wording.about_long_run(plan.inputs))
    for count, row in zip(rows, by_id("plan-rows").rows, strict=True):
        _, share, edge, _ = row.cells
        found = count_row(plan, count, rows)
        share.textContent = f"{found.share:.1%}" if found else "none"
        edge.textContent = f"{signed(found.edge_percent)}%" if found else ""
        edge.className = "win" if found and found.edge_percent > 0 else "lose"


@lru_cache(maxsize=1)  # the page is drawn again at each step of the progress bar
def _report(inputs: PlanInputs, trips: Compared) -> Markup:
    return trips_report(plan_wording.columns(inputs, trips))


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
