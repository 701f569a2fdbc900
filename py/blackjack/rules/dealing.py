"""The first cards of a round, in the table's order."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.rules.events import CardDealt, Event, Seat, Shuffled
from blackjack.rules.hand import Hand
from blackjack.rules.shoe import Shoe
from blackjack.rules.spot import Spot
from blackjack.rules.tables import Supply, Table


class Deal(NamedTuple):
    seats: tuple[Spot, ...]
    dealer: Hand
    agent: Hand | None
    shoe: Shoe  # what is left of it
    events: list[Event]


def first_cards(table: Table, shoe: Shoe, seats: Sequence[Spot]) -> Deal:
    fresh = table.supply is Supply.DECKS and not shoe.dealt
    events: list[Event] = [Shuffled(shoe.left)] if fresh else []
    hole = table.face_down if table.rules.hole_card else None
    hands = {(spot.seat, spot.number): spot.hands[0] for spot in seats}
    turns = {"P": list(hands), "A": [(Seat.AGENT, 0)], "D": [(Seat.DEALER, 0)]}
    for seat, number in (turn for letter in table.order for turn in turns[letter]):
        hand = hands.get((seat, number), _NO_CARDS)
        place = len(hand.cards)
        if seat is Seat.DEALER and place and not table.rules.hole_card:
            continue
        if seat is Seat.AGENT and table.same_cards:
            card = hands[Seat.PLAYER, 0].cards[place]
        else:
            events += shuffling(shoe)
            card, shoe = shoe.draw()
        hand = hands[seat, number] = hand.take(card)
        if seat is Seat.DEALER and hole is not None:
            events.append(CardDealt(seat, 0, None if place == hole else card, None))
        else:
            events.append(CardDealt(seat, 0, card, hand.total, number))
    dealt = tuple([spot.holding((hands[spot.seat, spot.number],)) for spot in seats])
    return Deal(dealt, hands[Seat.DEALER, 0], hands.get((Seat.AGENT, 0)), shoe, events)


def shuffling(shoe: Shoe) -> tuple[Event, ...]:
    """What happens before the next card is drawn: an empty shoe takes the discards."""
    return () if shoe.left else (Shuffled(shoe.discards),)


_NO_CARDS = Hand()
