"""Reads a chart's key, which says what its codes mean: "H = hit, St = stand, S = split"."""

import re
from collections.abc import Sequence

from blackjack.odds.strategy_files.labels import read_rows
from blackjack.odds.strategy_files.vocabulary import CODES, MOVE_NAMES, NO, Moves, read_answer
from blackjack.rules import Move

_NAME = "|".join(MOVE_NAMES)
_CODE = r"(?<![\w/])(?:[a-z]{1,3}(?:/[a-z]{1,3})?|surr)(?![\w/])"
_IS = r" ?[=:–—\ufffd-] ?"
# A meaning runs on to the next code, since it may hold commas: "Ds = double, otherwise stand".
_CODE_FIRST = re.compile(rf"({_CODE}){_IS}((?:{_NAME})\b.*?)(?={_CODE}{_IS}|$)")
_NAME_FIRST = re.compile(rf"\b({_NAME})(?: down)? ?[=(] ?({_CODE})")


def read_key(cells: Sequence[str]) -> list[tuple[str, Moves]]:
    """Each code that a line explains, with its meaning.

    >>> [(code, len(moves)) for code, moves in read_key(["X = surrender", "B = double or stand"])]
    [('x', 1), ('b', 2)]
    """
    filled = [" ".join(cell.lower().split()) for cell in cells if cell]
    text = ", ".join(filled)
    entries = (
        _in_separate_cells(filled)
        or _CODE_FIRST.findall(text)
        or [(code, name) for name, code in _NAME_FIRST.findall(text)]
    )
    return [(code, _read_meaning(meaning)) for code, meaning in entries if _can_be_a_code(code)]


def _in_separate_cells(cells: list[str]) -> list[tuple[str, str]]:
    """Such as `H | Hit | S | Stand`, or `Hit | H`, perhaps after a title."""
    if cells[:1] and cells[0].rstrip(":") in ("key", "legend", "codes"):
        cells = cells[1:]
    if len(cells) == 3 and re.match(r"otherwise|else|if not", cells[2]):
        cells = [cells[0], f"{cells[1]}, {cells[2]}"]  # a comma in the meaning, with no quotes
    if len(cells) % 2:
        return []
    for codes, meanings in (cells[::2], cells[1::2]), (cells[1::2], cells[::2]):
        if (
            all(re.fullmatch(_CODE, code) and code not in MOVE_NAMES for code in codes)
            and all(re.match(rf"(?:{_NAME})\b", meaning) for meaning in meanings)
            and len(set(codes)) == len(codes)
        ):
            return list(zip(codes, meanings, strict=True))
    return []


def _can_be_a_code(code: str) -> bool:
    """Not a move's name, a hand such as "AA", or an answer such as "Y", which no key changes."""
    return not (code in MOVE_NAMES or read_rows(code) or read_answer(code, Move.SPLIT))


def _read_meaning(meaning: str) -> Moves:
    """Its first word, and any move that follows a word such as "otherwise"."""
    first = MOVE_NAMES[re.split(r"\W", meaning)[0]]
    if first in (Move.HIT, Move.STAND):
        return (first,)
    if second := re.search(rf"(?:\b(?:otherwise|else|or|not)\b|/)\W*({_NAME})\b", meaning):
        return first, MOVE_NAMES[second[1]]
    if first is Move.SPLIT and re.search(r"\b(?:das|after)\b", meaning):
        return first, NO
    return (first,)


def adds_to_the_usual_meaning(code: str, moves: Moves) -> bool:
    """A key such as "Ds = double" only leaves out what the code itself says."""
    usual = sum((CODES.get(part, ()) for part in code.split("/")), ())
    said = moves[:-1] if moves[-1] is NO and usual[1:] else moves
    return usual[: len(said)] != said
