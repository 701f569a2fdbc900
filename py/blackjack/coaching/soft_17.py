"""The cells of a chart whose move depends on whether the dealer hits soft 17.

`python -m blackjack.coaching.soft_17` finds them by comparing charts, and writes `soft_17.json`.
"""

import json
from collections.abc import Collection
from functools import cache
from pathlib import Path

from blackjack.odds.chart import BY_LETTER, LETTERS, Cell, Chart, Key
from blackjack.rules import Move, Rules
from blackjack.rules.cards import ACE
from blackjack.rules.house import HOUSE_RULES

PATH = Path(__file__).with_suffix(".json")
_UPS = (ACE, 2, 3, 4, 5, 6)  # no other up card can become a soft 17
_OTHER = {"hit": "stand", "stand": "hit"}


def move_under_other_rule(chart: Chart, place: Key, legal: Collection[Move]) -> Move | None:
    """The move if the dealer played soft 17 the other way. None unless it is known to differ."""
    rules, cell = chart.rules, chart.cells[place]
    rankings = _stored()[str(rules.decks)].get(_name(place))
    if not rankings:
        return None
    here = cell.move(legal)
    ranked = (BY_LETTER[letter] for letter in rankings[_OTHER[rules.soft17]])
    other = next((move for move in ranked if move in legal and move in cell.values), here)
    return other if other is not here and _comparison_holds(rules, place, {here, other}) else None


def other_rule_in_words(rules: Rules) -> str:
    return f"the dealer {'stands on' if rules.soft17 == 'hit' else 'hits'} soft 17"


def compare_charts(decks: int) -> dict[str, dict[str, str]]:
    """For each cell that the rule can change, the letters of its moves from best to worst."""
    from blackjack.odds.strategy import chart_column

    found = {}
    for up in _UPS:
        hits, stands = (chart_column(Rules(decks=decks, soft17=rule), up) for rule in _OTHER)
        for place in hits:
            rankings = {"hit": _ranking(hits[place]), "stand": _ranking(stands[place])}
            if rankings["hit"] != rankings["stand"]:
                found[_name(place)] = rankings
    return found


def _comparison_holds(rules: Rules, place: Key, moves: set[Move]) -> bool:
    """The stored charts have the default rules, and some other rules change what a move wins."""
    usual = Rules()
    if place[2] == ACE and (not rules.hole_card or rules.may_surrender_early(ACE)):
        return False
    if place[0] == "pairs" and rules.max_hands == 1:
        return False
    splitting = ("das", "max_hands", "double", "resplit_aces", "hit_split_aces")
    splits_alike = all(getattr(rules, name) == getattr(usual, name) for name in splitting)
    return splits_alike or Move.SPLIT not in moves


def _ranking(cell: Cell) -> str:
    """Hitting and standing are always allowed, so no move after either is ever chosen."""
    letters = ""
    for move in sorted(cell.values, key=cell.values.__getitem__, reverse=True):
        letters += LETTERS[move]
        if move in (Move.HIT, Move.STAND):
            break
    return letters


def _name(place: Key) -> str:
    return " ".join(map(str, place))


@cache
def _stored() -> dict[str, dict[str, dict[str, str]]]:
    by_decks: dict[str, dict[str, dict[str, str]]] = json.loads(PATH.read_bytes())
    return by_decks


def main() -> None:
    by_decks = {decks: compare_charts(int(decks)) for decks in HOUSE_RULES["decks"].choices}
    text = json.dumps(by_decks, separators=(",", ":"))
    PATH.write_text(text + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
