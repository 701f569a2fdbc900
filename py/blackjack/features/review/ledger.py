"""The whole history added up, a page at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import nlargest
from typing import NamedTuple

from blackjack.coaching.entry import Entry, PastMistake
from blackjack.coaching.history import KEPT, History, HistoryPage
from blackjack.coaching.totals import Totals
from blackjack.play.sitting import Finished

_UNFILED = -1  # the place of a page for the rounds that the history has yet to get


class KeptRound(NamedTuple):
    """A round of the history, with its totals and mistakes worked out once."""

    entry: Entry
    totals: Totals
    mistakes: list[PastMistake]


class _AddedPage(NamedTuple):
    page: HistoryPage
    totals: Totals
    kept_rounds: list[KeptRound]


class Ledger:
    def __init__(self, history: History) -> None:
        self._history = history
        self._pages: dict[int, _AddedPage] = {}

    def refresh(self, latest: Callable[[], Sequence[Finished]] = tuple) -> Iterator[None]:
        """Read the pages that changed, pausing after each so that the table stays responsive.

        The `latest` rounds count too. With full storage, only the tab that played them files them.
        """
        for place, page in enumerate(self._history.pages()):
            if place not in self._pages or self._pages[place].page is not page:
                self._pages[place] = _add_up(page)
            yield
        self._pages[_UNFILED] = _add_up(HistoryPage(entries=tuple(self._history.unfiled(latest()))))

    @property
    def totals(self) -> Totals:
        return Totals.of(page.totals for page in self._pages.values())

    @property
    def kept_rounds(self) -> list[KeptRound]:
        """The kept rounds, oldest first."""
        kept_rounds = [kept for page in self._pages.values() for kept in page.kept_rounds]
        return sorted(kept_rounds, key=lambda kept: kept.entry.number)[-KEPT:]


def _add_up(page: HistoryPage) -> _AddedPage:
    kept_rounds = [KeptRound(entry, entry.totals, entry.mistakes) for entry in page.entries]
    totals = Totals.of([page.older, *(kept.totals for kept in kept_rounds)])
    return _AddedPage(page, totals, kept_rounds)


def costliest(kept_rounds: Iterable[KeptRound], most: int) -> list[PastMistake]:
    return nlargest(most, (mistake for kept in kept_rounds for mistake in kept.mistakes))


def running_chips(kept_rounds: Iterable[KeptRound]) -> list[tuple[float, float]]:
    """Chips won and chips expected, after each graded round."""
    points = [(0.0, 0.0)]
    for kept in kept_rounds:
        if kept.totals.graded:
            won, expected = points[-1]
            points.append((won + float(kept.totals.won), expected + kept.totals.expected))
    return points
