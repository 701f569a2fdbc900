"""What a split is worth when the shoe may run out before the round ends.

Then the order of play matters: what one hand takes decides whether the next hand, and the dealer,
draw from the shoe or from the discards. So we follow both hands through the shoe. Neither is split
again, and each is played as if the dealer came next.
"""

from collections import defaultdict

from blackjack.odds.engine.best import BestPlayer, Refills
from blackjack.odds.engine.draw_pile import DrawPile
from blackjack.odds.engine.split import ENOUGH_POINTS, resplits
from blackjack.odds.engine.tally import CARD, Tally, less, points, points_in, size, total, values_in
from blackjack.odds.situation import legal_moves
from blackjack.rules import Move

# With more cards unseen there are too many ways to follow, and the order matters less.
MOST_CARDS_FOLLOWED = 9


def shoe_may_run_out(player: BestPlayer, pair: int) -> bool:
    return points_in(less(player.pile.shoe, 2 * CARD[pair])) < ENOUGH_POINTS


def split_is_estimate(player: BestPlayer, pair: int, hands: int) -> bool:
    """Whether the split's value leaves out something that may well matter."""
    if not shoe_may_run_out(player, pair):
        return False
    both_hands_followed = player.pile.left(2 * CARD[pair]) <= MOST_CARDS_FOLLOWED
    may_resplit = resplits(player, pair, hands) > 0
    return may_resplit or player.rules.returns_extra_bets or not both_hands_followed


def short_split_gain(player: BestPlayer, pair: int) -> float:
    """The mean gain of the two hands together."""
    refills: Refills = {}
    first = _SplitHand(player, pair, CARD[pair], refills)
    gain = first.gain()
    if player.pile.left(2 * CARD[pair]) > MOST_CARDS_FOLLOWED:
        return 2 * gain
    for (hand, bets), chance in first.ends().items():
        second = _SplitHand(player, pair, hand, refills)
        gain += chance * second.gain()
        ends = second.ends().items() if bets or player.rules.returns_extra_bets else {}.items()
        if player.rules.returns_extra_bets:
            # The first bet is lost to a natural, whose chance changes if the hands empty the shoe.
            later = sum(
                share * player.chance_played_out(hand + other) for (other, _), share in ends
            )
            gain += chance * (later - player.chance_played_out(2 * CARD[pair]))
        if bets:
            # The first hand was priced as if the dealer came next. Put the second hand between.
            later = sum(
                share * _gain_of_standing(player, hand, other) for (other, _), share in ends
            )
            gain += chance * bets * (later - _gain_of_standing(player, hand, CARD[pair]))
    return gain


def _gain_of_standing(player: BestPlayer, hand: Tally, other: Tally) -> float:
    gone = hand + other
    return player.pile.chips_back(total(hand), gone) - player.chance_played_out(gone)


class _SplitHand:
    """One card of the pair, to be played while the `other` hand's cards lie on the table."""

    def __init__(self, player: BestPlayer, pair: int, other: Tally, refills: Refills) -> None:
        self._pair, pile = pair, player.pile
        self._pile = DrawPile(pile.dealer, less(pile.shoe, other), pile.soft17, pile.discards)
        self._player = BestPlayer(player.rules, self._pile, refills)

    def gain(self) -> float:
        def best(player: BestPlayer, hand: Tally) -> float:
            return max(player.gain(move, hand) for move in self._legal(hand))

        return self._player.after_a_card(best, CARD[self._pair])

    def ends(self) -> dict[tuple[Tally, int], float]:
        """The chance of each way to stop drawing from the shoe, by the cards and the bets on them.

        The bets are given as 0 if the other hand's cards cannot change this hand's value: it is
        bust, or it has emptied the shoe. In that case the other hand draws from the discards, and
        cards that change nobody's move leave the odds as they were.
        """
        ends: dict[tuple[Tally, int], float] = defaultdict(float)
        playing = {CARD[self._pair]: 1.0}
        while playing:
            after_a_hit: dict[Tally, float] = defaultdict(float)
            for hand, chance in playing.items():
                if points(hand) > 21 or self._player.shoe_is_empty(hand):
                    ends[hand, 0] += chance
                elif (move := self._move(hand)) is Move.STAND:
                    ends[hand, 1] += chance
                else:
                    for value, share in self._pile.draws(hand):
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
        return max(self._legal(hand), key=lambda move: self._player.gain(move, hand))

    def _legal(self, hand: Tally) -> list[Move]:
        rules, cards = self._player.rules, (self._pair, *values_in(hand - CARD[self._pair]))
        return legal_moves(rules, cards, hands=rules.max_hands)
