"""The whole history added up, a page at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from blackjack.coaching.entry import Entry, Mistake
from blackjack.coaching.history import KEPT, History, Page
from blackjack.coaching.totals import Totals
from blackjack.play.sitting import Finished

_UNFILED = -1  # the place of a page for the rounds that the history has yet to get


class Line(NamedTuple):
    """A kept round, with its sums worked out once."""

    entry: Entry
    totals: Totals
    mistakes: list[Mistake]


class _AddedPage(NamedTuple):
    page: Page
    totals: Totals
    lines: list[Line]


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
        self._pages[_UNFILED] = _add_up(Page(entries=tuple(self._history.unfiled(latest()))))

    @property
    def totals(self) -> Totals:
        return Totals.of(page.totals for page in self._pages.values())

    @property
    def lines(self) -> list[Line]:
        """The kept rounds, oldest first."""
        lines = [line for page in self._pages.values() for line in page.lines]
        return sorted(lines, key=lambda line: line.entry.number)[-KEPT:]


def _add_up(page: Page) -> _AddedPage:
    lines = [Line(entry, entry.totals, entry.mistakes) for entry in page.entries]
    return _AddedPage(page, Totals.of([page.older, *(line.totals for line in lines)]), lines)


def costliest(lines: Iterable[Line], most: int) -> list[Mistake]:
    return sorted((mistake for line in lines for mistake in line.mistakes), reverse=True)[:most]


def running_chips(lines: Iterable[Line]) -> list[tuple[float, float]]:
    """Chips won and chips expected, after each graded round."""
    points = [(0.0, 0.0)]
    for line in lines:
        if line.totals.graded:
            won, expected = points[-1]
            points.append((won + float(line.totals.won), expected + line.totals.expected))
    return points
