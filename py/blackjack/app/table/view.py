"""The table as the page shows it: its cards, its controls, and what has just happened."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeAlias

from blackjack.app.table.actions import BetButton, Pressable, TableButton
from blackjack.app.table.motion import Cue
from blackjack.play.decision import Decision
from blackjack.play.view import View
from blackjack.rules import Move
from blackjack.rules.events import Event

_LABELS = {Move.INSURE: "Insure", Move.DECLINE: "No insurance"}
_EVEN_MONEY = {Move.INSURE: "Even money", Move.DECLINE: "No even money"}
_EARLY_SURRENDER = {Move.DECLINE: "Play on"}


class Button(NamedTuple):
    label: str
    shown: bool = True
    enabled: bool = True


Buttons: TypeAlias = Mapping[Move | TableButton, Button]
HIDDEN = Button("", shown=False)


class BetView(NamedTuple):
    text: str = ""  # in the field
    stakes: tuple[int, ...] = ()  # in each betting circle
    chosen: int | None = None  # the spot that the chips go to; None means every spot
    shown: bool = False
    enabled: bool = False
    invalid: bool = False
    can_undo: bool = False


class Comment(NamedTuple):
    """A line under the felt, about a bet or a move."""

    right: bool | None  # None until the move is graded
    text: str
    hand_link: Mapping[str, str] | None = None  # opens the move in the hand calculator


class Controls(NamedTuple):
    """All that the table's owner puts around the cards."""

    buttons: Buttons  # one that is not listed is hidden
    remark: str
    bet: BetView = BetView()
    hint: str = ""
    hint_reason: str = ""
    verdicts: tuple[Comment, ...] = ()
    description: str = ""  # for screen readers, in place of the usual account of the cards
    explains_classic: bool = False  # says that its dealer draws between your hits

    def is_enabled(self, pressed: Pressable) -> bool:
        if isinstance(pressed, BetButton):
            return self.bet.shown and self.bet.enabled
        button = self.buttons.get(pressed, HIDDEN)
        return button.shown and button.enabled


class GameView(NamedTuple):
    table: View
    controls: Controls
    lay_out_again: bool  # other cards have taken the place of those drawn, as after a reload
    events: tuple[Event, ...]  # since the last view
    cues: tuple[Cue, ...]  # when to show each event
    said: str | None  # to screen readers; None leaves what was said before
    tempo: float  # 1 is the usual motion, and 0 is none
    undecided: bool  # the round is over, but its last cards are still moving
    sound: bool

    @property
    def cards_changed(self) -> bool:
        return self.lay_out_again or bool(self.events)


def label(move: Move, decision: Decision | None) -> str:
    labels = _EVEN_MONEY if decision and decision.is_even_money else _LABELS
    if decision and decision.is_early_surrender:
        labels = _EARLY_SURRENDER
    return labels.get(move, move.capitalize())


def move_buttons(
    table: View, enabled: Collection[Move] | None = None, without: Collection[Move] = ()
) -> Buttons:
    """A button for each move but Deal. The legal ones are enabled, unless `enabled` is given."""
    enabled = table.legal if enabled is None else enabled
    return {
        move: Button(label(move, table.decision), _is_shown(move, table), move in enabled)
        for move in Move
        if move is not Move.DEAL and move not in without
    }


def _is_shown(move: Move, table: View) -> bool:
    """The usual moves keep their places all through a round, so that no button jumps."""
    if move in (Move.HIT, Move.STAND):
        return table.in_progress and Move.DECLINE not in table.legal
    if move in (Move.DOUBLE, Move.SPLIT, Move.SURRENDER):
        return table.in_progress and table.table.betting
    return move in table.legal
