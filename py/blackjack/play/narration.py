"""What happens at the table, in sentences, for screen readers. The result is the banner's."""

from collections.abc import Sequence

from blackjack.play import phrases
from blackjack.play.view import HandView, View
from blackjack.rules import Card, Move, Phase
from blackjack.rules.events import (
    CardDealt,
    Cleared,
    Event,
    HoleCardTurned,
    Moved,
    NextHand,
    RoundStarted,
    Seat,
    Stood,
)


def narrate(events: Sequence[Event], view: View) -> str:
    """With no events, or a deal among them, it says what everyone holds."""
    if events and RoundStarted not in map(type, events):
        return " ".join(filter(None, (_sentence(event, view) for event in events)))
    if view.phase is Phase.IDLE:
        return ""
    # Your own hands and the dealer's come first, so that you need not wait through the others.
    seats = [(Seat.PLAYER, hand) for hand in view.hands if hand.cards]
    seats += [(Seat.AGENT, view.agent)] if view.agent else []
    said = [_holding(seat, hand, view) for seat, hand in (*seats, (Seat.DEALER, view.dealer))]
    if len(view.hands) > 1 and view.phase is Phase.PLAYER:
        said.append(_sentence(NextHand(view.hand.place, view.hand.spot), view))
    return " ".join(said + [_holding(Seat.OTHER, hand, view) for hand in view.others])


def card_name(card: Card | None) -> str:
    return card.name if card else "a face-down card"


def hand_name(view: View, seat: Seat, spot: int, place: int) -> str:
    """Such as "Dealer", "You", "Hand 2", "Spot 3", "Spot 3, hand 2" or "Player 4"."""
    if seat in (Seat.DEALER, Seat.AGENT):
        return seat.capitalize()
    hands = view.hands if seat is Seat.PLAYER else view.others
    is_split = any(hand.spot == spot and hand.place for hand in hands)
    if seat is Seat.PLAYER and len(view.bets) == 1:
        return f"Hand {place + 1}" if is_split else "You"
    holder = f"{'Spot' if seat is Seat.PLAYER else 'Player'} {spot + 1}"
    return f"{holder}, hand {place + 1}" if is_split else holder


def _sentence(event: Event, view: View) -> str:
    match event:
        case CardDealt(seat, place, card, total, spot):
            draws = _does(view, seat, spot, place, "draw")
            return f"{draws} {card_name(card)}{_total(total, view)}."
        case HoleCardTurned(card, total):
            return f"Dealer turns {card.name}{_total(total, view)}."
        case Stood(seat, place, spot):
            return f"{_does(view, seat, spot, place, 'stand')}."
        case Moved(Seat.PLAYER, move=Move.SPLIT | Move.DOUBLE as move):
            return f"You {move}."
        case Moved(Seat.OTHER, _, Move.SPLIT | Move.DOUBLE | Move.SURRENDER as move, _, spot):
            return f"Player {spot + 1} {move}s."
        case NextHand(place, spot):
            return f"Playing {hand_name(view, Seat.PLAYER, spot, place).lower()}."
        case Cleared():
            return "Table cleared."
    return ""


def _total(total: int | None, view: View) -> str:
    return f": {total}" if total is not None and view.shows_totals else ""


def _is_just_you(view: View, seat: Seat) -> bool:
    return seat is Seat.PLAYER and len(view.hands) == 1


def _does(view: View, seat: Seat, spot: int, place: int, verb: str) -> str:
    ending = "" if _is_just_you(view, seat) else "s"
    return f"{hand_name(view, seat, spot, place)} {verb}{ending}"


def _holding(seat: Seat, hand: HandView, view: View) -> str:
    has = "have" if _is_just_you(view, seat) else "has"
    cards = " and ".join(card_name(card) for card in hand.cards)
    total = "" if hand.total is None else f": {phrases.total(hand.total, hand.reads_as_soft)}"
    return f"{hand_name(view, seat, hand.spot, hand.place)} {has} {cards}{total}."
