"""The notice: what was wrong with a link, a save or a file."""

from collections.abc import Iterator
from contextlib import contextmanager

from blackjack.rules import BadInput
from blackjack.rules.reading import quote


class Notices:
    def __init__(self) -> None:
        self._messages: dict[str, str] = {}
        # An open dialog covers the notice, so it shows the messages that come meanwhile.
        self.in_dialog: list[str] = []

    @property
    def messages(self) -> tuple[str, ...]:
        return tuple(self._messages.values())

    def show(self, message: str, topic: str = "") -> None:
        """Add a message. It replaces an earlier one on the same topic."""
        self._messages[topic or message] = message
        self.in_dialog = [message]

    def clear(self, *topics: str) -> None:
        for topic in topics:
            if self._messages.pop(topic, None) in self.in_dialog:
                self.in_dialog = []

    def dismiss(self) -> None:
        self.clear(*self._messages)

    @contextmanager
    def reading(self, file_name: str) -> Iterator[None]:
        """If the `with` block raises `BadInput`, show the file's name and the cause."""
        self.clear("file")
        try:
            yield
        except BadInput as error:
            self.show(f"{quote(file_name)} was refused: {error}. Nothing has changed.", "file")
