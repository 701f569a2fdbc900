"""Keyboard shortcuts. A key presses the button that shows it, so it can do nothing more."""

from pyscript import when

from blackjack.web.dom import Event, by_id, document, root, set_attribute, usable

_FIELDS_THAT_TAKE_TYPING = (
    "textarea, select:not([data-pointed]), input:not([type=button], [type=checkbox]), "
    "[contenteditable]"
)


def show(enabled: bool) -> None:
    """Turn the keys on, and show them on their buttons, or turn them off."""
    root.toggleAttribute("data-keys", enabled)
    for holder in document.querySelectorAll("[data-key]"):
        key = holder.dataset.key.replace("+", "Plus") if enabled else None
        set_attribute(holder.firstElementChild, "aria-keyshortcuts", key)


@when("pointerdown", document)
@when("focusout", document)
def note_pointer(event: Event) -> None:
    """Mark a menu that was used by mouse or touch, so that shortcuts work while it has the focus.

    In a menu that was reached by keyboard, a letter chooses an option instead.
    """
    if getattr(event.target, "tagName", "") == "SELECT":
        event.target.toggleAttribute("data-pointed", event.type == "pointerdown")


@when("keydown", document)
def press(event: Event) -> None:
    focused, key = document.activeElement, getattr(event, "key", "").upper()
    if not key or root.dataset.state != "ready":  # autofill sends events with no key
        return
    if event.repeat:
        if key == "ENTER" and focused.closest("#table"):
            event.preventDefault()  # a held Enter would press one button after another
        return
    if event.ctrlKey or event.metaKey or event.altKey or not root.hasAttribute("data-keys"):
        return
    if focused.matches(_FIELDS_THAT_TAKE_TYPING) or document.querySelector("dialog[open]"):
        return
    if not key.isascii():  # for another alphabet, use the key's position on the keyboard
        key = event.code.removeprefix("Key")
    if key == "?":
        by_id("open-help").click()
    elif len(key) == 1 and (key.isalnum() or key in "+-="):
        key = key.replace("=", "+")  # many keyboards have the two on one key
        area = root.dataset.page if root.dataset.shows == "page" else "table"
        button = by_id(area).querySelector(f'[data-key="{key}"] > *')
        if button:
            event.preventDefault()
        if button and usable(button):
            button.click()
