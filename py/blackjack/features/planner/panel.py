"""The trip planner's page."""

from contextlib import suppress
from typing import NamedTuple

from blackjack.app.actions import Arrived, SavesReplaced
from blackjack.app.panel import Panel
from blackjack.app.services.counting_jobs import CountingJobs
from blackjack.app.services.shared_jobs import ProgressView
from blackjack.app.visit import Visit
from blackjack.coaching.plan import PLAN, READERS
from blackjack.counting import Bets, Plan, suggest_bets, wording
from blackjack.counting.bets import parse_planned_bet
from blackjack.counting.planner import LAST_RAISE, AtCount, by_count
from blackjack.features.planner.answer import Answer, answer
from blackjack.play.link import rule_params
from blackjack.rules import BadInput
from blackjack.widgets.rules_form import FormView, form_view, read_form

FIRST_ROW = -2  # of the table of bets, unless the bets change lower down


class Edit(NamedTuple):
    field: str  # one of `READERS`, or a true count for the bet there
    text: str


class SitOut(NamedTuple):
    on: bool


class Suggest:
    """Bet as Kelly would."""


class SharePlan:
    """Copy the plan's link."""


class PlanView(NamedTuple):
    fields: dict[str, str]
    wrong: dict[str, str]  # by field, or by "plan" or "suggest" for several that conflict
    rules: FormView
    assumes: str
    rows: range
    work: ProgressView | None
    answer: Answer | None
    suggestion: str
    copied: bool


class PlanPanel(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._figures = visit.use(CountingJobs)
        self._own, self._rules = visit.store.get(PLAN), visit.rules
        self._unedited = self._own  # as it was opened, or last saved
        self._typed: dict[str, str] = {}  # kept as typed, so that the caret stays where it is
        self._wrong: dict[str, str] = {}
        self._rows = _rows(self._own.bets)
        self._suggestion = ""  # until the next change

    def handle(self, message: object) -> None:
        if not self.shown:
            return
        visit = self.visit
        match message:
            case Arrived() | SavesReplaced():
                self._open(with_link=isinstance(message, Arrived))
            case Edit(field, text):
                self._edit(field, text)
            case SitOut(on):
                self._sit_out(on)
            case Suggest():
                self._suggest()
            case SharePlan():
                params = {"page": "plan", **rule_params(self._rules), **self._own.params()}
                visit.copy_link({name: text for name, text in params.items() if text}, "plan-share")
            case _ if rules := read_form(message, "plan-rules", self._rules, visit.notices):
                self._rules = rules
            case _:
                return
        if not isinstance(message, Suggest):
            self._suggestion = ""
        with suppress(BadInput):
            self._own.to_outing()  # edits are kept once the plan can be played
            visit.address.set_rules(self._rules)
            visit.address.change(self._own.params())
            self._save_edits()

    def _save_edits(self) -> None:
        """The other fields may be a link's, or older than what another tab has saved."""
        store, before = self.visit.store, self._unedited._asdict()
        edits = {name: new for name, new in self._own._asdict().items() if new != before[name]}
        if edits:
            store.put(PLAN, store.get(PLAN)._replace(**edits))
            self._unedited = self._own

    def _open(self, with_link: bool) -> None:
        self._own = self.visit.store.get(PLAN)
        if with_link:
            self._own, self._rules = self._own.with_link(self.visit.address.link), self.visit.rules
        self._unedited = self._own
        self._typed, self._wrong, self._rows = {}, {}, _rows(self._own.bets)

    def _edit(self, field: str, text: str) -> None:
        self._typed[field] = text
        self._wrong = {n: why for n, why in self._wrong.items() if n not in (field, "suggest")}
        try:
            if field in READERS:
                self._own = self._own._replace(**{field: READERS[field](text)})
            else:
                bets = Bets.of(self._by_row() | {int(field): parse_planned_bet(text)})
                self._own = self._own._replace(bets=bets)
        except BadInput as error:
            self._wrong[field] = _sentence(error)

    def _sit_out(self, on: bool) -> None:
        bets = self._by_row()
        if on:
            good = min((at.count for at in self._counts() if at.edge_percent > 0), default=1)
            self._bet(Bets.of({row: bet * (row >= good) for row, bet in bets.items()}))
        else:
            least = min(filter(None, bets.values()), default=self._own.minimum)
            self._bet(Bets.of({row: bet or least for row, bet in bets.items()}))

    def _suggest(self) -> None:
        own = self._own
        if self._wrong.keys() & {"bankroll", "minimum", "maximum"} or not self._counts():
            return
        try:
            limits = own.bankroll, own.minimum, own.maximum
            bets = suggest_bets(self._counts(), *limits, sit_out=not own.bets.base)
            plan = Plan(own._replace(bets=bets).to_outing(), self._counts())
        except BadInput as error:
            self._wrong["suggest"] = _sentence(error)
            return
        self._suggestion = wording.about_suggestion(plan)
        if plan.win_per_100 > 0:  # or the player's own bets would go for nothing
            self._bet(bets)

    def _bet(self, bets: Bets) -> None:
        self._own = self._own._replace(bets=bets)
        self._typed = {name: text for name, text in self._typed.items() if name in READERS}
        self._wrong = {name: why for name, why in self._wrong.items() if name in READERS}

    def _by_row(self) -> dict[int, int]:
        return {row: self._own.bets.at(row) for row in self._rows}

    def _counts(self) -> tuple[AtCount, ...]:
        figures, own = self._figures.get(self._rules), self._own
        deviations = own.counting and own.deviations
        return by_count(figures, self._rules.penetration, deviations) if figures else ()

    def update(self) -> None:
        self._figures.want(self, [self._rules] if self.shown else [])

    def view(self) -> PlanView:
        own, found = self._own, None
        bets = {str(row): str(bet) for row, bet in self._by_row().items()}
        # A fault in a field that is out of sight has no bearing on the answer.
        unused = {"flat_bet"} if own.counting else {*bets, "minimum", "maximum", "suggest"}
        wrong = {name: why for name, why in self._wrong.items() if name not in unused}
        try:
            inputs = own.to_outing()
            if counts := self._counts():
                found = answer(Plan(inputs, counts), self._rows, own.counting)
        except BadInput as error:
            wrong["plan"] = _sentence(error)
        assumes = wording.COUNTING_ASSUMES if own.counting else wording.FLAT_ASSUMES
        return PlanView(
            own.texts() | bets | {"sit_out": str(int(not own.bets.base))} | self._typed,
            wrong,
            form_view(self._rules),
            f"{self._rules.in_words()}. {assumes}",
            self._rows,
            self._figures.progress_view(self._rules),
            found,
            "" if wrong else self._suggestion,
            self.visit.copied == "plan-share",
        )


def _rows(bets: Bets) -> range:
    counts = [count for count, _ in bets.steps]
    return range(min([FIRST_ROW + 1, *counts]) - 1, max([LAST_RAISE, *counts]) + 1)


def _sentence(error: BadInput) -> str:
    return f"{str(error)[0].upper()}{str(error)[1:]}."


PANEL = PlanPanel
