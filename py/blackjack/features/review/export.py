"""The ways in which a past round leaves Review: as a link, and as a row of CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from fractions import Fraction

from blackjack.coaching.entry import Entry
from blackjack.features.review import wording
from blackjack.features.review.ledger import KeptRound
from blackjack.formats.numbers import plain
from blackjack.play.link import hand_params
from blackjack.rules import CASINO, BadInput, Move
from blackjack.rules.cards import notation
from blackjack.rules.chips import BANKROLL
from blackjack.rules.supply import check_stack

COLUMNS = (
    "round,time,bet,your cards,dealer cards,moves,result,"
    "chips won,chips expected,mistakes,cost of mistakes,rules,bet on each spot,other players"
)
_BETWEEN_SPOTS, _BETWEEN_HANDS = " | ", " / "
_ADDED_STAKE = {Move.DOUBLE: 1.0, Move.SPLIT: 1.0, Move.INSURE: 0.5}  # in first bets


def replay_params(entry: Entry) -> dict[str, str]:
    """The link that deals the round again, with the same cards, chips and grading."""
    table = CASINO.with_rules(entry.rules)
    params = hand_params(
        table,
        notation(entry.cards),
        entry.bets,
        _discards(entry),
        others=entry.others,
        chips=entry.chips or _chips_for_same_moves(entry),
    )
    return params | {"grading": entry.grading}


def csv_lines(kept_rounds: Iterable[KeptRound]) -> Iterator[str]:
    # The byte order mark tells Excel that this is UTF-8.
    yield f"\ufeff{COLUMNS}\r\n"
    for kept in kept_rounds:
        row = io.StringIO()
        csv.writer(row).writerow(_cells(kept))
        yield row.getvalue()


def _cells(kept: KeptRound) -> list[object]:
    entry, totals = kept.entry, kept.totals
    cards = [_BETWEEN_HANDS.join(map(notation, spot.hands)) for spot in entry.spots]
    moves = [" ".join(wording.moves_on(entry, spot)) for spot in range(len(entry.spots))]
    grades = [f"{totals.expected:.4f}", totals.mistakes, f"{totals.cost:.4f}"]
    return [
        entry.number,
        entry.time,
        sum(entry.bets),
        _BETWEEN_SPOTS.join(cards),
        notation(entry.dealer),
        _BETWEEN_SPOTS.join(moves),
        wording.result(entry, with_unit=False),  # like the other amounts in the file
        plain(entry.net),
        *(grades if entry.graded else ["", "", ""]),
        # In one cell: a spreadsheet would read a lone 3:2 as a time, and 9-11 as a date.
        " ".join(f"{name}={value}" for name, value in entry.rules.params().items()),
        _BETWEEN_SPOTS.join(map(str, entry.bets)),
        entry.others,
    ]


def _discards(entry: Entry) -> tuple[int, ...]:
    discards = entry.discards
    if discards is None:  # an older round had one spot, so its first decision tells them
        discards = entry.plays[0].decision.seen if entry.plays else ()
    try:
        check_stack(CASINO.with_rules(entry.rules), entry.cards, discards)
    except BadInput:  # the shoe ran out, and the round went on with its discards
        return ()
    return discards


def _chips_for_same_moves(entry: Entry) -> Fraction:
    """For an older round, whose chips were not saved: enough to allow just the same moves."""
    bet = entry.spots[0].bet
    staked = Fraction(bet * (1 + sum(_ADDED_STAKE.get(play.move, 0) for play in entry.plays)))
    for decision, _, _ in entry.plays:
        allowed = entry.rules.moves(decision.hand.values, decision.hands)
        unaffordable = {Move.DOUBLE, Move.SPLIT}.intersection(allowed).difference(decision.legal)
        if unaffordable and Move.DECLINE not in decision.legal:
            return staked
    return max(BANKROLL, staked + bet)
