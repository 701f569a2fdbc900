"""The cards that a hand and the dealer draw from: the shoe first, and then the discards."""

from functools import cached_property, lru_cache

from blackjack.odds.engine.dealer import Dealer
from blackjack.odds.engine.tally import (
    CARD,
    NO_CARDS,
    VALUES,
    Counts,
    Tally,
    copies,
    less,
    lowest,
    plus,
    points,
    points_in,
    size,
    tally_of,
)

# Where estimates are allowed, a shoe of at least 200 cards is exact until more than 3 are gone,
# and so on. Each card changes a small shoe more, so a small shoe stays exact for longer.
_EXACT_UP_TO = ((200, 3), (80, 4), (36, 5))
_MOST_THE_DEALER_HITS, _LEAST_THE_DEALER_STANDS_ON = 16, 17


class DrawPile:
    """`shoe` is as it was before the player's hand was dealt; each method is told what is `gone`.

    The hole card counts as still in the shoe. Nobody has seen it, so it makes no difference to
    the odds whether the dealer takes it first or last.
    """

    def __init__(
        self, dealer: Tally, shoe: Counts, soft17: str, discards: Counts = NO_CARDS
    ) -> None:
        self.dealer, self.shoe, self.soft17, self.discards = dealer, shoe, soft17, discards
        self.estimate_beyond: int | None = None  # so many cards gone; None is always exact
        self._cards = round(sum(shoe))
        self._endings: dict[Tally, list[float]] = {}
        self._high_endings: dict[tuple[int, Tally], list[float]] = {}
        self._hits: dict[Tally, list[tuple[Tally, float]]] = {}

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self.dealer, self.shoe, self.soft17)

    def allow_estimates(self) -> None:
        """From now on, estimate the endings for long hands, which are many and each rare."""
        self.estimate_beyond = next((n for least, n in _EXACT_UP_TO if self._cards >= least), None)

    def free_memory(self) -> None:
        """Drop the large tables, and keep only the dealer's chances that came of them."""
        vars(self).pop("_dealer", None)
        self._hits.clear()
        self._high_endings.clear()

    def left(self, gone: Tally) -> int:
        return self._cards - size(gone)

    def chance(self, value: int, gone: Tally) -> float:
        return (self.shoe[value - 1] - copies(gone, value)) / (self._cards - size(gone))

    def draws(self, gone: Tally) -> list[tuple[int, float]]:
        """Each value that can come next, and its chance."""
        return [(value, chance) for value in VALUES if (chance := self.chance(value, gone))]

    def hits(self, hand: Tally) -> list[tuple[Tally, float]]:
        """Each hand that one more card can make without a bust, and its chance."""
        hits = self._hits.get(hand)
        if hits is None:
            shoe, left = self.shoe, self.left(hand)
            hits = self._hits[hand] = [
                (hand + CARD[value], held / left)
                for value in VALUES[: 21 - points(hand)]
                if (held := shoe[value - 1] - copies(hand, value))
            ]
        return hits

    def chips_back(self, total: int, gone: Tally) -> float:
        """What comes back for a chip that stands on this total: 2 for a win and 1 for a push."""
        if total < _LEAST_THE_DEALER_STANDS_ON:
            return 2 * (1 - sum(self.endings(gone)))
        as_good = self._endings_as_good_as(total, gone)
        return 2 * (1 - sum(as_good)) + as_good[0]

    def push_chance(self, total: int, gone: Tally) -> float:
        """The chance that the dealer ends on this total."""
        if total < _LEAST_THE_DEALER_STANDS_ON:
            return 0.0
        return self._endings_as_good_as(total, gone)[0]

    def endings(self, gone: Tally) -> list[float]:
        """The dealer's chance of each of `ENDINGS`, before any peek."""
        return self._endings.get(gone) or self._work_out(gone)

    def refilled(self, hand: Tally) -> "DrawPile":
        """The pile once `hand` has emptied the shoe. Any card still unseen is the hole card."""
        return DrawPile(self.dealer_with_the_rest(hand), plus(self.discards, hand), self.soft17)

    def dealer_with_the_rest(self, gone: Tally) -> Tally:
        """The dealer's hand if it took every card that is left."""
        return self.dealer + tally_of(less(self.shoe, gone))

    def _endings_as_good_as(self, total: int, gone: Tally) -> list[float]:
        """The chances of the endings that tie with this total or beat it."""
        first = total - _LEAST_THE_DEALER_STANDS_ON
        if self.estimate_beyond or self.left(gone) < _MOST_THE_DEALER_HITS:
            return self.endings(gone)[first:]
        # The lower endings all lose to this total, so their chances need not be worked out.
        if (first, gone) not in self._high_endings:
            self._high_endings[first, gone] = self._dealer.chances(gone, first)
        return self._high_endings[first, gone]

    def _work_out(self, gone: Tally) -> list[float]:
        if self.estimate_beyond and size(gone) > self.estimate_beyond:
            chances = self._estimate(gone)
        else:
            chances = self._dealer.chances(gone)
            if self.left(gone) < _MOST_THE_DEALER_HITS:
                chances = self._with_discards(chances, gone)
        self._endings[gone] = chances
        return chances

    def _estimate(self, gone: Tally) -> list[float]:
        """Estimate the endings from those with one, two or three of the lowest cards put back.

        By inclusion and exclusion, this counts the effect of each of those cards and of each two
        of them together. It misses only the effect of all three together.
        """
        a = lowest(gone)
        b = lowest(gone - a)
        c = lowest(gone - a - b)
        rest = gone - a - b - c
        smaller = map(
            self.endings, (gone - a, gone - b, gone - c, rest + a, rest + b, rest + c, rest)
        )
        return [
            bc + ac + ab - a - b - c + none
            for bc, ac, ab, a, b, c, none in zip(*smaller, strict=True)
        ]

    def _with_discards(self, chances: list[float], gone: Tally) -> list[float]:
        """Add the endings that the dealer reaches only after the shoe has run out."""
        rest = less(self.shoe, gone)
        if points_in(rest) >= _MOST_THE_DEALER_HITS:
            return chances
        runs_out = self._dealer.runs_out(tally_of(rest))
        if not runs_out:
            return chances
        later = _endings_after_a_shuffle(
            self.dealer_with_the_rest(gone), self.discards, self.soft17
        )
        return [a + runs_out * b for a, b in zip(chances, later, strict=True)]


@lru_cache(maxsize=20)
def pile_for(up: int, shoe: Counts, soft17: str) -> DrawPile:
    """The pile for a round dealt from `shoe`. The dealer's chances depend on no other rule."""
    pile = DrawPile(CARD[up], less(shoe, CARD[up]), soft17)
    pile.allow_estimates()
    return pile


@lru_cache(maxsize=512)
def _endings_after_a_shuffle(hand: Tally, discards: Counts, soft17: str) -> tuple[float, ...]:
    return tuple(Dealer(hand, discards, soft17).chances(0))
