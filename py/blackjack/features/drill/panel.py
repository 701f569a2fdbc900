"""The drill's page: one decision after another on the table, and the chart as it is mastered."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from blackjack.app.actions import Arrived, SavesReplaced
from blackjack.app.services.charts import Charts
from blackjack.app.services.grader import Grader
from blackjack.app.services.mastery import Mastery
from blackjack.app.services.shared_jobs import ProgressView
from blackjack.app.table.actions import Pressable
from blackjack.app.table.owner import TableOwner
from blackjack.app.table.view import Controls, move_buttons
from blackjack.app.visit import Visit
from blackjack.coaching import coach, posed
from blackjack.coaching.drill import ALL, KINDS, MISTAKES, MasteryReport, Question, is_of_kind
from blackjack.coaching.hand_link import decision_params
from blackjack.features.drill import wording
from blackjack.features.drill.progress_chart import ProgressChart, progress_chart
from blackjack.features.drill.wording import Message
from blackjack.odds.chart import Chart, Key
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import Move, Rules
from blackjack.widgets.grid import Point


class ChooseKind(NamedTuple):
    kind: str


class DrillView(NamedTuple):
    kind: str
    rules: Rules
    message: Message | None = None
    missed_hand: Mapping[str, str] | None = None  # the hand calculator's parameters for it
    mistakes: int = 0
    chart: ProgressChart | None = None
    work: ProgressView | None = None  # on the chart of these rules


class DrillPage(TableOwner):
    scores_first_try = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts, self._mastery = visit.use(Charts), visit.use(Mastery)
        self._grader = visit.use(Grader)
        self._grader.grade_old_rounds_for(self)
        # The drill has its own, so that a seed gives the same questions whatever else was played.
        self._rng = Random(visit.rng.random() if visit.seed is None else visit.seed)
        self._kind = ALL
        self._chart: Chart | None = None
        self._question: Question | None = None
        self._sitting: Sitting | None = None
        self._ask_first = ""  # the name of the mistake that a link asked for
        self._last_asked = ""
        self._missed = False  # the question was answered wrongly, and waits for its right move
        self._reply: Message | None = None  # to the latest answer
        self._pointed: Key | None = None

    @property
    def sitting(self) -> Sitting | None:
        return self._sitting

    def handle(self, message: object) -> None:
        match message:
            case ChooseKind(kind):
                self.visit.address.change({"kind": None if kind == ALL else kind})
                self._choose(kind)
            case Arrived() if self.shown:
                self._choose(self.visit.address.link.choice("kind", KINDS) or ALL)
                self._take_first_from_address()
            case SavesReplaced():
                self._question = self._reply = None
            case Point("drill-grids", place):
                self._pointed = place

    def _choose(self, kind: str) -> None:
        """The same kind keeps its question, so that Back from the hand calculator returns to it."""
        if kind != self._kind or not self._question:
            self._kind, self._question, self._reply = kind, None, None

    def _take_first_from_address(self) -> None:
        """It counts once, or else Back from the hand calculator would ask it again."""
        self._ask_first = self.visit.address.link.params.get("first", "")
        if self._ask_first:
            self._question = self._reply = None
            self.visit.address.change({"first": None})

    def update(self) -> None:
        self._charts.want(self, [self.visit.rules] if self.shown else [])
        if not self.shown:
            return
        chart = self._charts.get(self.visit.rules)
        if chart != self._chart:
            self._chart, self._question, self._reply = chart, None, None
        if not self._question:
            self._question, self._missed = self._next_question(), False
            self._sitting = posed.facing(self._question.decision) if self._question else None

    def _next_question(self) -> Question | None:
        if not self._chart:
            return None
        drill, progress = self._mastery.drill(self._chart), self._mastery.progress
        first, self._ask_first, today = self._ask_first, "", self.visit.today
        if first and (question := drill.ask_mistake(first, progress, today, self._rng)):
            return question
        return drill.ask(self._kind, progress, today, self._rng, last=self._last_asked)

    def press(self, button: Pressable) -> None:
        """A move is an answer, and is never played. Only the first answer to a question counts."""
        question = self._question
        if not (self._chart and question and isinstance(button, Move)):
            return
        reasons = self._charts.reasons(self._chart)
        self._reply = wording.reply(reasons, question, button, is_retry=self._missed)
        if not self._missed:
            self._save_answer(question, button, right=bool(self._reply.right))
        if self._reply.right:
            self._question, self._last_asked = None, question.name
        else:
            self._missed = True

    def _save_answer(self, question: Question, move: Move, right: bool) -> None:
        progress = self._mastery.progress
        if right:
            progress = progress.after_right_answer(question.name, question.right, self.visit.today)
        else:
            progress = progress.after_wrong_answer(question.name, question.missed_by(move))
        self._mastery.save(progress)

    def situation(self) -> object:
        """A link with `pace=0` is for someone who wants every quick answer to count."""
        return None if self.visit.first_link.pace == 0 else self._question

    def controls(self, table: View, pausing: bool) -> Controls:
        if not (question := self._question):
            return Controls({}, remark="")
        return Controls(
            move_buttons(table, enabled=question.decision.legal),
            wording.remark(question, self._hands_until_a_mistake(question)) or table.remark,
            hint=coach.hint(question.decision, question.right) if self._missed else "",
        )

    def _hands_until_a_mistake(self, question: Question) -> int:
        """0 unless the player has asked for mistakes, and this hand only fills a gap."""
        if self._kind != MISTAKES or self._missed or not self._chart:
            return 0
        report, progress = self._mastery.report(self._chart), self._mastery.progress
        if any(topic.name == question.name for topic in report.due):
            return 0
        waits = (progress.marks[topic.name].due - progress.answers for topic in report.missed)
        return max(min(waits, default=0), 1)

    def view(self) -> DrillView:
        rules, chart, question = self.visit.rules, self._chart, self._question
        if chart is None:
            return DrillView(self._kind, rules, work=self._charts.progress_view(rules))
        report = self._mastery.report(chart)
        return DrillView(
            self._kind,
            rules,
            message=self._message(question, report) if question else self._without_question(),
            missed_hand=decision_params(question.decision) if question and self._missed else None,
            mistakes=len(report.mistakes),
            chart=progress_chart(report, self._charts.reasons(chart), self._pointed),
        )

    def _message(self, question: Question, report: MasteryReport) -> Message:
        if self._reply and self._missed:
            return self._reply
        if question.by_cards_left:
            return wording.cards_left(question.decision)
        to_do = [*report.mistakes, *report.to_confirm, *(group[0] for group in report.unproved)]
        if not any(is_of_kind(topic, self._kind) for topic in to_do):
            return wording.ALL_MASTERED
        return self._reply or wording.WELCOME

    def _without_question(self) -> Message:
        if self._grader.backlog:
            return wording.SEARCHING
        if self._reply:
            return wording.MISTAKES_MENDED
        return wording.NO_MISTAKES if self._kind == MISTAKES else wording.NO_SUCH_HANDS


PANEL = DrillPage
