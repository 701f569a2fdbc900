"""The Count panel: the count of the table's shoe, a counter's options, and the checks on one."""

from typing import NamedTuple

from blackjack.app.actions import Choose, HistoryChanged, OpenDialog
from blackjack.app.services.chosen_system import ChosenSystem, SystemChoice
from blackjack.app.table.owner import Commentator, Task
from blackjack.app.visit import Visit
from blackjack.coaching.by_count import CountCheck
from blackjack.coaching.history import History
from blackjack.coaching.plan import PLAN, OwnPlan
from blackjack.counting.count import true_count
from blackjack.play.settings import Settings
from blackjack.play.view import ShoeNews, ShoeView
from blackjack.rules import Phase
from blackjack.widgets.number_pad import GiveCount, Pad

DIALOG = "count-question"


class ShowCount:
    """Look at the hidden count, until the next card."""


class AskForCount:
    """Open the dialog in which the player gives the running count."""


class ShoeCount(NamedTuple):
    """The count of the table's shoe, in the player's own system."""

    running: float
    unseen: int  # cards
    true_count: float | None  # rounded down to a tenth. An unbalanced system has none
    started_at: int  # after the last shuffle
    next_shoe_starts_at: int | None  # if the dealer shuffles before the next round


class CountPanelView(NamedTuple):
    shoe_count: ShoeCount | None  # None while it is hidden
    system: SystemChoice
    tray: ShoeView | None  # if only the discard tray tells how much is left
    settings: Settings
    plan: OwnPlan
    pad: Pad
    check: CountCheck | None


class CountPanel(Commentator):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._history = History(visit.game_store)
        self._chosen = visit.use(ChosenSystem)
        self._looked_at: tuple[int, ...] = ()  # the unseen cards, when the count was shown
        self._asked_after = 0  # a round's number
        self._pad = Pad()
        self._check: CountCheck | None = None

    @property
    def _is_due(self) -> bool:
        """The question waits for the next deal, so the round's cards can be read at leisure."""
        table, every = self.visit.table, self.visit.settings.ask_count
        is_over = table.phase is Phase.RESOLVED
        if every == "never" or not is_over or table.broke or table.number % int(every):
            return False
        latest = self._history.entry(self._history.count)
        return table.number != self._asked_after and not (latest and latest.count_check)

    def task_before_deal(self) -> Task | None:
        return Task("Give the count", AskForCount()) if self._is_due else None

    def handle(self, message: object) -> None:
        asking = self.visit.dialog == DIALOG and not self._check
        if asking:
            self._pad = self._pad.after(message)
        match message:
            case AskForCount():
                self._asked_after, self._check = self.visit.table.number, None
                self._pad = Pad(takes_fractions=self._chosen.system.has_fractions)
                self.visit.send(OpenDialog(DIALOG))
            case ShowCount():
                self._looked_at = self.visit.table.unseen
            case Choose():
                self._looked_at = ()
            case GiveCount() if asking and self._pad.number is not None:
                self._check_answer(self._pad.number)

    def _check_answer(self, given: float) -> None:
        self._check = CountCheck(given, self._count().running)
        latest = self._history.entry(self._history.count)
        if latest and not latest.count_check:
            self._history.update(latest._replace(count_check=self._check))
            self.visit.send(HistoryChanged())

    def update(self) -> None:
        table = self.visit.table
        is_same_round = table.phase is Phase.RESOLVED and table.number == self._asked_after
        moved_on = not (self.shown and is_same_round)
        if self.visit.dialog == DIALOG and moved_on:  # by Back, or in another tab
            self.visit.dialog = ""

    def _count(self) -> ShoeCount:
        table, system = self.visit.table, self._chosen.system
        running = system.count_of_shoe(table.unseen, table.table.rules.decks)
        unseen, next_decks = sum(table.unseen), table.next_table.rules.decks
        shuffles = table.shoe.news is ShoeNews.SHUFFLE_NEXT
        return ShoeCount(
            running,
            unseen,
            # Rounded to the nearest tenth, −1.04 would show as −1.0 and yet count as −2.
            true_count(10 * running, unseen) / 10 if system.is_balanced else None,
            system.first_count(table.table.rules.decks),
            system.first_count(next_decks) if shuffles else None,
        )

    def view(self) -> CountPanelView:
        settings, table = self.visit.settings, self.visit.table
        on_request = settings.hide_cards_left or settings.ask_count != "never"
        return CountPanelView(
            shoe_count=None if on_request and table.unseen != self._looked_at else self._count(),
            system=self._chosen.choice,
            tray=None if table.shoe.exact else table.shoe,
            settings=settings,
            plan=self.visit.store.get(PLAN),
            pad=self._pad,
            check=self._check,
        )


PANEL = CountPanel
