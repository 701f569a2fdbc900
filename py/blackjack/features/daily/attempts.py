"""A player's one try at each day's hands: its score, the streak, and how it is saved."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from blackjack.coaching.judging import Judged, judge
from blackjack.coaching.reasons import preset_reasons
from blackjack.features.daily.hands import HANDS, RULES, parse_date, sitting_after
from blackjack.formats.json_reader import JsonObject, inside
from blackjack.formats.records import read_record, write_record
from blackjack.play.decision import Decision
from blackjack.rules import IllegalMove, Move, Phase
from blackjack.saves.save import Save

ONE_DAY = timedelta(1)


class JudgedMove(NamedTuple):
    decision: Decision
    made: Move
    judged: Judged

    @property
    def right(self) -> bool:
        return self.judged.right


class PlayedHand(NamedTuple):
    moves: tuple[JudgedMove, ...]
    over: bool  # nothing is left to decide

    @property
    def right(self) -> bool:
        return all(move.right for move in self.moves)


@lru_cache(maxsize=4 * HANDS)
def _replay(day: date, hand: int, moves: tuple[Move, ...]) -> PlayedHand:
    sitting, reasons = sitting_after(day, hand, moves), preset_reasons(RULES)
    judged = (JudgedMove(faced, made, judge(reasons, faced, made)) for faced, made in sitting.made)
    return PlayedHand(tuple(judged), over=sitting.round.phase is not Phase.PLAYER)


class Attempt(NamedTuple):
    day: date
    moves: tuple[tuple[Move, ...], ...] = ()  # for each hand begun
    finished: bool = False
    on_the_day: bool = False  # it was begun on its day, and has not run past the next

    @property
    def hands(self) -> list[PlayedHand]:
        return [_replay(self.day, hand, moves) for hand, moves in enumerate(self.moves)]

    @property
    def judged_moves(self) -> list[JudgedMove]:
        return [move for hand in self.hands for move in hand.moves]

    @property
    def is_possible(self) -> bool:
        """A save may have been edited. Only the day on show is checked, as a replay is slow."""
        if len(self.moves) > HANDS:
            return False
        try:
            over = [hand.over for hand in self.hands]
        except IllegalMove:
            return False
        return all(over[:-1]) and self.finished == (sum(over) == HANDS)

    def moves_in(self, hand: int) -> tuple[Move, ...]:
        return self.moves[hand] if hand < len(self.moves) else ()

    def can_count(self, *, dealt_on: date, today: date) -> bool:
        """Whether it counts for the streak. Begun on its day, it may run past midnight."""
        begun_on_the_day = self.on_the_day if self.moves else self.day in (dealt_on, today)
        return begun_on_the_day and (self.finished or today <= self.day + ONE_DAY)

    def after(self, hand: int, move: Move, *, counts: bool) -> "Attempt":
        moves = (*self.moves_in(hand), move)
        finished = hand == HANDS - 1 and _replay(self.day, hand, moves).over
        return Attempt(self.day, (*self.moves[:hand], moves), finished, on_the_day=counts)

    def to_share(self) -> str:
        """It names no card and no move."""
        marks = "".join("✓" if hand.right else "✗" for hand in self.hands)
        moves = self.judged_moves
        right = sum(move.right for move in moves)
        return f"Blackjack {self.day}: {right} of {len(moves)} decisions right {marks}"


def day_to_play(attempts: Mapping[date, Attempt], today: date) -> date:
    """Today, unless yesterday's hands were left half played and can still keep the streak."""
    yesterday = attempts.get(today - ONE_DAY)
    if yesterday and yesterday.on_the_day and not yesterday.finished and today not in attempts:
        return yesterday.day
    return today


def streak(attempts: Mapping[date, Attempt], today: date) -> int:
    """Days in a row that were finished in time. Today's hands may be still to come."""
    kept = {day for day, attempt in attempts.items() if attempt.finished and attempt.on_the_day}
    last = today if today in kept else today - ONE_DAY
    return next(days for days in count() if last - days * ONE_DAY not in kept)


def _read(saved: JsonObject) -> dict[date, Attempt]:
    """Any date is taken, since a device's clock may have been wrong when it was saved."""
    days, attempts = saved.child("days"), {}
    for name in days.raw:
        day = parse_date(name)
        with inside(name):
            attempts[day] = read_record(Attempt, days.child(name), day=day)
    return attempts


def _write(attempts: Mapping[date, Attempt]) -> dict[str, object]:
    days = {str(day): write_record(attempt, without=["day"]) for day, attempt in attempts.items()}
    return {"days": days}


ATTEMPTS: Save[dict[date, Attempt]] = Save("daily", "the daily hands", dict, _read, _write)
