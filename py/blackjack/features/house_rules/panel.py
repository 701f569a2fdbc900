"""The Rules panel: the presets, and a form for every house rule."""

from typing import NamedTuple

from blackjack.app.panel import Panel
from blackjack.app.services.charts import Charts
from blackjack.app.services.shared_jobs import ProgressView
from blackjack.app.table.actions import ChangeTable
from blackjack.app.visit import Visit
from blackjack.play import phrases
from blackjack.widgets.rules_form import FormView, form_view, read_form


class RulesView(NamedTuple):
    form: FormView
    locked: bool
    edge: str
    stopped_work: ProgressView | None  # offers to start again on a house edge that was cancelled


class RulesPanel(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts = visit.use(Charts)

    def handle(self, message: object) -> None:
        table = self.visit.table.next_table
        if rules := read_form(message, "rules-form", table.rules, self.visit.notices):
            self.visit.send(ChangeTable(table.with_rules(rules)))

    def update(self) -> None:
        self._charts.want(self, [self.visit.table.next_table.rules] if self.shown else [])

    def view(self) -> RulesView:
        table = self.visit.table
        rules = table.next_table.rules
        edge = self._charts.edge_in_words(rules)
        if chart := self._charts.get(rules):
            edge += f" That {phrases.cost_of_play(chart.house_edge_percent)}."
        stopped = None if self._charts.is_coming(rules) else self._charts.progress_view(rules)
        return RulesView(form_view(rules), table.in_progress, "" if stopped else edge, stopped)


PANEL = RulesPanel
