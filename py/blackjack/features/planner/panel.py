"""The trip planner: it keeps the plan, and asks for the odds and the trips that go with it."""

from functools import lru_cache
from typing import NamedTuple

from blackjack.app.actions import Arrived, SavesReplaced
from blackjack.app.panel import Panel
from blackjack.app.services.charts import Charts
from blackjack.app.services.counting_jobs import CountingJobs
from blackjack.app.services.shared_jobs import ProgressView
from blackjack.app.visit import Visit
from blackjack.coaching.plan import PLAN
from blackjack.counting import Plan, plan_wording, suggest_bets
from blackjack.counting.long_run import AtCount, by_count
from blackjack.counting.plan_inputs import PlanInputs
from blackjack.counting.plan_wording import COUNTING
from blackjack.features.planner.form import PlanForm, as_sentence
from blackjack.features.planner.jobs import TripJobs, TripsQuestion
from blackjack.features.planner.view import PlanView
from blackjack.play.link import rule_params
from blackjack.rules import BadInput, Rules
from blackjack.rules.chips import MAX_BET
from blackjack.widgets.rules_form import form_view, read_form


class Edit(NamedTuple):
    field: str  # as `PlanForm` names them
    text: str


class FinishEdit:
    """The player has left the field, or pressed Enter in it."""


class ChooseWay(NamedTuple):
    way: str  # of betting: one of `plan_wording.TITLES`


class SitOut(NamedTuple):
    on: bool


class Suggest:
    """Set the bets to half of Kelly's."""


class UseTableRules:
    """Follow the Casino table's rules again."""


class KeepPlan:
    """Save the plan that came from a link as the player's own."""


class OpenOwnPlan:
    """Leave the plan that came from a link."""


class SharePlan:
    """Copy the plan's link."""


