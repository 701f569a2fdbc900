"""Follows a strategy through every card that a hand can draw."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeAlias

from blackjack.odds.engine.dealer import NATURAL
from blackjack.odds.engine.player import Choice, Outcome, Player
from blackjack.odds.engine.tally import CARD, Tally, copies, total
from blackjack.rules import Move

Bet: TypeAlias = tuple[Tally, int, float]  # a hand, how many first bets are on it, and its chance

# Another hand's card changes a rare hand about as it changes any of that total. The error is of
# the order of one part in the shoe's size squared, and is accepted up to this, times the chance.
_NEGLIGIBLE = 1e-9
_STAND_OR_HIT = (Move.STAND, Move.HIT)


class Turn:
    """Every way to finish some two-card hands, from `openings` that stand, hit or double."""

    def __init__(self, player: Player, openings: Iterable[Choice], split_card: int = 0) -> None:
        self._player, self._pile, self._split_card = player, player.pile, split_card
        self.choices = list(openings)
        self._staked: list[Bet] = []
        self._stood: list[Bet] = []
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
        """For a hand that is alone on the table."""
        gain = square = 0.0
        for hand, bets, chance in self._staked:
            at_stake = chance * self._player.played_out(hand)
            gain -= bets * at_stake
            square += bets**2 * at_stake
        for hand, bets, chance in self._stood:
            gain += bets * chance * self._pile.returned(total(hand), hand)
            if total(hand) >= 17:
                square -= bets**2 * chance * self._pile.endings(hand)[total(hand) - 17]  # a push
        return Outcome(gain, square, self.choices)

    def gains_beside(self, most: int) -> list[float]:
        """A split hand's gain with 1, 2, … `most` more of the split card in the other hands.

        Each is multiplied by the chance of drawing that many.
        """
        staked = self._beside(most, self._staked, lambda _, gone: self._player.played_out(gone))
        returned = self._beside(most, self._stood, self._pile.returned)
        return [a - b for a, b in zip(returned, staked, strict=True)]

    def _beside(
        self, most: int, hands: list[Bet], worth: Callable[[int, Tally], float]
    ) -> list[float]:
        # The order of the draws makes no difference, so let the other hands' cards come last.
        pile, value, sums = self._pile, self._split_card, [0.0] * most
        card, rare = CARD[value], _NEGLIGIBLE * pile.left(0) ** 2 if pile.exact_cards else 0.0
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

        This is rough: it ignores how the hand's cards bear on the dealer's.
        """
        stood: dict[tuple[int, int], float] = defaultdict(float)
        for hand, bets, chance in self._stood:
            stood[total(hand), bets] += chance
        lost = sum(bets * chance for _, bets, chance in self._staked)
        lost_squared = sum(bets**2 * chance for _, bets, chance in self._staked)
        results = []
        for dealer in (17, 18, 19, 20, 21, 22, 0):  # a natural beats all, and a bust nothing
            gain, square = -lost, lost_squared
            for (mine, bets), chance in stood.items():
                gain += chance * bets * (2 if mine > dealer else mine == dealer)
                square -= chance * bets**2 * (mine == dealer)
            results.append((gain, square))
        if self._player.spares_extra_bets:
            results[NATURAL] = 0.0, 0.0
        return results
