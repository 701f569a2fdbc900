"""A strategy chart as about twenty sentences, made from its cells and so true for any rules."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from blackjack.odds.chart import ROWS, UPS, Cell, Chart, Key
from blackjack.play import phrases
from blackjack.rules import Move
from blackjack.rules.cards import ACE

Row: TypeAlias = tuple[str, str]  # a section, and a row's label

_PLAYING_ON = {Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT}
_IN_ORDER = (Move.SPLIT, Move.DOUBLE, Move.STAND, Move.HIT)  # the last one used is "otherwise"
_PAIRS = {"T": "10s", "A": "aces"}


class RuleOfThumb(NamedTuple):
    section: str  # "surrender", which is read first, a section of the chart, or "insurance"
    hands: str
    advice: str
    cells: frozenset[Key] = frozenset()
    moves: frozenset[Move] = frozenset()  # those that the advice names

    def __str__(self) -> str:
        return f"{self.hands}: {self.advice}."


INSURANCE = RuleOfThumb("insurance", "Insurance and even money", "always say no")


class _CellMove(NamedTuple):
    """A cell's move, surrender aside."""

    move: Move
    without_double: Move  # differs only for a double, which a hand of three cards may not make

    @classmethod
    def of(cls, cell: Cell, allowed: Collection[Move] = _PLAYING_ON) -> "_CellMove":
        moves = _PLAYING_ON.intersection(allowed)
        return cls(cell.move(moves), cell.move(moves - {Move.DOUBLE}))


def rules_of_thumb(chart: Chart) -> list[RuleOfThumb]:
    """The first of these to cover a cell gives its move."""
    return [*_surrenders(chart), *_plays(chart), INSURANCE]


def rule_for(rules: Iterable[RuleOfThumb], place: Key, move: Move) -> RuleOfThumb:
    """The rule that calls for this move in this cell."""
    surrender = move is Move.SURRENDER
    return next(r for r in rules if (r.section == "surrender") == surrender and place in r.cells)


def rule_with_fewer_moves(
    chart: Chart, row: Row, legal: Collection[Move], when: str
) -> RuleOfThumb:
    """One row's rule for a hand that may make only these moves. `when` says which hands."""
    plays = [_CellMove.of(chart.cells[*row, up], legal) for up in UPS]
    cells = frozenset((*row, up) for up in UPS)
    hands = f"{_hands([row], article=False).capitalize()} {when}"
    return RuleOfThumb(row[0], hands, _advice(plays), cells, _moves_in(plays))


def _surrenders(chart: Chart) -> list[RuleOfThumb]:
    found = []
    for up in UPS:
        cells = [(section, row, up) for section in ROWS for row in ROWS[section]]
        cells = [place for place in cells if _is_surrender(chart.cells[place])]
        if cells:
            advice = f"surrender {_hands([place[:2] for place in cells])}"
            against = f"Against {phrases.up_card(up)}"
            moves = frozenset({Move.SURRENDER})
            found.append(RuleOfThumb("surrender", against, advice, frozenset(cells), moves))
    return found


def _plays(chart: Chart) -> list[RuleOfThumb]:
    """Rows that are played alike share a rule. So a pair that never splits joins its total."""
    alike: dict[tuple[bool, tuple[_CellMove, ...]], list[Row]] = defaultdict(list)
    for section in ROWS:
        for row in ROWS[section]:
            plays = tuple(_CellMove.of(chart.cells[section, row, up]) for up in UPS)
            alike[section == "soft", plays].append((section, row))
    found = []
    for (_, plays), rows in alike.items():
        hands = _hands(rows, article=False).capitalize()
        cells = frozenset((*row, up) for row in rows for up in UPS)
        advice, moves = _advice(plays), _moves_in(plays)
        if len(set(plays)) == 1 and (exceptions := _exceptions(chart, rows)):
            advice, moves = advice + exceptions, moves | {Move.SURRENDER}
        found.append(RuleOfThumb(rows[0][0], hands, advice, cells, moves))
    return found


def _moves_in(plays: Iterable[_CellMove]) -> frozenset[Move]:
    return frozenset(move for play in plays for move in play)


def _exceptions(chart: Chart, rows: Sequence[Row]) -> str:
    """A rule is also quoted alone, where its "always" must not hide a surrender."""
    ups_for: dict[str, list[str]] = defaultdict(list)
    for up in UPS:
        if given_up := [row for row in rows if _is_surrender(chart.cells[*row, up])]:
            ups_for[_hands(given_up)].append(phrases.up_card(up))
    cases = [f"{hands} against {_either(ups)}" for hands, ups in ups_for.items()]
    return f", but surrender {' and '.join(cases)}" if cases else ""


def _is_surrender(cell: Cell) -> bool:
    return cell.move(tuple(Move)) is Move.SURRENDER


def _advice(plays: Sequence[_CellMove]) -> str:
    ranked = sorted(dict.fromkeys(plays), key=lambda play: _IN_ORDER.index(play.move))
    *special, usual = ranked
    clauses = []
    for play in special:
        ups = [up for up, other in zip(UPS, plays, strict=True) if other == play]
        clauses.append(f"{play.move} against {_up_cards(ups)}{_fallback(play, usual.move)}")
    last = f"{'otherwise' if special else 'always'} {usual.move}{_fallback(usual, usual.move)}"
    return ", ".join([*clauses, last])


def _fallback(play: _CellMove, usual: Move) -> str:
    said_anyway = play.without_double in (play.move, usual)
    return "" if said_anyway else f" ({play.without_double} if you can't)"


def _up_cards(ups: Collection[int]) -> str:
    """
    >>> _up_cards([2, 3, 4, 5, 6, 8, 9]), _up_cards([10, 1])
    ('2 to 6, 8 or 9', '10 or ace')
    """
    numbers = _spans([str(up) for up in UPS if up != ACE], [str(up) for up in ups])
    return _either([*numbers, "ace"] if ACE in ups else numbers)


def _hands(rows: Collection[Row], *, article: bool = True) -> str:
    """
    >>> _hands([("hard", "17"), ("hard", "18"), ("hard", "19"), ("pairs", "T")])
    'hard 17 to 19, or a pair of 10s'
    """
    named = []
    for section in ("hard", "soft"):
        if spans := _spans(ROWS[section], [row for kind, row in rows if kind == section]):
            named.append(f"{section} {_either(spans)}")
    if pairs := [_PAIRS.get(row, f"{row}s") for kind, row in rows if kind == "pairs"]:
        named.append(f"{'a ' if article or named else ''}pair of {_either(pairs)}")
    return ", or ".join(named)


def _spans(labels: Sequence[str], chosen: Collection[str]) -> list[str]:
    """The chosen labels, with three or more neighbours as one "first to last"."""
    spans = []
    for is_chosen, neighbours in groupby(labels, key=lambda label: label in chosen):
        run = list(neighbours)
        if is_chosen:
            spans += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return spans


def _either(words: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
