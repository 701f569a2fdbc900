"""The page that trains agents, compares them, and sends one to the Duel table."""

from collections.abc import Iterator
from enum import Enum, StrEnum, auto
from functools import partial
from typing import NamedTuple

from blackjack.app.actions import Arrived, Go, SavesReplaced
from blackjack.app.panel import Panel
from blackjack.app.services.opponents import LATEST_POLICY, POLICY, Opponents
from blackjack.app.visit import Confirmation, Visit
from blackjack.features.training.form import TrainingForm
from blackjack.features.training.maps import Maps, MapsView
from blackjack.features.training.runs import ListedAgent, Origin, Outcome, Runs
from blackjack.features.training.saved_runs import SAVED_RUNS, LoadedFile
from blackjack.features.training.steps import Stepper, StepsView
from blackjack.formats.json_reader import read_json
from blackjack.learn import Environment, Policy, shipped_policy
from blackjack.learn.exact import solving
from blackjack.learn.training import Setup


class Button(StrEnum):
    """Each value is the id of the button's element."""

    TRAIN = "train"  # during training it cancels
    COPY_LINK = "train-link"
    DOWNLOAD_CURVES = "curves-download"
    CLEAR = "curves-clear"
    PLAY_AT_DUEL = "policy-duel"
    SAVE = "policy-keep"
    DOWNLOAD_AGENT = "policy-download"
    STEP = "step"
    SKIP = "step-skip"


class UseButton(NamedTuple):
    button: Button


class EditSetting(NamedTuple):
    field: str
    text: str


class ShowAgent(NamedTuple):
    id: str


class LoadPolicy(NamedTuple):
    file_name: str
    data: bytes


class Kept(Enum):
    """How long the browser keeps an agent of the player's."""

    FOR_GOOD = auto()
    UNTIL_REPLACED = auto()
    UNTIL_RELOAD = auto()  # its storage is full or blocked


class ShownAgent(NamedTuple):
    agent: ListedAgent
    plays_at_duel: bool  # as “Your agent”
    kept: Kept
    maps: MapsView


class TrainingView(NamedTuple):
    typed: dict[str, str]
    faults: dict[str, str]
    progress: float | None  # from 0 to 1, or None unless it is training
    outcome: Outcome | None
    agents: list[ListedAgent]
    shown: ShownAgent | None  # None until the page is prepared
    enabled: set[Button]
    steps: StepsView
    link_copied: bool


