"""Offers back the saves that an earlier version set aside and that this version can read.

The store brings one back by itself if nothing has been saved in its place. Otherwise one of the
two has to go, and the player chooses which.
"""

from functools import partial

from blackjack.app import pages
from blackjack.app.actions import SavesReplaced
from blackjack.app.services.service import Service
from blackjack.app.visit import Confirmation
from blackjack.saves import backup
from blackjack.saves.save import DECLARED

_TOLD = "recovery:told"  # it lists the saves that the player was told of, so as to tell them once


class BringBack:
    """Ask whether the saves that were set aside should replace the newer ones."""


class Recovery(Service):
    readable: tuple[str, ...] = ()  # the saves that were set aside and can be read again
    _has_looked = False

    def handle(self, message: object) -> None:
        match message:
            case SavesReplaced():
                self.readable, self._has_looked = (), False
            case BringBack() if self.readable:
                text = (
                    f"The game can read these again: {backup.in_words(self.readable)}. "
                    "They would replace what you have saved in their place since."
                )
                self.visit.question = Confirmation(
                    title="Bring back the older saves?",
                    text=text,
                    yes="Bring them back",
                    no="Keep mine",
                    then=partial(self._restore, self.readable),
                )

    def update(self) -> None:
        if not self._has_looked and not self.visit.embed:
            self._has_looked = True
            if self.visit.store.has_set_aside():
                self.visit.when_loaded(self._find_readable)

    def _find_readable(self) -> None:
        pages.declare_every_save()
        store = self.visit.store
        names = [name for name, save in DECLARED.items() if store.readable_aside(save)]
        for name in names:
            store.get(DECLARED[name])  # which brings it back, if nothing is in its place
        self.readable = tuple(name for name in names if store.readable_aside(DECLARED[name]))
        if self.readable and store.read(_TOLD) != " ".join(self.readable):
            store.write(_TOLD, " ".join(self.readable))
            about = backup.in_words(self.readable)
            self.visit.notices.show(f"An older save can be read again: {about}. See Settings.")

    def _restore(self, names: tuple[str, ...]) -> None:
        for name in names:
            self.visit.store.bring_back(DECLARED[name])
        self.visit.store.write(_TOLD, None)
        self.visit.dialog = ""
        self.visit.send(SavesReplaced())
