"""What the last run has given so far: a grade, trips, what was printed, or a fault."""

from typing import NamedTuple

from blackjack.features.lab.draft import Draft
from blackjack.features.lab.messages import FLAT_BET, Contents, Fault, RunRequest, Stage, Update
from blackjack.features.lab.report import Report
from blackjack.features.lab.saved import LAB
from blackjack.features.lab.trip_settings import TripSettings
from blackjack.formats import numbers
from blackjack.rules import Rules
from blackjack.saves.store import Store
from blackjack.simulation.results import Trips
from blackjack.simulation.wording import about_rules

_STAGES = {
    Stage.STARTING: "Starting Python…",
    Stage.READING: "Running…",
    Stage.GRADING: "Working out the house edge…",
    Stage.CHART: "Working out basic strategy…",
    Stage.TRIPS: "Playing trips…",
}


class TripsView(NamedTuple):
    trips: Trips
    setting: str  # what a trip is, in a sentence
    notes: tuple[str, ...]  # how the file's functions were used
    stale: bool  # the code, the rules or the settings have changed since


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.request: RunRequest | None = None
        self.report: Report | None = None  # an earlier run's stays until a new one replaces it
        self.fault: Fault | None = None
        self.printed = ""
        self.done = 0.0  # the share of the present stage
        self.stopped = False
        self._stage = Stage.READING
        self._contents = Contents()
        self._changed_answer: Fault | None = None
        self._trips: Trips | None = None

    def begin(self, request: RunRequest) -> None:
        self.request, self._stage, self.done = request, Stage.READING, 0.0
        self.printed, self.stopped = "", False
        self.fault = self._changed_answer = self._trips = None

    def take(self, update: Update) -> None:
        self.printed += update.printed
        self.fault = update.fault
        self._trips = None if update.fault else update.trips or self._trips
        self._contents = update.contents or self._contents
        self._changed_answer = update.changed_answer or self._changed_answer
        if update.stage:
            self._stage, self.done = update.stage, update.done
        if self._changed_answer or not self._contents.can_be_graded:
            self.report = None
        if update.graded and self.request:
            draft, rules, lab = self.request.draft, self.request.rules, self._store.get(LAB)
            self.report = Report(draft, rules, update.graded, lab.runs)
            self._store.put(LAB, lab.after_run(draft, rules, update.graded.edge))

    def status(self, running: bool, worker_is_ready: bool) -> str:
        """A few words beside the Run button."""
        if running:
            return _STAGES[self._stage if worker_is_ready else Stage.STARTING]
        played = self._trips and numbers.counted(self._trips.trips, "trip")
        if self.stopped:
            return f"Stopped after {played}." if played else "Stopped."
        if played:
            return f"Played {played}."
        if self.report and not self.fault:
            return f"House edge: {numbers.percent(self.report.edge, 3)}"
        return ""

    def faulty_line(self, draft: Draft) -> int | None:
        """Once the text has changed, the line's number may mean another line."""
        is_unchanged = self.request and self.request.draft.text == draft.text
        return self.fault.line if self.fault and is_unchanged else None

    def trips_view(self, draft: Draft, rules: Rules, settings: TripSettings) -> TripsView | None:
        if not (self._trips and self.request):
            return None
        ran, used = self.request, self.request.trips
        return TripsView(
            self._trips,
            setting=f"Each trip starts with {used.bankroll:,} chips and "
            f"lasts {numbers.counted(used.rounds, 'round')}, or until the chips run out. "
            f"The table takes bets of {used.min_bet:,} to {used.max_bet:,} chips. "
            f"{about_rules(ran.rules)}",
            notes=self._notes(),
            stale=(draft.text, rules, settings) != (ran.draft.text, ran.rules, used),
        )

    def _notes(self) -> tuple[str, ...]:
        contents, notes = self._contents, []
        if not contents.has_strategy:
            notes.append("Your code has no strategy function, so the hands follow basic strategy.")
        if not contents.has_bet:
            notes.append(f"Your code has no bet function, so it bets {FLAT_BET} chips a round.")
        if contents.needs_table:
            notes.append(
                "Your strategy looks at the table, so it has no exact house edge. "
                "These trips show how it does."
            )
        elif self._changed_answer:
            notes.append(f"{describe_fault(self._changed_answer)}. These trips show how it does.")
        elif contents.takes_table:
            notes.append("The trips give your strategy the table. Its house edge is without it.")
        return tuple(notes)


def describe_fault(fault: Fault) -> str:
    """
    >>> describe_fault(Fault("the move is missing", 3)), describe_fault(Fault("it is empty"))
    ('Line 3: the move is missing', 'It is empty')
    """
    reason = fault.reason
    return f"Line {fault.line}: {reason}" if fault.line else reason[:1].upper() + reason[1:]
