"""What can happen to the page as a whole. The table and each panel add actions of their own."""

from collections.abc import Callable, Mapping
from typing import NamedTuple


class Opened(NamedTuple):
    """The browser shows this address: the visit has begun, or Back was pressed."""

    params: Mapping[str, str]


class Go(NamedTuple):
    """Follow a link to a page or a table."""

    params: Mapping[str, str]


class OpenPanel(NamedTuple):
    name: str  # on a phone, an empty name closes the panel


class OpenDialog(NamedTuple):
    name: str  # an empty name closes the dialog


class CloseOverlay:
    """Back was pressed while a dialog, or a side panel on a phone, covered the page."""


class Confirm(NamedTuple):
    """The player has answered the question in the dialog."""

    yes: bool


class Choose(NamedTuple):
    """Change a setting."""

    setting: str
    value: str | bool


class Notify(NamedTuple):
    """Show a message in the notice. It replaces an earlier one on the same topic."""

    message: str
    topic: str = ""


class Dismiss:
    """The player has closed the notice."""


class Focused:
    """The player has come back to this tab."""


class StorageChanged:
    """Another tab has saved."""


# The app sends these to itself.


class RunCallback(NamedTuple):
    """A timer has run out, or the worker or the browser has answered."""

    call: Callable[[], object]


class Arrived:
    """The address has changed, and its page is on show."""


class SavesReplaced:
    """The saves have been imported or wiped."""


class HistoryChanged(NamedTuple):
    added: tuple[int, ...] = ()  # the numbers of new rounds
