"""The table's other buttons, and the bet."""

from pyscript import when

from blackjack.app.table.actions import Chip, Press, TableButton, TypeBet
from blackjack.app.table.view import HIDDEN, BetView, Button, GameView
from blackjack.rules import Move
from blackjack.web import focus
from blackjack.web.dom import Event, by_id, keeping_focus, send, set_attribute, write

_IDS = {"deal": "playc-start", "share": "share"}

_drawn: dict[str, object] = {}


@when("click", "#playc-double, #playc-split, #playc-surrender, #playc-insure, #playc-decline")
def play(event: Event) -> None:
    send(Press(Move(event.target.id.removeprefix("playc-"))))


@when("click", "#playc-restart")
def restart() -> None:
    send(Press(TableButton.RESTART))


@when("click", "#chip-rack [data-chip], #bet-clear")
def add_chip(event: Event) -> None:
    send(Press(Chip(int(event.currentTarget.getAttribute("data-chip") or 0))))


@when("input", "#bet")
def type_bet(event: Event) -> None:
    send(TypeBet(event.target.value))


@when("keydown", "#bet")
def deal_on_enter(event: Event) -> None:
    if getattr(event, "key", "") == "Enter" and not event.repeat:
        event.preventDefault()  # or it would also press the button that gets the focus
        send(Press(Move.DEAL))


@when("click", "#share")
def share() -> None:
    send(Press(TableButton.SHARE))


@when("click", "#playc-hint")
def hint() -> None:
    send(Press(TableButton.HINT))


def draw(game: GameView) -> None:
    with keeping_focus("table", *focus.MOVES, "play-control"):
        for name in (*Move, *TableButton):
            button = game.controls.buttons.get(name, HIDDEN)
            if _drawn.get(name) != button:
                _drawn[name] = button
                _draw_button(_IDS.get(name, f"playc-{name}"), button)
        if _drawn.get("bet") != game.controls.bet:
            _drawn["bet"] = game.controls.bet
            _draw_bet(game.controls.bet)
        by_id("play-control").classList.toggle("started", game.table.in_progress)
        by_id("play-control").dataset.phase = game.table.phase.value


def _draw_button(name: str, button: Button) -> None:
    element = by_id(name)
    element.hidden, element.disabled = not button.shown, not (button.shown and button.enabled)
    if name == "share":
        write(name, button.label)
    elif button.label and element.value != button.label:
        element.value = button.label


def _draw_bet(bet: BetView) -> None:
    field = by_id("bet")
    by_id("betting").hidden = not bet.shown
    for button in by_id("betting").querySelectorAll("button") if bet.shown else ():
        button.disabled = not bet.enabled
    if field.value != bet.text:  # setting it would move the caret
        field.value = bet.text
    set_attribute(field, "aria-invalid", "true" if bet.invalid else None)
