"""The Casino rounds that were played, and totals for all time.

Rounds are saved in a ring of small pages, so that finishing one rewrites little. When the ring
comes back to a page, the rounds on it are added to that page's totals and dropped.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blackjack.coaching.entry import Entry, deal_name
from blackjack.coaching.round_grading import ROUND_GRADING, RoundGrading
from blackjack.coaching.totals import Totals
from blackjack.counting import Bets
from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import read_record, write_record
from blackjack.play.saved_sitting import round_from_json
from blackjack.play.settings import name_the_grading
from blackjack.play.sitting import Finished
from blackjack.rules import CASINO
from blackjack.saves.save import Save
from blackjack.saves.store import Store

KEPT = 1000
PAGE_SIZE = 25
_ABOUT = "Casino's history"


class HistoryPage(NamedTuple):
    older: Totals = Totals()
    entries: tuple[Entry, ...] = ()

    @property
    def totals(self) -> Totals:
        return Totals.of([self.older, *(entry.totals for entry in self.entries)])

    def to_json(self) -> dict[str, object]:
        return {
            "older": write_record(self.older),
            "rounds": [entry.to_json() for entry in self.entries],
        }

    @classmethod
    def from_json(cls, saved: JsonObject) -> "HistoryPage":
        entries = tuple(Entry.from_json(entry) for entry in saved.children("rounds"))
        return cls(read_record(Totals, saved.child("older")), entries)


def _name_the_gradings(saved: JsonObject) -> dict[str, object]:
    return saved.raw | {"rounds": [name_the_grading(entry) for entry in saved.children("rounds")]}


def _put_hands_on_a_spot(saved: JsonObject) -> dict[str, object]:
    """Format 2 had one bet a round, and a message for its ending, which was empty after a reset."""
    rounds = []
    for entry in saved.children("rounds"):
        spot = {name: entry.raw.get(name) for name in ("bet", "hands", "net")}
        rounds.append(entry.raw | {"spots": [spot], "given_up": not entry.text("ending")})
    return saved.raw | {"rounds": rounds}


_COUNT = Save(
    "history",
    _ABOUT,
    default=int,
    read=lambda saved: saved.whole("rounds"),
    write=lambda rounds: {"rounds": rounds},
    follows=CASINO.name,
)
_PAGES = [
    Save(
        f"history-{page}",
        _ABOUT,
        default=HistoryPage,
        read=HistoryPage.from_json,
        write=HistoryPage.to_json,
        migrations=[_name_the_gradings, _put_hands_on_a_spot],
        follows=CASINO.name,
    )
    for page in range(KEPT // PAGE_SIZE + 1)
]


class History:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def count(self) -> int:
        """The number of the last round. If that save is lost or wrong, the pages are searched."""
        count = self._store.get(_COUNT)
        if self.entry(count) and not self.entry(count + 1):
            return count
        return max((entry.number for page in self.pages() for entry in page.entries), default=0)

    def pages(self) -> Iterator[HistoryPage]:
        return map(self._store.get, _PAGES)

    def entry(self, number: int) -> Entry | None:
        entries = self._store.get(_page_of(number)).entries
        return next((entry for entry in entries if entry.number == number), None)

    def unfiled(self, rounds: Sequence[Finished], bets: Bets | None = None) -> list[Entry]:
        """Those of the latest rounds that are not here yet, with the numbers that they will get."""
        filed = self._latest_deals(len(rounds))
        missing = [finished for finished in rounds if _deal_of(finished) not in filed]
        return [
            self._entry_for(finished, bets)._replace(number=number)
            for number, finished in enumerate(missing, self.count + 1)
        ]

    def file(self, rounds: Sequence[Finished], bets: Bets | None = None) -> list[int]:
        """Add the rounds that are missing, and give their numbers. `bets` is a counter's plan."""
        return [self.add(entry) for entry in self.unfiled(rounds, bets)]

    def keeps(self, rounds: Sequence[Finished]) -> bool:
        """Whether these latest rounds are all here, and will outlast the visit."""
        filed = self._latest_deals(len(rounds))
        return not self._store.is_unstored(_COUNT.name) and set(map(_deal_of, rounds)) <= filed

    def add(self, entry: Entry) -> int:
        number = self.count + 1
        page = self._store.get(_page_of(number))
        if page.entries and page.entries[0].number < number - PAGE_SIZE:
            page = HistoryPage(page.totals)
        entries = (*page.entries, entry._replace(number=number))
        self._store.put(_page_of(number), page._replace(entries=entries))
        self._store.put(_COUNT, number)
        return number

    def update(self, entry: Entry) -> None:
        """Save a round again with its grades, unless it has been dropped since."""
        page = self._store.get(_page_of(entry.number))
        entries = tuple(
            entry if (old.number, old.deal) == (entry.number, entry.deal) else old
            for old in page.entries
        )
        if entries != page.entries:
            self._store.put(_page_of(entry.number), page._replace(entries=entries))

    def _entry_for(self, finished: Finished, bets: Bets | None) -> Entry:
        graded = self._store.get(ROUND_GRADING)
        if graded.deal != _deal_of(finished):  # the coach was not at the table
            graded = RoundGrading(grading=finished.grading, bets=bets)
        round = round_from_json(CASINO, JsonObject(finished.round))
        return Entry.of(round, finished.time, graded.grading, graded.bets)

    def _latest_deals(self, rounds: int) -> set[str]:
        count = self.count
        # A few more, in case another tab's rounds came between. Later numbers are looked for too,
        # because another tab may have written an old count and an old page, but not the next page.
        entries = map(self.entry, range(max(1, count - rounds - 3), count + rounds + 1))
        return {entry.deal for entry in entries if entry}


def _page_of(number: int) -> Save[HistoryPage]:
    return _PAGES[(number - 1) // PAGE_SIZE % len(_PAGES)]


def _deal_of(finished: Finished) -> str:
    shoe = JsonObject(finished.round).child("shoe")
    return deal_name(shoe.whole("seed"), shoe.whole("dealt"))
