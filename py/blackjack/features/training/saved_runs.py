"""The save that keeps the training page's list of agents over a reload."""

from functools import partial
from typing import Annotated, NamedTuple

from blackjack.formats.records import Between, Codec, read_record, write_record
from blackjack.learn import Policy
from blackjack.learn.training import Setup
from blackjack.rules import BadInput
from blackjack.saves.save import Save

MOST_RUNS = 6  # each has one of the six colours for curves

PolicyFile = Annotated[
    Policy, Codec(lambda saved, key: Policy.from_json(saved.child(key).raw), Policy.to_json)
]


class CurvePoint(NamedTuple):
    episodes: Annotated[int, Between(1)]
    regret: float


class TrainingRun(NamedTuple):
    setup: Setup
    colour: Annotated[int, Between(1, MOST_RUNS)]
    curve: tuple[CurvePoint, ...]
    policy: PolicyFile


class LoadedFile(NamedTuple):
    name: str
    policy: PolicyFile


class SavedRuns(NamedTuple):
    runs: tuple[TrainingRun, ...] = ()  # the oldest first
    loaded: LoadedFile | None = None

    def check(self) -> None:
        if len({run.colour for run in self.runs}) < len(self.runs):
            raise BadInput("two of its runs have the same colour")

    def colour_for(self, setup: Setup) -> int:
        """That of a run with the same setup, or else a free one, or else the oldest run's."""
        used = {run.setup: run.colour for run in self.runs}
        free = [colour for colour in range(1, MOST_RUNS + 1) if colour not in used.values()]
        return used.get(setup) or (free[0] if free else self.runs[0].colour)

    def with_run(self, new: TrainingRun) -> "SavedRuns":
        """Add a run, in place of any that has its colour."""
        return self._replace(runs=(*(run for run in self.runs if run.colour != new.colour), new))


SAVED_RUNS = Save(
    "training", "your training runs", SavedRuns, partial(read_record, SavedRuns), write_record
)
