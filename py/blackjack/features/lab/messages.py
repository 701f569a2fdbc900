"""What the Lab's page and its worker send each other."""

from enum import StrEnum
from typing import NamedTuple

from blackjack.features.lab.draft import Draft
from blackjack.features.lab.trip_settings import TripSettings
from blackjack.odds.grading import Mistake
from blackjack.rules import Move, Rules
from blackjack.simulation.results import Trips

PRINT_LIMIT = 10_000  # characters
FLAT_BET = 10  # for the trips of a file that has no `bet`


class RunRequest(NamedTuple):
    draft: Draft
    rules: Rules
    trips: TripSettings
    seed: str  # its digits, as it may be too large for a number in JSON


class Stage(StrEnum):
    STARTING = "starting"  # the worker is loading Python
    READING = "reading"  # the file's own lines are being run
    GRADING = "grading"
    CHART = "chart"  # trips need basic strategy for these rules
    TRIPS = "trips"


class Contents(NamedTuple):
    """What a file turned out to define."""

    has_strategy: bool = True
    has_bet: bool = False
    has_insure: bool = False
    takes_table: bool = False  # its strategy does, as a fourth argument
    needs_table: bool = False  # and cannot do without it

    @property
    def can_be_graded(self) -> bool:
        return self.has_strategy and not self.needs_table

    @property
    def plays_trips(self) -> bool:
        return self.has_bet or self.has_insure or self.takes_table


class GradedCell(NamedTuple):
    section: str
    row: str
    up: int
    move: Move  # the strategy's usual first move
    better: Move | None = None


class Graded(NamedTuple):
    edge: float  # in percent, as is the next
    best_edge: float
    cells: tuple[GradedCell, ...]
    mistakes: tuple[Mistake, ...]  # the costliest first
    notes: tuple[str, ...]


class WatchedMove(NamedTuple):
    move: Move
    chart_move: Move
    right: bool  # it is the chart's move, or worth at least as much with these cards


class Fault(NamedTuple):
    reason: str
    line: int | None = None


class Update(NamedTuple):
    """One step of a job. It holds only what is new."""

    stage: Stage | None = None
    done: float = 0.0  # the share of that stage
    printed: str = ""
    contents: Contents | None = None
    graded: Graded | None = None
    changed_answer: Fault | None = None  # why a strategy has no grade, though its trips go ahead
    trips: Trips | None = None  # so far
    watched: WatchedMove | None = None
    fault: Fault | None = None  # which ends the job
