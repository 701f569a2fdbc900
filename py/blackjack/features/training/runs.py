"""The agents on the training page: which there are, which is on show, and the one in training."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from blackjack.app.panel import Panel
from blackjack.app.services.jobs import Job
from blackjack.app.services.opponents import Opponents
from blackjack.features.training.saved_runs import (
    SAVED_RUNS,
    CurvePoint,
    LoadedFile,
    SavedRuns,
    TrainingRun,
)
from blackjack.formats.records import write_record
from blackjack.learn import Learner, Policy, evaluate, shipped_policy
from blackjack.learn.training import Setup, training, unpacked


class Origin(Enum):
    """Where an agent in the list comes from."""

    IN_TRAINING = auto()
    TRAINED = auto()
    LOADED = auto()
    LATEST = auto()  # it still plays at Duel, though its run or file has left the list
    SAVED = auto()
    BEST = auto()


class ListedAgent(NamedTuple):
    origin: Origin
    policy: Policy
    regret: float | None  # None until its training is first graded
    run: TrainingRun | None = None
    file_name: str = ""

    @property
    def id(self) -> str:
        """A run has the same id in training and after it."""
        return f"run-{self.run.colour}" if self.run else self.origin.name.lower()


class Finished(NamedTuple):
    episodes: int


class Cancelled(NamedTuple):
    episodes: int


class Failed(NamedTuple):
    cause: str


Outcome = Finished | Cancelled | Failed


@dataclass
class Training:
    run: TrainingRun  # as far as it has got
    job: Job
    shown_before: str  # an agent's id
    episodes: int = 0


class Runs:
    def __init__(self, page: Panel) -> None:
        self._page, self._store = page, page.visit.store
        self._opponents = page.visit.use(Opponents)
        self._regrets: dict[Origin, tuple[Policy, float]] = {}
        self.training: Training | None = None
        self.outcome: Outcome | None = None  # of the last training
        self.chosen_id = ""

    @property
    def saved(self) -> SavedRuns:
        return self._store.get(SAVED_RUNS)

    @property
    def runs(self) -> tuple[TrainingRun, ...]:
        """The finished runs and, last, any that is in training."""
        return (self.saved.with_run(self.training.run) if self.training else self.saved).runs

    @property
    def listed(self) -> list[ListedAgent]:
        agents = [self._trained(run) for run in self.runs]
        if loaded := self.saved.loaded:
            agents.append(self._ready_made(Origin.LOADED, loaded.policy, loaded.name))
        own = {Origin.LATEST: self._opponents.latest, Origin.SAVED: self._opponents.saved}
        for origin, policy in own.items():
            if policy and all(agent.policy != policy for agent in agents):
                agents.append(self._ready_made(origin, policy))
        return [*agents, self._ready_made(Origin.BEST, shipped_policy())]

    @property
    def shown(self) -> ListedAgent:
        """The one that is ticked. Until the player ticks one, it is their agent at Duel."""
        agents, own = self.listed, self._opponents.own
        chosen = [agent for agent in agents if agent.id == self.chosen_id]
        return (chosen or [agent for agent in agents if agent.policy == own] or agents)[0]

    def choose_run_with(self, setup: Setup) -> None:
        for run in self.runs:
            if run.setup == setup:
                self.chosen_id = self._trained(run).id

    def start(self, setup: Setup) -> None:
        untrained = Learner(**setup.learner_options).policy()
        run = TrainingRun(setup, self.saved.colour_for(setup), (), untrained)
        job = self._page.visit.jobs.start(
            training,
            write_record(setup),
            progress=self._on_progress,
            done=self._on_done,
            failed=self._on_failure,
        )
        self.training = Training(run, job, shown_before=self.shown.id)
        self.chosen_id, self.outcome = self._trained(run).id, None

    def cancel(self) -> None:
        """Put everything back as it was before the training."""
        if now := self.training:
            if self.shown.origin is Origin.IN_TRAINING:
                self.chosen_id = now.shown_before
            now.job.cancel()
            self.training, self.outcome = None, Cancelled(now.episodes)

    def clear(self) -> None:
        self._store.write(SAVED_RUNS.name, None)
        self.start_afresh()

    def start_afresh(self) -> None:
        self.cancel()
        self.chosen_id, self.outcome = "", None

    def load(self, file: LoadedFile) -> None:
        self._opponents.seat(file.policy)
        self._store.put(SAVED_RUNS, self.saved._replace(loaded=file))
        self.chosen_id, self.outcome = self._ready_made(Origin.LOADED, file.policy).id, None

    def curves_csv(self) -> str:
        lines = ["run,method,epsilon,alpha,seed,episodes,regret"]
        for number, run in enumerate(self.runs, 1):
            method, epsilon, alpha, _, seed = run.setup
            settings = ",".join("" if value is None else str(value) for value in (epsilon, alpha))
            for episodes, regret in run.curve:
                lines.append(f"{number},{method},{settings},{seed},{episodes},{regret:.8f}")
        return "\r\n".join([*lines, ""])

    def _trained(self, run: TrainingRun) -> ListedAgent:
        origin = (
            Origin.IN_TRAINING if self.training and self.training.run is run else Origin.TRAINED
        )
        return ListedAgent(origin, run.policy, run.curve[-1].regret if run.curve else None, run)

    def _ready_made(self, origin: Origin, policy: Policy, file_name: str = "") -> ListedAgent:
        """An agent with no curve. Its regret is worked out once, and not for every view."""
        if origin not in self._regrets or self._regrets[origin][0] is not policy:
            self._regrets[origin] = policy, evaluate(policy).regret
        return ListedAgent(origin, policy, self._regrets[origin][1], file_name=file_name)

    def _on_progress(self, progress: dict[str, Any]) -> None:
        if now := self.training:
            now.episodes = progress["episodes"]
            if "regret" in progress:
                point = CurvePoint(now.episodes, progress["regret"])
                now.run = now.run._replace(curve=(*now.run.curve, point))
            if "policy" in progress:
                now.run = now.run._replace(policy=unpacked(progress["policy"]))

    def _on_done(self, _: object) -> None:
        if not (now := self.training):
            return
        watched = self.shown.origin is Origin.IN_TRAINING
        self.training, self.outcome = None, Finished(now.episodes)
        # Another tab may have given this run's colour to a run of its own in the meantime.
        run = now.run._replace(colour=self.saved.colour_for(now.run.setup))
        if watched:
            self.chosen_id = self._trained(run).id
            if self._page.shown:
                self._opponents.seat(run.policy)
            else:  # the opponent must not change while the player cannot see it happen
                self._opponents.make_own(run.policy)
        self._store.put(SAVED_RUNS, self.saved.with_run(run))

    def _on_failure(self, cause: str) -> None:
        self.cancel()
        self.outcome = Failed(cause)
