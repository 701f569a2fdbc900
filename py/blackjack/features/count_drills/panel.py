"""The page of counting drills."""

from math import floor
from typing import NamedTuple

from blackjack.app.actions import Arrived, SavesReplaced
from blackjack.app.browser_api import Timer
from blackjack.app.panel import Panel
from blackjack.app.services.charts import Charts
from blackjack.app.services.counting_jobs import CountingJobs
from blackjack.app.services.shared_jobs import ProgressView
from blackjack.app.visit import Visit
from blackjack.counting.count import signed
from blackjack.features.count_drills import questions
from blackjack.features.count_drills.index_questions import IndexDrill, IndexQuestion
from blackjack.features.count_drills.levels import (
    DRILLS,
    FLASH,
    INDICES,
    SCORES,
    SECONDS_A_CARD,
    SECONDS_A_DECK,
    TRAY,
    WHOLE_DECK,
    CountDrill,
    Level,
)
from blackjack.features.count_drills.questions import Cards, Flash, Tray
from blackjack.rules import Card, Move, Rules
from blackjack.widgets.number_pad import GiveCount, Pad

_PLAYS = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_FIRST_LOOK = 0.5  # seconds more for the first cards, while the eye finds them
_DOUBLE_TAP = 0.3  # seconds in which a second tap on Start takes no card away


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
    """Move up, and start there."""


class GiveMove(NamedTuple):
    move: Move


class Marked(NamedTuple):
    right: bool
    headline: str
    why: str


class CountView(NamedTuple):
    drill: CountDrill
    level: Level
    rules: str
    score: str
    step: str  # "ready", "showing", "asking" or "marked"
    flash: Flash
    progress: float  # through the cards
    seconds: int | None  # on the clock
    question: Cards | Tray | IndexQuestion | None  # once its cards have gone by
    pad: Pad
    marked: Marked | None
    replay: tuple[tuple[Card, int], ...]  # after a wrong count
    next_level: str  # once this one is passed
    work: ProgressView | None

    @property
    def takes_a_number(self) -> bool:
        return self.step == "asking" and isinstance(self.question, Cards | Tray)

    @property
    def moves(self) -> dict[Move, bool]:
        """Those that have a button, and whether each is legal."""
        if not (self.step == "asking" and isinstance(self.question, IndexQuestion)):
            return {}
        legal = self.question.decision.legal
        return {move: move in legal for move in (legal if Move.INSURE in legal else _PLAYS)}

    @property
    def buttons(self) -> set[str]:
        """The others on show."""
        shown = {
            "start": self.step in ("ready", "marked") and not self.work,
            "harder": bool(self.next_level),
            "next": self.step == "showing" and self.drill is WHOLE_DECK,
            "stop": self.step == "showing" and self.drill is FLASH,
        }
        return {name for name in shown if shown[name]}

    @property
    def start_label(self) -> str:
        again = "Again" if self.drill in (FLASH, WHOLE_DECK) else "Next"
        return again if self.marked else "Start"

    @property
    def prompt(self) -> str:
        """On the felt, once the cards have gone by."""
        if self.marked and isinstance(self.question, Cards):
            return signed(self.question.running)
        return "What is the count?"

    @property
    def says(self) -> str:
        """Until the answer is marked."""
        if isinstance(self.question, Tray):
            return "What is the true count?"
        return self.drill.about if self.step == "ready" else ""


