"""A shoe of plain card values, which is shuffled as it is dealt."""

from collections.abc import Iterator
from math import floor
from random import Random

from blackjack.rules import Rules
from blackjack.rules.cards import DECK, TEN


class Shoe:
    """`next(shoe.cards)` deals a card: 1 is an ace, and 10 any ten-valued card.

    Each card is picked at random from those that are left, and moved behind them. That is
    Fisher-Yates, one step at a time, so no time is spent on cards that are never dealt.
    """

    def __init__(self, rules: Rules, rng: Random) -> None:
        self._values = [card.value for card in DECK] * rules.decks  # those left, then those dealt
        size = len(self._values)
        self.cut = size - round(rules.penetration * size)  # shuffle when no more than this is left
        self.left_at_deal = size  # set it before each round, to tell the discards from the rest
        self.cards = self._deal(rng)
        self.shuffle()

    def shuffle(self) -> None:
        self.left = self._counted_to = len(self._values)
        self._dealt = [0] * (TEN + 1)

    def dealt(self) -> list[int]:
        """How many cards of each value have been dealt since the shuffle. Do not change the list.

        They are counted only when someone asks, since most ways of betting never do.
        """
        dealt, left = self._dealt, self.left
        if left != self._counted_to:
            for value in self._values[left : self._counted_to]:
                dealt[value] += 1
            self._counted_to = left
        return dealt

    def _deal(self, rng: Random) -> Iterator[int]:
        values, random = self._values, rng.random
        while True:
            left = self.left or self._take_discards()
            place = floor(random() * left)
            self.left = last = left - 1
            value = values[place]
            values[place] = values[last]
            values[last] = value
            yield value

    def _take_discards(self) -> int:
        """The shoe has run out in mid-round. All but the cards on the table go back into it."""
        on_table, discards = self._values[: self.left_at_deal], self._values[self.left_at_deal :]
        self._values[:] = discards + on_table
        self.shuffle()
        self.left = len(discards)
        return self.left
