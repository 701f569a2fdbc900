"""A table's running score."""

from typing import NamedTuple

from blackjack.formats.records import Count
from blackjack.rules import Result

POINTS = {Result.WIN: 1, Result.PUSH: 0, Result.LOSE: -1}


class Record(NamedTuple):
    wins: Count = 0
    losses: Count = 0
    pushes: Count = 0
    streak: int = 0  # wins in a row, or losses in a row as a negative number
    best_streak: Count = 0
    worst_streak: int = 0
    agent_score: int = 0
    sat_out: Count = 0  # rounds that were dealt to the other players only

    @property
    def rounds(self) -> int:
        """The rounds that you played."""
        return self.wins + self.losses + self.pushes

    def after(self, result: Result, agent_result: Result = Result.PUSH) -> "Record":
        """The record with one more round. A push leaves a streak as it is."""
        point = POINTS[result]
        streak = self.streak + point if self.streak * point >= 0 else point
        return self._replace(
            wins=self.wins + (result is Result.WIN),
            losses=self.losses + (result is Result.LOSE),
            pushes=self.pushes + (result is Result.PUSH),
            streak=streak,
            best_streak=max(self.best_streak, streak),
            worst_streak=min(self.worst_streak, streak),
            agent_score=self.agent_score + POINTS[agent_result],
        )
