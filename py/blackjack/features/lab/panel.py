"""The Lab's first page: write a strategy or a way of betting, and see how it does.

The visitor's code is run only by Run, and by watching the strategy that Run has graded.
"""

from typing import NamedTuple

from blackjack.app.actions import Arrived, CloseOverlay, SavesReplaced
from blackjack.app.table.owner import TableOwner
from blackjack.app.table.view import Controls
from blackjack.app.visit import Visit
from blackjack.features.lab import actions
from blackjack.features.lab.draft import Draft
from blackjack.features.lab.drafts import Drafts
from blackjack.features.lab.jobs import move_job, run_job
from blackjack.features.lab.messages import RunRequest, Update
from blackjack.features.lab.report import Report, ReportView
from blackjack.features.lab.results import Results, TripsView, describe_fault
from blackjack.features.lab.runner import Runner
from blackjack.features.lab.saved import LAB
from blackjack.features.lab.trip_settings import TripSettings
from blackjack.features.lab.watch import Watch, WatchView
from blackjack.formats.records import write_record
from blackjack.play.decision import Decision
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import BadInput, Rules
from blackjack.widgets.grid import Point
from blackjack.widgets.rules_form import FormView, form_view, read_form


class LabView(NamedTuple):
    draft: Draft
    menu: tuple[str, ...]
    asking: bool  # a question is open. Once it closes, the menu must show the draft again.
    form: FormView
    trip_settings: TripSettings | None  # for a draft that has trips
    trip_settings_error: str
    progress: float | None  # while it runs
    status: str
    seems_stuck: bool
    error: str
    error_line: int | None
    printed: str
    report: ReportView | None
    trips: TripsView | None
    watch: WatchView | None


class LabPage(TableOwner):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._drafts = Drafts(visit, self._on_new_draft)
        self._runner = Runner(visit)
        self._results = Results(visit.store)
        self._watch: Watch | None = None
        self._rules = self._rules_on_arrival()
        self._trip_settings_error = ""

    def _rules_on_arrival(self) -> Rules:
        """Those of the address, or else those last chosen here, or else the Casino table's."""
        visit = self.visit
        return visit.address.link.rules or visit.store.get(LAB).rules or visit.rules

    @property
    def _running(self) -> bool:
        return self._runner.busy and not self._watch

    def handle(self, message: object) -> None:
        visit, report = self.visit, self._results.report
        self._drafts.handle(message)
        match message:
            case Arrived():
                self._stop()
                if self.shown:
                    self._rules = self._rules_on_arrival()
                    self._runner.wake()
            case SavesReplaced():
                self._rules = self._rules_on_arrival()
                self._start_over()
            case actions.RunDraft() if not self._running:
                self._run()
            case actions.Stop() if self._running:
                self._stop()
                self._runner.wake()
            case actions.SetTrips(name, text):
                self._set_trips(name, text)
            case Point("lab-grids", cell) if report:
                report.pointed = cell
            case actions.WatchIt() if report and not self._running:
                self._start_watching(report)
            case actions.PauseOrPlay() if report and self._watch:
                if self._watch.over:
                    self._start_watching(report)
                else:
                    self._watch.pause_or_play()
            case actions.BackToCode() | CloseOverlay() if self._watch:
                self._stop()
            case _ if rules := read_form(message, "lab-rules", self._rules, visit.notices):
                self._rules = rules
                visit.store.put(LAB, visit.store.get(LAB)._replace(rules=rules))
                visit.address.set_rules(rules)

    def update(self) -> None:
        self.covers_page = self._watch is not None
        if self._watch:
            self._watch.carry_on()

    def _set_trips(self, name: str, text: str) -> None:
        lab = self.visit.store.get(LAB)
        try:
            self.visit.store.put(LAB, lab._replace(trips=lab.trips.with_field(name, text)))
            self._trip_settings_error = ""
        except BadInput as error:
            self._trip_settings_error = f"{error}. It is still {getattr(lab.trips, name):,}."

    def _on_new_draft(self, draft: Draft) -> None:
        self._start_over()
        if not draft.is_python:  # a chart is not code, so it is safe to grade without asking
            self._run()

    def _start_over(self) -> None:
        self._stop()
        self._results = Results(self.visit.store)

    def _stop(self) -> None:
        if self._running:
            self._results.stopped = True
        self._runner.stop()
        if self._watch:
            self._watch.pause()
        self._watch = None

    def _run(self) -> None:
        self._stop()
        visit, lab = self.visit, self.visit.store.get(LAB)
        seed = visit.rng.randrange(10**9) if visit.seed is None else visit.seed
        request = RunRequest(lab.draft, self._rules, lab.trips, str(seed))
        self._drafts.refusal = ""
        self._results.begin(request)
        self._runner.start(run_job, write_record(request), self._results.take)

    def _start_watching(self, report: Report) -> None:
        def ask(decision: Decision) -> None:
            request = {
                "draft": write_record(report.draft),
                "rules": report.rules.params(),
                "decision": decision.to_json(),
            }
            self._runner.start(move_job, request, take)

        def take(update: Update) -> None:
            if update.watched:
                watch.play(update.watched)
            elif update.fault:
                self._results.fault = update.fault
                watch.pause()
                self._watch = None

        self._stop()
        self._results.fault = None
        watch = self._watch = Watch(self.visit, report.rules, ask)

    @property
    def sitting(self) -> Sitting | None:
        return self._watch.sitting if self._watch else None

    def controls(self, table: View, pausing: bool) -> Controls:
        return self._watch.controls(table) if self._watch else Controls({}, remark="")

    def view(self) -> LabView:
        lab, rules, results = self.visit.store.get(LAB), self._rules, self._results
        trips = results.trips_view(lab.draft, rules, lab.trips)
        return LabView(
            draft=lab.draft,
            menu=self._drafts.menu,
            asking=self.visit.question is not None,
            form=form_view(rules),
            trip_settings=lab.trips if trips or lab.draft.seems_to_bet else None,
            trip_settings_error=self._trip_settings_error,
            progress=results.done if self._running else None,
            status=results.status(self._running, self._runner.is_ready),
            seems_stuck=self._runner.seems_stuck,
            error=self._drafts.refusal or (describe_fault(results.fault) if results.fault else ""),
            error_line=results.faulty_line(lab.draft),
            printed=results.printed,
            report=results.report.view(lab.draft, rules) if results.report else None,
            trips=trips,
            watch=self._watch.view() if self._watch else None,
        )


PANEL = LabPage
