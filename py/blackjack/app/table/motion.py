"""When each event is shown. The state changes at once, and the motion follows this timetable."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.rules import Move
from blackjack.rules.events import (
    CardDealt,
    Event,
    HandSettled,
    HoleCardTurned,
    Moved,
    RoundEnded,
    Seat,
)

_STAKES = (Move.DOUBLE, Move.SPLIT, Move.INSURE)
_BETWEEN_CARDS = 0.16  # seconds; the next card leaves before this one lands
_LONGEST_DEAL = 1.0  # seconds; a full table is dealt faster, so that your turn comes as soon


class Cue(NamedTuple):
    event: Event
    start: float  # seconds from now
    seconds: float


def cues(events: Sequence[Event], tempo: float) -> tuple[Cue, ...]:
    """The events in their order. `tempo` scales every time, so that 0 shows the end at once."""
    timed: list[Cue] = []
    start, cards = 0.0, sum(isinstance(event, CardDealt) for event in events)
    for event in events:
        match event:
            case CardDealt():
                seconds, next_in = 0.32, min(_BETWEEN_CARDS, _LONGEST_DEAL / cards)
            case HoleCardTurned():
                start, seconds, next_in = end_of(timed), 0.3, 0.3
            case Moved(Seat.PLAYER, move=move) if move in _STAKES:
                seconds, next_in = 0.26, 0.2
            case HandSettled() | RoundEnded():
                start, seconds, next_in = 0, 1.1, 0  # these come in a view of their own
            case _:
                seconds = next_in = 0
        timed.append(Cue(event, start, seconds * tempo))
        start += next_in * tempo
    return tuple(timed)


def end_of(timed: Sequence[Cue]) -> float:
    return max((cue.start + cue.seconds for cue in timed), default=0)


def before_settling(events: Sequence[Event]) -> list[Event]:
    """What must be seen before the result is."""
    shown = list(events)
    while shown and isinstance(shown[-1], HandSettled | RoundEnded):
        shown.pop()
    return shown
