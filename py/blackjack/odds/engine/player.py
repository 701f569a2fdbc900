"""Someone who plays by some strategy against one up card.

With a peek, or with original bets only, a dealer's natural takes just the first bet, however the
hand would have been played. Such rounds make no move better than another, so a gain here counts
them as 0, and the caller takes that bet off.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from blackjack.odds.engine.dealer import NATURAL
from blackjack.odds.engine.draw_pile import DrawPile
from blackjack.odds.engine.tally import Tally, points
from blackjack.rules import Move, Rules


class Choice(NamedTuple):
    """A decision that a strategy faces, and the move that it makes."""

    hand: Tally
    legal: Sequence[Move]
    move: Move
    chance: float  # of facing this decision


class Outcome(NamedTuple):
    """What comes of playing a hand or a round, on average."""

    gain: float
    square: float  # the mean of the gain's square, for the variance
    choices: list[Choice]


class Player(ABC):
    def __init__(self, rules: Rules, pile: DrawPile) -> None:
        self.rules, self.pile, self.up = rules, pile, points(pile.dealer)
        self.natural_takes_one_bet = rules.hole_card or rules.original_bets_only

    @abstractmethod
    def choose(self, hand: Tally, legal: Sequence[Move], split_card: int = 0) -> Move:
        """One of the legal moves. `split_card` is the value that a split hand began with."""

    def move(self, hand: Tally, legal: Sequence[Move], split_card: int = 0) -> Move:
        """As `choose`, where there may be no choice to make."""
        return self.choose(hand, legal, split_card) if len(legal) > 1 else legal[0]

    def chance_played_out(self, gone: Tally) -> float:
        """The chance that the round is not one in which a natural takes just the first bet."""
        return 1 - self.pile.endings(gone)[NATURAL] if self.natural_takes_one_bet else 1.0
