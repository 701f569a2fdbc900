"""How the dealer's hand ends, for each set of cards that the player may take out of one shoe.

Every order of the same cards is equally likely. So we list once the sets of cards on which the
dealer stands, with the number of orders that lead to each. The chance of a set is then

    orders × perm(aces in the shoe, its aces) × … × perm(tens in the shoe, its tens)
    ────────────────────────────────────────────────────────────────────────────────
                         perm(cards in the shoe, its cards)

Each factor is kept as a list with an entry for every set. Multiplying whole lists with `map`
keeps the inner loop in C, and most factors serve many of the player's hands.
"""

import sys
from collections import defaultdict
from functools import lru_cache
from itertools import accumulate, compress
from math import factorial, perm, prod
from operator import mul
from typing import NamedTuple, TypeAlias

from blackjack.odds.engine.tally import CARD, VALUES, Counts, Tally, copies, lowest, points, size
from blackjack.rules import Rules
from blackjack.rules.cards import ACE

# A list of chances follows this order. Whatever is left over is the chance of a bust.
ENDINGS = ("17", "18", "19", "20", "21", "natural")
NATURAL = ENDINGS.index("natural")

Factors: TypeAlias = list[float]

if sys.version_info >= (3, 12):
    from math import sumprod
else:

    def sumprod(these: Factors, those: Factors) -> float:
        return sum(map(mul, these, those), 0.0)


class _CardSets(NamedTuple):
    """The sets of cards that give the dealer one ending. Each list has an entry for each set."""

    orders: list[int]
    sizes: list[int]
    copies: dict[int, list[int]]  # for each card value

    @classmethod
    def of(cls, orders: dict[Tally, int]) -> "_CardSets":
        by_value = {value: [copies(drawn, value) for drawn in orders] for value in VALUES}
        return cls(list(orders.values()), [size(drawn) for drawn in orders], by_value)

    def only(self, kept: Factors) -> "_CardSets":
        """The sets whose entry in `kept` is not 0."""
        by_value = {value: list(compress(each, kept)) for value, each in self.copies.items()}
        return _CardSets(
            list(compress(self.orders, kept)), list(compress(self.sizes, kept)), by_value
        )


class _DealerDraws(NamedTuple):
    stands: list[_CardSets]  # for each of `ENDINGS`
    unfinished: dict[Tally, int]  # how many orders lead to each set on which the dealer must hit


@lru_cache(maxsize=128)
def _list_draws(hard: int, has_ace: bool, cards: int, soft17: str) -> _DealerDraws:
    """Every way for the dealer to draw, from a hand of so many `cards` and `hard` points."""
    hits = Rules(soft17=soft17).dealer_hits
    stands: list[dict[Tally, int]] = [{} for _ in ENDINGS]
    unfinished = {}
    reached = {0: 1}
    while reached:
        after_a_card: dict[Tally, int] = defaultdict(int)
        for drawn, orders in reached.items():
            low = hard + points(drawn)
            soft = low <= 11 and (has_ace or copies(drawn, ACE) > 0)
            total = low + 10 * soft
            if hits(total, soft):
                unfinished[drawn] = orders
                for value in VALUES[: 21 - low]:
                    after_a_card[drawn + CARD[value]] += orders
            else:
                natural = total == 21 and cards + size(drawn) == 2
                stands[NATURAL if natural else total - 17][drawn] = orders
        reached = after_a_card
    return _DealerDraws([_CardSets.of(orders) for orders in stands], unfinished)


class Dealer:
    """A dealer who holds `hand`, and will draw from `shoe` once the player has."""

    def __init__(self, hand: Tally, shoe: Counts, soft17: str) -> None:
        # Past two cards, their number no longer matters: the hand cannot be a natural.
        draws = _list_draws(points(hand), copies(hand, ACE) > 0, min(size(hand), 3), soft17)
        self._endings = [
            _EndingFactors(sets, shoe) if sets.orders else None for sets in draws.stands
        ]
        self._unfinished = draws.unfinished

    def chances(self, gone: Tally, first: int = 0) -> list[float]:
        """The chance of each of `ENDINGS[first:]`, once these cards have left the shoe."""
        # The aces and twos have one factor, and the other cards another. Thousands of hands need
        # only a few hundred of each.
        low = copies(gone, ACE) * CARD[ACE] + copies(gone, 2) * CARD[2]
        rest, cards = gone - low, size(gone)
        return [
            sumprod(ending.share(low, cards), ending.ways_without(rest)) if ending else 0.0
            for ending in self._endings[first:]
        ]

    def runs_out(self, rest: Tally) -> float:
        """The chance of drawing all of these last few cards, and still having to hit."""
        alike = prod(factorial(copies(rest, value)) for value in VALUES)
        return self._unfinished.get(rest, 0) * alike / factorial(size(rest))


class _EndingFactors:
    """The factors for one ending's sets, each worked out when it is first needed."""

    def __init__(self, sets: _CardSets, shoe: Counts) -> None:
        self._shoe, self._longest = shoe, max(sets.sizes)
        self._ways: Factors = list(map(float, sets.orders))
        for value in VALUES:
            ways = _perms(shoe[value - 1], self._longest)
            self._ways = _times(self._ways, [ways[n] for n in sets.copies[value]])
        if not all(self._ways):  # a small shoe lacks the cards for many sets, so leave those out
            sets = sets.only(self._ways)
            self._ways = list(filter(None, self._ways))
        self._sets = sets
        # These caches cannot grow past the number of hands of 21 or less.
        self._without: dict[Tally, Factors] = {0: [1.0] * len(sets.orders)}
        self._one_fewer: dict[tuple[int, float], Factors] = {}
        self._shares: dict[tuple[Tally, int], Factors] = {}

    def share(self, gone: Tally, cards_gone: int) -> Factors:
        """Each set's chance when `cards_gone` cards are out, of which `gone` are some.

        Multiply it by `ways_without` the other cards to allow for those.
        """
        share = self._shares.get((gone, cards_gone))
        if share is None:
            if gone:
                share = _times(self.share(0, cards_gone), self.ways_without(gone))
            else:
                left = round(sum(self._shoe)) - cards_gone
                one_in = [1 / perm(left, n) if n <= left else 0.0 for n in range(self._longest + 1)]
                share = _times(self._ways, [one_in[n] for n in self._sets.sizes])
            self._shares[gone, cards_gone] = share
        return share

    def ways_without(self, gone: Tally) -> Factors:
        """For each set, the share of the ways to draw it that remain when these cards are gone."""
        if gone not in self._without:
            value = points(lowest(gone))
            before = gone - CARD[value]
            held = self._shoe[value - 1] - copies(before, value)
            if (value, held) not in self._one_fewer:
                # perm(held - 1, n) / perm(held, n)
                kept = [(held - n) / held for n in range(self._longest + 1)]
                self._one_fewer[value, held] = [kept[n] for n in self._sets.copies[value]]
            self._without[gone] = _times(self.ways_without(before), self._one_fewer[value, held])
        return self._without[gone]


def _perms(cards: float, most: int) -> list[float]:
    """perm(cards, n) for each n up to `most`. Unlike `math.perm`, it takes fractions."""
    return list(accumulate((cards - n for n in range(most)), mul, initial=1.0))


def _times(these: Factors, those: Factors) -> Factors:
    return list(map(mul, these, those))
