"""Where the focus goes when its element does, so that a keyboard never has to start over."""

from collections.abc import Iterator
from contextlib import contextmanager

from blackjack.web.dom import Element, by_id, document, may_take_focus, root, soon, usable

# None of these raises a stake in mid-round.
MOVES = ("playc-start", "playc-hit", "playc-decline", "playc-stand", "playc-restart")


@contextmanager
def never_dropped() -> Iterator[None]:
    """The last resort, for whatever a widget's own `keeping_focus` does not cover."""
    before = document.activeElement
    ours = before != document.body and may_take_focus()
    yield
    if not ours:
        return
    if _is_held():
        soon(_pass_on, before)  # a style may hide it, and finding that out lays the page out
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
