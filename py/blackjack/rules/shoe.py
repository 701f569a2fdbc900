"""The cards to come, in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from blackjack.rules.cards import Card


def below(limit: int, rng: Random) -> int:
    # random() is the one method that Python promises to keep the same for a seed.
    return int(rng.random() * limit)


def shuffled(cards: Sequence[Card], rng: Random) -> tuple[Card, ...]:
    """Fisher-Yates. A card may swap with itself, or it could never stay in place."""
    order = list(cards)
    for last in range(len(order) - 1, 0, -1):
        other = below(last + 1, rng)
        order[last], order[other] = order[other], order[last]
    return tuple(order)


@dataclass(frozen=True, slots=True)
class Shoe:
    """`cards` holds the discards, then the cards on the table, then the cards to come."""

    cards: tuple[Card, ...] = ()
    discards: int = 0
    dealt: int = 0
    seed: int = 0  # shuffles the discards, so that a move needs no random source

    @property
    def left(self) -> int:
        return len(self.cards) - self.dealt

    @property
    def on_table(self) -> tuple[Card, ...]:
        """This round's cards, in the order drawn."""
        return self.cards[self.discards : self.dealt]

    def draw(self) -> tuple[Card, "Shoe"]:
        cards, discards, dealt, seed = self.cards, self.discards, self.dealt, self.seed
        if not self.left:
            cards = self.on_table + shuffled(cards[:discards], Random(seed))
            discards, dealt, seed = 0, dealt - discards, seed + 1
        return cards[dealt], Shoe(cards, discards, dealt + 1, seed)

    def sweep(self) -> "Shoe":
        """Move the table's cards to the discards."""
        return Shoe(self.cards, self.dealt, self.dealt, self.seed)

    def sweep_all_but(self, kept: Sequence[Card]) -> "Shoe":
        """Move the table's cards to the discards, except for these."""
        swept = list(self.cards[: self.dealt])
        for card in kept:
            swept.remove(card)
        return Shoe((*swept, *kept, *self.cards[self.dealt :]), len(swept), self.dealt, self.seed)

    def put_back(self, card: Card) -> "Shoe":
        """Take a card from the table to the bottom of the shoe."""
        place = self.cards.index(card, self.discards, self.dealt)
        cards = (*self.cards[:place], *self.cards[place + 1 :], card)
        return Shoe(cards, self.discards, self.dealt - 1, self.seed)
