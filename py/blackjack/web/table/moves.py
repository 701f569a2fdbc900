"""The table: a click becomes a move, and what comes of it moves the cards and the flags."""

from pyscript import when

from blackjack.app.table.actions import Press, TableButton
from blackjack.app.table.view import GameView
from blackjack.play.view import HandView, View
from blackjack.rules import Card, Move
from blackjack.rules.events import CardDealt, Cleared, HoleCardTurned, Moved, RoundStarted, Seat
from blackjack.web.dom import by_id, send, set_attribute, write
from blackjack.web.table import hands
from blackjack.web.table.cards import card

SIDES = {Seat.DEALER: "deal", Seat.PLAYER: "play", Seat.AGENT: "agent"}


@when("click", "#playc-start")
def start() -> None:
    send(Press(Move.DEAL))


@when("click", "#playc-hit")
def hit() -> None:
    send(Press(Move.HIT))


@when("click", "#playc-stand")
def stand() -> None:
    send(Press(Move.STAND))


@when("click", "#playc-reset")
def reset() -> None:
    send(Press(TableButton.RESET))


def draw(game: GameView) -> None:
    view = game.table
    if game.lay_out_again:
        lay_out(view)
    for event in game.events:
        match event:
            case RoundStarted() | Cleared():
                sweep()
            case CardDealt(seat, hand, face):
                deal(view, seat, hand, face)
            case HoleCardTurned(face):
                hidden = by_id("deal-cards").querySelector(".bj-card:not([data-card])")
                hidden.outerHTML = hole_card(view, face)
            case Moved(_, hand, Move.SPLIT):
                hands.split(hand)
    if game.cards_changed:
        show_points("deal", view.dealer)
        show_points("play", view.hands[view.active])
        if view.agent:
            show_points("agent", view.agent)
        hands.label(view)
    write("result", view.banner)
    set_attribute(by_id("result"), "data-result", view.result)
    by_id("result").toggleAttribute("data-blackjack", view.blackjack)


def sweep() -> None:
    for side in SIDES.values():
        by_id(f"{side}-cards").replaceChildren()


def deal(view: View, seat: Seat, hand: int, face: Card | None) -> None:
    if seat is Seat.PLAYER and view.table.betting:
        hands.deal(hand, card(face))
        return
    row = by_id(f"{SIDES[seat]}-cards")
    is_hole = seat is Seat.DEALER and row.childElementCount == view.table.face_down
    html = hole_card(view, face) if is_hole and view.table.rules.hole_card else card(face)
    row.insertAdjacentHTML("beforeend", html)
    row.dataset.count = row.childElementCount


def hole_card(view: View, face: Card | None) -> str:
    return card(face, turned=True, id="deal-first" if view.table.face_down == 0 else None)


def lay_out(view: View) -> None:
    """Put down cards that were dealt elsewhere: before a reload, or in another tab."""
    sweep()
    held = [(Seat.PLAYER, place, hand) for place, hand in enumerate(view.hands)]
    for seat, place, hand in (*held, (Seat.DEALER, 0, view.dealer), (Seat.AGENT, 0, view.agent)):
        for face in hand.cards if hand else ():
            deal(view, seat, place, face)


def show_points(side: str, hand: HandView) -> None:
    write(f"{side}-points", hand.points)
    by_id(f"{side}-stand").classList.toggle("stood", hand.stood)
