"""The drill's choice of question: what is due, and else what would cost this player most.

A cell beside one with another move is asked by itself. The others are obvious: all that share a
rule of thumb and a move are mastered together, by the closest call among them.
"""

from collections import defaultdict
from datetime import date
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from blackjack.coaching.drill_progress import INSURANCE, PLACES, Mark, Miss, Progress, cell_name
from blackjack.coaching.frequency import CHANCES, frequency
from blackjack.coaching.posed import cards_worth
from blackjack.coaching.reasons import Reasons, example_hand
from blackjack.coaching.rules_of_thumb import rule_for
from blackjack.odds.chart import UPS, Key, locate
from blackjack.play.decision import Decision
from blackjack.rules import Move
from blackjack.rules.cards import ACE, TEN
from blackjack.rules.hand import count

ALL, MISTAKES = "all", "mistakes"  # or else a section of the chart
_HIT_OR_STAND = (Move.HIT, Move.STAND)
_INSURING_COSTS = CHANCES[ACE] * (1 - 3 * CHANCES[TEN]) / 2


class Topic(NamedTuple):
    """Something to ask: a cell, insurance, or a decision that was missed with fewer moves."""

    name: str
    place: Key | None
    right: Move
    cost: float  # of always getting it wrong, in bets a round

    @property
    def is_later(self) -> bool:
        """Whether it is such a missed decision, and so no first hand."""
        return ":" in self.name

    def is_in(self, kind: str) -> bool:
        return kind in (ALL, MISTAKES) or (self.place is not None and self.place[0] == kind)


class Question(NamedTuple):
    name: str
    decision: Decision
    right: Move


class MasteryReport(NamedTuple):
    """Where a player stands with one chart."""

    mastered: list[Topic]
    missed: list[Topic]  # and not mastered since
    unproved: list[list[Topic]]  # an answer to a list's first would master the whole list
    due: list[Topic]

    @property
    def mastered_cells(self) -> set[Key | None]:
        """A cell waits for any decision in it that was missed."""
        mastered = {topic.place for topic in self.mastered if topic.name in PLACES}
        return mastered - {topic.place for topic in self.missed}

    @property
    def mistakes(self) -> list[Topic]:
        """Those to mend, and those mended before that are due for another look."""
        return list(dict.fromkeys(self.missed + self.due))


