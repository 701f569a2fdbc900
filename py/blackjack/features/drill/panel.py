"""The drill's page: one decision after another on the table, and the chart as it is mastered."""

from functools import cache
from random import Random
from typing import NamedTuple

from blackjack.app.actions import Arrived, SavesReplaced
from blackjack.app.services.charts import Charts
from blackjack.app.services.grader import Grader
from blackjack.app.services.mastery import Mastery
from blackjack.app.table.actions import Pressable
from blackjack.app.table.owner import TableOwner
from blackjack.app.table.view import (
    Controls,
    move_buttons,
)
from blackjack.app.visit import Visit
from blackjack.coaching import coach, posed
from blackjack.coaching.drill import ALL, MISTAKES, MasteryReport, Question, Topic, cost_of
from blackjack.odds.chart import BY_LETTER, Chart, Key
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import Move
from blackjack.rules.chips import DEFAULT_BET
from blackjack.widgets.grid import CHART_SECTIONS, CellStyle, GridView, Point, cell_styles

_WELCOME = "Choose the best move. Costly hands come first, and any that you miss come back."
_MISSED, _BLANK = CellStyle("✕", "missed", "missed"), CellStyle("", "blank", "to prove")
_ALL_MASTERED = "You have mastered every hand here. Play on to keep them fresh."


class ChooseKind(NamedTuple):
    kind: str


class Said(NamedTuple):
    right: bool | None
    headline: str
    detail: str = ""


class DrillView(NamedTuple):
    kind: str
    rules: str
    said: Said
    can_retry: bool = False  # the chart's job failed
    mastered: int = 0
    topics: int = 0
    mistakes: int = 0
    cost: str = ""
    grid: GridView | None = None


