"""Cards laid out on the table to be looked at or asked about. They are never played on."""

from collections.abc import Iterable, Sequence
from random import Random

from blackjack.play.decision import Decision, by_value
from blackjack.play.sitting import Sitting
from blackjack.rules import CASINO, Card, Hand, Move, Phase, Round, Rules, Spot, parse_cards
from blackjack.rules.cards import DECK
from blackjack.rules.chips import DEFAULT_BET


def showing(hand: str, dealer: str, rules: Rules) -> Sitting:
    sitting = Sitting(CASINO.with_rules(rules))
    spot = Spot((Hand(parse_cards(hand)),))
    sitting.round = Round(sitting.table, seats=(spot,), dealer=Hand(parse_cards(dealer)))
    return sitting


def facing(decision: Decision) -> Sitting:
    sitting = Sitting(CASINO.with_rules(decision.rules))
    hand = Hand(decision.cards, DEFAULT_BET, from_split=decision.hands > 1)
    offer = Move.INSURE if decision.is_insurance else Move.SURRENDER
    sitting.round = Round(
        sitting.table,
        phase=Phase.PLAYER,
        seats=(Spot((hand,), DEFAULT_BET),),
        offer=offer if Move.DECLINE in decision.legal else None,
        dealer=Hand((decision.up,) * (1 + decision.rules.hole_card)),  # the second stays face down
    )
    return sitting


def from_full_shoe(
    rules: Rules, cards: Sequence[Card], up: Card, legal: tuple[Move, ...], hands: int = 1
) -> Decision:
    """A decision in which no other card has been seen."""
    return Decision(rules, tuple(cards), up, unseen_after(rules, (*cards, up)), hands, legal)


def unseen_after(rules: Rules, cards: Iterable[Card]) -> tuple[int, ...]:
    """How many aces, twos, … and tens a full shoe has besides these cards."""
    counts = zip(by_value(DECK), by_value(cards), strict=True)
    return tuple(rules.decks * in_a_deck - dealt for in_a_deck, dealt in counts)


def cards_worth(values: Iterable[int], rng: Random) -> list[Card]:
    """A card of each value, and none twice."""
    cards: list[Card] = []
    for value in values:
        cards.append(rng.choice([c for c in DECK if c.value == value and c not in cards]))
    return cards
