"""The settings dialog: the record, and export, import and wipe."""

from functools import partial
from typing import NamedTuple

from blackjack.app import pages
from blackjack.app.actions import SavesReplaced
from blackjack.app.panel import Panel
from blackjack.app.services.recovery import Recovery
from blackjack.app.visit import Confirmation
from blackjack.play.saved_sitting import SITTINGS
from blackjack.play.settings import SETTINGS
from blackjack.rules import BadInput
from blackjack.rules.reading import quote
from blackjack.saves import backup

# When a page asks for lasting storage, Firefox asks the player for permission. So do not ask soon.
_ROUNDS_WORTH_KEEPING = 20


class Export:
    """Download every save."""


class Import(NamedTuple):
    name: str
    data: bytes


class Wipe:
    """Delete every save."""


class SettingsView(NamedTuple):
    record_title: str
    record: dict[str, str]
    exported: str
    can_bring_back: bool


class SettingsPanel(Panel):
    _asked_to_keep = False

    def handle(self, message: object) -> None:
        visit = self.visit
        match message:
            case Export():
                visit.when_loaded(self._export)
            case Import(name, data):
                visit.when_loaded(partial(self._offer_import, name, data))
            case Wipe():
                visit.question = Confirmation(
                    title="Wipe all saves?",
                    text="This deletes your scores, chips, history, progress and code for good.",
                    yes="Wipe everything",
                    no="Keep them",
                    then=self._wipe,
                )

    def update(self) -> None:
        """Ask for lasting storage once there is a long record, or any progress on another page."""
        visit = self.visit
        if self._asked_to_keep or visit.embed:
            return
        on_a_page = "page" in visit.address.link.params
        progress = on_a_page and bool(visit.store.changed - {SETTINGS.name})
        if progress or (not visit.practice and visit.table.record.rounds >= _ROUNDS_WORTH_KEEPING):
            self._asked_to_keep = True
            visit.browser.keep_storage()

    def _export(self) -> None:
        pages.declare_every_save()
        visit, today = self.visit, self.visit.time("%Y-%m-%d")
        text = backup.export_saves(visit.store)
        visit.browser.download(f"blackjack-saves-{today}.json", text, "application/json")
        visit.store.write(backup.LAST_EXPORT, today)

    def _offer_import(self, name: str, data: bytes) -> None:
        pages.declare_every_save()
        visit = self.visit

        with visit.notices.reading(name):
            texts = backup.read_export(data)
            if not texts:
                raise BadInput("it holds no saves")
            new, old = backup.in_words(texts), backup.in_words(visit.store.names())
            text = f"{quote(name)} holds {new or 'only saves that could not be read'}. "
            if old:
                text += f"It replaces all that is saved here: {old}."
            else:
                text += "Nothing is saved in this browser yet, so nothing will be lost."
            visit.question = Confirmation(
                title="Import these saves?",
                text=text,
                yes="Replace mine" if old else "Import",
                no="Keep mine" if old else "Cancel",
                then=partial(self._import, name, texts),
            )

    def _import(self, file_name: str, texts: dict[str, str]) -> None:
        with self.visit.notices.reading(file_name):
            backup.import_saves(self.visit.store, texts)
            self._announce_new_saves("Your saves are imported.")

    def _wipe(self) -> None:
        self.visit.store.replace_all({})
        self._announce_new_saves("Your saves are wiped.")

    def _announce_new_saves(self, message: str) -> None:
        self.visit.dialog = ""
        self.visit.notices.show(message, "file")
        self.visit.send(SavesReplaced())

    def view(self) -> SettingsView:
        store, table = self.visit.store, self.visit.table.table
        record = store.get(SITTINGS[table.name]).record  # the saved one, even during practice
        streak = f"{abs(record.streak)} {'won' if record.streak > 0 else 'lost'}"
        whose = "Your saved record" if self.visit.practice else "Your record"
        exported = store.read(backup.LAST_EXPORT)
        return SettingsView(
            record_title=f"{whose} at {table.title}",
            record={
                "Rounds": f"{record.rounds:,}",
                "Wins": f"{record.wins:,}",
                "Losses": f"{record.losses:,}",
                "Ties": f"{record.pushes:,}",
                "In a row now": streak if record.streak else "None",
                "Most wins in a row": f"{record.best_streak:,}",
                "Most losses in a row": f"{-record.worst_streak:,}",
            },
            exported=(
                f"Last exported on {exported}."
                if exported
                else "Not yet exported from this browser."
            ),
            can_bring_back=bool(self.visit.use(Recovery).readable),
        )
