"""Best play: the strategy that prices every move for the exact cards in the hand.

We count what comes back for each chip staked: 2 for a win, 1 for a push, and nothing for a loss,
a bust or a dealer's natural. The peek then plays no part until the end, where `gain` takes the
stake off only in the rounds that are played out.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

from blackjack.odds.engine.draw_pile import DrawPile, pile_for
from blackjack.odds.engine.player import Player
from blackjack.odds.engine.split import Split, resplits
from blackjack.odds.engine.tally import Counts, Tally, points, tally_of, total
from blackjack.rules import Move, Rules

# When the shoe runs out, a new player takes over with the discards as its shoe. There is one for
# each pair of hands, the player's and the dealer's, that can be on the table by then.
Refills: TypeAlias = dict[tuple[Tally, Tally], "BestPlayer"]


class BestPlayer(Player):
    def __init__(self, rules: Rules, pile: DrawPile, refills: Refills | None = None) -> None:
        """Players with the same discards can save work by sharing one `refills`."""
        super().__init__(rules, pile)
        self._refills = {} if refills is None else refills
        self._best: dict[Tally, float] = {}  # the chips back from each hand, with best play
        self._better_to_hit: set[Tally] = set()  # the hands in `_best` that do better to hit
        self._pushes: dict[Tally, float] = {}  # for the hands in `_better_to_hit`
        self._splits: dict[tuple[int, int], float] = {}

    def choose(self, hand: Tally, legal: Sequence[Move], split_card: int = 0) -> Move:
        if split_card and Move.SPLIT in legal:
            return Move.SPLIT  # other calculators always split again, even tens, so we do too
        if len(legal) == 2 and Move.HIT in legal:
            self._play_on(hand)
            return Move.HIT if hand in self._better_to_hit else Move.STAND
        return max(legal, key=lambda move: self.gain(move, hand))

    def gain(self, move: Move, hand: Tally) -> float:
        """The move's mean gain, with best play afterwards."""
        stake = self.chance_played_out(hand)
        match move:
            case Move.STAND:
                return self._stand(hand) - stake
            case Move.HIT:
                return self.after_a_card(BestPlayer._play_on, hand) - stake
            case Move.DOUBLE:
                gain = 2 * (self.after_a_card(BestPlayer._stand, hand) - stake)
                if self.rules.returns_extra_bets and self.pile.left(hand) == 1:
                    # The double takes the last card, so any natural comes from the discards.
                    gain += stake - self.chance_played_out(tally_of(self.pile.shoe))
                return gain
            case Move.SPLIT:
                pair = points(hand) // 2
                return self.split_gain(pair, resplits(self, pair))
            case Move.SURRENDER if self.rules.may_surrender_early(self.up):
                return (1 - stake) - 1 / 2  # it saves the bet that a natural would take
            case Move.SURRENDER:
                return -stake / 2
        raise ValueError(f"{move} is not the move of a hand")

    def win_and_push(self, move: Move, hand: Tally) -> tuple[float, float]:
        """The chances that standing, hitting or doubling wins and pushes, before any peek."""
        if move is Move.STAND:
            returned, push = self._stand(hand), self._push_if_standing(hand)
        elif move is Move.HIT:
            returned = self.after_a_card(BestPlayer._play_on, hand)
            push = self.after_a_card(BestPlayer._push_if_playing_on, hand)
        else:
            returned = self.after_a_card(BestPlayer._stand, hand)
            push = self.after_a_card(BestPlayer._push_if_standing, hand)
        return (returned - push) / 2, push  # a win returns 2 chips, and a push 1

    def split_gain(self, pair: int, resplits: int) -> float:
        if (pair, resplits) not in self._splits:
            self._splits[pair, resplits] = Split(self, pair, resplits).gain()
        return self._splits[pair, resplits]

    def after_a_card(self, worth: Callable[["BestPlayer", Tally], float], hand: Tally) -> float:
        """The mean of `worth` over the hand's next card. A bust is worth nothing."""
        if self.shoe_is_empty(hand):
            return self._refilled(hand).after_a_card(worth, hand)
        return sum([chance * worth(self, longer) for longer, chance in self.pile.hits(hand)])

    def shoe_is_empty(self, gone: Tally) -> bool:
        """Whether the player's next card must come from the discards."""
        return self.pile.left(gone) <= self.rules.hole_card

    def _refilled(self, gone: Tally) -> "BestPlayer":
        key = gone, self.pile.dealer_with_the_rest(gone)
        if key not in self._refills:
            self._refills[key] = BestPlayer(self.rules, self.pile.refilled(gone))
        return self._refills[key]

    def _stand(self, hand: Tally) -> float:
        return self.pile.chips_back(total(hand), hand)

    def _play_on(self, hand: Tally) -> float:
        """What comes back from the better of hitting and standing."""
        best = self._best.get(hand)
        if best is None:
            best = self._stand(hand)
            if self._hit_might_beat(hand, best):
                hit = self.after_a_card(BestPlayer._play_on, hand)
                if hit > best:
                    best = hit
                    self._better_to_hit.add(hand)
            self._best[hand] = best
        return best

    def _push_if_standing(self, hand: Tally) -> float:
        return self.pile.push_chance(total(hand), hand)

    def _push_if_playing_on(self, hand: Tally) -> float:
        """This follows the choices that `_play_on` has made, so it needs no new dealer's odds."""
        if hand not in self._better_to_hit:
            return self._push_if_standing(hand)
        if hand not in self._pushes:
            self._pushes[hand] = self.after_a_card(BestPlayer._push_if_playing_on, hand)
        return self._pushes[hand]

    def _hit_might_beat(self, hand: Tally, standing: float) -> bool:
        """False if standing is better even than winning with every card that does not bust."""
        if points(hand) < 17 or self.shoe_is_empty(hand):
            return total(hand) < 21
        return 2 * sum([chance for _, chance in self.pile.hits(hand)]) > standing


def best_player(rules: Rules, up: int, shoe: Counts) -> BestPlayer:
    """The best player for a round dealt from `shoe`. It reuses the work of earlier calls."""
    # These rules change no value of standing, hitting, doubling or splitting.
    simplest = replace(rules, payout="3:2", surrender=False, early_surrender="none", penetration=0)
    player = copy(_remembered_player(simplest, up, shoe))  # a shallow copy shares its caches
    player.rules = rules
    return player


@lru_cache(maxsize=20)
def _remembered_player(rules: Rules, up: int, shoe: Counts) -> BestPlayer:
    return BestPlayer(rules, pile_for(up, shoe, rules.soft17))
