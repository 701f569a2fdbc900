"""A hand and its total."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from blackjack.rules.cards import ACE, Card, notation


def count(values: Sequence[int]) -> tuple[int, bool]:
    """The total of card values (an ace is 1), and whether it is soft: an ace counts 11."""
    hard = sum(values)
    soft = ACE in values and hard <= 11
    return hard + 10 * soft, soft


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[Card, ...] = ()
    bet: int = 0
    stood: bool = False
    from_split: bool = False
    surrendered: bool = False
    total: int = field(init=False, compare=False, repr=False)
    soft: bool = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        total, soft = count(self.values)
        object.__setattr__(self, "total", total)
        object.__setattr__(self, "soft", soft)

    @property
    def values(self) -> tuple[int, ...]:
        return tuple([card.value for card in self.cards])

    @property
    def bust(self) -> bool:
        return self.total > 21

    @property
    def natural(self) -> bool:
        """21 as dealt: two cards, or one number, and not after a split."""
        if self.total != 21 or self.from_split:
            return False
        return len(self.cards) == (2 if self.cards[0].suit else 1)

    @property
    def pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0].value == self.cards[1].value

    @property
    def split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == ACE

    @property
    def live(self) -> bool:
        """Whether the hand can still win."""
        return not (self.bust or self.surrendered)

    @property
    def finished(self) -> bool:
        return self.stood or not self.live

    def take(self, card: Card) -> "Hand":
        return Hand((*self.cards, card), self.bet, self.stood, self.from_split)

    def stand(self) -> "Hand":
        return Hand(self.cards, self.bet, True, self.from_split)

    def __str__(self) -> str:
        return notation(self.cards)
