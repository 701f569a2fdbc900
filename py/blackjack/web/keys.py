"""Keyboard shortcuts. A key presses the button that shows it, so it can do nothing more."""

from functools import partial

from blackjack.web.dom import Event, by_id, document, on, root, set_attribute, usable
from blackjack.web.preferences import Preferences

_FIELDS = "textarea, select:not([data-pointed]), input:not([type=button], [type=checkbox])"


def listen(preferences: Preferences) -> None:
    on(document, "keydown", partial(_on_key, preferences))
    # A menu keeps the focus after a choice. Whoever made it by pointer is not typing in it.
    for menu in document.querySelectorAll("select"):
        on(menu, "pointerdown", lambda event: event.currentTarget.setAttribute("data-pointed", ""))
        on(menu, "blur", lambda event: event.currentTarget.removeAttribute("data-pointed"))


def show(enabled: bool) -> None:
    """Show the keys on their buttons, or hide them."""
    root.toggleAttribute("data-keys", enabled)
    for holder in document.querySelectorAll("[data-key]"):
        key = holder.dataset.key if enabled else None
        set_attribute(holder.firstElementChild, "aria-keyshortcuts", key)


def _on_key(preferences: Preferences, event: Event) -> None:
    focused, key = document.activeElement, getattr(event, "key", "").upper()
    if not key or root.dataset.state != "ready":  # autofill sends events with no key
        return
    if event.repeat:
        if key == "ENTER" and focused.closest("#table, #drill"):
            event.preventDefault()  # a held Enter would press one button after another
        return
    if event.ctrlKey or event.metaKey or event.altKey or not preferences.get().keys:
        return
    if focused.matches(_FIELDS) or document.querySelector("dialog[open]"):
        return
    if key == "?":
        by_id("help").showModal()
    elif len(key) == 1 and "A" <= key <= "Z":
        area = focused.closest("#drill[open]") or by_id("table")
        button = area.querySelector(f'[data-key="{key}"] > *')
        if button:
            event.preventDefault()
        if button and usable(button):
            button.click()
