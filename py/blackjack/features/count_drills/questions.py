"""What the drills for the running count and the true count ask, and how they judge an answer."""

from dataclasses import replace
from math import floor
from random import Random
from typing import NamedTuple, TypeAlias

from blackjack.counting import hi_lo, true_count
from blackjack.counting.count import signed
from blackjack.odds.chart import Chart, basic_move
from blackjack.rules import CASINO, Card, Phase, Round, Rules
from blackjack.rules.cards import DECK
from blackjack.rules.shoe import shuffled

Flash: TypeAlias = tuple[tuple[Card, ...], ...]  # the hands on show at once; a dealer's is first

_FLASHED = range(14, 23, 2)  # cards, so that the end cannot be foreseen
_DEEPEST = 5 / 6  # of a shoe


class Cards(NamedTuple):
    """What is the running count of these cards?"""

    flashes: tuple[Flash, ...]
    hidden: Card | None = None  # the last card of a deck

    @property
    def replay(self) -> tuple[tuple[Card, int], ...]:
        """Each card, with the running count after it."""
        cards = [card for flash in self.flashes for hand in flash for card in hand]
        return tuple((card, hi_lo(cards[:seen])) for seen, card in enumerate(cards, 1))

    @property
    def running(self) -> int:
        return self.replay[-1][1]

    def accepts(self, answer: int) -> bool:
        return answer == self.running

    def why(self) -> str:
        count = f"The count is {signed(self.running)}"
        if not self.hidden:
            return f"{count}."
        return f"{count}, and the hidden {self.hidden.name} brings the deck to 0."


def flashed(at_a_time: int, rng: Random) -> Cards:
    # From one deck, since a card that followed its twin would not be seen to change.
    return Cards(_in_groups(shuffled(DECK, rng)[: rng.choice(_FLASHED)], at_a_time))


def whole_deck(at_a_time: int, rng: Random) -> Cards:
    deck = shuffled(DECK, rng)
    return Cards(_in_groups(deck[:-1], at_a_time), deck[-1])


def whole_rounds(rules: Rules, chart: Chart, rng: Random) -> Cards:
    """Rounds from one shoe, as they lie at their ends. There is room for one split."""
    rules = replace(rules, penetration=0.75, max_hands=min(rules.max_hands, 2))
    round, wanted, flashes = Round(CASINO.with_rules(rules)), rng.choice(_FLASHED), []
    while round.shoe.dealt < wanted:
        round = round.deal(rng)
        while round.phase is Phase.PLAYER:
            hand, up = round.hand.values, round.up_card.value
            round = round.play(basic_move(chart.cells, hand, up, round.legal_moves))
        while round.phase is Phase.DEALER:
            round = round.step()
        flashes.append(tuple(hand.cards for hand in (round.dealer, *round.hands)))
    return Cards(tuple(flashes))


def _in_groups(cards: tuple[Card, ...], size: int) -> tuple[Flash, ...]:
    return tuple((cards[start : start + size],) for start in range(0, len(cards), size))


class Tray(NamedTuple):
    """What is the true count, with so many cards in the discard tray?"""

    running: int
    decks: int
    discards: int
    step: int  # the discards are a multiple of so many cards
    marked: bool  # whether the tray has a line at each step

    @property
    def _unseen(self) -> int:
        return self.decks * len(DECK) - self.discards

    def accepts(self, answer: int) -> bool:
        """With no marks, the eye may be out by half a step."""
        slack = 0 if self.marked else self.step // 2
        ends = [true_count(self.running, self._unseen + error) for error in (-slack, slack)]
        return min(ends) <= answer <= max(ends)

    def why(self) -> str:
        left, count = in_decks(self._unseen), true_count(self.running, self._unseen)
        division = f"With {left} left, {signed(self.running)} ÷ {left.split()[0]}"
        exact = self.running * len(DECK) % self._unseen == 0
        return f"{division} {'is' if exact else 'rounds down to'} {signed(count)}."


def tray(decks: int, level: str, rng: Random) -> Tray:
    size, step = decks * len(DECK), len(DECK) // (2 if decks > 2 else 4)
    discards = step * rng.randint(1, floor(_DEEPEST * size / step))
    # A shoe's count spreads as it is dealt. No card moves the running count by more than 1.
    reach = min(round(8 * (size - discards) / len(DECK)), discards // 3, 20)
    running = rng.randint(1, reach) * (1 if level == "easy" else rng.choice((1, 1, -1)))
    return Tray(running, decks, discards, step, level != "unmarked")


def in_decks(cards: int) -> str:
    """To a quarter of a deck.

    >>> in_decks(130), in_decks(52), in_decks(39)
    ('2½ decks', '1 deck', '¾ deck')
    """
    whole, quarters = divmod(round(4 * cards / len(DECK)), 4)
    return f"{whole or ''}{['', '¼', '½', '¾'][quarters]} deck{'s' * (cards > len(DECK))}"
