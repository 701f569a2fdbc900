"""What a split is worth when the shoe may run out before the round ends.

Then the order of play matters: what one hand takes decides whether the next hand, and the dealer,
draw from the shoe or from the discards. So we follow both hands through the shoe. Neither is split
again, and each is played as if the dealer came next.
"""

from collections import defaultdict

from blackjack.odds.player import Player, Refills
from blackjack.odds.stock import Stock
from blackjack.odds.tally import CARD, Tally, less, points, size, total
from blackjack.rules import Move

# With more cards unseen there are too many ways to follow, and the order matters less.
MOST_CARDS_FOLLOWED = 9


def short_split_gain(player: Player, pair: int) -> float:
    """The mean gain of the two hands together."""
    refills: Refills = {}
    first = _SplitHand(player.stock, pair, CARD[pair], refills)
    gain = first.gain()
    if sum(player.stock.shoe) - 2 > MOST_CARDS_FOLLOWED:
        return 2 * gain
    for (hand, bets), chance in first.ends().items():
        second = _SplitHand(player.stock, pair, hand, refills)
        gain += chance * second.gain()
        if bets:
            # The first hand was priced as if the dealer came next. Put the second hand between.
            ends = second.ends().items()
            later = sum(share * player.gain(Move.STAND, hand, other) for (other, _), share in ends)
            gain += chance * bets * (later - player.gain(Move.STAND, hand, CARD[pair]))
    return gain


class _SplitHand:
    """One card of the pair, to be played while the `other` hand's cards lie on the table."""

    def __init__(self, stock: Stock, pair: int, other: Tally, refills: Refills) -> None:
        self._pair = pair
        self._stock = Stock(stock.rules, stock.dealer, less(stock.shoe, other), stock.discards)
        self._player = Player(self._stock, refills)

    def gain(self) -> float:
        def best(player: Player, hand: Tally, aside: Tally) -> float:
            return player.gain(player.opening_move(self._pair, points(hand) - self._pair), hand)

        return self._player.after_a_card(best, CARD[self._pair])

    def ends(self) -> dict[tuple[Tally, int], float]:
        """The chance of each way to stop drawing from the shoe: the cards, and the bets on them.

        A hand has 0 bets if the other's cards cannot change its worth: it is bust, or has emptied
        the shoe. Draws from the discards that nobody plays by are as good as unseen.
        """
        ends: dict[tuple[Tally, int], float] = defaultdict(float)
        playing = {CARD[self._pair]: 1.0}
        while playing:
            after_a_hit: dict[Tally, float] = defaultdict(float)
            for hand, chance in playing.items():
                if points(hand) > 21 or self._stock.is_empty(hand):
                    ends[hand, 0] += chance
                elif (move := self._move(hand)) is Move.STAND:
                    ends[hand, 1] += chance
                else:
                    for value, share in self._stock.draws(hand):
                        longer = hand + CARD[value]
                        if move is Move.HIT:
                            after_a_hit[longer] += chance * share
                        else:
                            ends[longer, 2 if points(longer) <= 21 else 0] += chance * share
            playing = after_a_hit
        return ends

    def _move(self, hand: Tally) -> Move:
        if size(hand) == 1:
            return Move.HIT
        if size(hand) == 2:
            return self._player.opening_move(self._pair, points(hand) - self._pair)
        moves = [Move.STAND] if total(hand) == 21 else [Move.STAND, Move.HIT]
        return max(moves, key=lambda move: self._player.gain(move, hand))
