"""The settings of a run of training, as typed and as they stand in the address."""

from functools import partial
from typing import Any

from blackjack.learn.learner import MAX_EPISODES, parse_setting, settings_for
from blackjack.learn.methods import METHODS
from blackjack.learn.training import Setup
from blackjack.play.link import Link
from blackjack.rules import BadInput
from blackjack.rules.reading import amount, one_of, parse_seed

# Each setting's name in the address. There, a plain `seed` would start a practice game.
_PARAMS = {name: name for name in Setup._fields} | {"seed": "train-seed"}


class TrainingForm:
    def __init__(self) -> None:
        self.typed: dict[str, str] = {}  # only the fields that the method takes
        self._chosen: dict[str, str] = {}  # the player's own ε and α, which outlast a method
        self.fill(Setup())

    @property
    def method(self) -> str:
        return self.typed["method"]

    def edit(self, name: str, text: str) -> None:
        if name == "method":
            settings = {n: self._chosen.get(n, str(v)) for n, v in settings_for(text).items()}
            kept = {name: self.typed[name] for name in ("episodes", "seed")}
            self.typed = {"method": text, **settings, **kept}
        elif name in self.typed:
            self.typed[name] = text
            if name in METHODS[self.method].defaults:
                self._chosen[name] = text

    def fill(self, setup: Setup) -> None:
        settings = settings_for(setup.method, setup.epsilon, setup.alpha)
        defaults = METHODS[setup.method].defaults
        self._chosen = {n: str(value) for n, value in settings.items() if value != defaults[n]}
        self.typed = {
            "method": setup.method,
            **{name: str(value) for name, value in settings.items()},
            "episodes": f"{setup.episodes:,}",
            "seed": str(setup.seed),
        }

    def faults(self) -> dict[str, str]:
        """What is wrong, by field."""
        faults = {}
        for name, text in self.typed.items():
            try:
                _parse(self.method, name, text)
            except BadInput as error:
                faults[name] = str(error)
        return faults

    def setup(self) -> Setup:
        """Raises `BadInput` if there are faults."""
        return Setup(**{name: _parse(self.method, name, text) for name, text in self.typed.items()})

    def params(self) -> dict[str, str | None]:
        values = self.setup()._asdict().items()
        return {_PARAMS[name]: None if value is None else str(value) for name, value in values}

    def read(self, link: Link) -> bool:
        """Take a link's settings, and say if it has any. The link notes those that are bad."""
        if not link.params.keys() & _PARAMS.values():
            return False
        method = link.choice("method", METHODS) or "default"
        given = {
            name: link.read(_PARAMS[name], partial(_parse, method, name))
            for name in ("epsilon", "alpha", "episodes", "seed")
        }
        if given["seed"] is None:
            given["seed"] = link.seed
        self.fill(Setup(method, **{n: value for n, value in given.items() if value is not None}))
        return True


def _parse(method: str, name: str, text: str) -> Any:
    match name:
        case "method":
            return one_of(name, text, METHODS)
        case "episodes":
            return amount(name, text, 1, MAX_EPISODES)
        case "seed":
            return parse_seed(text)
    return settings_for(method, **{name: parse_setting(name, text)})[name]
