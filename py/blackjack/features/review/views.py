"""The parts of the Review panel's view: the summary, the lists of rounds, and an opened round."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from blackjack.coaching.coach import won_or_lost
from blackjack.coaching.entry import Entry
from blackjack.coaching.hand_link import decision_params
from blackjack.coaching.totals import Totals
from blackjack.features.review import wording
from blackjack.features.review.export import replay_params
from blackjack.features.review.ledger import KeptRound, costliest, running_chips
from blackjack.formats import numbers
from blackjack.rules import Card, Hand

_PLOTTED = 250  # points; a phone's plot is about as many pixels wide
_ERRORS_LISTED = 5


class Row(NamedTuple):
    """A button that opens a round."""

    number: int
    text: str
    figure: str


class Summary(NamedTuple):
    totals: Totals
    chips: tuple[tuple[int, float, float], ...]  # after so many graded rounds: won, expected
    mistakes: tuple[Row, ...]  # the costliest
    counting_errors: tuple[Row, ...]  # the latest

    @property
    def ungraded(self) -> int:
        return self.totals.rounds - self.totals.graded


class Remark(NamedTuple):
    """The verdict on a bet, a move or a count."""

    right: bool | None  # None until it is graded
    text: str
    hand_link: Mapping[str, str] | None = None  # opens a move in the hand calculator


class OpenedRound(NamedTuple):
    title: str
    details: str
    hands: tuple[tuple[str, tuple[Card, ...]], ...]  # each with its label
    moves: tuple[Remark, ...]
    result: str
    link: Mapping[str, str] | None  # deals it again; None for a round that was sat out


def summary_of(totals: Totals, kept_rounds: list[KeptRound]) -> Summary:
    chips = running_chips(kept_rounds)
    entries = {kept.entry.number: kept.entry for kept in kept_rounds}
    graded = len(chips) - 1
    plotted = (*range(0, graded, graded // _PLOTTED + 1), graded)
    return Summary(
        totals=totals,
        chips=tuple((rounds, *chips[rounds]) for rounds in plotted),
        mistakes=tuple(
            Row(number, entries[number].comment(place), f"Round {number:,}")
            for _, number, place in costliest(kept_rounds, _ERRORS_LISTED)
        ),
        counting_errors=tuple(islice(_counting_errors(kept_rounds), _ERRORS_LISTED)),
    )


def round_row(kept: KeptRound) -> Row:
    entry = kept.entry
    parts = [f"Round {entry.number:,}", wording.outcome(entry)]
    if kept.mistakes:
        parts.append(numbers.counted(len(kept.mistakes), "mistake"))
    if errors := kept.totals.counting_errors:
        parts.append(numbers.counted(errors, "counting error"))
    return Row(entry.number, " · ".join(parts), f"{numbers.signed_chips(entry.net)} chips")


def opened_round(entry: Entry) -> OpenedRound:
    several = len(entry.spots) > 1
    names = [f"Spot {n + 1}" if several else "You" for n in range(len(entry.spots))]
    hands = [
        (f"{name}: {wording.points(hand)}", hand.cards)
        for place, name in enumerate(names)
        for hand in wording.hands_on(entry, place)
    ]
    hands.append((f"Dealer: {wording.points(Hand(entry.dealer))}", entry.dealer))
    details = [entry.time[: len("YYYY-MM-DD HH:MM")]]
    if entry.bets:
        details.append(f"{' + '.join(map(str, entry.bets))} chips bet")
    if entry.others:
        details.append(numbers.counted(entry.others, "other player"))
    result = wording.result(entry)
    if several:
        for number, spot in enumerate(entry.spots, 1):
            result += f" Spot {number} {won_or_lost(spot.net)}."
    return OpenedRound(
        title=f"Round {entry.number:,}",
        details=" · ".join(details),
        hands=tuple(hands),
        moves=tuple(_remarks(entry, range(len(entry.plays)))),
        result=result,
        link=None if entry.sat_out else replay_params(entry),
    )


def _counting_errors(kept_rounds: list[KeptRound]) -> Iterator[Row]:
    for entry, totals, _ in reversed(kept_rounds):
        if totals.counting_errors:
            places = [n for n, verdict in entry.verdicts.items() if verdict.is_counting_error]
            for remark in reversed([*_remarks(entry, places)]):
                if not remark.right:
                    yield Row(entry.number, remark.text, f"Round {entry.number:,}")


def _remarks(entry: Entry, places: Iterable[int]) -> Iterator[Remark]:
    """On the bet, these plays and the count, in the order that they were made."""
    if entry.bet_check:
        yield Remark(entry.bet_check.right, str(entry.bet_check))
    for place in places:
        verdict, link = entry.verdicts.get(place), decision_params(entry.plays[place].decision)
        yield Remark(verdict.right if verdict else None, entry.comment(place), link)
    if entry.count_check:
        yield Remark(entry.count_check.right, str(entry.count_check))
