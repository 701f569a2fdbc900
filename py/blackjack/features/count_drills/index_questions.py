"""The drill for the indices: a hand, an up card and a true count close to the hand's index."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from blackjack.coaching.posed import cards_worth, from_full_shoe
from blackjack.counting import Index, Indices
from blackjack.odds.chart import Chart, locate
from blackjack.play.decision import Decision
from blackjack.rules import Move, Rules
from blackjack.rules.cards import ACE
from blackjack.rules.hand import count

_OFFSETS = (-3, -2, -1, -1, 0, 0, 1, 2)  # from the index: as many below it as not
_INSURANCE = (Move.INSURE, Move.DECLINE)


class IndexQuestion(NamedTuple):
    decision: Decision
    true_count: int
    asked: Index

    def accepts(self, answer: Move) -> bool:
        return answer is self.asked.move(self.true_count)


class IndexDrill:
    def __init__(self, rules: Rules, chart: Chart, indices: Indices, rng: Random) -> None:
        self._rules, self._chart, self._indices, self._rng = rules, chart, indices, rng
        insurance = Index("", "", ACE, indices.insurance, Move.DECLINE, Move.INSURE, 0)
        self._ranked = [insurance, *indices.plays]
        self._last: Index | None = None

    def ask(self, best: int | None) -> IndexQuestion:
        """A question on one of the `best` most valuable indices, but not on the last one again."""
        pool = [index for index in self._ranked[:best] if index != self._last]
        self._rng.shuffle(pool)
        question = next(filter(None, map(self.about, pool)))
        self._last = question.asked
        return question

    def about(self, index: Index) -> IndexQuestion | None:
        """Some indices need three cards: 16 cannot stand against a ten while it may surrender."""
        for size in (2, 3):
            if hands := list(self._hands(index, size)):
                hand, legal = self._rng.choice(hands)
                counts = [index.index + offset for offset in _OFFSETS]
                counts = [each for each in counts if self._decides(index, hand, legal, each)]
                *cards, up = cards_worth((*self._rng.sample(hand, size), index.up), self._rng)
                decision = from_full_shoe(self._rules, cards, up, legal)
                return IndexQuestion(decision, self._rng.choice(counts), index)
        return None

    def _hands(self, index: Index, size: int) -> Iterator[tuple[tuple[int, ...], tuple[Move, ...]]]:
        """Each hand whose move changes at this index, with its legal moves."""
        insurance = Move.INSURE in index.moves
        for hand in combinations_with_replacement(range(1, 11), size):
            if count(hand)[0] >= 21:
                continue
            legal = _INSURANCE if insurance else self._legal(hand, index.up)
            in_row = insurance or locate(hand, Move.SPLIT in legal) == index.cell[:2]
            either_side = (index.index - 1, index.index)
            if in_row and all(self._decides(index, hand, legal, each) for each in either_side):
                yield hand, legal

    def _legal(self, hand: tuple[int, ...], up: int) -> tuple[Move, ...]:
        """An early surrender is offered with the other moves, to keep to one question."""
        moves = tuple(self._rules.moves(hand))
        if len(hand) == 2 and self._rules.may_surrender_early(up) and Move.SURRENDER not in moves:
            return (*moves, Move.SURRENDER)
        return moves

    def _decides(
        self, index: Index, hand: tuple[int, ...], legal: tuple[Move, ...], at: int
    ) -> bool:
        """Whether the move at this true count is the index's own, and not another index's."""
        return self._indices.move(self._chart.cells, hand, index.up, legal, at) is index.move(at)
