"""Today's hands: ten deals that follow from the date alone, and a player's moves on them.

A day must never change, so neither the engine nor a chart has a say in what is dealt: only the
lists below, which a test pins.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from functools import lru_cache
from itertools import count
from random import Random
from typing import NamedTuple, TypeVar

from blackjack.coaching.reasons import Reason, preset_reasons
from blackjack.formats.json_reader import JsonObject, inside
from blackjack.play.decision import Decision
from blackjack.play.sitting import Sitting
from blackjack.rules import CASINO, BadInput, Card, IllegalMove, Move, Phase, Rules
from blackjack.rules.cards import ACE, DECK, RANKS, TEN
from blackjack.rules.reading import quote
from blackjack.saves.save import Save

T = TypeVar("T")

HANDS = 10
FIRST_YEAR = 2000
RULES = Rules(decks=6, soft17="hit", double="any", das=True, max_hands=4, surrender=True)

# How many hands of a kind a day has, and the close or surprising ones: two cards, then up cards.
_KINDS = (
    (2, "T2:2346 93:234 84:23 75:34 T3:23 94:23 T4:27 T5:78 T6:278 97:78"),  # hard 12 to 16
    (1, "T4:TA T5:9TA 96:9T T6:9TA 97:9T T7:TA"),  # to surrender, or not quite
    (2, "53:56 54:237 63:236 72:37 64:9TA 73:9T 65:TA 74:9TA 83:TA"),  # to double, or not quite
    (3, "A2:456 A3:45 A4:346 A5:345 A6:2367 A7:236789TA A8:56 A9:6"),
    (2, "22:2378 33:2378 44:456 55:69T 66:267 77:278 88:9TA 99:26789T TT:56 AA:TA"),
)
_POINTS = 150  # more than four hands and the dealer can draw


@lru_cache(maxsize=2)
def deals(day: date) -> tuple[tuple[Card, ...], ...]:
    """Each hand has cards of its own, in the order dealt, so no move changes a later hand."""
    rng = Random(day.toordinal())
    openings = []
    for number, kind in _KINDS:
        asked = set[tuple[int, str]]()  # 10,2 and 8,4 against a 3 would be one question twice
        for hand, ups in _shuffle([spot.split(":") for spot in kind.split()], rng)[:number]:
            first, second = _shuffle(hand, rng)
            total = _value(first) + _value(second)
            up = min(_shuffle(ups, rng), key=lambda up: (total, up) in asked)
            asked.add((total, up))
            openings.append(first + up + second)
    return tuple(_stack(opening, rng) for opening in _shuffle(openings, rng))


def _value(rank: str) -> int:
    return RANKS.index(rank) + 1


def _shuffle(items: Iterable[T], rng: Random) -> list[T]:
    # Of Random's methods, only random() is sure to stay the same in every Python.
    return sorted(items, key=lambda _: rng.random())


def _stack(opening: str, rng: Random) -> tuple[Card, ...]:
    deck, cards = _shuffle(DECK, rng), list[Card]()

    def take(*values: int) -> None:
        cards.append(next(card for card in deck if card.value in values and card not in cards))

    for rank in opening:
        take(_value(rank))
    # A dealer's natural would leave nothing to decide.
    take(*(value for value in range(1, 11) if {value, cards[1].value} != {ACE, TEN}))
    while sum(card.value for card in cards) < _POINTS:
        take(*range(1, 11))
    return tuple(cards)


def sitting_after(day: date, hand: int, moves: Sequence[Move]) -> Sitting:
    """One of the day's hands, dealt and then played so far. The dealer has yet to move."""
    sitting = Sitting(CASINO.with_rules(RULES), seed=0, stacks=[deals(day)[hand]])
    sitting.deal()
    for move in moves:
        sitting.play(move)
    return sitting


class Graded(NamedTuple):
    decision: Decision
    made: Move
    reason: Reason

    @property
    def right(self) -> bool:
        return self.made is self.reason.move


