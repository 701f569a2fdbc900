"""What the drills for the running count and the true count ask, and which answers are right."""

from dataclasses import replace
from math import floor
from random import Random
from typing import NamedTuple, TypeAlias

from blackjack.counting.count import DECK_SIZE, true_count
from blackjack.counting.systems import System
from blackjack.odds.chart import Chart, basic_move
from blackjack.rules import CASINO, Card, Phase, Round, Rules
from blackjack.rules.cards import DECK
from blackjack.rules.shoe import shuffled

Flash: TypeAlias = tuple[tuple[Card, ...], ...]  # the hands on show at once; a dealer's is first

_CARDS_FLASHED = range(14, 23, 2)  # it varies, so that the end cannot be foreseen
_DEEPEST_TRAY = 5 / 6  # of a shoe
_HIGHEST_TRUE_COUNT, _HIGHEST_RUNNING_COUNT = 8, 20  # that are asked, where the largest tag is 1


class RunningCountQuestion(NamedTuple):
    flashes: tuple[Flash, ...]
    system: System
    start: int = 0  # the count before the first card
    hidden: Card | None = None  # the last card of a deck

    @property
    def replay(self) -> tuple[tuple[Card, float], ...]:
        """Each card, with the running count after it."""
        count: float = self.start
        counted = []
        for card in (card for flash in self.flashes for hand in flash for card in hand):
            count = self.system.count_of_cards([card], start=count)
            counted.append((card, count))
        return tuple(counted)

    @property
    def running(self) -> float:
        return self.replay[-1][1]

    def accepts(self, answer: float) -> bool:
        return answer == self.running


def flashed_cards(at_a_time: int, rng: Random) -> tuple[Flash, ...]:
    # From one deck, since a card that followed its twin would not be seen to change.
    return _in_groups(shuffled(DECK, rng)[: rng.choice(_CARDS_FLASHED)], at_a_time)


def flashed_rounds(rules: Rules, chart: Chart, rng: Random) -> tuple[Flash, ...]:
    """Rounds from one shoe, as they lie at their ends. There is room for one split."""
    rules = replace(rules, penetration=0.75, max_hands=min(rules.max_hands, 2))
    round, wanted, flashes = Round(CASINO.with_rules(rules)), rng.choice(_CARDS_FLASHED), []
    while round.shoe.dealt < wanted:
        round = round.deal(rng)
        while round.phase is Phase.PLAYER:
            hand, up = round.hand.values, round.up_card.value
            round = round.play(basic_move(chart.cells, hand, up, round.legal_moves))
        while round.phase is Phase.DEALER:
            round = round.step()
        flashes.append(tuple(hand.cards for hand in (round.dealer, *round.hands)))
    return tuple(flashes)


def whole_deck(at_a_time: int, system: System, rng: Random) -> RunningCountQuestion:
    """The last card stays hidden, or the answer would always be the same."""
    deck = shuffled(DECK, rng)
    return RunningCountQuestion(_in_groups(deck[:-1], at_a_time), system, hidden=deck[-1])


def _in_groups(cards: tuple[Card, ...], size: int) -> tuple[Flash, ...]:
    return tuple((cards[start : start + size],) for start in range(0, len(cards), size))


class TrueCountQuestion(NamedTuple):
    """What is the true count, with so many cards in the discard tray?"""

    running: float
    decks: int
    discards: int
    step: int  # the discards are a multiple of so many cards
    has_marks: bool  # whether the tray has a line at each step

    @property
    def unseen(self) -> int:
        return self.decks * DECK_SIZE - self.discards

    def accepts(self, answer: float) -> bool:
        """With no marks, the eye may be out by half a step."""
        slack = 0 if self.has_marks else self.step // 2
        ends = [true_count(self.running, self.unseen + error) for error in (-slack, slack)]
        return min(ends) <= answer <= max(ends)


def true_count_question(decks: int, level: str, system: System, rng: Random) -> TrueCountQuestion:
    size, step = decks * DECK_SIZE, DECK_SIZE // (2 if decks > 2 else 4)
    discards = step * rng.randint(1, floor(_DEEPEST_TRAY * size / step))
    # The count stays within what the cards dealt, and those left, could well give.
    decks_left = (size - discards) / DECK_SIZE
    reach = min(round(_HIGHEST_TRUE_COUNT * decks_left), discards // 3, _HIGHEST_RUNNING_COUNT)
    unit = min(abs(tag) for tag in system.tags if tag)
    units_in_largest_tag = max(map(abs, system.tags)) / unit
    running = round(unit * rng.randint(1, floor(reach * units_in_largest_tag)), 2)
    sign = 1 if level == "easy" else rng.choice((1, 1, -1))
    return TrueCountQuestion(sign * running, decks, discards, step, has_marks=level != "unmarked")
