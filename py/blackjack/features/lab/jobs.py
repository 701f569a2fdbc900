"""The only code that runs what a visitor wrote. It belongs in the Lab's own worker.

Each job yields one `Update` after another, as JSON. The page imports this file too, to name its
jobs, so what only the worker needs is imported inside the functions.
"""

import io
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import lru_cache
from typing import TYPE_CHECKING, NoReturn, TypeAlias, TypeVar

from blackjack.features.lab.draft import Draft
from blackjack.features.lab.messages import (
    FLAT_BET,
    PRINT_LIMIT,
    Contents,
    Fault,
    Graded,
    GradedCell,
    RunRequest,
    Stage,
    Update,
    WatchedMove,
)
from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import read_record, write_record
from blackjack.odds.steps import Steps
from blackjack.odds.strategy_files.asking import ChangedAnswer, as_function, ask, hand_of
from blackjack.odds.strategy_files.errors import StrategyError
from blackjack.play.decision import Decision
from blackjack.rules import Move, Rules

if TYPE_CHECKING:
    from blackjack.odds.strategy_files.loading import Loaded

T = TypeVar("T")
LabJob: TypeAlias = Generator[dict[str, object], None, None]


def ready_job(request: JsonObject) -> LabJob:
    """It ends at once. From then on, a silent worker is stuck in the visitor's code."""
    yield from ()


def run_job(request: JsonObject) -> LabJob:
    return _with_console(_run(read_record(RunRequest, request)))


def move_job(request: JsonObject) -> LabJob:
    decision = Decision.from_json(request.child("decision"), request.rules("rules"))
    return _with_console(_move(read_record(Draft, request.child("draft")), decision))


def _run(request: RunRequest) -> Iterator[Update]:
    _load.cache_clear()  # each run starts the file afresh
    contents, loaded = _load(request.draft)
    yield Update(contents=contents)
    if loaded:
        try:
            yield from _grade(loaded, request.rules)
        except ChangedAnswer as error:
            if not contents.plays_trips:
                advice = "To try it on simulated trips instead, add a function bet(table)."
                raise StrategyError(f"{error.reason}. {advice}", line=error.line) from None
            yield Update(changed_answer=Fault(error.reason, error.line))
    if contents.plays_trips:
        yield from _play_trips(request)


@lru_cache(maxsize=1)
def _load(draft: Draft) -> "tuple[Contents, Loaded | None]":
    """What the file defines, and its strategy if that can be graded."""
    from blackjack.odds.strategy_files.loading import Loaded, load
    from blackjack.odds.strategy_files.python_file import needs_table, run_python, takes_table

    if not draft.is_python:
        return Contents(), load(draft.file, draft.text.encode(errors="replace"))
    strategy, bet, insure = run_python(draft.text, draft.file)
    contents = Contents(
        has_strategy=strategy is not None,
        has_bet=bet is not None,
        has_insure=insure is not None,
        takes_table=strategy is not None and takes_table(strategy),
        needs_table=strategy is not None and needs_table(strategy),
    )
    return contents, Loaded(strategy) if strategy and contents.can_be_graded else None


def _grade(loaded: "Loaded", rules: Rules) -> Iterator[Update]:
    from blackjack.odds.grading import grade_steps

    grade = yield from _as_stage(Stage.GRADING, grade_steps(loaded.strategy, rules))
    cells = (GradedCell(*cell, move, grade.better.get(cell)) for cell, move in grade.moves.items())
    graded = Graded(
        edge=grade.house_edge_percent,
        best_edge=grade.best_edge_percent,
        cells=tuple(cells),
        mistakes=grade.mistakes,
        notes=loaded.notes,
    )
    yield Update(graded=graded)


def _play_trips(request: RunRequest) -> Iterator[Update]:
    from blackjack.odds.chart import preset_chart
    from blackjack.odds.strategy import chart_steps
    from blackjack.simulation import flat
    from blackjack.simulation.running import simulation_steps
    from blackjack.simulation.setup import PlayerFile, Setup

    rules = request.rules
    setup = Setup(rules, **request.trips._asdict())
    chart = preset_chart(rules) or (yield from _as_stage(Stage.CHART, chart_steps(rules)))
    player = PlayerFile(request.draft.text, request.draft.file, default_bet=flat(FLAT_BET))
    yield Update(Stage.TRIPS)
    for trips in simulation_steps(player, setup, chart=chart, seed=int(request.seed)):
        yield Update(Stage.TRIPS, trips.trips / setup.trips, trips=trips)


def _as_stage(stage: Stage, steps: Steps[T]) -> Generator[Update, None, T]:
    while True:
        try:
            yield Update(stage, next(steps))
        except StopIteration as finished:
            result: T = finished.value
            return result


def _move(draft: Draft, decision: Decision) -> Iterator[Update]:
    from blackjack.odds.situation import legal_moves

    _, loaded = _load(draft)
    if loaded is None:  # the file was run again, and defined something else this time
        raise StrategyError("it no longer defines strategy(hand, up, legal)")
    hand = hand_of(decision.hand.values, from_split=decision.hands > 1)
    up, legal = decision.up.value, decision.legal
    if decision.is_early_surrender:  # a strategy knows it only as one of its first moves
        legal = tuple(legal_moves(decision.rules, hand.values, up=up))
    move = ask(as_function(loaded.strategy, decision.rules), hand, up, legal)
    yield Update(watched=judge(decision, move if move in decision.legal else Move.DECLINE))


def judge(decision: Decision, move: Move) -> WatchedMove:
    """As the coach would. Only a move that is not the chart's needs the slow work of pricing."""
    from blackjack.coaching.coach import grade
    from blackjack.coaching.price import price
    from blackjack.odds.chart import basic_move
    from blackjack.odds.strategy import chart_column

    hand, up = decision.hand.values, decision.up.value
    chart_move = basic_move(chart_column(decision.rules, up), hand, up, decision.legal)
    if move is chart_move and not decision.is_past_early_surrender:
        return WatchedMove(move, chart_move, right=True)
    verdict = grade(price(decision), move, "chart")
    return WatchedMove(move, verdict.advised, verdict.right)


class _Console(io.TextIOBase):
    """Keeps the start of what is printed, since a strategy is asked a great many times."""

    def __init__(self) -> None:
        self._new, self._room = "", PRINT_LIMIT

    def write(self, text: str) -> int:
        self._new += text[: self._room]
        self._room = max(0, self._room - len(text))
        return len(text)

    def read(self, size: int | None = -1, /) -> NoReturn:
        raise StrategyError(
            "input() does not work in the Lab, because nobody can type while your code plays "
            "thousands of hands. Put the value in the code instead."
        )

    readline = read

    def take(self) -> str:
        new, self._new = self._new, ""
        return new

    @contextmanager
    def in_use(self) -> Iterator[None]:
        keyboard, sys.stdin = sys.stdin, self
        try:
            with redirect_stdout(self), redirect_stderr(self):
                yield
        finally:
            sys.stdin = keyboard


def _with_console(updates: Iterator[Update]) -> LabJob:
    """Add what has been printed to each update, and turn a fault into the last one."""
    console = _Console()
    while True:
        try:
            with console.in_use():
                update = next(updates, None)
        except StrategyError as error:
            update = Update(fault=Fault(error.reason, error.line))
        if update is None:
            return
        yield write_record(update._replace(printed=console.take()))
