"""Moves the focus when its element goes away, so that a keyboard user keeps their place."""

from collections.abc import Iterator
from contextlib import contextmanager

from blackjack.web.dom import Element, by_id, document, may_take_focus, root, soon, usable

# The focus may be moved to these buttons. Double and Split are left out, because an unintended
# Enter on one of them would raise the bet.
MOVES = ("playc-start", "playc-hit", "playc-decline", "playc-stand", "playc-restart")


@contextmanager
def never_dropped() -> Iterator[None]:
    """If the drawing in the `with` block removes the focused element, focus another one.

    This covers the cases that a feature's own `keeping_focus` misses.
    """
    before = document.activeElement
    had_focus = before != document.body and may_take_focus()
    yield
    if not had_focus:
        return
    if _focus_is_on_a_usable_element():
        # A style may still hide the element. Checking that is slow, so it is done afterwards.
        soon(_move_focus_if_lost, before)
    else:
        _move_focus_if_lost(before)


def _focus_is_on_a_usable_element() -> bool:
    return document.activeElement != document.body and usable(document.activeElement)


def _move_focus_if_lost(before: Element) -> None:
    if not may_take_focus() or (
        _focus_is_on_a_usable_element() and document.activeElement.getClientRects().length
    ):
        return
    if by_id("panel-body").contains(before) or by_id("panels").hasAttribute("data-open"):
        fallbacks = [by_id("panel-tabs").querySelector("[aria-pressed=true]")]
    else:
        fallbacks = [by_id(name) for name in MOVES]
    for fallback in (*fallbacks, by_id("play-control" if root.dataset.shows == "play" else "page")):
        if fallback and usable(fallback) and fallback.getClientRects().length:
            fallback.focus(preventScroll=True)
            return
