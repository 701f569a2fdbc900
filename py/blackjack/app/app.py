"""The page without the browser. An action comes in, the state changes, and a view goes out."""

from collections import deque
from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from blackjack.app import actions
from blackjack.app.browser_api import Browser, Clock, Worker
from blackjack.app.double_taps import DoubleTapGuard, Tap
from blackjack.app.leading_tab import LeadingTab
from blackjack.app.navigation import Navigation, PlaceView
from blackjack.app.panel import Panel
from blackjack.app.services.recovery import Recovery
from blackjack.app.settings_dialog import SettingsPanel, SettingsView
from blackjack.app.table.game import Game
from blackjack.app.table.view import GameView
from blackjack.app.visit import Confirmation, Visit
from blackjack.play.settings import Settings
from blackjack.rules.events import Event
from blackjack.saves.storage import CachedStorage, Storage


class AppView(NamedTuple):
    place: PlaceView
    game: GameView
    panels: Mapping[str, Panel]  # the panels on show; the screen asks each for its own view
    settings: Settings
    notices: tuple[str, ...]
    dialog: str
    dialog_notices: tuple[str, ...]
    settings_dialog: SettingsView | None
    question: Confirmation | None


class App:
    def __init__(
        self,
        params: Mapping[str, str],
        storage: Storage,
        clock: Clock,
        start_worker: Callable[[str], Worker],
        browser: Browser,
        rng: Random,
        draw: Callable[[AppView | None], None],
    ) -> None:
        """`draw` gets each view, or None if the first page could not be loaded."""
        self._draw = draw
        self._queue: deque[object] = deque()
        self._busy = False
        self._storage = CachedStorage(storage)
        self.visit = Visit(
            params=params,
            storage=self._storage,
            clock=clock,
            start_worker=start_worker,
            browser=browser,
            rng=rng,
            send=self._send,
        )
        self._game = Game(self.visit)
        self._navigation = Navigation(self.visit, self._game)
        self._double_taps = DoubleTapGuard()
        self._leading_tab = self.visit.use(LeadingTab)
        self.visit.use(Recovery)
        self._settings = self.visit.use(SettingsPanel)

    def start(self) -> None:
        self._leading_tab.claim()
        self._send(actions.RunCallback(self._navigation.start))

    def dispatch(self, action: object) -> None:
        """Take an action from the browser."""
        if not isinstance(action, actions.StorageChanged):
            self.visit.copied = ""
            if not self.visit.leads:
                self._leading_tab.claim()
        self._send(action)

    def accepts_tap(self, tap: Tap) -> bool:
        """The browser asks this before it lets a click reach its handler."""
        visit, navigation = self.visit, self._navigation
        panels = [self._game.owner, *navigation.panels.values()]
        situation = navigation.page, visit.dialog, visit.question, [p.situation() for p in panels]
        strict = self._game.owner.scores_first_try and visit.first_link.pace != 0
        return self._double_taps.accepts(tap, situation, strict=strict)

    def _send(self, message: object) -> None:
        """Handle a message and any others that it causes, in turn. Then draw one new view."""
        self._queue.append(message)
        if self._busy:
            return
        self._busy = True
        self._storage.forget()  # another tab may have saved since the last action
        try:
            while self._queue:
                self._handle(self._queue.popleft())
        finally:
            self._busy = False
        if self._navigation.page:
            self._draw(self._view())
        elif self._navigation.failed:
            self._draw(None)

    def _handle(self, message: object) -> None:
        visit = self.visit
        match message:
            case actions.RunCallback(call):
                call()
            case actions.Choose(setting, value):
                visit.choose(setting, value)
            case actions.OpenDialog(name):
                visit.dialog, visit.notices.in_dialog = name, []
            case actions.CloseOverlay():
                visit.dialog, visit.question = "", None
            case actions.Confirm(yes) if question := visit.question:
                visit.question = None
                if yes:
                    question.then()
            case actions.Notify(text, topic):
                visit.notices.show(text, topic)
            case actions.Dismiss():
                visit.notices.dismiss()
        self._navigation.handle(message)
        if not self._navigation.page:
            return
        if not isinstance(message, Event):  # events come from the game, so it need not hear them
            self._game.handle(message)
            self._queue += self._game.refresh()
        for service in list(visit.services.values()):
            service.handle(message)
        if not self._queue:
            for service in [self._game.free_play, *visit.services.values()]:
                service.update()
            self._queue += self._game.refresh()  # an update may have dealt cards

    def _view(self) -> AppView:
        visit = self.visit
        return AppView(
            place=self._navigation.view(),
            game=self._game.take_view(),
            panels=self._navigation.panels,
            settings=visit.settings,
            notices=visit.notices.messages,
            dialog=visit.dialog,
            dialog_notices=tuple(visit.notices.in_dialog) if visit.dialog else (),
            settings_dialog=self._settings.view() if visit.dialog == "settings" else None,
            question=visit.question,
        )
