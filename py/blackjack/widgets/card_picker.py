"""The actions of a card picker: a key for each rank, and one to undo."""

from typing import NamedTuple


class PickRank(NamedTuple):
    rank: str  # one of `blackjack.rules.cards.RANKS`


class UndoPick(NamedTuple):
    """Take back the last change to the cards."""
