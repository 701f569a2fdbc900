"""Keeps a double tap from acting on something that the player has not yet seen."""

from math import dist
from typing import NamedTuple

# The two taps of a double tap are closer together than this, in time and in place.
_MAX_SECONDS = 0.35
_MAX_PIXELS = 40


class Tap(NamedTuple):
    """A click of a mouse or a tap of a finger, anywhere on the page."""

    control: object  # equal for two taps on the same button with the same label
    clicks: int = 1  # as the browser counts: 2 for a double click's second click, and 0 for a key
    by_touch: bool = False
    seconds: float = 0  # on any steady clock
    place: tuple[float, float] = (0, 0)


class DoubleTapGuard:
    """A repeated tap counts only if it is on the same control and the situation is unchanged.

    So a double tap on a chip adds two chips, but one on Deal does not also hit.
    """

    def __init__(self) -> None:
        self._last_tap: Tap | None = None
        self._last_accepted: object = None

    def accepts(self, tap: Tap, situation: object, *, strict: bool = False) -> bool:
        """`strict` also catches a double click in which the mouse slipped by a few pixels.

        The browser counts that as two first clicks.
        """
        before, self._last_tap = self._last_tap, tap
        repeats = before is not None and _repeats(before, tap, strict)
        if repeats and self._last_accepted != (tap.control, situation):
            return False
        self._last_accepted = tap.control, situation
        return True


def _repeats(before: Tap, tap: Tap, strict: bool) -> bool:
    if tap.clicks and tap.clicks % 2 == 0:
        return True
    # Some phones count every tap as a first one, so their taps are judged by time and place.
    is_quick = tap.seconds - before.seconds < _MAX_SECONDS
    is_near = dist(tap.place, before.place) < _MAX_PIXELS
    return is_quick and is_near and (strict or tap.by_touch or tap.clicks > 1)
