"""The settings of a run of training, as typed and as they stand in the address."""

from functools import partial
from typing import Any

from blackjack.learn.learner import MAX_EPISODES, parse_setting, settings_for
from blackjack.learn.methods import METHODS
from blackjack.learn.training import Setup
from blackjack.play.link import Link
from blackjack.rules import BadInput
from blackjack.rules.reading import amount, one_of, parse_seed

# `seed` in an address would make the whole visit practice.
_PARAMS = {name: name for name in Setup._fields} | {"seed": "train-seed"}


class TrainingForm:
    def __init__(self) -> None:
        self.typed: dict[str, str] = {}  # only the fields that the method takes
        self._fill(Setup())

    @property
    def method(self) -> str:
        return self.typed["method"]

    def edit(self, name: str, text: str) -> None:
        if name == "method":
            kept = {name: self.typed[name] for name in ("episodes", "seed")}
            self._fill(Setup(text))
            self.typed |= kept
        elif name in self.typed:
            self.typed[name] = text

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

    def read(self, link: Link) -> None:
        """Take a link's settings, if it has any. The link notes those that are bad."""
        if link.params.keys() & _PARAMS.values():
            method = link.choice("method", METHODS) or "default"
            read = {n: link.read(_PARAMS[n], partial(_parse, method, n)) for n in Setup._fields[1:]}
            read["seed"] = link.seed if read["seed"] is None else read["seed"]
            self._fill(Setup(method, **{n: v for n, v in read.items() if v is not None}))

    def _fill(self, setup: Setup) -> None:
        settings = settings_for(setup.method, setup.epsilon, setup.alpha)
        self.typed = {
            "method": setup.method,
            **{name: str(value) for name, value in settings.items()},
            "episodes": f"{setup.episodes:,}",
            "seed": str(setup.seed),
        }


def _parse(method: str, name: str, text: str) -> Any:
    match name:
        case "method":
            return one_of(name, text, METHODS)
        case "episodes":
            return amount(name, text, 1, MAX_EPISODES)
        case "seed":
            return parse_seed(text)
    return settings_for(method, **{name: parse_setting(name, text)})[name]
