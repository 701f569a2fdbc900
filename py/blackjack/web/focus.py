"""Moves the focus when its element goes away, so that a keyboard user keeps their place."""

from collections.abc import Iterator
from contextlib import contextmanager

from blackjack.web.dom import Element, by_id, document, may_take_focus, root, soon, usable

# The focus may land on these, because a stray Enter on them cannot add to a bet in mid-round.
MOVES = ("playc-start", "playc-hit", "playc-decline", "playc-stand", "playc-restart")


@contextmanager
def never_dropped() -> Iterator[None]:
    """Wrap any drawing in this. It covers the cases that a feature's `keeping_focus` misses."""
    before = document.activeElement
    ours = before != document.body and may_take_focus()
    yield
    if not ours:
        return
    if _is_held():
        # A style may still hide the element. Checking that is slow, so it is done afterwards.
        soon(_pass_on, before)
    else:
        _pass_on(before)


def _is_held() -> bool:
    return document.activeElement != document.body and usable(document.activeElement)


def _pass_on(before: Element) -> None:
    if not may_take_focus() or (_is_held() and document.activeElement.getClientRects().length):
        return
    if by_id("panel-body").contains(before) or by_id("panels").hasAttribute("data-open"):
        fallbacks = [by_id("panel-tabs").querySelector("[aria-pressed=true]")]
    else:
        fallbacks = [by_id(name) for name in MOVES]
    for fallback in (*fallbacks, by_id("play-control" if root.dataset.shows == "play" else "page")):
        if fallback and usable(fallback) and fallback.getClientRects().length:
            fallback.focus(preventScroll=True)
            return
