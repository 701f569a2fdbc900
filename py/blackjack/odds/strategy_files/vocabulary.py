"""The words and codes that people write in strategy charts. Letter case never counts."""

import re
from collections.abc import Mapping
from typing import TypeAlias, TypeVar

from blackjack.rules import Move
from blackjack.rules.cards import ACE, TEN

# What a cell says: a move, and perhaps a second one for where the first is not allowed.
Moves: TypeAlias = tuple[Move, ...]

# "No" in a table that asks whether to split, double or surrender: another row gives the move.
NO = Move.DECLINE

T = TypeVar("T")


def _by_spelling(spellings: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


_H, _S, _D, _P, _R = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER

CARDS = _by_spelling(
    {
        ACE: "a 1 11 ace",
        2: "2 two deuce",
        3: "3 three",
        4: "4 four",
        5: "5 five",
        6: "6 six",
        7: "7 seven",
        8: "8 eight",
        9: "9 nine",
        TEN: "10 t j q k ten jack queen king face",
    }
)
PLURALS = {f"{word}s": value for word, value in CARDS.items()} | {"sixes": 6}
SECTIONS = _by_spelling(
    {"hard": "h hard", "soft": "s soft", "pairs": "p pair pairs split splits splitting"}
)
MOVE_NAMES = _by_spelling(
    {_H: "hit", _S: "stand stay stick", _D: "double doubledown", _P: "split", _R: "surrender"}
)
CODES: dict[str, Moves] = {name: (move,) for name, move in MOVE_NAMES.items()} | _by_spelling(
    {
        (_H,): "h",
        (_S,): "s st std",
        (_D,): "d db dd dbl",
        (_P,): "p sp spl",
        (_R,): "r sr su sur surr",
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
    }
)
_ANSWERS = _by_spelling({True: "y yes true ✓ ✔", False: "n no not never dont false ✗ ✘"})
# Words that say that one cell holds against every up card.
ALWAYS = frozenset("always all any never".split())
_FILLERS = frozenset(
    "or and of on the else otherwise if allowed possible "
    "total totals hand hands player your dealer vs against".split()
)


def words_in(text: str) -> list[str]:
    """The words, numbers and signs that carry meaning. Any kind of dash becomes "-".

    >>> words_in("Hard totals: 13–16"), words_in("A+7"), words_in("pair of 8's")
    (['hard', '13', '-', '16'], ['a', '+', '7'], ['pair', '8', 's'])
    """
    text = re.sub(r"(?<=\d)\.0+$", "", text.strip().lower())  # as in "16.0"
    text = re.sub(r"\bdouble[\W_]+down\b", "double", text)
    text = re.sub(r"\b(?:don\W?t|do not)\b", "dont", text)
    # A dash that was saved in another encoding arrives as "?" or as the replacement character.
    text = re.sub(r"[\u2010-\u2015\u2212~?\ufffd…-]+|\.\.+|\b(?:to|thru|through)\b", "-", text)
    words = re.findall(r"[^\W\d_]+|\d+|[<>]=?|[-+≤≥*✓✔✗✘]", text)
    return [word for word in words if word not in _FILLERS]


def read_moves(text: str, codes: Mapping[str, Moves] = CODES) -> Moves | None:
    """
    >>> [move.value for move in read_moves("Double down / Stand")], read_moves("X")
    (['double', 'stand'], None)
    """
    words = [word for word in words_in(text) if word not in ("-", "always", "all", "any")]
    if whole_code := codes.get("/".join(words)):
        return whole_code
    if not words or not all(word in codes for word in words):
        return None
    moves = sum((codes[word] for word in words), ())
    # Hit and stand are always allowed, so nothing can follow them.
    return None if {_H, _S} & set(moves[:-1]) else moves


def read_answer(text: str, question: Move) -> Moves | None:
    """A cell of a table that asks whether to make one move.

    "Y/N" is how printed cards say "split only if you may double afterwards".

    >>> [read_answer(text, Move.SPLIT) for text in ("Yes", "Don't split", "")] == [
    ...     (Move.SPLIT,), (NO,), (NO,)]
    True
    """
    words = [word for word in words_in(text) if word != "-"]
    if not text.strip(" -–—."):
        return (NO,)
    answers = [_ANSWERS.get(word) for word in words if MOVE_NAMES.get(word) is not question]
    if answers == [True]:
        return (question,)
    if answers == [False] or words == ["n", "a"]:
        return (NO,)
    return (_P, NO) if question is _P and (answers == [True, False] or words == ["das"]) else None


def read_up_cards(text: str) -> tuple[int, ...]:
    """The dealer's cards that a column's title stands for, if any.

    >>> read_up_cards("Ace"), read_up_cards("10/J/Q/K"), read_up_cards("9-A"), read_up_cards("12")
    ((1,), (10,), (9, 10, 1), ())
    """
    words = [word for word in words_in(text) if word not in ("up", "card", "upcard", "shows")]
    values = [CARDS.get(word, 0) for word in words if word != "-"]
    if not all(values):
        return ()
    if len(values) == 2 and "-" in words:
        low, high = (11 if value == ACE else value for value in values)
        return tuple(ACE if value == 11 else value for value in range(low, high + 1))
    return tuple(dict.fromkeys(values))
