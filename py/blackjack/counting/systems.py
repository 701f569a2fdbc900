"""Counting systems: the well-known ones, and any ten tags that a player types.

A tag is what a card adds to the running count. Indices and bet plans are worked out for Hi-Lo
alone, so they take their count from `count.py`, and never from here.
"""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from blackjack.counting.count import TAGS, card_values
from blackjack.rules import BadInput, Card
from blackjack.rules.reading import one_of, quote

LARGEST_TAG = 20
_IN_A_DECK = (4, 4, 4, 4, 4, 4, 4, 4, 4, 16)  # aces, twos, … nines and ten-valued cards
_LONGEST_TEXT = 200
_TAG = re.compile(r"[-+]?(\d+([.,]\d+)?|\.\d+|\d+/[1-9]\d*)", re.ASCII)


class System(NamedTuple):
    name: str  # as links and saves write it: a key of `SYSTEMS`, or the ten tags
    title: str
    tags: tuple[float, ...]  # for aces, twos, … nines and ten-valued cards
    extra_deck_start: int = 0  # what each deck after the first adds to the first count

    @property
    def deck_total(self) -> float:
        """The sum of the tags of a whole deck."""
        return self._total(_IN_A_DECK)

    @property
    def is_balanced(self) -> bool:
        """Whether a whole deck adds up to 0. Only such a system has a true count."""
        return self.deck_total == 0

    @property
    def has_fractions(self) -> bool:
        return any(tag % 1 for tag in self.tags)

    def first_count(self, decks: int) -> int:
        """The running count of a shoe that has just been shuffled."""
        return self.extra_deck_start * (decks - 1)

    def count_of_cards(self, cards: str | Iterable[Card | int], start: float = 0) -> float:
        """The running count after these cards."""
        return _exact(start + sum(self.tags[value - 1] for value in card_values(cards)))

    def count_of_shoe(self, unseen: Sequence[int], decks: int) -> float:
        """The running count of a shoe, from how many aces, twos, … and tens are still unseen."""
        seen = [decks * full - left for full, left in zip(_IN_A_DECK, unseen, strict=True)]
        return _exact(self.first_count(decks) + self._total(seen))

    def _total(self, numbers: Sequence[int]) -> float:
        return _exact(sum(tag * number for tag, number in zip(self.tags, numbers, strict=True)))


HI_LO = System("hi-lo", "Hi-Lo", tuple(TAGS.values()))
SYSTEMS = {
    system.name: system
    for system in (
        HI_LO,
        System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), extra_deck_start=-4),
        System("hi-opt-1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("halves", "Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}
_OTHER_NAMES = {"high-low": "hi-lo", "knock-out": "ko", "wong-halves": "halves"}


def running_count(
    cards: str | Iterable[Card | int],
    system: str | System | Sequence[float] = "hi-lo",
    decks: int = 6,
) -> float:
    """The running count after these cards have been dealt from a new shoe.

    >>> running_count("2 5 K"), running_count("2 5 K", "halves"), running_count("7", "ko", decks=2)
    (1, 1, -3)
    >>> running_count("A A 5", [-1, 0, 0, 0, 1, 0, 0, 0, 0, 0])
    -1
    """
    if not isinstance(system, System):
        system = parse_system(system if isinstance(system, str) else " ".join(map(str, system)))
    if not isinstance(decks, int) or decks < 1:
        raise BadInput(f"decks must be a whole number from 1 up, not {quote(decks)}")
    return system.count_of_cards(cards, start=system.first_count(decks))


@lru_cache(maxsize=8)  # the page reads the chosen system each time that it draws
def parse_system(text: str) -> System:
    """Read a system's name, or ten tags from aces to tens.

    >>> parse_system("Hi-Opt II").name, parse_system("−1 ½ 1 1 1½ 1 0,5 0 -1/2 -1").name
    ('hi-opt-2', '-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1')
    """
    if not text.strip()[:1].isalpha():
        return parse_tags(text)
    spellings = {system.title: name for name, system in SYSTEMS.items()} | _OTHER_NAMES
    run_together = {re.sub(r"\W", "", each): name for each, name in spellings.items()}
    run_together |= {name.replace("-", ""): name for name in SYSTEMS}
    try:
        return SYSTEMS[one_of("system", text, SYSTEMS, spellings | run_together)]
    except BadInput:
        choices = f"{', '.join(SYSTEMS)} or ten tags from aces to tens"
        raise BadInput(f"system must be {choices}, not {quote(text)}") from None


def parse_tags(text: str) -> System:
    """A player's own system. Its count starts at 0."""
    if len(text) > _LONGEST_TEXT:
        raise BadInput(f"ten tags fit in {_LONGEST_TEXT} characters, and these are {len(text):,}")
    words = _split(text.strip().strip("[]()"))
    tags = tuple(map(_read_tag, words))
    if len(tags) != len(_IN_A_DECK):
        raise BadInput(f"a system needs ten tags, from aces to tens, but this has {len(tags)}")
    if not any(tags):
        raise BadInput("at least one tag must differ from 0, or there is nothing to count")
    return System(",".join(map(str, tags)), "Your own tags", tags)


def _split(text: str) -> list[str]:
    """A comma is a decimal mark only where spaces or semicolons already set ten tags apart."""
    words = [word.strip(",") for word in text.replace(";", " ").split() if word.strip(",")]
    return words if len(words) == len(_IN_A_DECK) else ",".join(words).replace(",", " ").split()


def _read_tag(word: str) -> float:
    plain = re.sub("[−–]", "-", word).replace("½", ".5")
    if not _TAG.fullmatch(plain):
        raise BadInput(f"each tag must be a number, such as 1, -1 or 0.5, not {quote(word)}")
    tag = Fraction(plain.replace(",", "."))
    if abs(tag) > LARGEST_TAG or 100 % tag.denominator:
        limits = f"from -{LARGEST_TAG} to {LARGEST_TAG}, with at most two decimals"
        raise BadInput(f"each tag must be {limits}, not {quote(word)}")
    return _exact(float(tag))


def _exact(count: float) -> float:
    """Tags have at most two decimals, so rounding to two removes any error in adding them."""
    rounded = round(count, 2)
    return int(rounded) if rounded % 1 == 0 else rounded
