"""What a player has shown in the drill, and when each missed decision is due again."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from blackjack.formats.json_reader import JsonObject, inside
from blackjack.odds.chart import BY_LETTER, ROWS, UPS, Key, locate
from blackjack.play.decision import Decision
from blackjack.rules import BadInput, Card, Hand, Move, parse_cards
from blackjack.rules.cards import notation
from blackjack.rules.reading import quote
from blackjack.saves.save import Save

INSURANCE = "insurance"
ANSWERS_BETWEEN = (3, 8)  # after a miss, and after the first right answer
DAYS_BETWEEN = (1, 3, 7, 21)  # after the second, which masters it, and after each later one
_MENDED = len(ANSWERS_BETWEEN)


def cell_name(place: Key) -> str:
    return " ".join(map(str, place))


PLACES = {
    cell_name(place): place
    for place in ((section, row, up) for section in ROWS for row in ROWS[section] for up in UPS)
}


def place_of(decision: Decision) -> Key:
    may_split = Move.SPLIT in decision.legal or decision.is_early_surrender
    return (*locate(decision.hand.values, may_split), decision.up.value)


def name_of(decision: Decision) -> str:
    """Its cell's name, and its moves unless they are all of those that the cell prices."""
    if decision.is_insurance:
        return INSURANCE
    name, rules, up = cell_name(place_of(decision)), decision.rules, decision.up.value
    whole = len(decision.cards) == 2 and not rules.asks_surrender_first(up)
    if whole and {*decision.legal} == {*rules.moves(decision.hand.values, up=up)}:
        return name
    return f"{name}: {' '.join(sorted(decision.legal))}"


class Miss(NamedTuple):
    """A decision as it was missed."""

    cards: tuple[Card, ...]
    up: Card
    hands: int
    legal: tuple[Move, ...]
    made: Move

    @property
    def cells(self) -> list[str]:
        """A pair has two: its own, and its total's."""
        rows = (locate(Hand(self.cards).values, may_split) for may_split in (True, False))
        return [cell_name((*row, self.up.value)) for row in rows]

    def to_json(self) -> object:
        return self._asdict() | {"cards": notation(self.cards), "up": str(self.up)}

    @classmethod
    def from_json(cls, saved: JsonObject) -> "Miss":
        cards = parse_cards(saved.text("cards"))
        if len(cards) < 2 or Hand(cards).total > 21:
            raise saved.wrong("cards", "a hand with a move to make")
        up, legal = Card.parse(saved.text("up")), tuple(saved.choices("legal", tuple(Move)))
        return cls(cards, up, saved.whole("hands", 1, 4), legal, saved.choice("made", tuple(Move)))


class Mark(NamedTuple):
    streak: int  # right answers in a row
    learnt: Move | None = None  # what they were; other rules may call for another move
    missed: bool = False  # ever
    due: int = 0  # by the number of answers given or, once mastered, by the day's ordinal
    miss: Miss | None = None

    @property
    def mastered(self) -> bool:
        return self.streak >= (_MENDED if self.missed else 1)

    def is_due(self, answers: int, today: date) -> bool:
        if not self.missed or self.streak >= _MENDED + len(DAYS_BETWEEN):
            return False
        return self.due <= (today.toordinal() if self.mastered else answers)

    def to_json(self) -> object:
        fields = self._asdict() | {"miss": self.miss and self.miss.to_json()}
        return {name: value for name, value in fields.items() if value or name == "streak"}

    @classmethod
    def from_json(cls, saved: JsonObject) -> "Mark":
        return cls(
            saved.whole("streak"),
            saved.choice("learnt", tuple(Move)) if saved.has("learnt") else None,
            saved.has("missed") and saved.flag("missed"),
            saved.whole("due") if saved.has("due") else 0,
            Miss.from_json(saved.child("miss")) if saved.has("miss") else None,
        )


class Progress(NamedTuple):
    marks: Mapping[str, Mark] = {}  # by `name_of` the decision
    answers: int = 0

    def mark(self, name: str, right: Move) -> Mark | None:
        """What is known of a decision, unless it was learnt under rules with another answer."""
        mark = self.marks.get(name)
        return mark if mark and mark.learnt in (None, right) else None

    def after_miss(self, decision: Decision, made: Move, name: str = "") -> "Progress":
        """A miss at a table is due at once. One in the drill, which gives its `name`, waits."""
        miss = Miss(decision.cards, decision.up, decision.hands, decision.legal, made)
        answers = self.answers + bool(name)
        mark = Mark(0, None, True, answers + ANSWERS_BETWEEN[0] * bool(name), miss)
        return Progress({**self.marks, name or name_of(decision): mark}, answers)

    def after_right(self, name: str, move: Move, today: date) -> "Progress":
        mark, answers = self.mark(name, move) or Mark(0), self.answers + 1
        if not mark.mastered or mark.is_due(answers, today):
            mark = mark._replace(streak=mark.streak + 1, learnt=move)
            if mark.missed:
                mark = mark._replace(due=_next_due(mark.streak, answers, today))
        return Progress({**self.marks, name: mark}, answers)

    def to_json(self) -> dict[str, object]:
        marks = {name: mark.to_json() for name, mark in self.marks.items()}
        return {"answers": self.answers, "marks": marks}

    @classmethod
    def from_json(cls, saved: JsonObject) -> "Progress":
        marks, found = saved.child("marks"), {}
        for name in marks.raw:
            with inside(quote(name)):
                mark = found[name] = Mark.from_json(marks.child(name))
                if mark.miss and name.partition(":")[0] not in (INSURANCE, *mark.miss.cells):
                    raise BadInput("the cards that were missed belong to another cell")
        return cls(found, saved.whole("answers"))


def _next_due(streak: int, answers: int, today: date) -> int:
    if streak < _MENDED:
        return answers + ANSWERS_BETWEEN[streak]
    later = DAYS_BETWEEN[streak - _MENDED :]
    return today.toordinal() + later[0] if later else 0


def _from_format_1(saved: JsonObject) -> dict[str, object]:
    """Format 1 held each cell's streak, with 0 for a miss, and the chart's code at the time."""
    cells, marks = saved.child("cells"), {}
    for name in cells.raw:
        streak, code = cells.child(name).whole("streak"), cells.child(name).text("code")
        marks[name] = Mark(streak, BY_LETTER.get(code[:1]), missed=not streak)
    return Progress(marks).to_json()


PROGRESS = Save(
    "drill",
    "the drill's progress",
    Progress,
    Progress.from_json,
    Progress.to_json,
    [_from_format_1],
)
