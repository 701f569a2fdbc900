"""Plays the chart against average shoes, and prices every move of each decision that it meets."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from blackjack.counting.average_shoe import average_shoe
from blackjack.counting.count import DECK_SIZE, hi_lo
from blackjack.odds.chart import UPS, Chart, Key, locate
from blackjack.odds.engine.best import best_player
from blackjack.odds.engine.rounds import play_rounds
from blackjack.odds.engine.tally import CARD, Counts, chance_of, less, values_in
from blackjack.odds.steps import Steps, stage
from blackjack.odds.strategy_files.asking import AskedPlayer
from blackjack.rules import Move
from blackjack.rules.cards import ACE, TEN

Decision: TypeAlias = tuple[Key, frozenset[Move]]  # a cell, and the moves that are legal

_RARE = 1e-5  # most long hands come less often than this, and move no index


@dataclass(slots=True)
class Sums:
    """Over the hands of one decision. Each is weighted by how often a round meets it."""

    chance: float = 0.0
    count: float = 0.0  # the true count once the hand and the up card are seen
    gains: dict[Move, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, chance: float, count: float, gains: dict[Move, float]) -> None:
        self.chance += chance
        self.count += chance * count
        for move, gain in gains.items():
            self.gains[move] += chance * gain


class PricedShoe(NamedTuple):
    gain: float  # of a round played by the chart
    variance: float
    decisions: dict[Decision, Sums]
    insurance: Sums


def price_shoe(chart: Chart, count: float) -> Steps[PricedShoe]:
    rules, shoe = chart.rules, average_shoe(chart.rules.decks, count)
    decisions: dict[Decision, Sums] = defaultdict(Sums)
    gain = square = 0.0
    for number, up in enumerate(UPS):
        best, up_chance = best_player(rules, up, shoe), chance_of([up], shoe)
        rounds = play_rounds(AskedPlayer(chart, rules, best.pile))
        outcome = yield from stage(rounds, number, len(UPS))
        gain += up_chance * outcome.gain
        square += up_chance * outcome.square
        for hand, legal, _, chance in outcome.choices:
            if chance > _RARE and len(legal) > 1:
                cards = values_in(hand)
                running = count * rules.decks + hi_lo([*cards, up])
                decisions[(*locate(cards, Move.SPLIT in legal), up), frozenset(legal)].add(
                    up_chance * chance,
                    running * DECK_SIZE / best.pile.left(hand),
                    {move: best.gain(move, hand) for move in legal},
                )
                if Move.SPLIT in legal:  # pricing a split is slow, so let other work run
                    yield (number + 1) / len(UPS)
        best.pile.free_memory()
    return PricedShoe(gain, square - gain**2, decisions, _insurance(shoe, count * rules.decks))


def _insurance(shoe: Counts, running: float) -> Sums:
    unseen, sums = less(shoe, CARD[ACE]), Sums()
    ten = chance_of([TEN], unseen)
    gains = {Move.DECLINE: 0.0, Move.INSURE: ten - (1 - ten) / 2}
    sums.add(chance_of([ACE], shoe), (running + hi_lo([ACE])) * DECK_SIZE / sum(unseen), gains)
    return sums