class DrillPage(TableOwner):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._sitting: Sitting | None = None
        self._charts, self._mastery = visit.use(Charts), visit.use(Mastery)
        self._grader = visit.use(Grader)
        self._grader.serve(self)
        # Its own, so that a seed gives the same questions whatever else was played.
        self._rng = Random(visit.rng.random() if visit.seed is None else visit.seed)
        self._kind, self._last = ALL, ""
        self._chart: Chart | None = None
        self._question: Question | None = None
        self._missed = False  # the question waits for its right move
        self._said: Said | None = None
        self._pointed: Key | None = None

    @property
    def sitting(self) -> Sitting | None:
        return self._sitting

    def handle(self, message: object) -> None:
        match message:
            case ChooseKind(kind):
                self._kind, self._question, self._said = kind, None, None
            case Arrived() | SavesReplaced():
                self._question = self._said = None
            case Point("drill-grids", place):
                self._pointed = place

    def update(self) -> None:
        self._charts.want(self, [self.visit.rules] if self.shown else [])
        if not self.shown:
            return
        chart = self._charts.get(self.visit.rules)
        if chart != self._chart:
            self._chart, self._question = chart, None
        if chart and not self._question:
            drill, progress = self._mastery.drill(chart), self._mastery.progress
            self._question = drill.ask(
                self._kind, progress, self.visit.today, self._rng, self._last
            )
            self._missed, self._sitting = False, None
        if not self._question:
            self._sitting = None
        elif not self._sitting:
            self._sitting = posed.facing(self._question.decision)

    def press(self, button: Pressable) -> None:
        """A move is an answer, and is never played."""
        if not (self._chart and self._question and isinstance(button, Move)):
            return
        (name, decision, right), move = self._question, button
        progress = self._mastery.progress
        reason = self._charts.reasons(self._chart).for_decision(decision, move)
        if move is right:
            if not self._missed:
                self._mastery.save(progress.after_right(name, move, self.visit.today))
            after = "That one will come back soon." if self._missed else reason.rule
            self._said = Said(True, coach.describe_move(decision, move), after)
            self._question, self._last = None, name
        else:
            if not self._missed:
                self._mastery.save(progress.after_miss(decision, move, name))
            self._missed, self._said = True, Said(False, "No.", str(reason))

    def situation(self) -> object:
        """A pace of 0 is for someone who wants every quick answer to count."""
        return self._question if self.visit.pace else None

    def controls(self, table: View, pausing: bool) -> Controls:
        if not self._question:
            return Controls({}, remark="")
        _, decision, right = self._question
        return Controls(
            move_buttons(table, enabled=decision.legal),
            "This hand comes from a split." if decision.hands > 1 else table.remark,
            hint=coach.hint(decision, right) if self._missed else "",
        )

    def view(self) -> DrillView:
        rules, chart = self.visit.rules, self._chart
        if chart is None:
            said = Said(None, self._charts.edge_in_words(rules))
            return DrillView(self._kind, rules.in_words(), said, not self._charts.is_coming(rules))
        report = self._mastery.report(chart)
        return DrillView(
            self._kind,
            rules.in_words(),
            self._words(report),
            mastered=_first_hands(report.mastered),
            topics=sum(map(_first_hands, (report.mastered, report.missed, *report.unproved))),
            mistakes=len(report.mistakes),
            cost=_cost(report),
            grid=self._grid(chart, report),
        )

    def _words(self, report: MasteryReport) -> Said:
        if not self._question:
            if self._grader.backlog:
                return Said(None, "Looking through your rounds for mistakes…")
            if self._said:
                return Said(True, "That was the last one.", "They come back tomorrow, for a check.")
            if self._kind != MISTAKES:
                return Said(None, "These rules have no such hands.")
            return Said(None, "No mistakes to practise.", "Any that you make at Casino come here.")
        left = [*report.mistakes, *(group[0] for group in report.unproved)]
        if not any(topic.is_in(self._kind) for topic in left):
            return Said(True, _ALL_MASTERED, self._said.headline if self._said else "")
        return self._said or Said(None, "", _WELCOME)

    def _grid(self, chart: Chart, report: MasteryReport) -> GridView:
        """Only a mastered cell shows its move, so the chart fills in and gives nothing away."""
        missed = {topic.place for topic in report.missed}
        known = report.mastered_cells

        def style(place: Key) -> CellStyle:
            if place in known:
                return _mastered(chart.cells[place].code)
            return _MISSED if place in missed else _BLANK

        readout = "Point at a cell that you have mastered or missed to see its rule."
        if self._pointed and (self._pointed in known or self._pointed in missed):
            readout = str(self._charts.reasons(chart).for_cell(self._pointed))
        return GridView(_SECTIONS, cell_styles(_SECTIONS, style), None, readout)


@cache
def _mastered(code: str) -> CellStyle:
    return CellStyle(code, BY_LETTER[code[0]], "mastered")


def _first_hands(topics: list[Topic]) -> int:
    """A later decision that was missed counts among the mistakes, so the total stays the same."""
    return sum(not topic.is_later for topic in topics)


def _cost(report: MasteryReport) -> str:
    def chips(bets_a_round: float) -> str:
        amount = 100 * DEFAULT_BET * bets_a_round
        return "less than 0.1" if amount < 0.05 else f"{amount:.{int(amount < 10)}f}"

    costs = []
    if report.missed:
        costs.append(f"your mistakes cost {chips(cost_of(report.missed))} chips")
    if report.unproved:
        unproved = chips(sum(map(cost_of, report.unproved)))
        costs.append(f"getting every blank cell wrong would cost {unproved} chips")
    if not costs:
        return "You give nothing away: only the house edge is left."
    return f"In 100 hands of {DEFAULT_BET} chips, {', and '.join(costs)}."


# A hard 20 opens as a pair, and 21 stands by itself.
_SECTIONS = [
    section._replace(rows={row: label for row, label in section.rows.items() if row not in gone})
    for section, gone in zip(CHART_SECTIONS, (("20", "21"), ("21",), ()), strict=True)
]

PANEL = DrillPage
