"""A second method: play the real state machine through every order that the cards can come in."""

from dataclasses import replace

from blackjack.odds.situation import unseen_and_discards
from blackjack.rules import CASINO, Card, Move, Phase, Round
from blackjack.rules.cards import RANKS
from blackjack.rules.shoe import Shoe

BET = 10
CARDS = {value: Card(RANKS[value - 1], "S") for value in range(1, 11)}
PADDING = (10,) * 30


def counts(values):
    return tuple(values.count(value) for value in range(1, 11))


class EveryDeal:
    """For a two-card hand. `drawn` is the hole card, if any, and then each card that follows."""

    def __init__(self, situation):
        self.situation = situation
        self.unseen, self.discards = unseen_and_discards(situation)
        self.table = replace(CASINO, rules=situation.rules)

    def value(self, move):
        """The mean gain of standing, doubling or hitting, with the best play afterwards."""
        gain = self._hit(()) if move is Move.HIT else self._script((), [move])
        return gain / self._played_out()

    def value_of_policy(self, choose):
        return sum(self._mean(hole, choose) for hole in self._holes()) / self._played_out()

    def _hit(self, seen):
        gain = 0
        for value in CARDS:
            cards = (*seen, value)
            if any(self._chance(hole + cards) for hole in self._holes()):
                best = self._script(cards, [Move.HIT] * len(cards))
                if self._may_hit_again(cards):
                    best = max(best, self._hit(cards))
                gain += best
        return gain

    def _may_hit_again(self, cards):
        hand = (*self.situation.hand, *cards)
        return sum(hand) < 21 and not (1 in hand and sum(hand) == 11)

    def _script(self, seen, moves):
        """Make these moves and stand, over every hole card that the player cannot tell apart."""

        def choose(now):
            made = sum(move in (Move.HIT, Move.DOUBLE) for move in now.log)
            return moves[made] if made < len(moves) else Move.STAND

        return sum(self._mean(hole + seen, choose) for hole in self._holes())

    def _holes(self):
        if not self.situation.rules.hole_card:
            return [()]
        return [(value,) for value in CARDS if {value, self.situation.up} != {1, 10}]

    def _played_out(self):
        return sum(map(self._chance, self._holes()))

    def _chance(self, drawn):
        chance, shoe = 1.0, list(self.unseen)
        for value in drawn:
            shoe = shoe if any(shoe) else list(self.discards)
            chance *= shoe[value - 1] / sum(shoe)
            if not chance:
                return 0.0
            shoe[value - 1] -= 1
        return chance

    def _mean(self, drawn, choose):
        chance = self._chance(drawn)
        if not chance:
            return 0.0
        first, second = self.situation.hand
        known = (first, self.situation.up, second, *drawn)
        shoe = Shoe(tuple(CARDS[value] for value in known + PADDING))
        now = Round(self.table).replay(shoe, BET, ())
        while now.in_progress and now.shoe.dealt <= len(known):
            if now.phase is Phase.DEALER:
                now = now.step()
            else:
                now = now.play(Move.DECLINE if now.insurance_offered else choose(now))
        if now.shoe.dealt > len(known):
            return sum(self._mean((*drawn, value), choose) for value in CARDS)
        return chance * float(now.net) / BET
