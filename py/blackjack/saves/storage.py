"""The interface of a storage, a storage in memory, and a cache that can wrap any storage."""

from typing import Protocol


class Storage(Protocol):
    """Named texts, such as the browser's localStorage. Any call may raise OSError."""

    def names(self) -> list[str]: ...
    def read(self, name: str) -> str | None: ...
    def write(self, name: str, text: str | None) -> None: ...


class MemoryStorage:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def names(self) -> list[str]:
        return list(self.texts)

    def read(self, name: str) -> str | None:
        return self.texts.get(name)

    def write(self, name: str, text: str | None) -> None:
        if text is None:
            self.texts.pop(name, None)
        else:
            self.texts[name] = text


class CachedStorage:
    """Reads each name once until `forget` is called, as one click may ask dozens of times."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._texts: dict[str, str | None] = {}

    def forget(self) -> None:
        self._texts.clear()

    def names(self) -> list[str]:
        return self._storage.names()

    def read(self, name: str) -> str | None:
        if name not in self._texts:
            self._texts[name] = self._storage.read(name)
        return self._texts[name]

    def write(self, name: str, text: str | None) -> None:
        self._storage.write(name, text)
        self._texts[name] = text
