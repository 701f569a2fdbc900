"""Finding elements, and running Python on events, timers and promises."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import pyscript
from pyscript.ffi import create_proxy

from blackjack.web.markup import Markup

Element: TypeAlias = Any  # a JavaScript object, seen through Pyodide
Event: TypeAlias = Any

window: Any = pyscript.window
document: Any = pyscript.document
root: Element = document.documentElement

_elements: dict[str, Element] = {}
_written: dict[str, str] = {}
_tasks: set[asyncio.Task[None]] = set()


def by_id(name: str) -> Element:
    """One of the elements in index.html."""
    if name not in _elements:
        _elements[name] = document.getElementById(name)
    return _elements[name]


def write(name: str, content: str) -> None:
    """Fill an element. Only `Markup` becomes markup; any other string is shown as text.

    What is already there is left alone, or a screen reader would say it again.
    """
    if _written.get(name) != content:
        _written[name] = content
        setattr(by_id(name), "innerHTML" if isinstance(content, Markup) else "textContent", content)


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def signal(name: str) -> None:
    """Tell the loader."""
    window.dispatchEvent(window.Event.new(f"blackjack:{name}"))


@contextmanager
def _reporting() -> Iterator[None]:
    """The traceback goes to the console; the loader gives the player plain words and a retry."""
    try:
        yield
    except Exception:
        import traceback

        window.console.error(traceback.format_exc())
        signal("error")


def _proxy(callback: Callable[..., object]) -> object:
    """For JavaScript to call. It does nothing once the game has failed."""

    def guarded(*arguments: object) -> None:
        with _reporting():
            if root.dataset.state != "failed":
                callback(*arguments)

    return create_proxy(guarded)


def on(target: str | Element, event_type: str, handler: Callable[[Event], object]) -> None:
    """Listen for as long as the page lives. Each call makes a proxy, so call it only at set-up."""
    element = by_id(target) if isinstance(target, str) else target
    element.addEventListener(event_type, _proxy(handler))


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    def finish(task: asyncio.Task[None]) -> None:
        _tasks.discard(task)
        if not task.cancelled():
            with _reporting():
                task.result()

    task = asyncio.ensure_future(work)
    _tasks.add(task)  # the event loop holds tasks only weakly
    task.add_done_callback(finish)
    return task


class Timer:
    """Calls one function later. Starting it again replaces the call that is waiting."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._fire, self._handle = _proxy(callback), 0

    def start(self, milliseconds: int = 0) -> None:
        self.cancel()
        self._handle = window.setTimeout(self._fire, milliseconds)

    def cancel(self) -> None:
        window.clearTimeout(self._handle)


def usable(element: Element) -> bool:
    return bool(element.isConnected and element.matches(":not(:disabled, [hidden], [hidden] *)"))


@contextmanager
def keeping_focus(area: str, *heirs: str) -> Iterator[None]:
    """If the focused control in `area` goes away, pass the focus to the first usable heir.

    The last heir only holds the focus until one of the others can take it.
    """
    focused = document.activeElement
    # A table in a frame must never pull the focus away from the page around it.
    ours = by_id(area).contains(focused) and (window == window.top or document.hasFocus())
    yield
    if ours and (not usable(focused) or focused.id == heirs[-1]):
        heir = next((by_id(name) for name in heirs if usable(by_id(name))), None)
        if heir is not None:
            heir.focus(preventScroll=True)
