"""The cards that a hand and the dealer draw from: the shoe first, and then the discards."""

from functools import lru_cache

from blackjack.odds.dealer import NATURAL, Dealer
from blackjack.odds.tally import CARD, VALUES, Counts, Tally, copies, less, plus, points_in, size
from blackjack.rules import Rules

NO_CARDS: Counts = (0,) * 10
_MOST_THE_DEALER_HITS = 16


class Stock:
    """`shoe` is as it was before the player's hand was dealt; each method is told what is `gone`.

    The hole card counts as still in the shoe. Nobody has seen it, so it makes no difference to
    the odds whether the dealer takes it first or last.
    """

    def __init__(
        self, rules: Rules, dealer: Tally, shoe: Counts, discards: Counts = NO_CARDS
    ) -> None:
        self.rules, self.dealer, self.shoe, self.discards = rules, dealer, shoe, discards
        self._cards = sum(shoe)
        self._dealer = Dealer(dealer, shoe, rules.soft17)
        self._endings: dict[Tally, list[float]] = {}

    def draws(self, gone: Tally, highest: int = 10) -> list[tuple[int, float]]:
        """Each value up to `highest` that can come next, and its chance."""
        shoe, left = self.shoe, self._cards - size(gone)
        return [
            (value, count / left)
            for value in VALUES[:highest]
            if (count := shoe[value - 1] - copies(gone, value))
        ]

    def endings(self, gone: Tally) -> list[float]:
        """The dealer's chance of each of `ENDINGS`, before any peek."""
        if gone not in self._endings:
            chances = self._dealer.chances(gone)
            if self._cards - size(gone) < _MOST_THE_DEALER_HITS:
                chances = self._with_discards(chances, gone)
            self._endings[gone] = chances
        return self._endings[gone]

    def played_out(self, gone: Tally) -> float:
        """The chance that the player gets to move: that no peek ends the round first."""
        return 1 - self.endings(gone)[NATURAL] if self.rules.hole_card else 1.0

    def is_empty(self, gone: Tally) -> bool:
        """Whether the player's next card must come from the discards."""
        return self._cards - size(gone) <= self.rules.hole_card

    def refilled(self, hand: Tally) -> "Stock":
        """The stock once `hand` has emptied the shoe. The one card unseen is the hole card."""
        return Stock(self.rules, self.dealer_with_the_rest(hand), plus(self.discards, hand))

    def dealer_with_the_rest(self, gone: Tally) -> Tally:
        """The dealer's hand if it took every card that is left."""
        rest = less(self.shoe, gone)
        return self.dealer + sum(CARD[value] * rest[value - 1] for value in VALUES)

    def _with_discards(self, chances: list[float], gone: Tally) -> list[float]:
        """Add the endings that the dealer reaches only after the shoe has run out."""
        rest = less(self.shoe, gone)
        if points_in(rest) >= _MOST_THE_DEALER_HITS:
            return chances
        runs_out = self._dealer.runs_out(rest)
        if not runs_out:
            return chances
        later = _endings_from(self.dealer_with_the_rest(gone), self.discards, self.rules.soft17)
        return [a + runs_out * b for a, b in zip(chances, later, strict=True)]


@lru_cache(maxsize=512)
def _endings_from(hand: Tally, discards: Counts, soft17: str) -> tuple[float, ...]:
    return tuple(Dealer(hand, discards, soft17).chances(0))
