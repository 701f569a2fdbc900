"""What a split is worth.

Each split hand is played as the same cards would be played unsplit, and a new pair is split
whenever the rules allow. No hand's play then depends on another's draws, so those draws are
unseen cards like any others, and each hand can be priced as if it were played first. All that
it needs to know of the other hands is which of their second cards paired.
"""

from blackjack.odds.player import Player
from blackjack.odds.short_split import short_split_gain
from blackjack.odds.tally import CARD, Tally, less, points_in
from blackjack.rules import Move
from blackjack.rules.cards import ACE

# With this many points unseen, the shoe outlasts four second cards, one hand and the dealer.
ENOUGH_POINTS = 80


def split_gain(player: Player, pair: int, hands: int) -> float:
    """The mean gain of all the hands that come of splitting a pair, one of `hands` on the table."""
    stock, rules = player.stock, player.stock.rules
    if points_in(less(stock.shoe, 2 * CARD[pair])) < ENOUGH_POINTS:
        return short_split_gain(player, pair)
    resplits = 0 if pair == ACE and not rules.resplit_aces else rules.max_hands - hands - 1
    return _Split(player, pair, resplits).gain(waiting=2, paired=0, unpaired=0)


class _Split:
    """A "part" is a mean gain over some of the ways that the cards can fall, times their chance."""

    def __init__(self, player: Player, pair: int, resplits: int) -> None:
        self._player, self._pair, self._resplits = player, pair, resplits
        self._moves: dict[int, Move] = {}
        self._parts: dict[int, dict[int, float]] = {}

    def gain(self, waiting: int, paired: int, unpaired: int) -> float:
        """Deal second cards to the `waiting` hands, after so many that did and did not pair."""
        if waiting and paired < self._resplits:
            pairs = self.gain(waiting + 1, paired + 1, unpaired)
            return pairs + self.gain(waiting - 1, paired, unpaired + 1)
        gain = 0.0
        if unpaired:
            gain += unpaired * self._part(paired, unpaired - 1, may_pair=False)
        if waiting:  # the table is full, so these keep whatever card comes
            gain += waiting * self._part(paired, unpaired, may_pair=True)
        return gain

    def _part(self, paired: int, unpaired: int, *, may_pair: bool) -> float:
        """One hand's part, where so many of the other second cards did and did not pair."""
        if unpaired:
            # A card that did not pair is any card, less the cases in which it did.
            any_card = self._part(paired, unpaired - 1, may_pair=may_pair)
            return any_card - self._part(paired + 1, unpaired - 1, may_pair=may_pair)
        if paired not in self._parts:
            self._parts[paired] = self._by_second_card(paired)
        parts = self._parts[paired]
        return sum(parts[second] for second in parts if may_pair or second != self._pair)

    def _by_second_card(self, paired: int) -> dict[int, float]:
        stock, card = self._player.stock, CARD[self._pair]
        chance = 1.0
        for gone in range(2, 2 + paired):
            chance *= dict(stock.draws(gone * card)).get(self._pair, 0.0)
            if not chance:
                return {}
        aside = (1 + paired) * card
        return {
            second: chance * next_chance * self._play(second, aside)
            for second, next_chance in stock.draws(card + aside)
        }

    def _play(self, second: int, aside: Tally) -> float:
        if second not in self._moves:
            self._moves[second] = self._player.opening_move(self._pair, second)
        return self._player.gain(self._moves[second], CARD[self._pair] + CARD[second], aside)
