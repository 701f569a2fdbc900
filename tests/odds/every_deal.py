"""A second method: play the real state machine through every order that the cards can come in."""

from dataclasses import replace
from functools import cache

from blackjack.odds.situation import before_the_peek, unseen_and_discards
from blackjack.rules import CASINO, Card, Move, Phase, Round
from blackjack.rules.cards import RANKS
from blackjack.rules.shoe import Shoe

BET = 10
CARDS = {value: Card(RANKS[value - 1], "S") for value in range(1, 11)}


def counts(values):
    return tuple(values.count(value) for value in range(1, 11))


def shoe_of(values, dealt=0):
    """A spare ten for each card that one move can take shows when more is drawn than is known."""
    return Shoe(tuple(CARDS[value] for value in (*values, 10, 10, 10, 10)), dealt=dealt)


def chance_of(drawn, shoe, discards=()):
    chance, shoe = 1.0, list(shoe)
    for value in drawn:
        shoe = shoe if any(shoe) else list(discards)
        chance *= shoe[value - 1] / sum(shoe)
        if not chance:
            return 0.0
        shoe[value - 1] -= 1
    return chance


def ends(rules, known, chance, choose):
    """The chance and the gain of each way to finish a round whose first cards are `known`."""

    def play_on(now, known):
        if not now.in_progress:
            yield chance(known), float(now.net) / BET
            return
        now = replace(now, shoe=shoe_of(known, now.shoe.dealt))
        if now.phase is Phase.DEALER:
            after = now.step()
        else:
            after = now.play(Move.DECLINE if now.insurance_offered else choose(now))
        if after.shoe.dealt <= len(known):
            yield from play_on(after, known)
        else:
            for value in CARDS:
                if chance((*known, value)):
                    yield from play_on(now, (*known, value))

    if chance(known):
        yield from play_on(Round(CASINO.with_rules(rules)).replay(shoe_of(known), BET, ()), known)


def mean(rounds):
    return sum(chance * gain for chance, gain in rounds)


class EveryDeal:
    """For a two-card hand. `drawn` is the hole card, if any, and then each card that follows."""

    def __init__(self, situation):
        self.situation = situation
        self.unseen, self.discards = unseen_and_discards(situation)
        self._rounds_after = cache(self._rounds_after)

    def value(self, move):
        """The mean gain of standing, doubling or hitting, with the best play afterwards."""
        return mean(self._rounds_after(move)) / self._played_out()

    def chances(self, move):
        chances = {"win": 0, "push": 0, "lose": 0}
        for chance, gain in self._rounds_after(move):
            ending = "win" if gain > 0 else "lose" if gain < 0 else "push"
            chances[ending] += chance / self._played_out()
        return chances

    def value_of_policy(self, choose):
        return sum(mean(self._rounds(hole, choose)) for hole in self._holes()) / self._played_out()

    def _rounds_after(self, move):
        return self._hit(()) if move is Move.HIT else self._script((), [move])

    def _hit(self, seen):
        rounds = []
        for value in CARDS:
            cards = (*seen, value)
            if any(self._chance(hole + cards) for hole in self._holes()):
                best = self._script(cards, [Move.HIT] * len(cards))
                if self._may_hit_again(cards):
                    best = max(best, self._hit(cards), key=mean)
                rounds += best
        return rounds

    def _may_hit_again(self, cards):
        hand = (*self.situation.hand, *cards)
        return sum(hand) < 21 and not (1 in hand and sum(hand) == 11)

    def _script(self, seen, moves):
        """Make these moves and stand, over every hole card that the player cannot tell apart."""

        def choose(now):
            if now.surrender_offered and moves != [Move.SURRENDER]:
                return Move.DECLINE
            made = sum(move in (Move.HIT, Move.DOUBLE) for move in now.log)
            return moves[made] if made < len(moves) else Move.STAND

        return [end for hole in self._holes() for end in self._rounds(hole + seen, choose)]

    def _holes(self):
        rules, hand, up = self.situation.rules, self.situation.hand, self.situation.up
        if not rules.hole_card:
            return [()]
        early = before_the_peek(rules, hand, 1, up)
        return [(value,) for value in CARDS if early or {value, up} != {1, 10}]

    def _played_out(self):
        return sum(map(self._chance, self._holes()))

    def _chance(self, drawn):
        return chance_of(drawn, self.unseen, self.discards)

    def _rounds(self, drawn, choose):
        first, second = self.situation.hand
        known = (first, self.situation.up, second, *drawn)
        return ends(self.situation.rules, known, lambda cards: self._chance(cards[3:]), choose)
