"""The counting system that the player has chosen, for the Count panel and the counting drills."""

from blackjack.app.actions import Arrived
from blackjack.app.services.service import Service
from blackjack.app.visit import Visit
from blackjack.counting.systems import HI_LO, System, parse_system
from blackjack.rules import BadInput


class ChosenSystem(Service):
    """A link's `system` holds for the visit, and leaves the saved choice as it was.

    The link is read here, and not in `Link`, so that the first download needs no counting code.
    """

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._drop_bad_link()

    @property
    def system(self) -> System:
        for text in (self.visit.address.link.params.get("system"), self.visit.settings.system):
            try:
                return parse_system(text or "")
            except BadInput:
                continue
        return HI_LO

    def choose(self, system: System) -> None:
        self.visit.address.change({"system": None})
        self.visit.choose("system", system.name)

    def handle(self, message: object) -> None:
        if isinstance(message, Arrived):
            self._drop_bad_link()

    def _drop_bad_link(self) -> None:
        """Otherwise it would follow the player from page to page, and be reported on each."""
        if not self.visit.address.link.read("system", parse_system):
            self.visit.address.change({"system": None})
