"""The Lab's first page: write a strategy, and have it graded.

Only `Run`, and watching what it has graded, send the visitor's code anywhere: to a worker of
its own, which `Stop` ends.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from blackjack.app.actions import Arrived, SavesReplaced
from blackjack.app.services.charts import Charts
from blackjack.app.services.jobs import WORKER_FAILED, Job, Jobs
from blackjack.app.services.worker import JobFunction
from blackjack.app.table.owner import TableOwner
from blackjack.app.table.view import (
    Controls,
)
from blackjack.app.visit import Question, Visit
from blackjack.features.lab.jobs import grade_job, move_job
from blackjack.features.lab.report import Report, ReportView
from blackjack.features.lab.saved import CSV, LAB, Draft
from blackjack.features.lab.starters import STARTERS
from blackjack.features.lab.watch import Watch, WatchView
from blackjack.formats import numbers
from blackjack.play.decision import Decision
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import Move, Rules
from blackjack.widgets.grid import Point
from blackjack.widgets.rules_form import FormView, form_view, read_form

EARLIER = "Your earlier code"
_NO_PYTHON = (
    "The Lab's Python did not load, or has crashed. Check your connection, and that the code "
    "neither fills the memory nor calls itself without end. Then run it again."
)


class Type(NamedTuple):
    text: str


class Open(NamedTuple):
    title: str  # a starter's, or EARLIER


class Load(NamedTuple):
    name: str
    data: bytes


class Download:
    """Save the draft as a file."""


class GradeDraft:
    """Grade the draft."""


class Stop:
    """End the worker, whatever it is doing."""


class WatchIt:
    """Deal the graded strategy a new shoe."""


class PauseOrPlay:
    """Press the watched table's button."""


class BackToCode:
    """Leave the table."""


class LabView(NamedTuple):
    draft: Draft
    menu: tuple[str, ...]
    asking: bool  # so that the menu is drawn again, without a choice that may be taken back
    form: FormView
    progress: float | None  # while it runs
    status: str
    error: str
    error_line: int | None
    printed: str
    report: ReportView | None
    watch: WatchView | None


