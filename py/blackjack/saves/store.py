"""Getting and putting saves, and what happens when the storage is blocked, full or damaged."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from blackjack.formats.json_reader import read_json
from blackjack.rules import BadInput
from blackjack.saves.save import Save
from blackjack.saves.storage import Storage

ASIDE = "aside:"  # the copy of a save that cannot be read has a name that begins with this

T = TypeVar("T")


class _RefusedWrite(NamedTuple):
    stored: str | None  # what the storage held when it refused
    wanted: str | None  # what it should hold


class Store:
    """Reads and writes saves, and raises no error if the storage is blocked or full.

    What the storage refuses stays in memory, and is tried again later.
    """

    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage, self._warn = storage, warn
        self._warned = False
        self._refused: dict[str, _RefusedWrite] = {}
        # Some saves are made from another, their source (see `Save.follows`). These hold the name
        # of each such save's source, and the text that each source had when this tab last looked.
        self._source_of: dict[str, str] = {}
        self._source_texts: dict[str, str | None] = {}
        self._stuck: set[str] = set()  # unreadable saves with no room for a copy
        self._parsed: dict[str, tuple[str | None, Any]] = {}
        self._aside_names: list[str] | None = None  # listed once, since that is slow
        self._moved_to: dict[str, str] = {}  # where an older version's tab has set each save aside
        self.changed: set[str] = set()  # the names of the saves put in this visit

    def get(self, save: Save[T]) -> T:
        """The save's value. The storage is read each time, so other tabs' changes are seen."""
        name = save.name
        if name not in self._parsed and self.read(name) is None:
            self.bring_back(save)
        text = self._text_of(save)
        if name not in self._parsed or self._parsed[name][0] != text:
            try:
                value = save.default() if text is None else save.from_json(read_json(text))
            except BadInput as error:
                self._set_aside(name, text or "", str(error))
                text, value = None, save.default()
            self._parsed[name] = text, value
        parsed: T = self._parsed[name][1]
        return parsed

    def _text_of(self, save: Save[T]) -> str | None:
        """The save's text, even if another tab has just set it aside.

        A tab that was opened before an update does that with each save in a newer format. The
        copy is read where it is, because that tab would answer its return by moving it again.
        """
        name = save.name
        text, moved_to = self.read(name), self._moved_to.pop(name, None)
        had_text = name in self._parsed and self._parsed[name][0] is not None
        if text is not None or not had_text:
            return text
        if moved_to is None or self.read(moved_to) is None:
            self._aside_names = None
            moved_to = self.readable_aside(save)
        if moved_to is None:
            return None
        self._moved_to[name] = moved_to
        return self.read(moved_to)

    def put(self, save: Save[T], value: T) -> bool:
        """Save a value. Returns whether the storage took it, so that it will outlast this visit."""
        text = save.to_text(value)
        self.changed.add(save.name)
        self._parsed[save.name] = text, value
        if save.follows:
            self._drop_outdated_writes()
            self._source_of[save.name] = save.follows
            self._source_texts[save.follows] = self._stored(save.follows)
        stored = self.write(save.name, text)
        if stored and save.name in self._moved_to:
            self.write(self._moved_to.pop(save.name), None)
        return stored

    def is_unstored(self, prefix: str) -> bool:
        """Whether a save whose name begins with `prefix` is still waiting to be stored."""
        self._drop_outdated_writes()
        return any(name.startswith(prefix) for name in self._refused)

    def names(self, prefix: str = "") -> list[str]:
        try:
            stored = self._storage.names()
        except OSError:
            stored = []
        names = (name for name in {*stored, *self._refused} if name.startswith(prefix))
        return sorted(name for name in names if self.read(name) is not None)

    def read(self, name: str) -> str | None:
        self._drop_outdated_writes()
        stored = self._stored(name)
        if name in self._refused and self._refused[name].stored == stored:
            return self._refused[name].wanted
        return stored

    def write(self, name: str, text: str | None) -> bool:
        """Save a text, or remove it with None. Says whether the storage took it."""
        self._drop_outdated_writes()
        if not self._try_to_write(name, text):
            return False
        # There may be room now for what was refused. A source goes before the saves made from it.
        for other in sorted(self._refused, key=lambda each: each in self._source_of):
            self._try_to_write(other, self.read(other))
        return True

    def _try_to_write(self, name: str, text: str | None) -> bool:
        try:
            if name in self._stuck:
                raise OSError("an unreadable save is in the way")
            if self._source_of.get(name) in self._refused:
                raise OSError("the save that it is made from must be stored first")
            self._storage.write(name, text)
        except OSError:
            if not self._refused:  # from here on, watch for other tabs' changes
                self._source_texts = {source: self._stored(source) for source in self._source_texts}
            self._refused[name] = _RefusedWrite(stored=self._stored(name), wanted=text)
            if not self._warned:
                self._warned = True
                self._warn("This browser can't save your game: its storage is blocked or full.")
            return False
        self._refused.pop(name, None)
        if name in self._source_texts:
            self._source_texts[name] = text
        return True

    def _drop_outdated_writes(self) -> None:
        """If another tab has changed a source, drop our refused writes of it and of its followers.

        They were made from its old text, and would overwrite the other tab's newer game.
        """
        if not self._refused:
            return
        for name, seen in self._source_texts.items():
            if (stored := self._stored(name)) != seen:
                self._source_texts[name] = stored
                for each in [name, *(n for n, source in self._source_of.items() if source == name)]:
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
        """Replace the save with its latest readable copy that was set aside, if there is one."""
        if name := self.readable_aside(save):
            self.write(save.name, self.read(name))
            self.write(name, None)
            self._warn(f"A save that was set aside can be read again, and is back: {save.about}.")

    def _names_set_aside(self) -> list[str]:
        if self._aside_names is None:
            self._aside_names = self.names(ASIDE)
        return self._aside_names

    def replace_all(self, texts: Mapping[str, str]) -> bool:
        """Replace all that is stored. If the texts do not fit, change nothing and return False."""
        self._aside_names = None
        self._parsed.clear()
        self._moved_to.clear()
        try:
            old = {name: self._storage.read(name) for name in self._storage.names()}
        except OSError:
            old = {}
        try:
            if texts:  # check that writing works, before removing what may have to be put back
                for name, held in old.items():
                    self._storage.write(name, held)
            try:
                self._store_only(texts)
            except OSError:
                self._store_only(old)
                return False
        except OSError:  # the storage takes no writes at all, so keep the texts in memory
            self._refused = {name: _RefusedWrite(self._stored(name), wanted=None) for name in old}
            for name, text in texts.items():
                self._try_to_write(name, text)
            return True
        self._refused.clear()
        self._stuck.clear()
        return True

    def _store_only(self, texts: Mapping[str, str | None]) -> None:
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
