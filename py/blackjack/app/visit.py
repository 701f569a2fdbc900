"""One visit to the site: the saves, address, clock and services that every panel shares."""

import time
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from functools import partial
from random import Random
from typing import Any, NamedTuple, TypeVar

from blackjack.app.actions import RunCallback
from blackjack.app.browser_api import Browser, Clock, Timer, Worker
from blackjack.app.services.address import Address
from blackjack.app.services.jobs import Jobs
from blackjack.app.services.notices import Notices
from blackjack.play.link import Link
from blackjack.play.saved_sitting import SITTINGS
from blackjack.play.settings import PACES, SETTINGS, Settings
from blackjack.play.sitting import Sitting
from blackjack.play.view import View, view_of
from blackjack.rules import Rules
from blackjack.saves.storage import MemoryStorage, Storage
from blackjack.saves.store import Store

# In a practice game, a change to one of these settings is not saved.
_NOT_SAVED_IN_PRACTICE = ("table", "opponent", "classic_explained")

T = TypeVar("T")


class Confirmation(NamedTuple):
    """A dialog that asks the player before something is lost."""

    title: str
    text: str
    yes: str  # the label of the button that agrees
    no: str
    then: Callable[[], object]  # called if the answer is yes


class Visit:
    def __init__(
        self,
        params: Mapping[str, str],
        storage: Storage,
        clock: Clock,
        start_worker: Callable[[str], Worker],
        browser: Browser,
        rng: Random,
        send: Callable[[object], None],
    ) -> None:
        self.clock, self.browser, self.start_worker, self.send = clock, browser, start_worker, send
        self.notices = Notices()
        self.store = Store(storage, self.notices.show)
        self.jobs = Jobs(partial(start_worker, "jobs"), clock, send)

        link = self.first_link = Link(params, self.store.get(SETTINGS).table)
        self.address = Address(browser, link)
        self.practice, self.embed = link.practice, link.embed
        self._pace_of_link = link.pace
        self.seed = rng.randrange(10**9) if link.practice and link.seed is None else link.seed
        self.rng = rng if self.seed is None else Random(self.seed)
        # Rounds and their history. Practice keeps them in a store that ends with the page.
        self.game_store = Store(MemoryStorage(), self.notices.show) if link.practice else self.store
        # Settings that come from the link hold for this visit, and are not saved.
        self._for_this_visit: dict[str, Any] = link.settings | (
            {"coach": "off"} if link.embed else {}
        )

        self.table: View = view_of(Sitting(link.table))  # what is on the table now
        # With several tabs open, only the one that leads moves the dealer and grades rounds.
        self.leads = True
        self.dialog = ""  # the name of the open dialog, if there is one
        self.question: Confirmation | None = None
        self.copied = ""  # the button whose link has just been copied
        self.services: dict[Callable[[Visit], Any], Any] = {}  # this holds the panels too

    def use(self, kind: Callable[["Visit"], T]) -> T:
        """The visit's one service or panel of this class, which is made on first use."""
        if kind not in self.services:
            self.services[kind] = kind(self)
        service: T = self.services[kind]
        return service

    @property
    def settings(self) -> Settings:
        return self.store.get(SETTINGS)._replace(**self._for_this_visit)

    @property
    def pace(self) -> int:
        """The milliseconds between the dealer's steps."""
        return PACES[self.settings.speed] if self._pace_of_link is None else self._pace_of_link

    def choose(self, setting: str, value: Any) -> None:
        """Change a setting. The player's own choice replaces one that came from the link."""
        if setting == "speed":
            self._pace_of_link = None
            self.address.change({"pace": None})
        if self.practice and setting in _NOT_SAVED_IN_PRACTICE:
            self._for_this_visit[setting] = value
            return
        if self._for_this_visit.pop(setting, None):
            self.address.change({setting: None})
        saved = self.store.get(SETTINGS)
        if getattr(saved, setting) != value:
            self.store.put(SETTINGS, saved._replace(**{setting: value}))

    @property
    def rules(self) -> Rules:
        """A page's house rules: those in its address, or else the Casino table's."""
        return self.address.link.rules or self.table_rules

    @property
    def table_rules(self) -> Rules:
        """The Casino table's house rules."""
        store = self.game_store if self.game_store.read("casino") else self.store
        return store.get(SITTINGS["casino"]).table.rules

    def time(self, pattern: str) -> str:
        """The local time, as `strftime` writes it."""
        return time.strftime(pattern, time.localtime(self.clock.now()))

    @property
    def today(self) -> date:
        return date.fromtimestamp(self.clock.now())

    def later(self, seconds: float, call: Callable[[], object]) -> Timer:
        return self.clock.call_later(seconds, partial(self.send, RunCallback(call)))

    def in_steps(self, steps: Iterator[None]) -> None:
        """Run a generator one step at a time, so that clicks are answered between its steps."""

        def step() -> None:
            for _ in steps:
                self.later(0, step)
                break

        self.later(0, step)

    def when_loaded(
        self, call: Callable[[], object], failed: Callable[[], object] = lambda: None
    ) -> None:
        """Run `call` when the rest of our code has been downloaded, or `failed` if it cannot be.

        The built site starts with only the modules that Classic's first round needs.
        """

        def then(loaded: bool) -> None:
            self.notices.clear("loading")
            if not loaded:
                message = "That part of the game did not load. Check your connection and retry."
                self.notices.show(message, "loading")
            (call if loaded else failed)()

        self.browser.load_rest(lambda loaded: self.send(RunCallback(partial(then, loaded))))

    def copy_link(self, params: Mapping[str, str], button: str, caption: str = "") -> None:
        """Copy a link to the clipboard. If the browser refuses, show it for copying by hand."""

        def then(uncopied_link: str | None) -> None:
            if uncopied_link:
                self.notices.show(f"Copy this link: {uncopied_link}", "link")
            else:
                self.copied = button

        self.browser.copy_link(
            params, lambda link: self.send(RunCallback(partial(then, link))), caption
        )
