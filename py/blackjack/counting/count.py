"""The Hi-Lo count, which indices and bet plans go by. `systems.py` has the other counts."""

from collections.abc import Iterable, Sequence

from blackjack.rules import BadInput, Card, parse_cards
from blackjack.rules.reading import quote

DECK_SIZE = 52
TAGS = {1: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, 10: -1}  # by value; an ace is 1


def card_values(cards: str | Iterable[Card | int]) -> list[int]:
    """The values of cards that are given as text, as `Card`s or by value."""
    given = parse_cards(cards) if isinstance(cards, str) else cards
    values = [card.value if isinstance(card, Card) else card for card in given]
    for value in values:
        if value not in TAGS:
            raise BadInput(f"a card's value is from 1 (an ace) to 10, not {quote(value)}")
    return values


def hi_lo(cards: str | Iterable[Card | int]) -> int:
    """The running count of cards, given as text, as `Card`s or by value.

    >>> hi_lo("2 5 K 8 6"), hi_lo([1, 10, 7])
    (2, -2)
    """
    return sum(TAGS[value] for value in card_values(cards))


def hi_lo_of_shoe(unseen: Sequence[int]) -> int:
    """The running count of a shoe, from how many aces, twos, … and tens are still unseen.

    A whole shoe counts 0, so the cards seen count the opposite of the cards unseen.
    """
    return -sum(tag * unseen[value - 1] for value, tag in TAGS.items())


def true_count(running: float, unseen: int) -> int:
    """The running count for each 52 cards unseen, rounded down.

    >>> true_count(7, 104), true_count(-1, 104), true_count(2.5, 26)
    (3, -1, 5)
    """
    # In hundredths, the finest that a tag can be, so that the division is exact.
    return round(100 * running) * DECK_SIZE // (100 * unseen) if unseen else 0


def true_count_of(unseen: Sequence[int]) -> int:
    """The Hi-Lo true count of a shoe."""
    return true_count(hi_lo_of_shoe(unseen), sum(unseen))


def signed_count(count: float) -> str:
    """A count as players write it.

    >>> signed_count(3), signed_count(0), signed_count(-2.0), signed_count(1.5)
    ('+3', '0', '−2', '+1.5')
    """
    return f"{count:+g}".replace("-", "−") if count else "0"