class CountDrills(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._charts, self._figures = visit.use(Charts), visit.use(CountingJobs)
        self._timer: Timer | None = None
        self._open(FLASH)

    def _open(self, drill: CountDrill, level: Level | None = None) -> None:
        self._drill, self._level = drill, level or self.visit.store.get(SCORES).level(drill)
        self._rules = self.visit.rules
        self._index_drill: IndexDrill | None = None
        self._streak = 0
        self._pose(None)

    def _pose(self, question: Cards | Tray | IndexQuestion | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._question, self._pad, self._passed = question, Pad(), False
        self._marked: Marked | None = None
        self._flashes = list(question.flashes) if isinstance(question, Cards) else []  # to come
        self._started, self._seconds = self.visit.clock.now(), 0.0

    @property
    def _step(self) -> str:
        if self._question is None:
            return "ready"
        return "showing" if self._flashes else "marked" if self._marked else "asking"

    def handle(self, message: object) -> None:
        if not self.shown:
            return
        question, step = self._question, self._step
        if step == "asking":
            self._pad = self._pad.after(message)
        match message:
            case Arrived() | SavesReplaced():
                self._open(DRILLS[self.visit.store.get(SCORES).drill])
            case ChooseDrill(name):
                self._choose(DRILLS[name], None)
            case ChooseLevel(level):
                self._choose(self._drill, level)
            case NextLevel() if self._passed and (harder := self._drill.after(self._level)):
                self._choose(self._drill, harder)
            case Start() if step in ("ready", "marked"):
                self._start()
            case Stop() if step == "showing":
                self._open(self._drill, self._level)
            case NextCards() if step == "showing" and self._drill is WHOLE_DECK:
                self._seconds = self.visit.clock.now() - self._started
                if self._seconds > _DOUBLE_TAP:
                    self._flashes.pop(0)
            case GiveCount() if step == "asking" and isinstance(question, Cards | Tray):
                if (count := self._pad.number) is not None:
                    self._mark(question.accepts(count), f"Not {signed(count)}.", question.why())
            case GiveMove(move) if step == "asking" and isinstance(question, IndexQuestion):
                if move in question.decision.legal:
                    self._mark(question.accepts(move), "Not quite.", question.why())

    def _choose(self, drill: CountDrill, level: Level | None) -> None:
        self._open(drill, level)
        store = self.visit.store
        store.put(SCORES, store.get(SCORES).at(drill, self._level))

    def update(self) -> None:
        wanted = [self._rules] if self.shown and self._drill is INDICES else []
        self._charts.want(self, wanted)
        self._figures.want(self, wanted)
        if not self.shown and self._question:
            self._pose(None)

    def _start(self) -> None:
        self._pose(self._next_question())
        if self._drill is FLASH:
            self._hold_flash(_FIRST_LOOK)
        elif self._drill is WHOLE_DECK:
            self._run_clock()

    def _next_question(self) -> Cards | Tray | IndexQuestion | None:
        rules, rng, choice = self._rules, self.visit.rng, self._level[0]
        if self._drill is WHOLE_DECK:
            return questions.whole_deck(int(choice), rng)
        if self._drill is TRAY:
            return questions.tray(rules.decks, choice, rng)
        if self._drill is FLASH:
            # Any sensible play makes rounds to count, so nobody waits for a chart.
            if choice == "rounds" and (chart := self._charts.get(Rules())):
                return questions.whole_rounds(rules, chart, rng)
            return questions.flashed(2 if choice == "pairs" else 1, rng)
        chart, figures = self._charts.get(rules), self._figures.get(rules)
        if not (chart and figures):
            return None
        self._index_drill = self._index_drill or IndexDrill(rules, chart, figures.indices, rng)
        return self._index_drill.ask(None if choice == "all" else int(choice))

    def _hold_flash(self, extra: float = 0) -> None:
        def take_away() -> None:
            self._flashes.pop(0)
            self._hold_flash()

        if self._flashes:
            seconds = SECONDS_A_CARD[self._level[1]] * sum(map(len, self._flashes[0]))
            self._timer = self.visit.later(seconds + extra, take_away)

    def _run_clock(self) -> None:
        if self._flashes:
            self._seconds = self.visit.clock.now() - self._started
            self._timer = self.visit.later(1 - self._seconds % 1, self._run_clock)

    def _mark(self, right: bool, if_wrong: str, why: str) -> None:
        drill, level, store = self._drill, self._level, self.visit.store
        self._streak = self._streak + 1 if right else 0
        score = self._streak if drill.in_a_row else round(self._seconds, 1)
        if right:
            store.put(SCORES, store.get(SCORES).after(drill, level, score))
        self._passed = right and drill.passes(level, score)
        praise = "Right." if drill.in_a_row else f"Right, in {score:.1f} s."
        self._marked = Marked(right, praise if right else if_wrong, why)

    def situation(self) -> object:
        return self._step, self._question

    def view(self) -> CountView:
        drill, question, marked = self._drill, self._question, self._marked
        cards = question if isinstance(question, Cards) else None
        harder = drill.after(self._level) if self._passed else None
        return CountView(
            drill,
            self._level,
            self._rules.in_words(),
            self._score(),
            self._step,
            self._flashes[0] if self._flashes else (),
            1 - len(self._flashes) / len(cards.flashes) if cards else 0,
            floor(self._seconds) if drill is WHOLE_DECK and self._flashes else None,
            None if self._flashes else question,
            self._pad,
            marked,
            cards.replay if cards and marked and not marked.right else (),
            drill.label(harder) if harder else "",
            self._work(),
        )

    def _score(self) -> str:
        drill, level = self._drill, self._level
        best = self.visit.store.get(SCORES).best_of(drill, level)
        if drill.in_a_row:
            return f"In a row {self._streak} · Goal {drill.in_a_row} · Best {best or 0:.0f}"
        goal = f"Goal under {SECONDS_A_DECK[level[0]]} s"
        return goal if best is None else f"{goal} · Best {best:.1f} s"

    def _work(self) -> ProgressView | None:
        rules, charts = self._rules, self._charts
        if self._drill is not INDICES:
            return None
        return self._figures.progress_view(rules) or charts.progress_view(rules)


PANEL = CountDrills