class TrainingPage(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._opponents = visit.use(Opponents)
        self._form, self._runs, self._maps = TrainingForm(), Runs(self), Maps()
        self._faults: dict[str, str] = {}
        self._stepper: Stepper | None = None
        self._preparing = self._prepared = False

    def handle(self, message: object) -> None:
        self._maps.handle(message)
        match message:
            case Arrived() if self.shown:
                self._arrive()
            case EditSetting(field, text) if not self._runs.training:
                self._form.edit(field, text)
                self._settings_changed()
            case UseButton(button) if button in self._enabled():
                self._use(button)
            case ShowAgent(id):
                self._show_agent(id)
            case LoadPolicy(file_name, data):
                with self.visit.notices.reading(file_name):
                    self._runs.load(LoadedFile(file_name, Policy.from_json(read_json(data))))
            case SavesReplaced():
                self._runs.start_afresh()

    def _arrive(self) -> None:
        before = dict(self._form.typed)
        linked = self._form.read(self.visit.address.link)
        if self._form.typed != before:
            self._faults, self._stepper = {}, None
        if linked:
            self._runs.choose_run_with(self._form.setup())
        if self._form.typed != TrainingForm().typed and not self._form.faults():
            self.visit.address.change(self._form.params())
        if not self._preparing:
            self._preparing = True
            self.visit.in_steps(self._prepare())

    def _prepare(self) -> Iterator[None]:
        """Work out what the page needs, in steps that are too short to hold up a click."""
        yield from solving()
        for step in (shipped_policy, lambda: self._opponents.own, Environment):
            step()
            yield
        self._prepared = True
        # Starting the worker slows the page down, so let the maps be drawn first.
        self.visit.later(0.1, self.visit.jobs.wake)

    def _show_agent(self, id: str) -> None:
        """The form takes a ticked run's settings, so the link and the code on show are its own."""
        self._runs.chosen_id = id
        if run := self._runs.shown.run:
            self._form.fill(run.setup)
            self._settings_changed()

    def _settings_changed(self) -> None:
        faults, self._stepper = self._form.faults(), None
        # A message goes as soon as its fault is mended. A half-typed number gets no new message.
        self._faults = {field: faults[field] for field in self._faults if field in faults}
        if not faults:
            self.visit.address.change(self._form.params())

    def _enabled(self) -> set[Button]:
        runs = self._runs
        buttons = {Button.TRAIN, Button.COPY_LINK, Button.STEP, Button.SKIP}
        if not self._prepared:
            return buttons
        if any(run.curve for run in runs.runs):
            buttons.add(Button.DOWNLOAD_CURVES)
        if (runs.runs or runs.saved.loaded) and not runs.training:
            buttons.add(Button.CLEAR)
        shown = runs.shown
        if shown.origin is not Origin.IN_TRAINING:
            buttons |= {Button.PLAY_AT_DUEL, Button.DOWNLOAD_AGENT}
            if self._kept(shown) is not Kept.FOR_GOOD:
                buttons.add(Button.SAVE)
        return buttons

    def _use(self, button: Button) -> None:
        runs, visit = self._runs, self.visit
        match button:
            case Button.TRAIN if runs.training:
                runs.cancel()
            case Button.TRAIN if setup := self._checked_setup():
                runs.start(setup)
                self._settings_changed()
            case Button.COPY_LINK if self._checked_setup():
                params = {name: text for name, text in self._form.params().items() if text}
                visit.copy_link({"page": "agents", **params}, button)
            case Button.STEP | Button.SKIP if setup := self._checked_setup():
                self._stepper = self._stepper or Stepper(setup)
                if button is Button.STEP:
                    self._stepper.step()
                else:
                    self._stepper.skip()
            case Button.DOWNLOAD_CURVES:
                visit.browser.download("regret.csv", runs.curves_csv(), "text/csv")
            case Button.CLEAR:
                text = "Your saved agent stays, and so does the one that plays at Duel."
                visit.question = Confirmation(
                    "Clear the list?", text, "Clear", "Keep it", runs.clear
                )
            case Button.DOWNLOAD_AGENT:
                visit.browser.download("policy.json", runs.shown.policy.dumps(), "application/json")
            case Button.PLAY_AT_DUEL:
                self._play_at_duel(runs.shown)
            case Button.SAVE:
                self._ask_then_save(runs.shown.policy)

    def _checked_setup(self) -> Setup | None:
        """The form's settings. If any is bad there are none, and the page says what is wrong."""
        self._faults = self._form.faults()
        return None if self._faults else self._form.setup()

    def _play_at_duel(self, agent: ListedAgent) -> None:
        if agent.origin is Origin.BEST:
            self.visit.choose("opponent", "shipped")
        else:
            self._opponents.seat(agent.policy)
        self.visit.send(Go({"table": "duel"}))

    def _ask_then_save(self, policy: Policy) -> None:
        if self._opponents.saved in (None, policy):
            self._save(policy)
            return
        self.visit.question = Confirmation(
            title="Replace your saved agent?",
            text="This browser saves one agent. To have both, download the saved one first.",
            yes="Replace",
            no="Keep it",
            then=partial(self._save, policy),
        )

    def _save(self, policy: Policy) -> None:
        notices = self.visit.notices
        notices.clear("saving an agent")
        if not self._opponents.save(policy):
            notices.show("This browser can't save your agent. Download it.", "saving an agent")

    def _kept(self, agent: ListedAgent) -> Kept:
        is_unstored = self.visit.store.is_unstored
        if agent.origin is Origin.BEST:
            return Kept.FOR_GOOD
        if agent.policy == self._opponents.saved and not is_unstored(POLICY.name):
            return Kept.FOR_GOOD
        holder = {Origin.SAVED: POLICY, Origin.LATEST: LATEST_POLICY}.get(agent.origin, SAVED_RUNS)
        return Kept.UNTIL_RELOAD if is_unstored(holder.name) else Kept.UNTIL_REPLACED

    def view(self) -> TrainingView:
        runs, training = self._runs, self._runs.training
        return TrainingView(
            typed=dict(self._form.typed),
            faults=self._faults,
            progress=training.episodes / training.run.setup.episodes if training else None,
            outcome=runs.outcome,
            agents=runs.listed if self._prepared else [],
            shown=self._view_of(runs.shown) if self._prepared else None,
            enabled=self._enabled(),
            steps=self._stepper.view() if self._stepper else StepsView(),
            link_copied=self.visit.copied == Button.COPY_LINK,
        )

    def _view_of(self, agent: ListedAgent) -> ShownAgent:
        return ShownAgent(
            agent,
            plays_at_duel=agent.policy == self._opponents.own,
            kept=self._kept(agent),
            maps=self._maps.view(agent.policy, finished=agent.origin is not Origin.IN_TRAINING),
        )


PANEL = TrainingPage
