"""The Count panel: the count of the table's shoe, a counter's options, and the checks on one."""

from typing import NamedTuple

from blackjack.app.actions import Choose, HistoryChanged, OpenDialog
from blackjack.app.table.owner import Commentator, Task
from blackjack.app.visit import Visit
from blackjack.coaching.by_count import CountCheck
from blackjack.coaching.history import History
from blackjack.coaching.plan import PLAN
from blackjack.counting import Bets
from blackjack.counting.count import DECK_SIZE, hi_lo_of_shoe, signed, true_count_of
from blackjack.formats import numbers
from blackjack.play.settings import Settings
from blackjack.play.view import ShoeView
from blackjack.widgets.number_pad import GiveCount, Pad

DIALOG = "count-question"
_SITTING_OUT = "the smallest bet"  # since the table deals no round without you


class ShowCount:
    """Look at the hidden count, until the next card."""


class AskForCount:
    """Open the dialog in which the player gives the running count."""


class HiloView(NamedTuple):
    figures: dict[str, str]  # none while they are hidden
    note: str
    shoe: ShoeView | None  # if only the tray tells of it
    settings: Settings
    plan: str
    pad: Pad
    check: CountCheck | None


class CountPanel(Commentator):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._history = History(visit.game_store)
        self._looked_at: tuple[int, ...] = ()  # the unseen cards, when the count was shown
        self._asked_after = 0  # a round's number
        self._pad = Pad()
        self._check: CountCheck | None = None

    @property
    def _is_due(self) -> bool:
        """The question waits for the next deal, so the round's cards can be read at leisure."""
        table, every = self.visit.table, self.visit.settings.ask_count
        if every == "never" or not table.result or table.broke or table.number % int(every):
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
                self._asked_after, self._pad, self._check = self.visit.table.number, Pad(), None
                self.visit.send(OpenDialog(DIALOG))
            case ShowCount():
                self._looked_at = self.visit.table.unseen
            case Choose():
                self._looked_at = ()
            case GiveCount() if asking and self._pad.number is not None:
                self._check = CountCheck(self._pad.number, hi_lo_of_shoe(self.visit.table.unseen))
                if latest := self._history.entry(self._history.count):
                    self._history.update(latest._replace(count_check=self._check))
                    self.visit.send(HistoryChanged())

    def update(self) -> None:
        table = self.visit.table
        moved_on = not (self.shown and table.result and table.number == self._asked_after)
        if self.visit.dialog == DIALOG and moved_on:  # by Back, or in another tab
            self.visit.dialog = ""

    def view(self) -> HiloView:
        settings, table = self.visit.settings, self.visit.table
        running, unseen = hi_lo_of_shoe(table.unseen), sum(table.unseen)
        figures = {
            "Running count": signed(running),
            "True count": numbers.signed(running * DECK_SIZE / unseen if unseen else 0, 1),
            "Cards unseen": str(unseen),
        }
        note = f"Rounded down for bets and indices: {signed(true_count_of(table.unseen))}."
        if table.shoe.news == "shuffle next":
            note = "The next round is from a new shoe, so it starts at 0."
        hidden = settings.hide_cards_left or settings.ask_count != "never"
        if hidden and table.unseen != self._looked_at:
            figures, note = {}, ""
        shoe = None if table.shoe.exact else table.shoe
        own = self.visit.store.get(PLAN)
        plan = _in_words(own.bets) + f", not its flat bet of {own.flat_bet:,}" * (not own.counting)
        return HiloView(figures, note, shoe, settings, plan, self._pad, self._check)


def _in_words(bets: Bets) -> str:
    """
    >>> _in_words(Bets.parse("0,0:10,2:40"))
    'the smallest bet, then 10 from 0, 40 from +2'
    """
    steps = ", ".join(f"{bet or _SITTING_OUT} from {signed(count)}" for count, bet in bets.steps)
    return f"{bets.base or _SITTING_OUT}{steps and f', then {steps}'}"


PANEL = CountPanel
