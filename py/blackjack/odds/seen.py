"""The cards that have already left the shoe, as a link or the `odds` command lists them.

Only their values matter, so they are kept as ten counts: aces, twos, … nines and tens.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from blackjack.rules import parse_cards
from blackjack.rules.cards import RANKS, words

NONE_SEEN: tuple[int, ...] = (0,) * 10


@lru_cache(maxsize=1)  # the calculator reads the same list again with each card that is added
def parse_seen(text: str) -> tuple[int, ...]:
    """Count the cards in a list, where "12xT" is short for twelve tens.

    >>> parse_seen("A 5h 5s 12xT king")
    (1, 0, 0, 0, 2, 0, 0, 0, 0, 13)
    """
    counts = list(NONE_SEEN)
    for word in words(re.sub(r"(?<=[0-9]) ?[xX×*] ?", "x", text)):
        repeated = re.fullmatch(r"([0-9]{1,4})x(.+)", word)
        copies, cards = repeated.groups() if repeated else ("1", word)
        for card in parse_cards(cards):
            counts[card.value - 1] += int(copies)
    return tuple(counts)


def write_seen(counts: Sequence[int], between: str = ",") -> str:
    """The text that `parse_seen` reads. Half a shoe takes some fifty letters.

    >>> write_seen((1, 0, 0, 0, 2, 0, 0, 0, 0, 13))
    'A,2x5,13xT'
    """
    counted = [(copies, rank) for copies, rank in zip(counts, RANKS, strict=False) if copies]
    return between.join([rank if copies == 1 else f"{copies}x{rank}" for copies, rank in counted])
