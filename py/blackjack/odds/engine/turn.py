"""Follows a strategy through every card that a hand can draw."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeAlias

from blackjack.odds.engine.dealer import NATURAL
from blackjack.odds.engine.player import Choice, Outcome, Player
from blackjack.odds.engine.tally import CARD, Tally, copies, total
from blackjack.rules import Move

# A hand, how many first bets are on it, and its chance.
StakedHand: TypeAlias = tuple[Tally, int, float]

# For a rare hand we do not work out what the other split hands' cards do to it, but take their
# effect on any hand of its total. That is wrong by about 1 / (cards in the shoe)². A hand counts
# as rare if this error, times its chance, is under this limit.
_NEGLIGIBLE = 1e-9
_STAND_OR_HIT = (Move.STAND, Move.HIT)


class Turn:
    """Every way to finish some two-card hands, from `openings` that stand, hit or double."""

    def __init__(self, player: Player, openings: Iterable[Choice], split_card: int = 0) -> None:
        self._player, self._pile, self._split_card = player, player.pile, split_card
        self.choices = list(openings)
        self._staked: list[StakedHand] = []
        self._stood: list[StakedHand] = []
        hitting = []
        for hand, _, move, chance in self.choices:
            self._staked.append((hand, 2 if move is Move.DOUBLE else 1, chance))
            if move is Move.HIT:
                hitting.append((hand, chance))
            elif move is Move.DOUBLE:
                self._stood += [(end, 2, chance * share) for end, share in self._pile.hits(hand)]
            else:
                self._stood.append((hand, 1, chance))
        while hitting:
            hitting = self._hit(hitting)

    def _hit(self, hands: list[tuple[Tally, float]]) -> list[tuple[Tally, float]]:
        """Give each hand a card, and return those that ask for another."""
        reached: dict[Tally, float] = defaultdict(float)
        for hand, chance in hands:
            for longer, share in self._pile.hits(hand):
                reached[longer] += chance * share
        hitting = []
        for hand, chance in reached.items():
            move = Move.STAND
            if total(hand) < 21:
                move = self._player.choose(hand, _STAND_OR_HIT, self._split_card)
                self.choices.append(Choice(hand, _STAND_OR_HIT, move, chance))
            if move is Move.HIT:
                hitting.append((hand, chance))
            else:
                self._stood.append((hand, 1, chance))
        return hitting

    def outcome(self) -> Outcome:
        """The outcome for a hand that did not come from a split."""
        gain = square = 0.0
        for hand, bets, chance in self._staked:
            at_stake = chance * self._player.chance_played_out(hand)
            gain -= bets * at_stake
            square += bets**2 * at_stake
        for hand, bets, chance in self._stood:
            gain += bets * chance * self._pile.chips_back(total(hand), hand)
            if total(hand) >= 17:
                square -= bets**2 * chance * self._pile.endings(hand)[total(hand) - 17]  # a push
        return Outcome(gain, square, self.choices)

    def gains_with_copies_out(self, most: int) -> list[float]:
        """A split hand's gain with 1, 2, … `most` more of the split card in the other hands.

        Each is multiplied by the chance of drawing that many.
        """
        staked = self._sums_with_copies_out(
            most, self._staked, lambda _, gone: self._player.chance_played_out(gone)
        )
        returned = self._sums_with_copies_out(most, self._stood, self._pile.chips_back)
        return [a - b for a, b in zip(returned, staked, strict=True)]

    def _sums_with_copies_out(
        self, most: int, hands: list[StakedHand], worth: Callable[[int, Tally], float]
    ) -> list[float]:
        # The order of the draws makes no difference, so let the other hands' cards come last.
        pile, value, sums = self._pile, self._split_card, [0.0] * most
        card, rare = CARD[value], _NEGLIGIBLE * pile.left(0) ** 2 if pile.estimate_beyond else 0.0
        effect = cache(lambda total: worth(total, 2 * card) - worth(total, card))
        for hand, bets, chance in hands:
            held, left = pile.shoe[value - 1] - copies(hand, value), pile.left(hand)
            mine = total(hand)
            mean = worth(mine, hand)
            for n in range(most):
                chance *= (held - n) / (left - n)
                if abs(chance) > rare:
                    mean = worth(mine, hand + (n + 1) * card)
                else:
                    mean += effect(mine)
                sums[n] += bets * chance * mean
        return sums

    def by_ending(self) -> list[tuple[float, float]]:
        """The gain and its square for each of `ENDINGS` and then a bust.

        This is rough: it ignores that the hand's cards change the dealer's chances.
        """
        stood: dict[tuple[int, int], float] = defaultdict(float)
        for hand, bets, chance in self._stood:
            stood[total(hand), bets] += chance
        lost = sum(bets * chance for _, bets, chance in self._staked)
        lost_squared = sum(bets**2 * chance for _, bets, chance in self._staked)
        results = []
        for dealer in (17, 18, 19, 20, 21, 22, 0):  # 22 stands for a natural, and 0 for a bust
            gain, square = -lost, lost_squared
            for (mine, bets), chance in stood.items():
                gain += chance * bets * (2 if mine > dealer else mine == dealer)
                square -= chance * bets**2 * (mine == dealer)
            results.append((gain, square))
        if self._player.natural_takes_one_bet:
            results[NATURAL] = 0.0, 0.0
        return results