class Drill:
    def __init__(self, reasons: Reasons) -> None:
        self.reasons, self._chart = reasons, reasons.chart
        self._frequency = frequency(self._chart)
        self._hands: dict[tuple[str, str], list[tuple[int, ...]]] = defaultdict(list)
        for hand in combinations_with_replacement(CHANCES, 2):
            if count(hand)[0] < 21:
                self._hands[locate(hand, Move.SPLIT in self._chart.rules.moves(hand))].append(hand)
        self._insurance = Topic(INSURANCE, None, Move.DECLINE, _INSURING_COSTS)
        self._groups = [*self._group_cells(), [self._insurance]]
        self.topics = {topic.name: topic for group in self._groups for topic in group}

    def report(self, progress: Progress, today: date) -> MasteryReport:
        found = MasteryReport([], [], [], [])
        for group in [*self._groups, *([topic] for topic in self._extras(progress))]:
            marks = [(topic, progress.mark(topic.name, topic.right)) for topic in group]
            unseen = [topic for topic, mark in marks if not mark]
            if any(mark and not mark.missed for _, mark in marks):
                found.mastered.extend(unseen)
            elif unseen:
                found.unproved.append(unseen)
            for topic, mark in marks:
                if mark:
                    topic = self._topic(topic.name, mark) or topic if mark.missed else topic
                    (found.mastered if mark.mastered else found.missed).append(topic)
                    if mark.is_due(progress.answers, today):
                        found.due.append(topic)
        return found

    def ask(
        self, kind: str, progress: Progress, today: date, rng: Random, last: str = ""
    ) -> Question | None:
        """The next question, which differs from the `last` if it can. Mistakes can run out."""
        report = self.report(progress, today)
        if kind == MISTAKES:
            pools = [report.due, report.missed]
        else:
            # With nothing new to ask, known cells fill the gap until a missed one is due.
            new = [group[0]._replace(cost=cost_of(group)) for group in report.unproved]
            pools = [report.due, new, [group[0] for group in self._groups]]
        pools = [[topic for topic in pool if topic.is_in(kind)] for pool in pools]
        others = [[topic for topic in pool if topic.name != last] for pool in pools]
        pool = next(filter(None, others + pools), None)
        if pool is None:
            return None
        topic = rng.choices(pool, [topic.cost + 1e-9 for topic in pool])[0]
        decision = self._deal(topic, progress.mark(topic.name, topic.right), rng)
        return Question(topic.name, decision, topic.right)

    def _group_cells(self) -> list[list[Topic]]:
        cells = self._chart.cells
        groups: dict[object, list[Key]] = defaultdict(list)
        for row in self._hands:
            moves = [cells[*row, up].move(tuple(Move)) for up in UPS]
            for column, (up, move) in enumerate(zip(UPS, moves, strict=True)):
                place = (*row, up)
                obvious = len(set(moves[max(column - 1, 0) : column + 2])) == 1
                rule = rule_for(self.reasons.rules, place, move)
                groups[(rule.hands, row[0], move) if obvious else place].append(place)

        def margin(place: Key) -> float:
            *_, second, best = sorted(cells[place].values.values())
            return best - second

        names = [map(cell_name, sorted(group, key=margin)) for group in groups.values()]
        return [list(filter(None, map(self._topic, group))) for group in names]

    def _extras(self, progress: Progress) -> list[Topic]:
        """Missed decisions that are no first hand."""
        marks = [(name, mark) for name, mark in progress.marks.items() if name not in self.topics]
        return list(filter(None, (self._topic(name, mark) for name, mark in marks if mark.missed)))

    def _topic(self, name: str, mark: Mark | None = None) -> Topic | None:
        """Priced by the player's own wrong move, if there was one, or else by the next best."""
        cell, later, _ = name.partition(":")
        place, miss = PLACES.get(cell), mark.miss if mark else None
        if place is None:
            return None
        values = self._chart.cells[place].values
        if later and miss:
            values = self._values(place, miss)
        if len(values) < 2:
            return None  # these rules leave no choice
        right, second, *_ = sorted(values, key=values.__getitem__, reverse=True)
        wrong = miss.made if miss and miss.made in values and miss.made is not right else second
        dealt, drawn = self._frequency.dealt[place], self._frequency.drawn[place]
        times = (drawn or dealt) if later else dealt + drawn * ({right, wrong} <= {*_HIT_OR_STAND})
        return Topic(name, place, right, times * (values[right] - values[wrong]))

    def _values(self, place: Key, miss: Miss) -> dict[Move, float]:
        """Of the moves that were legal then, and that these rules allow."""
        values = self._chart.cells[place].values
        # To decline an early surrender is to play on as well as can be.
        playing_on = max(value for move, value in values.items() if move is not Move.SURRENDER)
        values = values | {Move.DECLINE: playing_on}
        allowed = values.keys() & self._allowed(miss)
        return {move: values[move] for move in miss.legal if move in allowed}

    def _allowed(self, miss: Miss) -> set[Move]:
        """Nothing, if these rules never pose the decision: it waits for rules that do."""
        rules, up = self._chart.rules, miss.up.value
        asks_first = rules.asks_surrender_first(up)
        if Move.DECLINE in miss.legal:
            return {Move.SURRENDER, Move.DECLINE} if asks_first else set()
        if miss.hands > rules.max_hands:
            return set()
        moves = set(rules.moves([card.value for card in miss.cards], miss.hands, up))
        return moves - {Move.SURRENDER} if asks_first else moves  # the chart prices the early one

    def _deal(self, topic: Topic, mark: Mark | None, rng: Random) -> Decision:
        rules, place, miss = self._chart.rules, topic.place, mark.miss if mark else None
        if place is None:
            legal: tuple[Move, ...] = (Move.INSURE, Move.DECLINE)
        elif miss and topic.is_later:
            legal = tuple(self._values(place, miss))
        else:
            legal = tuple(self._chart.cells[place].values)
        if miss and mark and (not mark.streak or topic.is_later):
            hands = miss.hands if {*legal} <= self._allowed(miss) else 1
            return Decision(rules, miss.cards, miss.up, (), hands, legal)
        row = place[:2] if place else rng.choice(list(self._hands))
        hand = rng.choice(self._hands.get(row) or [example_hand((*row, ACE))])
        *cards, up = cards_worth((*rng.sample(hand, len(hand)), place[2] if place else ACE), rng)
        return Decision(rules, tuple(cards), up, (), 1, legal)


def cost_of(topics: list[Topic]) -> float:
    return sum(topic.cost for topic in topics)
