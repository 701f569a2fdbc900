"""What the app needs from the browser. `web` has the real things, and the tests have their own."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Protocol


class Arrival(Enum):
    """How the visitor came to load this page."""

    LINK = auto()  # or a bookmark, or a typed address
    RELOAD = auto()
    BACK = auto()  # or Forward, or a restored tab


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def call_later(self, seconds: float, call: Callable[[], None]) -> Timer: ...


class Worker(Protocol):
    def work(self, request: str, reply: Callable[[str | None], None]) -> None:
        """Have `worker.work` answer a request. The reply is None if the worker has failed."""

    def stop(self) -> None: ...


class Browser(Protocol):
    def show_address(self, params: Mapping[str, str], *, push: bool) -> None:
        """Put these parameters in the address bar. With `push`, Back returns to the old ones."""

    def arrival(self) -> Arrival: ...

    def load_rest(self, done: Callable[[bool], None]) -> None:
        """Fetch the code that a first round does not need, and say whether that worked."""

    def download(self, name: str, text: str, media_type: str) -> None: ...

    def copy_link(
        self, params: Mapping[str, str], done: Callable[[str | None], None], caption: str
    ) -> None:
        """Copy the caption and then the link to the clipboard.

        `done` gets None if that worked, and otherwise the text that could not be copied.
        """

    def lead(self, changed: Callable[[bool], None]) -> None:
        """Make this the one tab that moves the dealer.

        `changed` is called with True when this tab gets the lead, and False when it loses it.
        """

    def reduces_motion(self) -> bool:
        """Whether the visitor has asked their system for less motion."""

    def keep_storage(self) -> None:
        """Ask that the saves are not deleted to make room, or for lack of visits."""
