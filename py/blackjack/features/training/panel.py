"""The page that trains agents, compares them, and sends one to the Duel table."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from blackjack.app.actions import Arrived, Go, SavesReplaced
from blackjack.app.panel import Panel
from blackjack.app.services.opponents import POLICY, Opponents
from blackjack.app.visit import Question, Visit
from blackjack.features.training.form import TrainingForm
from blackjack.features.training.maps import Maps, MapsView
from blackjack.features.training.runs import Runs, TrainingRun
from blackjack.features.training.steps import Stepper, StepsView
from blackjack.formats.json_reader import read_json
from blackjack.learn import Environment, Policy, shipped_policy
from blackjack.learn.exact import solving

_UNSAVED = "Your agent is not saved. It plays until you reload or leave the site."


class Edit(NamedTuple):
    field: str
    text: str


class Press(NamedTuple):
    button: str


class Show(NamedTuple):
    agent: str


class LoadPolicy(NamedTuple):
    name: str
    data: bytes


class Row(NamedTuple):
    name: str
    title: str
    detail: str
    colour: int
    regret: float | None
    curve: tuple[tuple[int, float], ...]


class AgentsView(NamedTuple):
    typed: dict[str, str]
    faults: dict[str, str]
    progress: float | None  # None unless it is training
    status: str
    longest: int  # the episodes of the longest run
    rows: tuple[Row, ...]
    shown: Row | None
    whereabouts: str  # of the agent on show
    enabled: set[str]  # buttons
    maps: MapsView | None
    steps: StepsView
    copied: bool


class AgentsPage(Panel):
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
            case Edit(field, text) if not self._runs.training:
                self._form.edit(field, text)
                self._settings_changed()
            case Press(button) if button in self._enabled():
                self._press(button)
            case Show(name):
                self._runs.chosen = name
            case LoadPolicy(name, data):
                with self.visit.notices.reading(name):
                    self._runs.load(name, Policy.from_json(read_json(data)))
            case SavesReplaced():
                self._runs.clear()

    def _arrive(self) -> None:
        before = dict(self._form.typed)
        if not self._runs.training:
            self._form.read(self.visit.address.link)
        if self._form.typed != before:
            self._faults, self._stepper = {}, None
        if self._form.typed != TrainingForm().typed and not self._form.faults():
            self.visit.address.change(self._form.params())
        if not self._preparing:
            self._preparing = True
            self.visit.in_steps(self._prepare())

    def _prepare(self) -> Iterator[None]:
        """What the page needs once. In one go it would hold up a click."""
        yield from solving()
        for step in (shipped_policy, lambda: self._opponents.saved, Environment):
            step()
            yield
        self._prepared = True
        self.visit.later(0.1, self.visit.jobs.wake)  # after the maps: its start is heavy

    def _settings_changed(self) -> None:
        faults, self._stepper = self._form.faults(), None
        # A fault goes as soon as it is mended, but a half-typed number is not yet one.
        self._faults = {field: faults[field] for field in self._faults if field in faults}
        if not faults:
            self.visit.address.change(self._form.params())

    def _enabled(self) -> set[str]:
        runs = self._runs
        buttons = {"train", "link", "step", "skip"}
        if any(run.curve for run in runs.trained):
            buttons |= {"curves"} if runs.training else {"curves", "clear"}
        if self._prepared and runs.is_finished(shown := runs.shown):
            buttons |= {"duel", "download"}
            buttons |= set() if shown.name == "best" or self._is_saved(shown) else {"save"}
        return buttons

    def _press(self, button: str) -> None:
        runs, visit = self._runs, self.visit
        match button:
            case "train" if runs.training:
                runs.cancel()
            case "train" | "link" | "step" | "skip":
                self._faults = self._form.faults()
                if not self._faults:
                    self._use_settings(button)
            case "clear":
                runs.clear()
            case "curves":
                visit.browser.download("regret.csv", runs.curves_csv(), "text/csv")
            case _ if policy := runs.shown.policy:
                self._use_agent(button, policy)

    def _use_settings(self, button: str) -> None:
        setup = self._form.setup()
        if button == "train":
            self._runs.start(setup)
        elif button == "link":
            params = {name: text for name, text in self._form.params().items() if text}
            self.visit.copy_link({"page": "agents", **params}, "train-link")
        else:
            self._stepper = self._stepper or Stepper(setup)
            self._stepper.step() if button == "step" else self._stepper.skip()

    def _use_agent(self, button: str, policy: Policy) -> None:
        visit = self.visit
        if button == "download":
            visit.browser.download("policy.json", policy.dumps(), "application/json")
        elif button == "duel":
            if self._runs.shown.name == "best":
                visit.choose("opponent", "shipped")
            else:
                self._opponents.seat(policy)
                if not self._is_saved(self._runs.shown):
                    visit.notices.show(_UNSAVED, "file")  # which the first deal clears
            visit.send(Go({"table": "duel"}))
        elif self._opponents.saved in (None, policy):
            self._save(policy)
        else:
            text = "This browser keeps one agent. To have both, download the saved one first."
            save = partial(self._save, policy)
            visit.question = Question("Replace your saved agent?", text, "Replace", "Keep it", save)

    def _save(self, policy: Policy) -> None:
        self._opponents.seat(policy)
        if self.visit.store.put(POLICY, policy):
            self._opponents.unsaved = None
        else:
            self.visit.notices.show("This browser can't save your agent. Download it instead.")

    def _is_saved(self, run: TrainingRun) -> bool:
        return run.policy == self._opponents.saved and not self.visit.store.is_behind(POLICY.name)

    def _whereabouts(self, run: TrainingRun) -> str:
        if not self._runs.is_finished(run):
            return "It is still learning."
        if run.name == "best":
            return "It comes with the game. Load takes a policy file, or a Gymnasium Q-table."
        at_duel = "It is “Your agent” at Duel. " if run.policy == self._opponents.own else ""
        kept = "It is saved in this browser." if self._is_saved(run) else "Save it to keep it."
        return at_duel + kept

    def view(self) -> AgentsView:
        runs, now = self._runs, self._runs.training
        shown = runs.shown if self._prepared else None
        return AgentsView(
            dict(self._form.typed),
            self._faults,
            now.run.episodes / now.run.setup.episodes if now and now.run.setup else None,
            runs.status,
            max((run.setup.episodes for run in runs.trained if run.setup), default=0),
            tuple(map(_row, runs.listed)) if shown else (),
            _row(shown) if shown else None,
            self._whereabouts(shown) if shown else "",
            self._enabled(),
            self._maps.view(shown.policy, runs.is_finished(shown)) if shown else None,
            self._stepper.view() if self._stepper else StepsView(0, (), True),
            self.visit.copied == "train-link",
        )


def _row(run: TrainingRun) -> Row:
    return Row(run.name, run.title, run.detail, run.colour, run.regret, run.curve)


PANEL = AgentsPage
