"""Finding and filling elements, and passing actions on."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeAlias

import pyscript
from pyodide.ffi import create_once_callable

from blackjack.web.markup import Markup

# JavaScript's own objects. pyscript.web would wrap each one anew at every look-up, on every click.
Element: TypeAlias = Any
Event: TypeAlias = Any

window: Any = pyscript.window
document: Any = pyscript.document
root: Element = document.documentElement

actions = pyscript.Event()  # handlers send their actions here, and main.py passes them to the app

_written: dict[str, str] = {}
_tasks: set[asyncio.Task[None]] = set()


def send(action: object) -> None:
    run(actions.trigger, action)


def run(call: Callable[..., object], *arguments: object) -> None:
    """Call a function. If it raises, log the traceback, and show a message with a Retry button."""
    try:
        if root.dataset.state != "failed":
            call(*arguments)
    except Exception:
        import traceback

        window.console.error(traceback.format_exc())
        signal("error")


def soon(call: Callable[..., object], *arguments: object) -> None:
    """Call a function once the present handler has ended, so that the handler stays quick."""
    asyncio.get_event_loop().call_soon(run, call, *arguments)


def after_paint(call: Callable[..., object], *arguments: object) -> None:
    """Call a function once the browser has shown what is drawn so far."""
    window.requestAnimationFrame(create_once_callable(lambda _: soon(call, *arguments)))


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Start a coroutine, and report its error as `run` does."""

    def finish(task: asyncio.Task[None]) -> None:
        _tasks.discard(task)
        run(task.result)

    task = asyncio.ensure_future(work)
    _tasks.add(task)  # the event loop holds tasks only weakly
    task.add_done_callback(finish)


def signal(name: str) -> None:
    """Tell static/loader.js how the start is going: "started", "ready" or "error"."""
    window.dispatchEvent(window.Event.new(f"blackjack:{name}"))


@cache
def by_id(name: str) -> Element:
    """Find an element once and remember it. So use this only for one that is never replaced."""
    return document.getElementById(name)


def add_section(name: str, kind: str, label: str, html: str) -> None:
    """Put a feature's HTML in the page. `kind` is "panel" or "page"."""
    section = f'<section id="{name}" class="{kind}" aria-label="{label}" hidden>{html}</section>'
    by_id("page" if kind == "page" else "panel-body").insertAdjacentHTML("beforeend", section)


def write(name: str, content: str, *, append: bool = False) -> bool:
    """Fill an element, and say if it changed. Only `Markup` becomes markup; the rest is text.

    Content that has not changed is not written again, or a screen reader would repeat it.
    With `append`, if the new markup begins with the old, only the rest is added.
    """
    old, _written[name] = _written.get(name), content
    if old == content:
        return False
    if not isinstance(content, Markup):
        by_id(name).textContent = content
    elif append and old and content.startswith(old):
        by_id(name).insertAdjacentHTML("beforeend", content.removeprefix(old))
    else:
        by_id(name).innerHTML = content
    return True


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def usable(element: Element) -> bool:
    return bool(element.isConnected and element.matches(":not(:disabled, [hidden], [hidden] *)"))


def may_take_focus() -> bool:
    """A table in a frame must never pull the focus away from the page around it."""
    return bool(window == window.top or document.hasFocus())


@contextmanager
def keeping_focus(area: str, *fallbacks: str) -> Iterator[None]:
    """If the focused control in `area` goes away, focus the first usable one of `fallbacks`.

    The last fallback is a last resort: the focus leaves it as soon as another one is usable.
    """
    focused = document.activeElement
    had_focus = by_id(area).contains(focused) and may_take_focus()
    yield
    if had_focus and (not usable(focused) or focused.id == fallbacks[-1]):
        fallback = next((by_id(name) for name in fallbacks if usable(by_id(name))), None)
        if fallback is not None:
            fallback.focus(preventScroll=True)
