"""Casino's chips: the betting circles and the buttons that fill them, the bankroll and the shoe."""

from pyscript import when

from blackjack.app.actions import OpenDialog
from blackjack.app.table.actions import (
    BetTool,
    ChangeSeats,
    Chip,
    Circle,
    Press,
    TableButton,
    TypeBet,
)
from blackjack.app.table.view import BetView, GameView
from blackjack.formats import numbers
from blackjack.play.view import ShoeNews, View
from blackjack.rules import Move
from blackjack.rules.spot import MAX_SPOTS
from blackjack.web.dom import Element, Event, by_id, send, set_attribute, write
from blackjack.web.markup import Markup, join
from blackjack.web.table import motion, sound
from blackjack.web.table.cards import chips

_SHOE_NEWS = {ShoeNews.JUST_SHUFFLED: "just shuffled", ShoeNews.SHUFFLE_NEXT: "shuffling next"}

_drawn: dict[str, object] = {}


@when("click", "#chip-rack [data-chip]")
def add_chip(event: Event) -> None:
    send(Press(Chip(int(event.currentTarget.dataset.chip))))


@when("click", "[data-bet]")
def change_bet(event: Event) -> None:
    send(Press(BetTool(event.currentTarget.dataset.bet)))


@when("click", "[data-circle]")
def choose_spot(event: Event) -> None:
    send(Press(Circle(int(event.currentTarget.dataset.circle))))


@when("input", "#bet")
def type_bet(event: Event) -> None:
    send(TypeBet(event.target.value))


@when("keydown", "#bet")
def deal_on_enter(event: Event) -> None:
    if getattr(event, "key", "") == "Enter" and not event.repeat:
        event.preventDefault()  # or it would also press the button that gets the focus
        send(Press(Move.DEAL))


@when("click", "#playc-sit-out, #playc-seats")
def press(event: Event) -> None:
    send(Press(TableButton(event.target.id.removeprefix("playc-"))))


@when("click", "#seat-spots button")
def choose_spots(event: Event) -> None:
    send(ChangeSeats(spots=int(event.target.value)))


@when("click", "#seat-others button")
def choose_others(event: Event) -> None:
    send(ChangeSeats(others=int(event.target.value)))


@when("click", "#open-seats")
def open_seats() -> None:
    send(OpenDialog("seats"))


@when("cancel", "#seats")
def close_seats() -> None:
    send(OpenDialog(""))


def circle(spot: int) -> Element:
    return by_id(f"stake-{spot + 1}")


def draw(game: GameView) -> None:
    view = game.table
    if game.cards_changed:
        by_id("payouts").replaceChildren()
    write("insurance-stake", chips(view.insurance if view.in_progress else 0))
    _draw_circles(game)
    _draw_bank(view)
    for name, chosen in (("seat-spots", len(view.next_bets)), ("seat-others", view.next_others)):
        if _is_new(name, chosen):
            for button in by_id(name).children:
                button.setAttribute("aria-pressed", str(button.value == str(chosen)).lower())


def draw_buttons(bet: BetView) -> None:
    if not _is_new("bet", bet):
        return
    field = by_id("bet")
    by_id("betting").hidden = not bet.shown
    for button in by_id("play-control").querySelectorAll("[data-chip], [data-bet]"):
        button.hidden, button.disabled = not bet.shown, not bet.enabled
    # A disabled Undo would pass the focus on to Deal, where one more Enter would place the bet.
    set_attribute(by_id("bet-undo"), "aria-disabled", None if bet.can_undo else "true")
    if field.value != bet.text:  # setting it would move the caret
        field.value = bet.text
    field.placeholder = "…" if any(bet.stakes) else ""  # the spots have different bets
    set_attribute(field, "aria-invalid", "true" if bet.invalid else None)


def _draw_circles(game: GameView) -> None:
    """In a round they hold what is staked, and between rounds the next bets."""
    view, bet = game.table, game.controls.bet
    amounts = _staked(view) if view.in_progress else bet.stakes or (0,)
    can_choose = len(amounts) > 1 and bet.shown and bet.enabled
    in_play = view.decision.spot if view.decision and len(amounts) > 1 else None
    if not _is_new("circles", (amounts, view.in_progress, can_choose, bet.chosen, in_play)):
        return
    for spot in range(MAX_SPOTS):
        element, amount = circle(spot), amounts[spot] if spot < len(amounts) else None
        element.hidden, element.disabled = amount is None, not can_choose
        name = f"Spot {spot + 1}" if len(amounts) > 1 else "Your bet"
        element.setAttribute("aria-label", f"{name}: {numbers.counted(amount or 0, 'chip')}")
        set_attribute(
            element, "aria-pressed", str(spot == bet.chosen).lower() if can_choose else None
        )
        element.classList.toggle("active", spot == (bet.chosen if can_choose else in_play))
        doubled = view.in_progress and len(amounts) == 1 and amount == 2 * view.bet
        stacks = join([chips(view.bet)] * 2) if doubled else chips(amount or 0)
        _fill(spot, stacks, game)


def _fill(spot: int, stacks: Markup, game: GameView) -> None:
    if write(f"stake-{spot + 1}", stacks) and stacks and not game.cards_changed:
        motion.push_forward(circle(spot).firstElementChild, 0, 0.15 * game.tempo).run()
        if game.sound:
            sound.play("chips")


def _staked(view: View) -> tuple[int, ...]:
    spots = range(len(view.bets))
    return tuple(sum(hand.bet for hand in view.hands if hand.spot == spot) for spot in spots)


def _draw_bank(view: View) -> None:
    left, size, news, exact = view.shoe
    if write("bankroll", numbers.chips(view.bankroll)):
        by_id("bankroll").dataset.chips = numbers.plain(view.bankroll)
    counted = f"{numbers.counted(left, 'card')} left" if exact else ""
    if write("shoe-left", ", ".join(filter(None, (counted, _SHOE_NEWS.get(news))))) or not exact:
        for name in ("shoe", "tray"):
            by_id(name).style.setProperty("--dealt", f"{1 - left / size:.2f}")


def _is_new(name: str, shown: object) -> bool:
    was, _drawn[name] = _drawn.get(name), shown
    return was != shown