class LabPage(TableOwner):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        # No run is too long: it is the visitor's to stop.
        self._jobs = Jobs(partial(visit.start_worker, "lab"), visit.clock, visit.send, None)
        self._charts = visit.use(Charts)
        self._rules = visit.rules
        self._job: Job | None = None
        self._report: Report | None = None
        self._watch: Watch | None = None
        self._clear()

    def _clear(self) -> None:
        self._progress: float | None = None
        self._status = self._error = self._printed = ""
        self._fault: tuple[str, int] | None = None  # the text that failed, and its line

    @property
    def _draft(self) -> Draft:
        return self.visit.store.get(LAB).draft

    def handle(self, message: object) -> None:
        visit, store = self.visit, self.visit.store
        match message:
            case Arrived():
                self._stop()
                self._rules = visit.rules
                if self.shown:
                    self._jobs.wake()
            case SavesReplaced():
                self._start_over()
            case Type(text) if text != self._draft.text:
                store.put(LAB, store.get(LAB).typed(text))
            case Open(title):
                draft = Draft.starter(title) if title in STARTERS else store.get(LAB).earlier
                self._offer(draft or self._draft)
            case Load(name, data):
                with visit.notices.reading(name):
                    draft = Draft.from_file(name, data)
                    # A chart is no code, so it need not wait for Run.
                    self._offer(draft, run=draft.file == CSV)
            case Download():
                kind = "text/csv" if self._draft.file == CSV else "text/x-python"
                visit.browser.download(self._draft.file, self._draft.text, kind)
            case GradeDraft() if self._progress is None:
                self._run()
            case Stop() if self._progress is not None:
                self._stop()
                self._jobs.wake()
            case Point("lab-grids", cell) if self._report:
                self._report.pointed = cell
            case WatchIt() if self._report:
                if not self._watch:
                    visit.address.push(visit.address.link)  # so that Back comes to the code
                self._start_watching(self._report)
            case PauseOrPlay() if self._report and (watch := self._watch):
                if watch.over:
                    self._start_watching(self._report)
                elif watch.paused:
                    watch.paused = False
                else:
                    watch.pause()
            case BackToCode():
                self._stop()
            case _ if rules := read_form(message, "lab-rules", self._rules, visit.notices):
                self._rules = rules
                visit.address.set_rules(rules)

    def update(self) -> None:
        self._charts.want(self, [self._watch.rules] if self._watch else [])
        if self._watch:
            self._watch.carry_on()

    def _offer(self, draft: Draft, run: bool = False) -> None:
        then = partial(self._open, draft, run)
        if not (lost := self.visit.store.get(LAB).lost_by_opening(draft)):
            then()
            return
        text = (
            f"What is in the editor would replace “{lost.label}” as your earlier code. "
            f"To keep both, first open “{EARLIER}” and download it."
        )
        self.visit.question = Question("Lose your earlier code?", text, "Lose it", "Keep it", then)

    def _open(self, draft: Draft, run: bool) -> None:
        self._start_over()
        self.visit.store.put(LAB, self.visit.store.get(LAB).opened(draft))
        if run:
            self._run()

    def _start_over(self) -> None:
        self._stop()
        self._clear()
        self._report = None

    def _stop(self) -> None:
        if self._job and self._job.running:
            self._jobs.stop()
        if self._progress is not None:
            self._progress, self._status = None, "Stopped."
        if self._watch:
            self._watch.pause()
        self._watch = None

    # The worker

    def _run(self) -> None:
        self._stop()
        self._clear()
        self._progress, self._status = 0.0, "Running…"
        draft, rules = self._draft, self._rules

        def graded(grade: Any) -> None:
            lab = self.visit.store.get(LAB)
            self._report = Report(draft, rules, grade, lab.runs)
            self._status = f"House edge {numbers.percent(self._report.edge, 3)}"
            self.visit.store.put(LAB, lab.after_run(draft, rules, self._report.edge))

        self._ask(grade_job, draft, rules, {}, graded)

    def _start_watching(self, report: Report) -> None:
        def ask(decision: Decision) -> None:
            asked = {"decision": decision.to_json()}
            self._ask(move_job, report.draft, report.rules, asked, play)

        def play(answer: Any) -> None:
            watch.play(Move(answer["move"]))

        self._stop()
        self._error, self._fault = "", None
        watch = self._watch = Watch(self.visit, report.rules, ask)

    def _ask(
        self,
        job: JobFunction,
        draft: Draft,
        rules: Rules,
        more: dict[str, Any],
        then: Callable[[Any], None],
    ) -> None:
        def progress(step: tuple[float, str]) -> None:
            if self._progress is not None:
                self._progress = step[0]
                self._printed += step[1]

        def done(result: Any) -> None:
            progress((1.0, result["printed"]))
            self._progress = None
            if "error" not in result:
                then(result)
                return
            self._fail(result["error"].removeprefix(draft.file).lstrip(",: "))
            self._fault = (draft.text, result["line"]) if result["line"] else None

        request = {"file": draft.file, "text": draft.text, "rules": rules.params(), **more}
        self._job = self._jobs.start(job, request, done=done, failed=self._fail, progress=progress)

    def _fail(self, cause: str) -> None:
        self._stop()
        self._status = ""
        self._error = _NO_PYTHON if cause == WORKER_FAILED else cause[:1].upper() + cause[1:]

    # What is shown

    @property
    def sitting(self) -> Sitting | None:
        return self._watch.sitting if self._watch else None

    def controls(self, table: View, pausing: bool) -> Controls:
        return self._watch.controls(table) if self._watch else Controls({}, remark="")

    def view(self) -> LabView:
        lab = self.visit.store.get(LAB)
        return LabView(
            lab.draft,
            (*STARTERS, EARLIER) if lab.earlier else tuple(STARTERS),
            self.visit.question is not None,
            form_view(self._rules),
            self._progress,
            self._status,
            self._error,
            self._fault[1] if self._fault and self._fault[0] == lab.draft.text else None,
            self._printed,
            self._report.view(lab.draft, self._rules) if self._report else None,
            self._watch.view() if self._watch else None,
        )


PANEL = LabPage
