"""Someone who plays by some strategy against one up card.

A gain here is a mean in first bets. Where a dealer's natural takes only the first bet, as it does
after a peek or with original bets only, those rounds count as 0: they cost the same however the
hand is played.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from blackjack.odds.engine.dealer import NATURAL
from blackjack.odds.engine.draw_pile import DrawPile
from blackjack.odds.engine.tally import Tally, points
from blackjack.rules import Move, Rules


class Choice(NamedTuple):
    hand: Tally
    legal: Sequence[Move]
    move: Move
    chance: float  # of coming to it


class Outcome(NamedTuple):
    gain: float
    square: float  # the mean of the gain's square, for the variance
    choices: list[Choice]


class Player(ABC):
    def __init__(self, rules: Rules, pile: DrawPile) -> None:
        self.rules, self.pile, self.up = rules, pile, points(pile.dealer)
        self.spares_extra_bets = rules.hole_card or rules.original_bets_only  # from a natural

    @abstractmethod
    def choose(self, hand: Tally, legal: Sequence[Move], split_card: int = 0) -> Move:
        """One of the legal moves. `split_card` is the value that a split hand began with."""

    def move(self, hand: Tally, legal: Sequence[Move], split_card: int = 0) -> Move:
        """As `choose`, where there may be no choice to make."""
        return self.choose(hand, legal, split_card) if len(legal) > 1 else legal[0]

    def played_out(self, gone: Tally) -> float:
        """The chance that the play counts: that no natural takes just the first bet."""
        return 1 - self.pile.endings(gone)[NATURAL] if self.spares_extra_bets else 1.0
