"""The agents on the training page: which there are, which is on show, and the one in training."""

from functools import cached_property, partial
from itertools import count
from typing import Any, NamedTuple

from blackjack.app.panel import Panel
from blackjack.app.services.jobs import WORKER_FAILED, Job
from blackjack.app.services.opponents import Opponents
from blackjack.formats import numbers
from blackjack.learn import Policy, evaluate, shipped_policy
from blackjack.learn.training import Setup, training, unpacked

COLOURS = range(1, 7)  # and so this many runs at most


class TrainingRun:
    """An agent that was trained here, or that came ready made and so has no setup or curve."""

    def __init__(self, name: str, title: str, detail: str, policy: Policy | None = None) -> None:
        self.name, self.title, self.detail = name, title, detail
        self.policy = policy  # None until its training first reports
        self.setup: Setup | None = None
        self.colour = self.episodes = 0
        self.curve: tuple[tuple[int, float], ...] = ()  # episodes and regret

    @property
    def regret(self) -> float | None:
        if self.setup:
            return self.curve[-1][1] if self.curve else None
        return self._ready_made_regret

    def take(self, progress: dict[str, Any]) -> None:
        self.episodes = progress["episodes"]
        if "regret" in progress:
            self.curve += ((self.episodes, progress["regret"]),)
        if "policy" in progress:
            self.policy = unpacked(progress["policy"])

    @cached_property
    def _ready_made_regret(self) -> float:
        return evaluate(self.policy).regret


class Training(NamedTuple):
    run: TrainingRun
    replaces: TrainingRun | None  # once it is finished
    shown_before: str
    job: Job


class Runs:
    def __init__(self, page: Panel) -> None:
        self._page, self._opponents = page, page.visit.use(Opponents)
        self._numbers = count(1)
        self._trained: list[TrainingRun] = []
        self._ready_made: dict[str, TrainingRun] = {}
        self.training: Training | None = None
        self.chosen = self.status = ""

    @property
    def trained(self) -> list[TrainingRun]:
        if not (now := self.training):
            return self._trained
        return [*(run for run in self._trained if run is not now.replaces), now.run]

    @property
    def listed(self) -> list[TrainingRun]:
        runs = [*self.trained, *filter(None, [self._ready_made.get("loaded")])]
        for name, title, policy in (
            ("unsaved", "Your agent", self._opponents.unsaved),
            ("saved", "Your saved agent", self._opponents.saved),
        ):
            if policy and all(run.policy != policy for run in runs):
                runs.append(self._remembered(name, title, policy))
        return [*runs, self._remembered("best", "Best agent", shipped_policy())]

    @property
    def shown(self) -> TrainingRun:
        runs = self.listed
        return next((run for run in runs if run.name == self.chosen), runs[0])

    def is_finished(self, run: TrainingRun) -> bool:
        return not (self.training and self.training.run is run)

    def start(self, setup: Setup) -> None:
        """Train it beside the others, in place of one with the same setup or else of the oldest."""
        same = [run for run in self._trained if run.setup == setup]
        free = [colour for colour in COLOURS if all(run.colour != colour for run in self._trained)]
        replaces = same[0] if same else None if free else self._trained[0]
        run = TrainingRun(f"run-{next(self._numbers)}", setup.title, _described(setup))
        run.setup, run.colour = setup, replaces.colour if replaces else free[0]
        job = self._page.visit.jobs.start(
            training,
            setup._asdict(),
            progress=run.take,
            done=partial(self._on_done, run),
            failed=self._on_failure,
        )
        self.training = Training(run, replaces, self.shown.name, job)
        self.chosen, self.status = run.name, "Training…"

    def cancel(self) -> None:
        """Put everything back as it was before the training."""
        if now := self.training:
            now.job.cancel()
            self.chosen = now.shown_before if self.chosen == now.run.name else self.chosen
            self.training = None
            self.status = f"Cancelled after {numbers.counted(now.run.episodes, 'episode')}."

    def clear(self) -> None:
        self.cancel()
        self._trained, self.chosen, self.status = [], "", ""
        self._ready_made.pop("loaded", None)

    def load(self, file_name: str, policy: Policy) -> None:
        self.chosen = self._remembered("loaded", file_name, policy).name
        self.status = self.status if self.training else ""
        self._opponents.seat(policy)

    def curves_csv(self) -> str:
        lines = ["run,method,epsilon,alpha,seed,episodes,regret"]
        runs = [(run.setup, run.curve) for run in self.trained if run.setup]
        for number, ((method, epsilon, alpha, _, seed), curve) in enumerate(runs, 1):
            settings = ",".join("" if value is None else str(value) for value in (epsilon, alpha))
            lines += [
                f"{number},{method},{settings},{seed},{n},{regret:.8f}" for n, regret in curve
            ]
        return "\r\n".join([*lines, ""])

    def _remembered(self, name: str, title: str, policy: Policy) -> TrainingRun:
        """The same `Run` for as long as the policy is the same, so that it is graded once."""
        if name not in self._ready_made or self._ready_made[name].policy is not policy:
            detail = numbers.counted(policy.episodes, "episode") if policy.episodes else ""
            self._ready_made[name] = TrainingRun(name, title, detail, policy)
        return self._ready_made[name]

    def _on_done(self, run: TrainingRun, _: object) -> None:
        self._trained, self.training = self.trained, None
        self.status = f"Trained for {numbers.counted(run.episodes, 'episode')}."
        if self.shown is run and run.policy:  # unless the player has turned to another since
            self._opponents.unsaved = run.policy
            if self._page.shown:  # elsewhere, the choice of opponent would change unseen
                self._opponents.seat(run.policy)

    def _on_failure(self, cause: str) -> None:
        self.cancel()
        cause = "The worker failed" if cause == WORKER_FAILED else f"It went wrong ({cause})"
        self.status = f"{cause}, so training stopped. Press Train to start it again."


def _described(setup: Setup) -> str:
    settings = {"ε": setup.epsilon, "α": setup.alpha}
    parts = [f"{sign} {value:g}" for sign, value in settings.items() if value is not None]
    return ", ".join([*parts, numbers.counted(setup.episodes, "episode"), f"seed {setup.seed}"])
