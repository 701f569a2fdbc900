"""Free play: the player's own game at one of the five tables. Each change is saved at once."""

from collections.abc import Callable
from functools import partial

from blackjack.app.actions import SavesReplaced, StorageChanged
from blackjack.app.browser_api import Arrival
from blackjack.app.table.actions import (
    ChangeTable,
    Chip,
    Pressable,
    ShowHint,
    TableButton,
    TypeBet,
)
from blackjack.app.table.betting import Betting
from blackjack.app.table.owner import Commentator, TableOwner, Task
from blackjack.app.table.saved_tables import SavedTables
from blackjack.app.table.view import Button, Buttons, Controls, move_buttons
from blackjack.app.visit import Question, Visit
from blackjack.formats import numbers
from blackjack.play.agent import Agent
from blackjack.play.link import round_params
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import Move, Phase, Round, Table
from blackjack.rules.chips import BANKROLL


class FreePlay(TableOwner):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.table_name = visit.first_link.table.name
        self._saved_tables, self._betting = SavedTables(visit), Betting(visit.notices)
        self._seen: Round | None = None  # what the player sees, which another tab may have changed
        self._table_in_address: Table | None = None
        self._give_up: Question | None = None
        self._script = visit.first_link.agent_moves

    @property
    def sitting(self) -> Sitting:
        return self._saved_tables.get(self.table_name)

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
            case TypeBet(text):
                self._betting.type(text)
            case ChangeTable(table):
                self.change(lambda sitting: sitting.change_table(table))
            case SavesReplaced():
                self._betting.type(None)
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
            case Move.DEAL if task := self._task_before_deal():
                self.visit.send(task.action)
            case Move.DEAL:
                self.change(self._deal)
            case Move():
                self.play(button)
            case Chip(value):
                self._betting.add(value, self.sitting)
            case TableButton.RESTART if self.sitting.broke:
                self.change(Sitting.start_again)
            case TableButton.RESET:
                self._reset()
            case TableButton.HINT:
                self.visit.send(ShowHint())
            case TableButton.SHARE:
                self.visit.copy_link(round_params(self.sitting.round), "share")

    def situation(self) -> object:
        """Two quick taps on Hit take two cards, as long as both are for the same hand."""
        table = self.visit.table
        return table.number, table.active, len(table.hands), table.in_progress

    def change(self, action: Callable[[Sitting], None]) -> None:
        sitting = self.sitting
        before, rounds = sitting.round, sitting.record.rounds
        seen = self._seen or before
        if before != seen and (before.in_progress or seen.in_progress):
            return  # another tab got there first, so this was meant for cards that are gone
        super().change(action)
        if sitting.table.betting and sitting.record.rounds > rounds:
            self._saved_tables.finish(sitting, sitting.round if sitting.round.result else before)
        self._saved_tables.put(sitting)
        self._seen = sitting.round

    def _deal(self, sitting: Sitting) -> None:
        if Move.DEAL not in sitting.round.legal_moves:
            return  # another tab has lost the last chips
        bet = self._betting.place(sitting) if sitting.table.betting else sitting.bet
        if bet is None:
            return
        notices = self.visit.notices
        notices.clear("link", "file")  # these are out of date once play goes on
        if causes := sitting.drop_unfit_stacks():
            notices.show(f"The link's cards do not fit these rules: {causes[0]}.", "link")
        sitting.deal(bet)
        self._seat_agent(sitting)

    def _move_dealer(self, sitting: Sitting) -> None:
        if sitting.round.phase is Phase.DEALER:
            self._seat_agent(sitting)  # a format 1 save may not say who plays
            sitting.step()

    def _seat_agent(self, sitting: Sitting) -> None:
        if sitting.table.has_agent and sitting.agent is None:
            from blackjack.app.services.opponents import Opponents

            policy = self.visit.use(Opponents).policy
            sitting.agent, self._script = Agent.of(policy, sitting.round, self._script), ()

    def _reset(self) -> None:
        round, reset = self.sitting.round, partial(self.change, Sitting.reset)
        if not (round.in_progress and round.table.betting):
            reset()
            return
        text = f"You lose the {numbers.chips(round.staked)} chips that are on the table."
        self._give_up = Question("Give up this round?", text, "Give up", "Play on", reset)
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
            bet=self._betting.view(self.sitting, table, pausing),
            hint=hint,
            hint_reason=reason,
            verdicts=(*on_bet, *on_moves),
        )

    def _buttons(self, table: View, pausing: bool) -> Buttons:
        task, playing = self._task_before_deal(), table.in_progress
        deal = task.label if task else table.table.deal_label
        # A shoe's count includes a round's last cards, so they stay long enough to be read.
        may_reset = bool(table.dealer.cards) and not (pausing and table.table.betting)
        has_hints = any(panel.gives_hints for panel in self._commentators())
        share = "Copied" if self.visit.copied == "share" else "Copy link"
        restart = f"Start again with {numbers.chips(BANKROLL)}"
        return {
            **move_buttons(table),
            Move.DEAL: Button(deal, shown=not playing and not table.broke, enabled=not pausing),
            TableButton.RESTART: Button(restart, shown=table.broke, enabled=not pausing),
            TableButton.RESET: Button("Reset", enabled=may_reset),
            TableButton.HINT: Button("Hint", has_hints and playing, enabled=bool(table.decision)),
            TableButton.SHARE: Button(share, shown=table.result is not None),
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