class Played(NamedTuple):
    moves: tuple[Graded, ...]
    over: bool  # nothing is left to decide

    @property
    def right(self) -> bool:
        return all(move.right for move in self.moves)


@lru_cache(maxsize=4 * HANDS)
def played(day: date, hand: int, moves: tuple[Move, ...]) -> Played:
    sitting, reasons = sitting_after(day, hand, moves), preset_reasons(RULES)
    graded = (
        Graded(faced, made, reasons.for_decision(faced, made)) for faced, made in sitting.made
    )
    return Played(tuple(graded), sitting.round.phase is not Phase.PLAYER)


class Attempt(NamedTuple):
    """A player's one try at a day."""

    day: date
    moves: tuple[tuple[Move, ...], ...] = ()  # for each hand begun
    finished: bool = False
    on_the_day: bool = False

    @property
    def hands(self) -> list[Played]:
        return [played(self.day, hand, moves) for hand, moves in enumerate(self.moves)]

    @property
    def graded(self) -> list[Graded]:
        return [move for hand in self.hands for move in hand.moves]

    @property
    def is_possible(self) -> bool:
        """A save may have been edited. Replaying every day of it at each visit would be slow."""
        try:
            over = [hand.over for hand in self.hands]
        except IllegalMove:
            return False
        return all(over[:-1]) and self.finished == (sum(over) == HANDS)

    def moves_in(self, hand: int) -> tuple[Move, ...]:
        return self.moves[hand] if hand < len(self.moves) else ()

    def after(self, hand: int, move: Move, today: date) -> "Attempt":
        moves = (*self.moves_in(hand), move)
        finished = hand == HANDS - 1 and played(self.day, hand, moves).over
        # Begun on the day, it may run past midnight.
        late = (today - self.day).days
        in_time = self.on_the_day and late <= 1 if self.moves else late == 0
        return Attempt(self.day, (*self.moves[:hand], moves), finished, in_time)

    def to_share(self) -> str:
        """It names no card and no move."""
        marks = "".join("✓" if hand.right else "✗" for hand in self.hands)
        right = sum(move.right for move in self.graded)
        return f"Blackjack {self.day}: {right} of {len(self.graded)} decisions right {marks}"


def streak(attempts: Mapping[date, Attempt], today: date) -> int:
    """Days in a row that were finished on the day. Today may be still to come."""
    kept = {day for day, attempt in attempts.items() if attempt.finished and attempt.on_the_day}
    last = today if today in kept else today - timedelta(1)
    return next(days for days in count() if last - timedelta(days) not in kept)


def read_day(text: str) -> date:
    try:
        year, month, day = map(int, text.split("-"))
        if year >= FIRST_YEAR:
            return date(year, month, day)
    except (ValueError, OverflowError):
        pass
    raise BadInput(
        f"day must be a date from {FIRST_YEAR} on, such as 2027-01-31, not {quote(text)}"
    )


def _read(saved: JsonObject) -> dict[date, Attempt]:
    days, attempts = saved.child("days"), {}
    for name in days.raw:
        day, entry = read_day(name), days.child(name)
        with inside(name):
            hands = [JsonObject({"moves": moves}) for moves in entry.items("moves")[:HANDS]]
            moves = tuple(tuple(hand.choices("moves", tuple(Move))) for hand in hands)
            attempts[day] = Attempt(day, moves, entry.flag("finished"), entry.flag("on_the_day"))
    return attempts


def _write(attempts: Mapping[date, Attempt]) -> dict[str, object]:
    days = {
        str(day): {"moves": moves, "finished": finished, "on_the_day": on_the_day}
        for day, moves, finished, on_the_day in attempts.values()
    }
    return {"days": days}


ATTEMPTS: Save[dict[date, Attempt]] = Save("daily", "the daily hands", dict, _read, _write)
