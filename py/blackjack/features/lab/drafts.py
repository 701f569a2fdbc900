"""Types into, opens, loads and downloads the Lab's draft, and never loses typed work unasked."""

from collections.abc import Callable
from functools import partial

from blackjack.app.visit import Confirmation, Visit
from blackjack.features.lab.actions import Download, Load, Open, Type
from blackjack.features.lab.draft import LIMIT_IN_WORDS, MEDIA_TYPES, Draft
from blackjack.features.lab.saved import LAB
from blackjack.features.lab.starters import STARTERS

EARLIER = "Your earlier code"


class Drafts:
    def __init__(self, visit: Visit, replaced: Callable[[Draft], None]) -> None:
        """`replaced` is called whenever a starter, a file or the earlier code has been opened."""
        self._visit, self._replaced = visit, replaced
        self.refusal = ""  # why the last edit was not made

    @property
    def current(self) -> Draft:
        return self._visit.store.get(LAB).draft

    @property
    def menu(self) -> tuple[str, ...]:
        return (*STARTERS, EARLIER) if self._visit.store.get(LAB).earlier else tuple(STARTERS)

    def handle(self, message: object) -> None:
        visit = self._visit
        match message:
            case Type(text) if not self.current.has_room_for(text):
                self.refusal = f"That text was not added: the code would be over {LIMIT_IN_WORDS}."
            case Type(text) if text != self.current.text:
                self.refusal, typed = "", self.current.with_text(text)
                visit.store.put(LAB, visit.store.get(LAB)._replace(draft=typed))
            case Open(title):
                draft = Draft.starter(title) if title in STARTERS else visit.store.get(LAB).earlier
                self._offer(draft or self.current)
            case Load(name, data):
                with visit.notices.reading(name):
                    self._offer(Draft.from_file(name, data))
            case Download():
                draft = self.current
                visit.browser.download(draft.file, draft.text, MEDIA_TYPES[draft.file])

    def _offer(self, draft: Draft) -> None:
        if not (lost := self._visit.store.get(LAB).lost_by_opening(draft)):
            self._open(draft)
            return
        self._visit.question = Confirmation(
            title="Lose your earlier code?",
            text=f"The Lab keeps one earlier piece of code, which is now “{lost.label}”. "
            "What is in the editor would take its place. "
            f"To keep both, first choose “{EARLIER}” in the menu and download it.",
            yes="Lose it",
            no="Keep it",
            then=partial(self._open, draft),
        )

    def _open(self, draft: Draft) -> None:
        self.refusal = ""
        self._visit.store.put(LAB, self._visit.store.get(LAB).opened(draft))
        self._replaced(draft)
