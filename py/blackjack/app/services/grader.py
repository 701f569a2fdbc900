"""Grades the rounds in the history, the latest first. The worker prices their moves."""

from collections.abc import Iterator
from functools import partial

from blackjack.app.actions import HistoryChanged, SavesReplaced, StorageChanged
from blackjack.app.panel import Panel
from blackjack.app.services.by_count import ByCount
from blackjack.app.services.charts import Charts
from blackjack.app.services.mastery import Mastery
from blackjack.app.services.prices import Prices
from blackjack.app.services.service import Service
from blackjack.app.services.shared_jobs import Retry
from blackjack.app.visit import Visit
from blackjack.coaching.coach import grade
from blackjack.coaching.entry import Entry, MadeMove
from blackjack.coaching.history import History
from blackjack.coaching.price import Price


class Grader(Service):
    """With the coach off, nothing is graded until a panel needs the grades."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.history = History(visit.game_store)
        self._charts, self._prices = visit.use(Charts), visit.use(Prices)
        self._by_count = visit.use(ByCount)
        self._mastery = visit.use(Mastery)
        self._waiting: dict[int, None] = {}  # round numbers, of which the last is graded first
        self._readers: list[Panel] = []
        self.exporting = False  # a download waits for every grade, whichever panel is on show
        self._searched = self._searching = self._saving = False

    def grade_old_rounds_for(self, panel: Panel) -> None:
        """While this panel is on show, grade the rounds that earlier visits left, too."""
        self._readers.append(panel)

    def grade_next(self, number: int) -> None:
        """Put this round first in the queue, even if an earlier visit played it."""
        self._waiting.pop(number, None)
        self._waiting[number] = None

    def is_waiting(self, number: int) -> bool:
        return number in self._waiting

    @property
    def backlog(self) -> int:
        return 0 if self.visit.jobs.failed else len(self._waiting)

    @property
    def busy(self) -> bool:
        return bool(self.backlog or self._searching or not self._searched)

    def handle(self, message: object) -> None:
        match message:
            case HistoryChanged(added):
                self._waiting |= dict.fromkeys(added)
            case StorageChanged() | SavesReplaced() | Retry():
                self._searched = False

    def update(self) -> None:
        """Ask for what the next round's grades need, and save the grades once it has all come."""
        visit = self.visit
        needs_every_grade = self.exporting or any(panel.shown for panel in self._readers)
        if needs_every_grade and not (self._searched or self._searching):
            self._searched = self._searching = True
            visit.in_steps(self._find_ungraded())
        wanted = (
            (needs_every_grade or visit.settings.coach != "off") and visit.leads and self.backlog
        )
        number = next(reversed(self._waiting)) if wanted else 0
        entry = self.history.entry(number) if wanted else None
        rules = [entry.rules] if entry else []
        self._charts.want(self, rules)
        rules_for_indices = rules if entry and entry.grading == "count" else []
        odds = self._by_count.odds
        odds.want(self, rules_for_indices)
        if any(map(self._charts.is_coming, rules)) or any(map(odds.is_coming, rules_for_indices)):
            return
        unpriced = [play.decision for play in entry.plays if not play.price] if entry else []
        self._prices.want(self, unpriced)
        if wanted and not self._saving and not any(map(self._prices.is_coming, unpriced)):
            self._saving = True
            visit.later(0, partial(self._save, number))

    def _find_ungraded(self) -> Iterator[None]:
        """Queue every ungraded round, one page of the history at each step."""
        for page in self.history.pages():
            self._waiting |= {entry.number: None for entry in page.entries if not entry.graded}
            yield
        self._searching = False

    def _save(self, number: int) -> None:
        """What could not be worked out stays ungraded, and holds up no other round."""
        self._saving = False
        self._waiting.pop(number, None)
        entry = self.history.entry(number)
        if entry is None or not self.visit.leads:
            return
        plays = tuple(p._replace(price=p.price or self._price(entry, p)) for p in entry.plays)
        chart = self._charts.get(entry.rules)
        edge = chart.house_edge_percent if chart else entry.edge
        if entry.bet_check:
            edge = self._by_count.house_edge(entry.rules, entry.bet_check.true_count)
        self.history.update(entry._replace(plays=plays, edge=edge))
        for old, new in zip(entry.plays, plays, strict=True):
            if not old.price:
                self._note_for_the_drill(entry, new)
        self.visit.send(HistoryChanged())

    def _price(self, entry: Entry, play: MadeMove) -> Price | None:
        price = self._prices.get(play.decision)
        if entry.grading == "count":
            price = self._by_count.with_count_move(price, play.decision)
        return price.for_history() if price else None

    def _note_for_the_drill(self, entry: Entry, play: MadeMove) -> None:
        decision, move, price = play
        if price and grade(price, move, entry.grading).is_mistake:
            self._mastery.note_mistake(decision, move, entry.move_overruling_chart(play))
