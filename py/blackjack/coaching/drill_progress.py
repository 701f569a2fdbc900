"""What a player has shown in the drill, and when each missed decision is due again."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Annotated, NamedTuple

from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import Between, Count, read_record, write_record
from blackjack.odds.chart import BY_LETTER, ROWS, UPS, Key, locate
from blackjack.play.decision import Decision
from blackjack.rules import BadInput, Card, Hand, Move, Rules
from blackjack.rules.reading import quote
from blackjack.saves.save import Save

INSURANCE = "insurance"
ANSWERS_BETWEEN = (3, 8)  # other questions after a miss, and after the first right answer
DAYS_BETWEEN = (1, 3, 7, 21)  # after the second right answer, and after each later one
_RIGHT_ANSWERS_TO_MEND = len(ANSWERS_BETWEEN)


def cell_name(place: Key) -> str:
    return " ".join(map(str, place))


PLACES = {
    cell_name(place): place
    for place in ((section, row, up) for section in ROWS for row in ROWS[section] for up in UPS)
}


def place_of(decision: Decision) -> Key:
    may_split = Move.SPLIT in decision.legal or decision.is_early_surrender
    return (*locate(decision.hand.values, may_split), decision.up.value)


def name_of(decision: Decision, *, by_cards_left: bool = False) -> str:
    """The key under which a decision is saved, such as "hard 16 10" or "hard 16 10: hit stand".

    The moves are named unless they are all of those that the chart's cell has.
    """
    name = INSURANCE if decision.is_insurance else cell_name(place_of(decision))
    if by_cards_left:
        return f"{name}: cards left"
    rules, up = decision.rules, decision.up.value
    is_first_move = len(decision.cards) == 2 and not rules.asks_surrender_first(up)
    has_every_move = is_first_move and {*decision.legal} == {
        *rules.moves(decision.hand.values, up=up)
    }
    if decision.is_insurance or has_every_move:
        return name
    return f"{name}: {' '.join(sorted(decision.legal))}"


def cell_in(name: str) -> str:
    """The cell, or insurance, that a decision's key belongs to."""
    return name.partition(":")[0]


class CardsLeft(NamedTuple):
    """A shoe whose remaining cards called for another move than the chart's."""

    rules: Rules
    unseen: tuple[Count, ...]  # aces, twos, … tens
    best: Move


class Miss(NamedTuple):
    """A decision as it was missed."""

    cards: tuple[Card, ...]
    up: Card
    hands: Annotated[int, Between(1, 4)]
    legal: tuple[Move, ...]
    made: Move
    cards_left: CardsLeft | None = None

    @classmethod
    def of(cls, decision: Decision, made: Move, best: Move | None = None) -> "Miss":
        """Give `best` only if the cards left overruled the chart."""
        cards_left = CardsLeft(decision.rules, decision.unseen, best) if best else None
        return cls(decision.cards, decision.up, decision.hands, decision.legal, made, cards_left)

    @property
    def cells(self) -> list[str]:
        """A pair has two: its own, and its total's."""
        rows = (locate(Hand(self.cards).values, may_split) for may_split in (True, False))
        return [cell_name((*row, self.up.value)) for row in rows]

    def check(self) -> None:
        if len(self.cards) < 2 or Hand(self.cards).bust:
            raise BadInput('"cards" must be a hand with a move to make')
        shoe = self.cards_left
        if shoe and (len(shoe.unseen) != 10 or shoe.best not in self.legal):
            raise BadInput('"cards_left" must hold ten counts of cards, and a legal move')


class Mark(NamedTuple):
    """What is known of one decision."""

    streak: Count  # right answers in a row
    learnt: Move | None = None  # what those answers were; other rules may call for another move
    missed: bool = False  # at any time
    due: Count = 0  # by the number of answers given or, once mastered, by the day's ordinal
    miss: Miss | None = None
    known_before: Move | None = None  # a right first answer, if one came before the first miss

    @property
    def mastered(self) -> bool:
        return self.streak >= (_RIGHT_ANSWERS_TO_MEND if self.missed else 1)

    def is_due(self, answers: int, today: date) -> bool:
        if not self.missed or self.streak >= _RIGHT_ANSWERS_TO_MEND + len(DAYS_BETWEEN):
            return False
        if not self.mastered:
            return self.due <= answers
        days_to_go = self.due - today.toordinal()
        # A wait that is longer than any gap was set while the device's clock was wrong.
        return not 0 < days_to_go <= max(DAYS_BETWEEN) + 1


class Progress(NamedTuple):
    marks: Mapping[str, Mark] = {}  # by `name_of` the decision
    answers: Count = 0

    def mark(self, name: str, right: Move) -> Mark | None:
        """What is known of a decision, unless it was learnt under rules with another answer."""
        mark = self.marks.get(name)
        return mark if mark and mark.learnt in (None, right) else None

    def after_mistake(self, decision: Decision, made: Move, best: Move | None = None) -> "Progress":
        """A mistake at a table is due at once. `best` is as for `Miss.of`."""
        name = name_of(decision, by_cards_left=best is not None)
        return self._with_miss(name, Miss.of(decision, made, best), due=self.answers)

    def after_wrong_answer(self, name: str, miss: Miss) -> "Progress":
        """The drill has just shown the right move, so other questions come first."""
        answered = self._replace(answers=self.answers + 1)
        return answered._with_miss(name, miss, due=answered.answers + ANSWERS_BETWEEN[0])

    def _with_miss(self, name: str, miss: Miss, due: int) -> "Progress":
        old = self.marks.get(name, Mark(0))
        known_before = old.known_before if old.missed else old.learnt
        mark = Mark(0, missed=True, due=due, miss=miss, known_before=known_before)
        return self._replace(marks={**self.marks, name: mark})

    def after_right_answer(self, name: str, move: Move, today: date) -> "Progress":
        """An answer that comes before its decision is due shows nothing new."""
        mark, answers = self.mark(name, move) or Mark(0), self.answers + 1
        if not mark.missed:
            mark = Mark(1, learnt=move)
        elif mark.is_due(self.answers, today):
            streak = mark.streak + 1
            mark = mark._replace(streak=streak, learnt=move, due=_next_due(streak, answers, today))
        return Progress({**self.marks, name: mark}, answers)

    def check(self) -> None:
        for name, mark in self.marks.items():
            if mark.miss and cell_in(name) not in (INSURANCE, *mark.miss.cells):
                raise BadInput(f"the cards that were missed in {quote(name)} are another cell's")


def _next_due(streak: int, answers: int, today: date) -> int:
    if streak < _RIGHT_ANSWERS_TO_MEND:
        return answers + ANSWERS_BETWEEN[streak]
    gaps_to_come = DAYS_BETWEEN[streak - _RIGHT_ANSWERS_TO_MEND :]
    return today.toordinal() + gaps_to_come[0] if gaps_to_come else 0


def _from_format_1(saved: JsonObject) -> dict[str, object]:
    """Format 1 held each cell's streak, with 0 for a miss, and the chart's code at the time."""
    cells, marks = saved.child("cells"), {}
    for name in cells.raw:
        streak, code = cells.child(name).whole("streak"), cells.child(name).text("code")
        marks[name] = Mark(streak, BY_LETTER.get(code[:1]), missed=not streak)
    return write_record(Progress(marks))


PROGRESS = Save(
    "drill",
    "the drill's progress",
    Progress,
    partial(read_record, Progress),
    write_record,
    [_from_format_1],
)
