"""Getting and putting saves, and what happens when the storage is blocked, full or damaged."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from blackjack.formats.json_reader import read_json
from blackjack.rules import BadInput
from blackjack.saves.save import Save
from blackjack.saves.storage import Storage

ASIDE = "aside:"

T = TypeVar("T")


class Store:
    """It never fails. What the storage refuses stays in memory, and is tried again later."""

    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage, self._warn = storage, warn
        self._warned = False
        # By name: what the storage held when it refused a text, and that text.
        self._refused: dict[str, tuple[str | None, str | None]] = {}
        self._follows: dict[str, str] = {}  # by name, the save that each is made from
        self._last_seen: dict[str, str | None] = {}  # what the storage held under each of those
        self._stuck: set[str] = set()  # unreadable saves with no room for a copy
        self._parsed: dict[str, tuple[str | None, Any]] = {}
        self._aside_names: list[str] | None = None  # listed once, since that is slow
        self.changed: set[str] = set()  # the names of the saves put in this visit

    def get(self, save: Save[T]) -> T:
        """Looks at the storage each time, and so sees other tabs' changes."""
        name = save.name
        if name not in self._parsed and self.read(name) is None:
            self.bring_back(save)
        text = self.read(name)
        if name not in self._parsed or self._parsed[name][0] != text:
            try:
                value = save.default() if text is None else save.from_json(read_json(text))
            except BadInput as error:
                self._set_aside(name, text or "", str(error))
                text, value = None, save.default()
            self._parsed[name] = text, value
        parsed: T = self._parsed[name][1]
        return parsed

    def put(self, save: Save[T], value: T) -> bool:
        """Says whether the value will outlast this visit."""
        text = save.to_text(value)
        self.changed.add(save.name)
        self._parsed[save.name] = text, value
        if save.follows:
            self._drop_overtaken()
            self._follows[save.name] = save.follows
            self._last_seen[save.follows] = self._stored(save.follows)
        return self.write(save.name, text)

    def is_behind(self, prefix: str) -> bool:
        """Whether any save with such a name is in memory alone."""
        self._drop_overtaken()
        return any(name.startswith(prefix) for name in self._refused)

    def names(self, prefix: str = "") -> list[str]:
        try:
            stored = self._storage.names()
        except OSError:
            stored = []
        names = (name for name in {*stored, *self._refused} if name.startswith(prefix))
        return sorted(name for name in names if self.read(name) is not None)

    def read(self, name: str) -> str | None:
        self._drop_overtaken()
        stored = self._stored(name)
        if name in self._refused and self._refused[name][0] == stored:
            return self._refused[name][1]
        return stored

    def write(self, name: str, text: str | None) -> bool:
        """Save a text, or remove it with None. Says whether the storage took it."""
        self._drop_overtaken()
        if not self._offer(name, text):
            return False
        for other in sorted(self._refused, key=self._follows.__contains__):  # there may be room now
            self._offer(other, self.read(other))
        return True

    def _offer(self, name: str, text: str | None) -> bool:
        try:
            if name in self._stuck:
                raise OSError("an unreadable save is in the way")
            if self._follows.get(name) in self._refused:
                raise OSError("the save that it is made from must be stored first")
            self._storage.write(name, text)
        except OSError:
            if not self._refused:  # from here on, watch for other tabs' changes
                self._last_seen = {source: self._stored(source) for source in self._last_seen}
            self._refused[name] = (self._stored(name), text)
            if not self._warned:
                self._warned = True
                self._warn("This browser can't save your game: its storage is blocked or full.")
            return False
        self._refused.pop(name, None)
        if name in self._last_seen:
            self._last_seen[name] = text
        return True

    def _drop_overtaken(self) -> None:
        """Once another tab has changed a save, forget what was made here from the old one."""
        for name, seen in self._last_seen.items() if self._refused else ():
            if (stored := self._stored(name)) != seen:
                self._last_seen[name] = stored
                for each in [name, *(n for n, source in self._follows.items() if source == name)]:
                    self._refused.pop(each, None)

    def _set_aside(self, name: str, text: str, cause: str) -> None:
        """Move a save that cannot be read out of the way, untouched."""
        number = 1
        while self.read(f"{ASIDE}{name}:{number}") not in (None, text):
            number += 1
        if not self.write(f"{ASIDE}{name}:{number}", text):
            self._stuck.add(name)
        self.write(name, None)
        self._warn(
            f"The {name} save can't be read: {cause}. "
            "It is kept aside in case a later version can read it, and you start afresh."
        )

    def has_set_aside(self) -> bool:
        return bool(self._names_set_aside())

    def readable_aside(self, save: Save[T]) -> str | None:
        """The name of the latest copy of this save that was set aside and can be read now."""
        for name in reversed(self._names_set_aside()):
            if name.removeprefix(ASIDE).rstrip("+").partition(":")[0] == save.name:
                with suppress(BadInput):
                    save.from_json(read_json(self.read(name) or ""))
                    return name
        return None

    def bring_back(self, save: Save[T]) -> None:
        """Put such a copy, if there is one, in the save's place."""
        if name := self.readable_aside(save):
            self.write(save.name, self.read(name))
            self.write(name, None)
            self._warn(f"A save that was set aside can be read again, and is back: {save.about}.")

    def _names_set_aside(self) -> list[str]:
        if self._aside_names is None:
            self._aside_names = self.names(ASIDE)
        return self._aside_names

    def replace_all(self, texts: Mapping[str, str]) -> bool:
        """Hold these texts alone. If the storage cannot take them all, leave it as it was."""
        self._aside_names = None
        self._parsed.clear()
        try:
            old = {name: self._storage.read(name) for name in self._storage.names()}
        except OSError:
            old = {}
        try:
            if texts:  # remove nothing that could not be put back
                for name, held in old.items():
                    self._storage.write(name, held)
            try:
                self._fill(texts)
            except OSError:
                self._fill(old)
                return False
        except OSError:  # blocked, not full: memory is all that there is
            self._refused = {name: (self._stored(name), None) for name in old}
            for name, text in texts.items():
                self._offer(name, text)
            return True
        self._refused.clear()
        self._stuck.clear()
        return True

    def _fill(self, texts: Mapping[str, str | None]) -> None:
        for name in self._storage.names():
            if self._storage.read(name) != texts.get(name):
                self._storage.write(name, None)
        for name, text in texts.items():
            if self._storage.read(name) != text:
                self._storage.write(name, text)

    def _stored(self, name: str) -> str | None:
        try:
            return self._storage.read(name)
        except OSError:
            return None
