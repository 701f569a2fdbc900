"""Shows every click to the app's double-tap guard before any handler gets it."""

from collections.abc import Callable

from pyscript import when

from blackjack.app.double_taps import Tap
from blackjack.web.dom import Event, document


def guard_clicks(accepts: Callable[[Tap], bool]) -> None:
    @when("click", document, capture=True)
    def check_click(event: Event) -> None:
        if event.detail and not accepts(_tap_of(event)):  # `detail` is 0 for a click by key
            event.preventDefault()
            event.stopImmediatePropagation()


def _tap_of(event: Event) -> Tap:
    element = event.target.closest("button, input, a")
    label = element and (element.getAttribute("value") or element.textContent)
    return Tap(
        control=(element, label) if element else None,
        clicks=event.detail,
        by_touch=getattr(event, "pointerType", "") == "touch",
        seconds=event.timeStamp / 1000,
        place=(event.clientX, event.clientY),
    )
