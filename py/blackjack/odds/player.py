"""What one hand is worth when it is played as well as it can be.

We count what comes back for each chip staked: 2 for a win, 1 for a push, and nothing for a loss,
a bust or a dealer's natural. The peek then plays no part until the end, where `gain` takes the
stake off only in the rounds that are played out.

`aside` is for split hands: cards that are out of the shoe, but that the hand's play ignores.
"""

from collections.abc import Callable
from typing import TypeAlias

from blackjack.odds.dealer import NATURAL
from blackjack.odds.situation import legal_moves
from blackjack.odds.stock import Stock
from blackjack.odds.tally import CARD, Tally, points, total
from blackjack.rules import Move

# Who plays on once the shoe is empty, by the cards that the player and the dealer then hold.
Refills: TypeAlias = dict[tuple[Tally, Tally], "Player"]


class Player:
    def __init__(self, stock: Stock, refills: Refills | None = None) -> None:
        """Players with the same discards can share their `refills`, and so their work."""
        self.stock = stock
        self._refills = {} if refills is None else refills
        self._best: dict[tuple[Tally, Tally], float] = {}

    def gain(self, move: Move, hand: Tally, aside: Tally = 0) -> float:
        """The mean gain of any move but a split. A round that the peek ends counts as 0."""
        stake = self.stock.played_out(hand + aside)
        match move:
            case Move.STAND:
                return self._stand(hand, aside) - stake
            case Move.HIT:
                return self.after_a_card(Player._play_on, hand, aside) - stake
            case Move.DOUBLE:
                return 2 * (self.after_a_card(Player._stand, hand, aside) - stake)
            case Move.SURRENDER:
                return -stake / 2
        raise ValueError(f"{move} is not the move of a single hand")

    def opening_move(self, pair: int, second: int) -> Move:
        """The best move for a split hand's two cards, short of splitting again."""
        moves = legal_moves(self.stock.rules, (pair, second), hands=self.stock.rules.max_hands)
        return max(moves, key=lambda move: self.gain(move, CARD[pair] + CARD[second]))

    def after_a_card(
        self, worth: Callable[["Player", Tally, Tally], float], hand: Tally, aside: Tally = 0
    ) -> float:
        """The mean of `worth` over the hand's next card. A bust is worth nothing."""
        if self.stock.is_empty(hand + aside):
            return self._refilled(hand + aside).after_a_card(worth, hand, aside)
        mean = 0.0
        for value, chance in self.stock.draws(hand + aside, highest=21 - points(hand)):
            mean += chance * worth(self, hand + CARD[value], aside)
        return mean

    def _refilled(self, gone: Tally) -> "Player":
        key = gone, self.stock.dealer_with_the_rest(gone)
        if key not in self._refills:
            self._refills[key] = Player(self.stock.refilled(gone))
        return self._refills[key]

    def _stand(self, hand: Tally, aside: Tally = 0) -> float:
        endings = self.stock.endings(hand + aside)
        place = total(hand) - 17
        if place < 0:
            return 2 * (1 - sum(endings))
        return 2 * (1 - sum(endings[place : NATURAL + 1])) + endings[place]

    def _play_on(self, hand: Tally, aside: Tally = 0) -> float:
        """What comes back from the better of hitting and standing."""
        best = self._best.get((hand, aside))
        if best is None:
            if not aside:
                best = self._stand(hand)
                if total(hand) < 21:
                    best = max(best, self.after_a_card(Player._play_on, hand))
            elif self._play_on(hand) > self._stand(hand):
                best = self.after_a_card(Player._play_on, hand, aside)
            else:
                best = self._stand(hand, aside)
            self._best[hand, aside] = best
        return best
