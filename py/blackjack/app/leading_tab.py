"""Decides which of several tabs leads. Only that one moves the dealer and writes the history."""

from blackjack.app.actions import StorageChanged
from blackjack.app.browser_api import Timer
from blackjack.app.services.service import Service
from blackjack.app.visit import Visit

QUIET_SECONDS = 0.5
HANDOVER_SECONDS = 10


class LeadingTab(Service):
    """The tab in use leads. When it closes or reloads, another tab takes over.

    Each tab has its own copy of the storage, which can be some saves behind. If a tab took over
    at once, it could write an old history over a newer one. So it waits until no more saves come.
    """

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._waiting: Timer | None = None
        self._handover_ends = 0.0

    @property
    def is_taking_over(self) -> bool:
        """Whether the tab that led before may still write an old history over this tab's.

        On a busy machine, that tab hears a second or more late that it no longer leads.
        """
        return self.visit.clock.now() < self._handover_ends

    def claim(self) -> None:
        """Lead from now on, because the player is using this tab."""
        self._stop_waiting()
        self.visit.leads = True
        if not self.visit.practice:
            self._handover_ends = self.visit.clock.now() + HANDOVER_SECONDS
            self.visit.browser.lead(self._hear_from_browser)

    def handle(self, message: object) -> None:
        if isinstance(message, StorageChanged) and self._waiting:
            self._wait_for_quiet()

    def _hear_from_browser(self, may_lead: bool) -> None:
        if may_lead and not self.visit.leads:
            self._wait_for_quiet()
        else:
            self._set_leads(may_lead)

    def _wait_for_quiet(self) -> None:
        self._stop_waiting()
        self._waiting = self.visit.later(QUIET_SECONDS, lambda: self._set_leads(True))

    def _stop_waiting(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._waiting = None

    def _set_leads(self, leads: bool) -> None:
        self._stop_waiting()
        self.visit.leads = leads
        self.visit.send(StorageChanged())
