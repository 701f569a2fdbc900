"""The page of counting drills."""

from enum import StrEnum, auto
from math import floor
from typing import NamedTuple, TypeAlias

from blackjack.app.actions import Arrived, SavesReplaced
from blackjack.app.browser_api import Timer
from blackjack.app.panel import Panel
from blackjack.app.services.charts import Charts
from blackjack.app.services.chosen_system import ChosenSystem, SystemChoice
from blackjack.app.services.counting_jobs import CountingJobs
from blackjack.app.services.shared_jobs import ProgressView
from blackjack.app.visit import Visit
from blackjack.features.count_drills import questions
from blackjack.features.count_drills.index_questions import IndexDrill, IndexQuestion
from blackjack.features.count_drills.levels import (
    DRILLS,
    FLASH,
    INDICES,
    SCORES,
    SECONDS_A_CARD,
    TRAY,
    WHOLE_DECK,
    CountDrill,
    Level,
)
from blackjack.features.count_drills.questions import Flash, RunningCountQuestion, TrueCountQuestion
from blackjack.rules import Move, Rules
from blackjack.widgets.number_pad import GiveCount, Pad

Question: TypeAlias = RunningCountQuestion | TrueCountQuestion | IndexQuestion

_FIRST_LOOK = 0.5  # seconds more for the first cards, while the eye finds them
_DOUBLE_TAP = 0.3  # seconds in which a second tap on Start takes no card away
_SHORTEST_REST, _LONGEST_REST = 0.8, 2.0  # seconds without a tap, at the end of a deck


class ChooseDrill(NamedTuple):
    name: str


class ChooseLevel(NamedTuple):
    level: Level


class Start:
    """Ask the next question."""


class Stop:
    """Give up on the cards that are being flashed."""


class NextCards:
    """Go on through the deck."""


class NextLevel:
    """Move up to the next level."""


class GiveMove(NamedTuple):
    move: Move


class Step(StrEnum):
    READY = auto()
    SHOWING = auto()  # cards are going by
    DECK_ENDED = auto()  # the number pad waits until the player has stopped tapping
    ASKING = auto()
    ANSWERED = auto()


class Answer(NamedTuple):
    given: float | Move
    right: bool
    seconds: float | None  # in a drill that is timed


class CountDrillsView(NamedTuple):
    drill: CountDrill
    level: Level
    rules: Rules
    system: SystemChoice
    is_available: bool  # a system with no true count has no drill for one
    streak: int
    best: float | None
    step: Step
    flash: Flash
    progress: float  # through the cards
    seconds: int | None  # on the clock
    question: Question | None  # once its cards have gone by
    pad: Pad
    answer: Answer | None
    next_level: Level | None  # once this one is passed
    work: ProgressView | None


