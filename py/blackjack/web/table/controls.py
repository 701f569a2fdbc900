"""The table's other buttons."""

from pyscript import when

from blackjack.app.table.actions import Press, TableButton
from blackjack.app.table.view import HIDDEN, Button, GameView
from blackjack.rules import Move
from blackjack.web.dom import Event, by_id, send, write

_IDS = {"deal": "playc-start", "share": "share"}

_drawn: dict[str, Button] = {}


@when("click", "#playc-double, #playc-split, #playc-surrender, #playc-insure, #playc-decline")
def play(event: Event) -> None:
    send(Press(Move(event.target.id.removeprefix("playc-"))))


@when("click", "#playc-restart")
def restart() -> None:
    send(Press(TableButton.RESTART))


@when("click", "#share")
def share() -> None:
    send(Press(TableButton.SHARE))


@when("click", "#playc-hint")
def hint() -> None:
    send(Press(TableButton.HINT))


def draw(game: GameView) -> None:
    for name in (*Move, *TableButton):
        button = game.controls.buttons.get(name, HIDDEN)
        if _drawn.get(name) != button:
            _drawn[name] = button
            _draw_button(_IDS.get(name, f"playc-{name}"), button)
    by_id("play-control").classList.toggle("started", game.table.in_progress)
    by_id("play-control").dataset.phase = game.table.phase.value


def _draw_button(name: str, button: Button) -> None:
    element = by_id(name)
    element.hidden, element.disabled = not button.shown, not (button.shown and button.enabled)
    if name == "share":
        write(name, button.label)
    elif button.label and element.value != button.label:
        element.value = button.label
