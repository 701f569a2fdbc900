"""The counting system that the player has chosen, for the Count panel and the counting drills."""

from typing import NamedTuple

from blackjack.app.actions import Arrived, SavesReplaced
from blackjack.app.services.service import Service
from blackjack.app.visit import Visit
from blackjack.counting.systems import HI_LO, SYSTEMS, System, parse_system, parse_tags
from blackjack.rules import BadInput

OWN_TAGS = "own"


class ChooseSystem(NamedTuple):
    name: str  # a key of `SYSTEMS`, or `OWN_TAGS`


class GiveTags(NamedTuple):
    text: str


class Refused(NamedTuple):
    text: str
    cause: str


class SystemChoice(NamedTuple):
    """What the picker shows."""

    system: System
    refused: Refused | None  # tags that were typed and cannot be used


class ChosenSystem(Service):
    """A link's `system` holds for the visit, and leaves the saved choice as it was.

    The link is read here, and not in `Link`, so that the first download needs no counting code.
    """

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._refused: Refused | None = None
        self._drop_bad_link()

    @property
    def system(self) -> System:
        in_link = self.visit.address.link.params.get("system", "")
        return _system_or_none(in_link) or _system_or_none(self.visit.settings.system) or HI_LO

    @property
    def choice(self) -> SystemChoice:
        return SystemChoice(self.system, self._refused)

    def handle(self, message: object) -> None:
        match message:
            case ChooseSystem(name) if name in SYSTEMS:
                self._choose(SYSTEMS[name])
            case ChooseSystem():  # someone who has typed no tags yet starts from the present ones
                present = " ".join(map(str, self.system.tags))
                self._choose(_system_or_none(self.visit.settings.own_tags) or parse_tags(present))
            case GiveTags(text):
                self._take_tags(text)
            case Arrived() | SavesReplaced():
                self._refused = None
                self._drop_bad_link()

    def _take_tags(self, text: str) -> None:
        try:
            system = parse_tags(text)
        except BadInput as error:
            self._refused = Refused(text, str(error))
        else:
            self.visit.choose("own_tags", system.name)
            self._choose(system)

    def _choose(self, system: System) -> None:
        self._refused = None
        self.visit.address.change({"system": None})
        self.visit.choose("system", system.name)

    def _drop_bad_link(self) -> None:
        """Take a bad `system` out of the address, or it would be reported on every page."""
        if not self.visit.address.link.read("system", parse_system):
            self.visit.address.change({"system": None})


def _system_or_none(text: str) -> System | None:
    try:
        return parse_system(text) if text else None
    except BadInput:
        return None