class CountDrills(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts, self._counting_jobs = visit.use(Charts), visit.use(CountingJobs)
        self._chosen = visit.use(ChosenSystem)
        self._timer: Timer | None = None
        self._open(FLASH)

    def _open(self, drill: CountDrill, level: Level | None = None) -> None:
        self._drill, self._level = drill, level or self.visit.store.get(SCORES).level(drill)
        self._rules, self._system = self.visit.rules, self._chosen.system
        self._index_drill: IndexDrill | None = None
        self._streak = 0
        self._pose(None)

    def _pose(self, question: Question | None) -> None:
        self._stop_timer()
        has_cards = isinstance(question, RunningCountQuestion)
        self._question, self._passed, self._deck_ended = question, False, False
        self._pad = Pad(takes_fractions=has_cards and self._system.has_fractions)
        self._answer: Answer | None = None
        self._to_show = list(question.flashes) if isinstance(question, RunningCountQuestion) else []
        self._started, self._seconds = self.visit.clock.now(), 0.0

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    @property
    def _step(self) -> Step:
        if self._question is None:
            return Step.READY
        if self._to_show:
            return Step.SHOWING
        if self._deck_ended:
            return Step.DECK_ENDED
        return Step.ANSWERED if self._answer else Step.ASKING

    @property
    def _is_available(self) -> bool:
        return self._drill is not TRAY or self._system.is_balanced

    def handle(self, message: object) -> None:
        if not self.shown:
            return
        match message, self._step:
            case Arrived(), _:
                self._open_from_address()
            case SavesReplaced(), _:
                self._open(DRILLS[self.visit.store.get(SCORES).drill])
            case ChooseDrill(name), _:
                self._choose(DRILLS[name])
            case ChooseLevel(level), _:
                self._choose(self._drill, level)
            case NextLevel(), _ if self._passed:
                self._choose(self._drill, self._drill.after(self._level))
            case Start(), Step.READY | Step.ANSWERED if self._is_available:
                self._start()
            case Stop(), Step.SHOWING:
                self._open(self._drill, self._level)
            case NextCards(), Step.SHOWING if self._drill is WHOLE_DECK:
                self._turn_cards()
            case NextCards(), Step.DECK_ENDED:
                self._wait_for_rest()
            case _, Step.ASKING:
                self._take_answer(message)

    def _open_from_address(self) -> None:
        name = self.visit.address.link.choice("drill", DRILLS)
        self._open(DRILLS[name or self.visit.store.get(SCORES).drill])

    def _choose(self, drill: CountDrill, level: Level | None = None) -> None:
        self._open(drill, level)
        self.visit.address.change({"drill": None})  # from now on, the save says which it is
        store = self.visit.store
        store.put(SCORES, store.get(SCORES).at(drill, self._level))

    def update(self) -> None:
        wanted = [self._rules] if self.shown and self._drill is INDICES else []
        self._charts.want(self, wanted)
        self._counting_jobs.want(self, wanted)
        if self._system != self._chosen.system:
            self._open(self._drill, self._level)
        elif not self.shown and self._question:
            self._pose(None)

    # Asking

    def _start(self) -> None:
        self._pose(self._next_question())
        if self._drill is FLASH:
            self._hold_flash(_FIRST_LOOK)
        elif self._drill is WHOLE_DECK:
            self._run_clock()

    def _next_question(self) -> Question | None:
        rules, system, rng, choice = self._rules, self._system, self.visit.rng, self._level[0]
        if self._drill is WHOLE_DECK:
            return questions.whole_deck(int(choice), system, rng)
        if self._drill is TRAY:
            return questions.true_count_question(rules.decks, choice, system, rng)
        if self._drill is FLASH:
            # Any sensible play makes rounds to count, so the ready-made chart serves all rules.
            if choice == "rounds" and (chart := self._charts.get(Rules())):
                flashes = questions.flashed_rounds(rules, chart, rng)
            else:
                flashes = questions.flashed_cards(2 if choice == "pairs" else 1, rng)
            return RunningCountQuestion(flashes, system, system.first_count(rules.decks))
        chart, odds = self._charts.get(rules), self._counting_jobs.get(rules)
        if not (chart and odds):
            return None
        self._index_drill = self._index_drill or IndexDrill(rules, chart, odds.indices, rng)
        return self._index_drill.ask(None if choice == "all" else int(choice))

    def _hold_flash(self, extra_seconds: float = 0) -> None:
        def take_away() -> None:
            self._to_show.pop(0)
            self._hold_flash()

        if self._to_show:
            seconds = SECONDS_A_CARD[self._level[1]] * sum(map(len, self._to_show[0]))
            self._timer = self.visit.later(seconds + extra_seconds, take_away)

    def _run_clock(self) -> None:
        self._seconds = self.visit.clock.now() - self._started
        self._timer = self.visit.later(1 - self._seconds % 1, self._run_clock)

    def _turn_cards(self) -> None:
        self._seconds = self.visit.clock.now() - self._started
        if self._seconds > _DOUBLE_TAP:
            self._to_show.pop(0)
        if not self._to_show:
            self._wait_for_rest()

    def _wait_for_rest(self) -> None:
        """People tap through a deck in a rhythm, and a tap too many would land on a digit."""

        def ask() -> None:
            self._deck_ended = False

        self._stop_timer()
        if isinstance(self._question, RunningCountQuestion) and self.visit.first_link.pace != 0:
            rhythm = self._seconds / len(self._question.flashes)
            rest = min(max(1.6 * rhythm, _SHORTEST_REST), _LONGEST_REST)
            self._deck_ended, self._timer = True, self.visit.later(rest, ask)

    # Answering

    def _take_answer(self, message: object) -> None:
        self._pad = self._pad.after(message)
        match message, self._question:
            case GiveMove(move), IndexQuestion() as asked if move in asked.decision.legal:
                self._score(move, asked.accepts(move))
            case GiveCount(), (RunningCountQuestion() | TrueCountQuestion()) as question:
                if (count := self._pad.number) is not None:
                    self._score(count, question.accepts(count))

    def _score(self, given: float | Move, right: bool) -> None:
        drill, level, store = self._drill, self._level, self.visit.store
        self._streak = self._streak + 1 if right else 0
        seconds = None if drill.in_a_row else round(self._seconds, 1)
        score = self._streak if seconds is None else seconds
        if right:
            store.put(SCORES, store.get(SCORES).after(drill, level, self._system, score))
        self._passed = right and drill.passes(level, score)
        self._answer = Answer(given, right, seconds)

    def situation(self) -> object:
        return self._step, self._question

    def view(self) -> CountDrillsView:
        drill, question, to_show = self._drill, self._question, self._to_show
        flashes = len(question.flashes) if isinstance(question, RunningCountQuestion) else 0
        return CountDrillsView(
            drill=drill,
            level=self._level,
            rules=self._rules,
            system=self._chosen.choice,
            is_available=self._is_available,
            streak=self._streak,
            best=self.visit.store.get(SCORES).best_of(drill, self._level, self._system),
            step=self._step,
            flash=to_show[0] if to_show else (),
            progress=1 - len(to_show) / flashes if flashes else 0,
            seconds=floor(self._seconds) if drill is WHOLE_DECK and to_show else None,
            question=None if to_show else question,
            pad=self._pad,
            answer=self._answer,
            next_level=drill.after(self._level) if self._passed else None,
            work=self._work() if drill is INDICES else None,
        )

    def _work(self) -> ProgressView | None:
        rules = self._rules
        return self._counting_jobs.progress_view(rules) or self._charts.progress_view(rules)


PANEL = CountDrills
