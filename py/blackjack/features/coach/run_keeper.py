"""Keeps the run of right moves up to date, by following the history as it is graded."""

from collections.abc import Sequence

from blackjack.app.services.charts import Charts
from blackjack.app.services.grader import Grader
from blackjack.app.visit import Visit
from blackjack.coaching.charts import chart_move
from blackjack.coaching.entry import Entry
from blackjack.coaching.history import KEPT, PAGE_SIZE
from blackjack.features.coach.run import RIGHT_MOVES, RightMoves


class RunKeeper:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._charts, self._grader = visit, visit.use(Charts), visit.use(Grader)
        self._counted = RightMoves()
        self._last_deal = ""  # of the last round counted
        self._waiting: list[bool | None] = []  # the marks of the next round, if some are unknown
        self._asked_for = 0  # the last round that the grader was asked to grade

    def catch_up(self) -> None:
        """Count the rounds that the history has gained. Many are counted a page at a time."""
        store, history = self._visit.game_store, self._grader.history
        saved, latest = store.get(RIGHT_MOVES), history.count
        counted = saved._replace(rounds=min(max(saved.rounds, latest - KEPT), latest))
        self._waiting = []
        for number in range(counted.rounds + 1, min(latest, counted.rounds + PAGE_SIZE) + 1):
            entry = history.entry(number)
            marks = self._marks(entry) if entry else []
            if None in marks and self._will_be_graded(number):
                self._waiting = marks
                break
            counted = counted.after(mark for mark in marks if mark is not None)
            counted = counted._replace(rounds=number)
        last = history.entry(counted.rounds)
        self._counted, self._last_deal = counted, last.deal if last else ""
        if counted != saved and self._visit.leads:
            store.put(RIGHT_MOVES, counted)
            if counted.rounds < latest and not self._waiting:
                self._visit.later(0, self.catch_up)

    def with_round(self, deal: str, marks: Sequence[bool | None]) -> RightMoves:
        """The run, counting the moves of the round on the table as well."""
        if deal == self._last_deal:
            return self._counted
        return self._counted.after([*self._waiting, *marks])

    def _marks(self, entry: Entry) -> list[bool | None]:
        """As on the table, the chart's move is known to be right before it has a price."""
        verdicts = entry.verdicts
        chart = self._charts.get(entry.rules) if entry.grading == "chart" else None
        marks: list[bool | None] = []
        for place, (decision, move, _) in enumerate(entry.plays):
            if place in verdicts:
                marks.append(verdicts[place].right)
            else:
                marks.append(True if chart and move is chart_move(chart, decision) else None)
        return marks

    def _will_be_graded(self, number: int) -> bool:
        """A round that the grader could not price must not stop the run for good."""
        if self._asked_for != number:
            self._asked_for = number
            self._grader.grade_next(number)
        return self._grader.is_waiting(number)
