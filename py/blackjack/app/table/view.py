"""The table as the page shows it: cards, buttons, and what has just happened."""

from collections.abc import Mapping
from typing import NamedTuple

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


class BetView(NamedTuple):
    text: str  # in the field
    staked: int  # in the betting circle
    shown: bool
    enabled: bool
    invalid: bool


class GameView(NamedTuple):
    table: View
    events: tuple[Event, ...] | None  # since the last view; None if other cards took their place
    said: str | None  # to screen readers; None if there is nothing new
    buttons: Mapping[str, Button]  # by move, and "restart", "reset", "hint" and "share"
    bet: BetView
    cues: tuple[Cue, ...]  # when to show each event
    tempo: float  # 1 is the usual motion, and 0 is none
    undecided: bool  # the round is over, but its last cards are still on their way
    sound: bool
    hint: str = ""
    verdicts: tuple[tuple[bool, str], ...] = ()  # whether each move was right, and a sentence

    def with_buttons(self, **buttons: Button) -> "GameView":
        return self._replace(buttons={**self.buttons, **buttons})


def may_reset(view: View, pausing: bool) -> bool:
    """A shoe's count includes a round's last cards, so they stay long enough to be read."""
    return not (pausing and view.table.betting)


def label(move: Move, decision: Decision | None) -> str:
    labels = _EVEN_MONEY if decision and decision.is_even_money else _LABELS
    if decision and decision.is_early_surrender:
        labels = _EARLY_SURRENDER
    return labels.get(move, move.capitalize())


def buttons(view: View, pausing: bool, copied: bool) -> dict[str, Button]:
    playing, asking = view.in_progress, Move.DECLINE in view.legal
    shown = {
        **dict.fromkeys((Move.HIT, Move.STAND), playing and not asking),
        **dict.fromkeys((Move.DOUBLE, Move.SPLIT, Move.SURRENDER), playing and view.table.betting),
    }
    return {
        **{
            move: Button(
                label(move, view.decision),
                shown.get(move, move in view.legal),
                move in view.legal,
            )
            for move in Move
        },
        "deal": Button(view.table.deal_label, not playing and not view.broke, not pausing),
        "restart": Button("Start again with 1,000", view.broke, not pausing),
        "reset": Button("Reset", True, bool(view.dealer.cards) and may_reset(view, pausing)),
        "hint": Button("Hint", False),
        "share": Button("Copied" if copied else "Copy link", view.result is not None),
    }
