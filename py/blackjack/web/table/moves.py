"""The table: a click becomes a move, and what comes of it moves the cards and the flags."""

from types import ModuleType

from pyscript import when

from blackjack.app.table.actions import Press, TableButton
from blackjack.app.table.view import GameView
from blackjack.play.view import HandView, View
from blackjack.rules import Card, Move
from blackjack.rules.events import CardDealt, Cleared, HoleCardTurned, Moved, RoundStarted, Seat
from blackjack.web.dom import Element, by_id, send, set_attribute, write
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


def draw(game: GameView) -> dict[int, Element]:
    """Gives the element of each card that it deals, by the number of that card's event."""
    view, dealt = game.table, {}
    if game.lay_out_again:
        lay_out(view)
    for number, event in enumerate(game.events):
        match event:
            case RoundStarted() | Cleared():
                sweep(view)
            case CardDealt(seat, hand, face, _, spot):
                dealt[number] = deal(view, seat, face, spot, hand)
            case HoleCardTurned(face):
                hidden, turned = turn_hole_card(view, face)
                dealt = {n: turned if each == hidden else each for n, each in dealt.items()}
            case Moved(seat, hand, Move.SPLIT, _, spot):
                _casino_hands().split(seat, spot, hand)
    if game.cards_changed:
        show_points("deal", view.dealer)
        show_points("play", view.hand)
        if view.agent:
            show_points("agent", view.agent)
    write("result", view.banner)
    set_attribute(by_id("result"), "data-result", view.result)
    by_id("result").toggleAttribute("data-blackjack", view.blackjack)
    return dealt


def sweep(view: View) -> None:
    for side in (*SIDES.values(), "other"):
        by_id(f"{side}-cards").replaceChildren()
    if view.table.betting:
        _casino_hands().forget()


def deal(view: View, seat: Seat, face: Card | None, spot: int, hand: int) -> Element:
    if view.table.betting and seat is not Seat.DEALER:
        return _casino_hands().deal(seat, spot, hand, card(face))
    row = by_id(f"{SIDES[seat]}-cards")
    is_hole = seat is Seat.DEALER and row.childElementCount == view.table.face_down
    html = hole_card(view, face) if is_hole and view.table.rules.hole_card else card(face)
    row.insertAdjacentHTML("beforeend", html)
    row.dataset.count = row.childElementCount
    return row.lastElementChild


def hole_card(view: View, face: Card | None) -> str:
    return card(face, turned=True, id="deal-first" if view.table.face_down == 0 else None)


def turn_hole_card(view: View, face: Card) -> tuple[Element, Element]:
    """Gives the face-down card's element, and the one that has taken its place."""
    hidden = by_id("deal-cards").querySelector(".bj-card:not([data-card])")
    hidden.outerHTML = hole_card(view, face)
    return hidden, by_id("deal-cards").querySelector(".show")


def lay_out(view: View) -> None:
    """Put down cards that were dealt elsewhere: before a reload, or in another tab."""
    sweep(view)
    held = {
        Seat.PLAYER: view.hands,
        Seat.OTHER: view.others,
        Seat.DEALER: (view.dealer,),
        Seat.AGENT: (view.agent,) if view.agent else (),
    }
    for seat, hands in held.items():
        for hand in hands:
            for face in hand.cards:
                deal(view, seat, face, hand.spot, hand.place)


def show_points(side: str, hand: HandView) -> None:
    write(f"{side}-points", hand.points)
    write(f"{side}-soft", "soft " if hand.reads_as_soft else "")
    by_id(f"{side}-stand").classList.toggle("stood", hand.stood)


def _casino_hands() -> ModuleType:
    """Imported on first use, so that the other tables start without it."""
    from blackjack.web.table import hands

    return hands
