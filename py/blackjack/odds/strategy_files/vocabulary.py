"""The words and codes that people write in strategy charts. Letter case never counts."""

import re
from typing import TypeAlias

from blackjack.rules import Move
from blackjack.rules.cards import ACE, TEN

Row: TypeAlias = tuple[str, int]  # "hard" or "soft" and a total, or "pairs" and a card's value

_H, _S, _D, _P, _R = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER

# Each meaning, and its spellings. Of two moves, the second is for where the first is not allowed.
VOCABULARY: dict[int | str | tuple[Move, ...], str] = {
    ACE: "a 1 11 ace aces",
    2: "2 two twos deuce deuces",
    3: "3 three threes",
    4: "4 four fours",
    5: "5 five fives",
    6: "6 six sixes",
    7: "7 seven sevens",
    8: "8 eight eights",
    9: "9 nine nines",
    TEN: "10 t j q k ten tens jack jacks queen queens king kings face",
    "hard": "h hard",
    "soft": "s soft",
    "pairs": "p pair pairs split splits splitting",
    "up": "+ ≥ >= up more higher above over",
    "down": "≤ <= down less lower below under",
    (_H,): "h hit",
    (_S,): "s st stand stay stick",
    (_D,): "d db dd dbl double doubledown",
    (_P,): "p sp spl split",
    (_R,): "r sr su sur surr surrender",
    (_D, _H): "dh",
    (_D, _S): "ds",
    (_D, _P): "dp",
    (_P, _H): "ph",
    (_P, _S): "ps",
    (_P, _D): "pd",
    (_R, _H): "rh",
    (_R, _S): "rs",
    (_R, _P): "rp",
    (_R, _D): "rd",
    # Words that add nothing.
    "": "or and of else otherwise if allowed possible total totals hand hands player dealer vs",
}

_LIMITS = {"hard": range(2, 22), "soft": range(12, 22), "pairs": range(1, 11)}
_CARDS = {w: m for m, words in VOCABULARY.items() if isinstance(m, int) for w in words.split()}
_TERMS = {w: m for m, words in VOCABULARY.items() if isinstance(m, str) for w in words.split()}
_MOVES = {w: m for m, words in VOCABULARY.items() if isinstance(m, tuple) for w in words.split()}


def read_moves(text: str) -> tuple[Move, ...] | None:
    """
    >>> [move.value for move in read_moves("Double down / Stand")], read_moves("X")
    (['double', 'stand'], None)
    """
    words = _words(re.sub(r"(?i)double[\s_-]+down", "double", text))
    if not words or not all(word in _MOVES for word in words):
        return None
    moves = sum((_MOVES[word] for word in words), ())
    # Hit and stand are always allowed, so nothing can follow them.
    return None if {_H, _S} & set(moves[:-1]) else moves


def read_card(text: str) -> int | None:
    """
    >>> read_card("Ace"), read_card("10/J/Q/K"), read_card("12")
    (1, 10, None)
    """
    values = {_CARDS.get(word) for word in _words(text)}
    return values.pop() if len(values) == 1 else None


def read_section(text: str) -> str | None:
    """
    >>> read_section("Soft totals"), read_section("Hard and soft hands")
    ('soft', None)
    """
    sections = {_TERMS.get(word) for word in _words(text)}
    return sections.pop() if len(sections) == 1 and sections <= _LIMITS.keys() else None


def read_rows(label: str, section: str = "hard") -> list[Row]:
    """The rows that a label stands for, if any. `section` is that of a bare number.

    >>> read_rows("A,7"), read_rows("1010"), read_rows("20+"), read_rows("18D")
    ([('soft', 18)], [('pairs', 10)], [('hard', 20), ('hard', 21)], [])
    """
    words = _words(label)
    if row := _read_row(words, section):
        return [row]
    ways = [_TERMS.get(word) for word in words]
    if row := _read_row([w for w in words if _TERMS.get(w) not in ("up", "down")], section):
        numbers = _LIMITS[row[0]]
        return [(row[0], n) for n in numbers if (n >= row[1] if "up" in ways else n <= row[1])]
    low, dash, high = re.sub(r"(?i)–|\bto\b", "-", label).partition("-")
    first = _read_row(_words(low), section)
    last = first and _read_row(_words(high), first[0])
    if dash and first and last and first[0] == last[0]:
        return [(first[0], n) for n in range(first[1], last[1] + 1)]
    return []


def _read_row(words: list[str], section: str) -> Row | None:
    if len(words) > 1 and _TERMS.get(words[0]) in _LIMITS:
        section, words = _TERMS[words[0]], words[1:]
    if words[1:] == ["s"] and words[0] in map(str, range(2, 11)):  # as in "8s"
        section, words = "pairs", words[:1]
    if len(words) == 1 and words[0].isdecimal() and section != "pairs":
        if words[0] in map(str, _LIMITS[section]):
            return section, int(words[0])
    elif len(words) == 1 and words[0] in _CARDS and (section == "pairs" or words[0][-1] == "s"):
        return "pairs", _CARDS[words[0]]
    if len(words) == 1:  # two cards run together, as in "88" or "AT"
        half = len(words[0]) // 2
        words = [words[0][:half], words[0][half:]]
    cards = [_CARDS.get(word, 0) for word in words]
    if len(cards) == 2 and all(cards):
        if cards[0] == cards[1]:
            return "pairs", cards[0]
        if {"a", "ace"} & set(words):
            return "soft", 10 + sum(cards)
    return None


def _words(text: str) -> list[str]:
    text = re.sub(r"(?<=\d)\.0+$", "", text.strip().lower().rstrip("."))  # as in "16.0"
    text = re.sub(r"^p(?=[at]+\b)", "p ", text)  # "PA" is as "P8"
    words = re.findall(r"[^\W\d_]+|\d+|[<>]=|[^\s,;:/&'\u2019()_–-]", text)
    return [word for word in words if _TERMS.get(word) != ""]
