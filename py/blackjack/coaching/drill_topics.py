"""Everything that the drill can ask under one chart, and what each decision costs to get wrong.

A cell beside one with another move is a group by itself. The other cells are obvious: those that
share a rule of thumb and a move form a group, and the closest call among them stands for it.
"""

from collections import defaultdict
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from blackjack.coaching import posed
from blackjack.coaching.drill_progress import INSURANCE, PLACES, Mark, Miss, cell_in, cell_name
from blackjack.coaching.frequency import CHANCES, frequency
from blackjack.coaching.reasons import Reasons, example_hand
from blackjack.coaching.rules_of_thumb import rule_for
from blackjack.odds.chart import UPS, Key, chart_key, locate
from blackjack.play.decision import Decision
from blackjack.rules import Move
from blackjack.rules.cards import ACE, TEN
from blackjack.rules.hand import count

_HIT_OR_STAND = {Move.HIT, Move.STAND}
_COST_OF_INSURING = CHANCES[ACE] * (1 - 3 * CHANCES[TEN]) / 2


class Topic(NamedTuple):
    """Something to ask: a cell, insurance, or a decision that is asked just as it was missed."""

    name: str
    place: Key | None  # its cell, unless the chart has no say in it
    right: Move
    cost: float  # of always getting it wrong, in bets a round

    @property
    def is_first_hand(self) -> bool:
        """Whether it is one of the chart's own decisions, which every player is asked."""
        return self.name == cell_in(self.name)


class Topics:
    def __init__(self, reasons: Reasons) -> None:
        self._reasons, self._chart, self._rules = reasons, reasons.chart, reasons.chart.rules
        self._frequency = frequency(self._chart)
        self._hands_in_row: dict[tuple[str, str], list[tuple[int, ...]]] = defaultdict(list)
        for hand in combinations_with_replacement(CHANCES, 2):
            if count(hand)[0] < 21:
                self._hands_in_row[locate(hand, Move.SPLIT in self._rules.moves(hand))].append(hand)
        insurance = Topic(INSURANCE, None, Move.DECLINE, _COST_OF_INSURING)
        self.groups = [*self._group_cells(), [insurance]]  # the closest call is first in each
        self.names = {topic.name for group in self.groups for topic in group}

    def _group_cells(self) -> list[list[Topic]]:
        cells = self._chart.cells
        groups: dict[object, list[Key]] = defaultdict(list)
        for row in self._hands_in_row:
            moves = [cells[*row, up].move(tuple(Move)) for up in UPS]
            for column, (up, move) in enumerate(zip(UPS, moves, strict=True)):
                place = (*row, up)
                obvious = len(set(moves[max(column - 1, 0) : column + 2])) == 1
                rule = rule_for(self._reasons.rules, place, move)
                groups[(rule.hands, row[0], move) if obvious else place].append(place)

        def margin(place: Key) -> float:
            *_, second, best = sorted(cells[place].values.values())
            return best - second

        names = [map(cell_name, sorted(group, key=margin)) for group in groups.values()]
        return [list(filter(None, map(self.topic, group))) for group in names]

    def topic(self, name: str, miss: Miss | None = None) -> Topic | None:
        """None if these rules never pose the decision, or leave no choice in it.

        Its cost is that of the player's own wrong move, if there was one, or else of the next best.
        """
        if miss and (shoe := miss.cards_left):
            same_rules = chart_key(shoe.rules) == chart_key(self._rules)
            return Topic(name, None, shoe.best, cost=0) if same_rules else None
        place, is_first_hand = PLACES.get(cell_in(name)), name in PLACES
        if place is None:
            return None
        values = self._chart.cells[place].values
        if miss and not is_first_hand:
            values = self._values_as_missed(place, miss)
        if len(values) < 2:
            return None
        right, second, *_ = sorted(values, key=values.__getitem__, reverse=True)
        wrong = miss.made if miss and miss.made in values and miss.made is not right else second
        dealt, drawn = self._frequency.dealt[place], self._frequency.drawn[place]
        if not is_first_hand:
            times = drawn or dealt
        else:  # a hand that has drawn a card can only hit or stand
            times = dealt + drawn if {right, wrong} == _HIT_OR_STAND else dealt
        return Topic(name, place, right, times * (values[right] - values[wrong]))

    def _values_as_missed(self, place: Key, miss: Miss) -> dict[Move, float]:
        """The values of the moves that were legal then, and that these rules allow."""
        values = self._chart.cells[place].values
        # To decline an early surrender is to play on as well as can be.
        playing_on = max(value for move, value in values.items() if move is not Move.SURRENDER)
        values = values | {Move.DECLINE: playing_on}
        allowed = values.keys() & self._allowed_moves(miss)
        return {move: values[move] for move in miss.legal if move in allowed}

    def _allowed_moves(self, miss: Miss) -> set[Move]:
        rules, up = self._rules, miss.up.value
        asks_first = rules.asks_surrender_first(up)
        if Move.DECLINE in miss.legal:
            return {Move.SURRENDER, Move.DECLINE} if asks_first else set()
        shoe_holds_them = min(posed.unseen_after(rules, (*miss.cards, miss.up))) >= 0
        if miss.hands > rules.max_hands or not shoe_holds_them:
            return set()
        moves = set(rules.moves([card.value for card in miss.cards], miss.hands, up))
        return moves - {Move.SURRENDER} if asks_first else moves  # the chart prices the early one

    def deal(self, topic: Topic, mark: Mark | None, rng: Random) -> Decision:
        """Cards for a topic. A missed cell comes back once as it was, and then with new cards."""
        rules, place, miss = self._rules, topic.place, mark.miss if mark else None
        if miss and miss.cards_left:
            unseen = miss.cards_left.unseen
            return Decision(rules, miss.cards, miss.up, unseen, miss.hands, miss.legal)
        legal = self._legal_moves(topic, miss)
        if miss and mark and not (mark.streak and topic.is_first_hand):
            hands = miss.hands if {*legal} <= self._allowed_moves(miss) else 1
            return posed.from_full_shoe(rules, miss.cards, miss.up, legal, hands)
        row = place[:2] if place else rng.choice(list(self._hands_in_row))
        hand = rng.choice(self._hands_in_row.get(row) or [example_hand((*row, ACE))])
        values = (*rng.sample(hand, len(hand)), place[2] if place else ACE)
        *cards, up = posed.cards_worth(values, rng)
        return posed.from_full_shoe(rules, cards, up, legal)

    def _legal_moves(self, topic: Topic, miss: Miss | None) -> tuple[Move, ...]:
        if topic.place is None:
            return Move.INSURE, Move.DECLINE
        if miss and not topic.is_first_hand:
            return tuple(self._values_as_missed(topic.place, miss))
        return tuple(self._chart.cells[topic.place].values)


def cost_of(topics: list[Topic]) -> float:
    return sum(topic.cost for topic in topics)
