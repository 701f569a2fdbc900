"""An index and a count in words, for the page and the terminal alike."""

from blackjack.counting.count import signed_count
from blackjack.counting.index import Index
from blackjack.counting.shares import COUNTS


def count_label(count: int, first: int = COUNTS[0], last: int = COUNTS[-1]) -> str:
    """The first and the last row of a table stand for all beyond them."""
    return signed_count(count) + {first: " or less", last: " or more"}.get(count, "")


def hand_label(index: Index) -> str:
    """Such as "hard 16" or "T,T"."""
    return (
        f"{index.row},{index.row}" if index.section == "pairs" else f"{index.section} {index.row}"
    )
