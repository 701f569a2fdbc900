"""The player's run of right moves at the Casino table, and the best run so far."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from blackjack.formats.records import Count, read_record, write_record
from blackjack.saves.save import Save


class RightMoves(NamedTuple):
    run: Count = 0
    best: Count = 0
    rounds: Count = 0  # how many of the history's rounds have been counted

    def after(self, marks: Iterable[bool | None]) -> "RightMoves":
        """Each mark says whether a move was right. Counting stops at one that is not graded yet."""
        run, best = self.run, self.best
        for right in marks:
            if right is None:
                break
            run = run + 1 if right else 0
            best = max(best, run)
        return self._replace(run=run, best=best)


RIGHT_MOVES = Save(
    "run",
    "Casino's history",
    RightMoves,
    partial(read_record, RightMoves),
    write_record,
    follows="casino",
)
