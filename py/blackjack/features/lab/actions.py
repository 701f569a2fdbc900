"""What the visitor can do in the Lab."""

from typing import NamedTuple


class Type(NamedTuple):
    text: str  # all that the editor now holds


class Open(NamedTuple):
    title: str  # a starter's, or `EARLIER`


class Load(NamedTuple):
    name: str
    data: bytes


class Download:
    """Save the draft as a file."""


class SetTrips(NamedTuple):
    name: str  # a field of `TripSettings`
    text: str


class RunDraft:
    """Grade the draft's strategy, and play trips by its bets."""


class Stop:
    """End the worker, whatever it is doing."""


class WatchIt:
    """Deal the graded strategy a new shoe."""


class PauseOrPlay:
    """Press the watched table's button."""


class BackToCode:
    """Leave the table."""