class PlanPanel(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts, self._odds = visit.use(Charts), visit.use(CountingJobs)
        self._trips = visit.use(TripJobs)
        self._question_for = lru_cache(maxsize=1)(self._work_out_question)
        self._suggestion = ""  # it stays until the next change
        self._open_own_plan()

    def handle(self, message: object) -> None:
        if not self.shown:
            return
        visit, form = self.visit, self._form
        suggestion = ""
        match message:
            case Arrived():
                self._open_link()
            case SavesReplaced() | OpenOwnPlan():
                self._open_own_plan()
            case KeepPlan():
                self._from_link = False
            case Edit(field, text):
                form.type(field, text)
            case FinishEdit():
                form.finish_typing()
            case ChooseWay(way):
                betting = form.plan.betting if way == COUNTING else way
                form.change(form.plan._replace(counting=way == COUNTING, betting=betting))
            case SitOut(on=True):
                good_counts = [at.count for at in self._counts() if at.edge_percent > 0]
                form.sit_out_below(min(good_counts, default=1))
            case SitOut(on=False):
                form.stop_sitting_out()
            case Suggest():
                suggestion = self._suggest()
            case UseTableRules():
                self._set_rules(visit.table_rules)
            case SharePlan():
                params = {"page": "plan", **rule_params(self._rules), **form.playable_plan.params()}
                visit.copy_link({name: text for name, text in params.items() if text}, "plan-share")
            case _ if rules := read_form(message, "plan-rules", self._rules, visit.notices):
                self._set_rules(rules)
            case _:
                return
        self._suggestion = suggestion
        self._remember()

    # Whose plan it is

    def _open_own_plan(self) -> None:
        self._saved = self.visit.store.get(PLAN)  # as it was opened, or last saved from here
        self._form, self._from_link = PlanForm(self._saved), False

    def _open_link(self) -> None:
        """The page writes its plan into the address, so after a reload the link is one's own."""
        self._open_own_plan()
        link, own_rules = self.visit.address.link, self._rules
        linked = self._saved.with_link(link)
        if link.rules not in (None, own_rules):
            linked = linked._replace(rules=link.rules)
        if (linked.params(), linked.rules) != (self._saved.params(), self._saved.rules):
            self._form, self._from_link = PlanForm(linked), True

    def _remember(self) -> None:
        """Only the fields that have changed are saved, since another tab may have saved others."""
        visit, plan, before = self.visit, self._form.playable_plan, self._saved._asdict()
        visit.address.set_rules(plan.rules or visit.table_rules)
        visit.address.change(plan.params())
        changes = {name: new for name, new in plan._asdict().items() if new != before[name]}
        if changes and not self._from_link:
            visit.store.put(PLAN, visit.store.get(PLAN)._replace(**changes))
            self._saved = plan

    # Changes

    @property
    def _rules(self) -> Rules:
        return self._form.plan.rules or self.visit.table_rules

    def _set_rules(self, rules: Rules) -> None:
        own_rules = None if rules == self.visit.table_rules else rules
        self._form.change(self._form.plan._replace(rules=own_rules))

    def _suggest(self) -> str:
        """Gives what came of it. Bets that would lose are not put in place of the player's own."""
        own, counts = self._form.plan, self._counts()
        if self._form.faults().keys() & {"bankroll", "min_bet", "max_bet"}:
            return "First correct the bankroll or the table's limits."
        if not counts:
            return "The odds for these rules are not ready yet."
        amounts = (own.bets_before_sitting_out or own.bets).amounts
        minimum = own.min_bet or min(filter(None, amounts), default=own.flat_bet)
        maximum = own.max_bet or max(MAX_BET, *own.bets.amounts, minimum)
        try:
            bets = suggest_bets(counts, own.bankroll, minimum, maximum, sit_out=not own.bets.base)
            plan = Plan(own._replace(bets=bets).inputs(), self._rules, counts)
        except BadInput as error:
            return as_sentence(error)
        if plan.win_per_100 > 0:
            self._form.change(own._replace(bets=bets))
        return plan_wording.about_suggestion(plan)

    # The answer

    def _counts(self) -> tuple[AtCount, ...]:
        odds, deviations = self._odds.get(self._rules), self._form.plan.deviations
        return by_count(odds, self._rules.penetration, deviations) if odds else ()

    def _odds_work(self) -> ProgressView | None:
        """Only a counter waits for the odds at each count, which take longer than the chart."""
        counts_work = self._odds.progress_view(self._rules) if self._form.plan.counting else None
        return self._charts.progress_view(self._rules) or counts_work

    def _question(self) -> TripsQuestion | None:
        if self._form.faults() or self._odds_work():
            return None
        plan = self._form.plan
        return self._question_for(plan.inputs(), self._rules, plan.counting)

    def _work_out_question(self, inputs: PlanInputs, rules: Rules, counting: bool) -> TripsQuestion:
        if counting and (odds := self._odds.get(rules)):
            indices = odds.indices.best() if inputs.deviations else None
            return TripsQuestion(Plan.of(inputs, rules, odds), indices)
        chart = self._charts.get(rules)
        assert chart
        return TripsQuestion(Plan.from_chart(inputs, rules, chart))

    def _trips_wanted(self, question: TripsQuestion) -> list[TripsQuestion]:
        """The rough answer has the worker to itself, and the full one follows."""
        rough = question._replace(rough=True)
        has_answer = self._trips.get(rough) or self._trips.get(question)
        return [rough, question] if has_answer else [rough]

    def update(self) -> None:
        rules = [self._rules] if self.shown else []
        has_chart = all(map(self._charts.get, rules))
        self._charts.want(self, rules)
        self._odds.want(self, rules if self._form.plan.counting and has_chart else [])
        question = self._question() if self.shown else None
        self._trips.want(self, self._trips_wanted(question) if question else [])

    def view(self) -> PlanView:
        form, question = self._form, self._question()
        trips, full, work = None, None, self._odds_work()
        if question:
            full = self._trips.get(question)
            trips = full or self._trips.get(question._replace(rough=True))
            work = self._trips.progress_view(self._trips_wanted(question)[-1])
        return PlanView(
            way=COUNTING if form.plan.counting else form.plan.betting,
            fields=form.texts(),
            faults=form.faults(),
            rows=form.rows,
            rules=form_view(self._rules),
            has_own_rules=self._rules != self.visit.table_rules,
            from_link=self._from_link,
            plan=question.plan if question else None,
            trips=trips,
            trips_are_rough=not full,
            work=work,
            suggestion=self._suggestion,
            copied=self.visit.copied == "plan-share",
        )


PANEL = PlanPanel
