"""Draws each view of the app, by handing each piece that has changed to the code that draws it."""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType

from pyscript import when

from blackjack.app.actions import Focused, StorageChanged
from blackjack.app.app import AppView
from blackjack.app.pages import FEATURES
from blackjack.app.panel import Panel
from blackjack.play.settings import Settings
from blackjack.web import dialogs, focus, keys, navigation
from blackjack.web.dom import (
    Event,
    after_paint,
    by_id,
    root,
    send,
    set_attribute,
    signal,
    soon,
    window,
)
from blackjack.web.history import DIALOG, history
from blackjack.web.table import drawing


@when("storage", window)
def note_other_tabs_save() -> None:
    send(StorageChanged())


@when("pageshow", window)
def catch_up_after_back(event: Event) -> None:
    """While the browser keeps a page in memory for Back, that page gets no storage events."""
    if event.persisted:
        send(StorageChanged())


@when("focus", window)
def note_return() -> None:
    send(Focused())


class Screen:
    def __init__(self) -> None:
        self._drawn: dict[str, object] = {}
        self._panels: Mapping[str, Panel] = {}
        self._undecided = False

    def draw(self, view: AppView | None) -> None:
        if view is None:
            signal("error")
            return
        with focus.never_dropped():
            self._draw(view)
        if root.dataset.state == "loading":
            signal("ready")

    def _draw(self, view: AppView) -> None:
        self._panels, self._undecided = view.panels, view.game.undecided
        place_changed = self._is_new("place", view.place)
        if place_changed:
            for name in view.panels:
                _dom_module(name)  # the first import adds the feature's HTML to the page
            navigation.draw(view.place)
        if self._is_new("settings", view.settings):
            _apply_settings(view.settings)
        if self._is_new("game", view.game) or view.game.cards_changed:
            drawing.draw(view.game)
        # While the last card is still moving, a panel would give the result away.
        if place_changed or not view.game.undecided:
            if view.game.events and view.place.shows == "play" and not place_changed:
                # The panels are drawn just afterwards, so that a move shows without delay.
                later = after_paint if view.game.tempo else soon
                later(focus.never_dropped()(self._draw_panels_unless_undecided))
            else:
                self._draw_panels()
        dialogs.draw(view)
        covered = view.dialog or view.question or any(p.covers_page for p in view.panels.values())
        history.note_cover(DIALOG if covered else navigation.sheet(view.place))

    def _draw_panels_unless_undecided(self) -> None:
        if not self._undecided:  # another move may have come meanwhile
            self._draw_panels()

    def _draw_panels(self) -> None:
        for name, panel in self._panels.items():
            if self._is_new(name, view := panel.view()):
                _dom_module(name).draw(view)

    def _is_new(self, name: str, view: object) -> bool:
        new = name not in self._drawn or self._drawn[name] != view
        self._drawn[name] = view
        return new


def _dom_module(panel: str) -> ModuleType:
    return import_module(f"blackjack.features.{FEATURES[panel]}.dom")


def _apply_settings(settings: Settings) -> None:
    set_attribute(root, "data-theme", None if settings.theme == "system" else settings.theme)
    keys.show(settings.keys)
    by_id("sound").setAttribute("aria-pressed", str(settings.sound).lower())
    for name in ("open-help", "open-settings", "sound"):
        by_id(name).disabled = False
