"""Free play: the player's own game at one of the five tables. Each change is saved at once."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from blackjack.app.actions import OpenDialog, StorageChanged
from blackjack.app.browser_api import Arrival
from blackjack.app.table.actions import (
    BetTool,
    ChangeSeats,
    ChangeTable,
    Chip,
    Circle,
    Pressable,
    ShowHint,
    TableButton,
)
from blackjack.app.table.owner import Commentator, TableOwner, Task
from blackjack.app.table.saved_tables import SavedTables
from blackjack.app.table.view import BetView, Button, Buttons, Controls, move_buttons
from blackjack.app.visit import Confirmation, Visit
from blackjack.formats import numbers
from blackjack.play.agent import Agent
from blackjack.play.link import round_params
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import Move, Phase, Round, Table
from blackjack.rules.chips import BANKROLL
from blackjack.rules.shoe import Shoe

if TYPE_CHECKING:
    from blackjack.app.table.betting import Betting


class FreePlay(TableOwner):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.table_name = visit.first_link.table.name
        self._saved_tables = SavedTables(visit)
        self._seen: Round | None = None  # what the player sees, which another tab may have changed
        self._table_in_address: Table | None = None
        self._give_up: Confirmation | None = None
        self._explained: Shoe | None = None  # of the round in which Classic explains its dealer

    @property
    def sitting(self) -> Sitting:
        return self._saved_tables.get(self.table_name)

    @property
    def _betting(self) -> "Betting":
        """Imported on first use, so that the other tables start without it."""
        from blackjack.app.table.betting import Betting

        return self.visit.use(Betting)

    def sit(self, table_name: str, shown: bool, first: bool) -> None:
        """`first` is true for the first page of a visit, whose link may set the rules and bet."""
        self.table_name, self.shown = table_name, shown
        self._seen = self._table_in_address = None
        # An address that Back returns to was followed before, and its rules may be out of date.
        is_old = self.visit.browser.arrival() is Arrival.BACK and not self.visit.practice
        if shown and first and not is_old:
            self._saved_tables.follow_link()
        self._file_finished_rounds()

    def handle(self, message: object) -> None:
        match message:
            case ChangeTable(table):
                self.change(lambda sitting: sitting.change_table(table))
            case ChangeSeats() if self.sitting.table.betting:
                self.change(partial(self._betting.change_seats, message))
            case StorageChanged():
                self._file_finished_rounds()  # one may have ended while no tab had the lead

    def _file_finished_rounds(self) -> None:
        if self.shown and self.sitting.table.betting:
            self.visit.later(0, self._saved_tables.file)

    def update(self) -> None:
        sitting, seen = self.sitting, self._seen
        self._seen = round = sitting.round
        same_round = seen and round.in_progress and round.opening == seen.opening
        if self._give_up and self.visit.question is self._give_up and not same_round:
            self.visit.question = None
        if self.shown and sitting.table != self._table_in_address:
            self._table_in_address = sitting.table
            self._saved_tables.show_rules(sitting.table)

    # Presses

    def press(self, button: Pressable) -> None:
        match button:
            case Move.DEAL | TableButton.SIT_OUT if task := self._task_before_deal():
                self.visit.send(task.action)
            case Move.DEAL:
                self.change(self._deal)
            case Move():
                self.play(button)
            case Chip() | Circle() | BetTool():
                self._betting.press(button)
            case TableButton.SIT_OUT:
                self.change(partial(self._deal, sitting_out=True))
            case TableButton.SEATS:
                self.visit.send(OpenDialog("seats"))
            case TableButton.RESTART if self.sitting.broke:
                self.change(Sitting.start_again)
                self._betting.forget()
            case TableButton.RESET:
                self._reset()
            case TableButton.HINT:
                self.visit.send(ShowHint())
            case TableButton.SHARE:
                self._share()

    def situation(self) -> object:
        """Two quick taps on Hit take two cards, as long as both are for the same hand."""
        table = self.visit.table
        return table.number, table.active, len(table.hands), table.in_progress

    def change(self, action: Callable[[Sitting], None]) -> None:
        sitting = self.sitting
        before, record = sitting.round, sitting.record
        seen = self._seen or before
        if before != seen and (before.in_progress or seen.in_progress):
            return  # another tab got there first, so this was meant for cards that are gone
        super().change(action)
        if sitting.table.betting and sitting.record != record:  # a round has ended
            was_reset = sitting.round.phase is not Phase.RESOLVED
            self._saved_tables.finish(sitting, before if was_reset else sitting.round)
        self._saved_tables.put(sitting)
        self._seen = sitting.round
        self._explain_classic(sitting.round)

    def _explain_classic(self, round: Round) -> None:
        """Newcomers take it for a bug when the dealer draws before they have finished."""
        drew_early = len(round.dealer.cards) > 2 and not round.hand.finished
        if round.table.alternate and drew_early and not self.visit.settings.classic_explained:
            self._explained = round.opening
            self.visit.choose("classic_explained", True)

    def _share(self) -> None:
        sitting = self.sitting
        params = round_params(sitting.round)
        if sitting.agent:
            from blackjack.play.linked_agent import agent_params

            params |= agent_params(sitting.agent, sitting.round)
        self.visit.copy_link(params, "share")

    def _deal(self, sitting: Sitting, sitting_out: bool = False) -> None:
        if Move.DEAL not in sitting.round.legal_moves or (sitting_out and not sitting.others):
            return  # another tab has lost the last chips, or sent the other players away
        bets = self._betting.place() if sitting.table.betting and not sitting_out else sitting.bets
        if bets is None:
            return
        notices = self.visit.notices
        notices.clear("link", "file")  # these are out of date once play goes on
        if causes := sitting.drop_unfit_stacks():
            notices.show(f"The link's cards do not fit these rules: {causes[0]}.", "link")
        sitting.sit_out() if sitting_out else sitting.deal(bets)
        self._seat_agent(sitting)

    def _move_dealer(self, sitting: Sitting) -> None:
        if sitting.round.phase is Phase.DEALER:
            self._seat_agent(sitting)  # a format 1 save may not say who plays
            sitting.step()

    def _seat_agent(self, sitting: Sitting) -> None:
        if sitting.table.has_agent and sitting.agent is None:
            from blackjack.app.services.opponents import Opponents
            from blackjack.play.linked_agent import following

            link = self.visit.first_link
            agent = Agent.of(self.visit.use(Opponents).policy, sitting.round)
            is_linked_round = link.table.has_agent and link.stacks and sitting.deals == 1
            sitting.agent = following(link, agent, sitting.round) if is_linked_round else agent

    def _reset(self) -> None:
        round, reset = self.sitting.round, partial(self.change, Sitting.reset)
        if not (round.in_progress and round.staked):
            reset()
            return
        text = f"You lose the {numbers.chips(round.staked)} chips that are on the table."
        self._give_up = Confirmation("Give up this round?", text, "Give up", "Play on", reset)
        self.visit.question = self._give_up

    # What the table shows

    def controls(self, table: View, pausing: bool) -> Controls:
        panels = self._commentators()
        hint, reason = next(filter(None, (panel.hint() for panel in panels)), ("", ""))
        on_bet = [line for panel in panels for line in panel.comments_on_bet(table)]
        on_moves = [line for panel in panels for line in panel.comments_on_moves(table)]
        return Controls(
            self._buttons(table, pausing),
            table.remark,
            bet=self._betting.view(table, pausing) if table.table.betting else BetView(),
            hint=hint,
            hint_reason=reason,
            verdicts=(*on_bet, *on_moves),
            explains_classic=bool(table.dealer.cards)
            and self.sitting.round.opening == self._explained,
        )

    def _buttons(self, table: View, pausing: bool) -> Buttons:
        task, playing = self._task_before_deal(), table.in_progress
        deal = task.label if task else table.table.deal_label
        # A shoe's count includes a round's last cards, so they stay long enough to be read.
        may_reset = bool(table.dealer.cards) and not (pausing and table.table.betting)
        has_hints = any(panel.gives_hints for panel in self._commentators())
        share = "Copied" if self.visit.copied == "share" else "Copy link"
        restart = f"Start again with {numbers.chips(BANKROLL)}"
        may_bet = table.table.betting and Move.DEAL in table.legal
        return {
            **move_buttons(table),
            Move.DEAL: Button(deal, shown=not playing and not table.broke, enabled=not pausing),
            TableButton.RESTART: Button(restart, shown=table.broke, enabled=not pausing),
            TableButton.RESET: Button("Reset", enabled=may_reset),
            TableButton.HINT: Button("Hint", has_hints and playing, enabled=bool(table.decision)),
            TableButton.SHARE: Button(share, shown=table.result is not None),
            TableButton.SEATS: Button("Seats", shown=may_bet),
            TableButton.SIT_OUT: Button(
                "Sit out", shown=may_bet and table.next_others > 0, enabled=not pausing
            ),
        }

    def _commentators(self) -> list[Commentator]:
        services = self.visit.services.values()
        return [each for each in services if isinstance(each, Commentator) and each.shown]

    def _task_before_deal(self) -> Task | None:
        return next(filter(None, (each.task_before_deal() for each in self._commentators())), None)

    @property
    def hidden(self) -> tuple[bool, bool]:
        """Whether the totals are hidden, and whether the number of cards left is.

        They are hidden only where the Count panel is at hand, to show them again.
        """
        if not (self.shown and self.sitting.table.betting) or self.visit.embed:
            return False, False
        settings = self.visit.settings
        return settings.hide_totals, settings.hide_cards_left
