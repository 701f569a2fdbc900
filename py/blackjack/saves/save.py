"""A save declares itself: its name, its default, and how each older format becomes the next."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from blackjack.formats.json_reader import JsonObject

T = TypeVar("T")

Migration: TypeAlias = Callable[[JsonObject], Mapping[str, object]]

DECLARED: dict[str, "Save[Any]"] = {}


class Save(Generic[T]):
    """One thing that is stored under a name, with the functions that read and write it.

    The first migration turns format 1 into format 2, and so on, so each raises the version.
    `about` describes the save to a player who is about to replace it, such as "your settings".
    `follows` names a save that this one is made from, as the history is made from Casino's rounds.
    That save is always stored first.
    """

    def __init__(
        self,
        name: str,
        about: str,
        default: Callable[[], T],
        read: Callable[[JsonObject], T],
        write: Callable[[T], Mapping[str, object]],
        migrations: Sequence[Migration] = (),
        *,
        follows: str = "",
    ) -> None:
        self.name, self.about, self.default = name, about, default
        self._read, self._write, self._migrations = read, write, migrations
        self.follows = follows
        self.version = len(migrations) + 1
        DECLARED[name] = self

    def from_json(self, data: object) -> T:
        saved = JsonObject(data)
        for migrate in self._migrations[saved.version(self.version) - 1 :]:
            saved = JsonObject(dict(migrate(saved)))
        return self._read(saved)

    def to_text(self, value: T) -> str:
        return compact({"format": self.version, **self._write(value)})


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
