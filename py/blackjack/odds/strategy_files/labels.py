"""Reads the label of a chart's row, such as "13-16" or "A,7", and the heading above it."""

import re
from typing import NamedTuple, TypeAlias

from blackjack.odds.strategy_files.vocabulary import CARDS, PLURALS, SECTIONS, words_in
from blackjack.rules import Move
from blackjack.rules.cards import ACE, TEN

Row: TypeAlias = tuple[str, int]  # "hard" or "soft" and a total, or "pairs" and a card's value

_LIMITS = {"hard": range(2, 22), "soft": range(12, 22), "pairs": range(1, 11)}
_LONGEST_LABEL = 80
_AND_UP = frozenset("+ ≥ >= up more higher above over plus".split())
_AND_DOWN = frozenset("≤ <= down less lower below under fewer".split())
_MORE_THAN = frozenset("> over above".split())  # before the number, these leave it out
_LESS_THAN = frozenset("< under below".split())

_QUESTIONS = dict.fromkeys(("double", "doubles", "doubling"), Move.DOUBLE)
_QUESTIONS |= dict.fromkeys(("surrender", "surrenders", "surrendering"), Move.SURRENDER)
_HEADING_WORDS = frozenset(
    "- when late early table chart strategy basic card cards up upcard s value values".split()
)

_MONTH = r"(?:jan|feb|f[eé]v|m[aä]r|a[pbv]r|ma[yi]|ju[nli]|aug|ago|ao[uû]|sep|o[ck]t|nov|de[cz])\w*"
_DATE = (
    rf"\d\d?\W+{_MONTH}\.?(?:\W+\d+)?|{_MONTH}\W+\d+|\d+[/.-]\d+[/.-]\d{{4}}"
    r"|\d\d?/\d\d?/[2-9]\d|\d{4}-\d\d-\d\d.*|[45]\d{4}"  # the last is a date as a number of days
)


class Heading(NamedTuple):
    section: str = "hard"  # of a row whose label is a bare number
    question: Move | None = None  # in a table that only says whether to double or surrender


def read_heading(text: str) -> Heading | None:
    """
    >>> read_heading("Soft hands (with an ace)").section, read_heading("Dealer hits soft 17")
    ('soft', None)
    >>> read_heading("Late surrender").question.value
    'surrender'
    """
    if len(text) == 1:  # a letter alone, as in a key to the codes
        return None
    title = re.sub(r"(?i)^\W*(?:table|part)?\s*\d+\s*[.:)-]", "", text)  # as in "Table 2:"
    title = re.split(r"(?i)[(\[]|\b(?:with|without|except)\b", title)[0]
    if re.match(r"(?i)\W*(?:hard|soft|pair)", title):
        title = re.split(r"[:,]|\s[-–—\ufffd]\s", title)[0]
    words = [word for word in words_in(title) if word not in _HEADING_WORDS and word != "*"]
    sections = {SECTIONS[word] for word in words if word in SECTIONS}
    questions = {_QUESTIONS[word] for word in words if word in _QUESTIONS}
    all_known = all(word in SECTIONS or word in _QUESTIONS for word in words)
    if not words or not all_known or len(sections) > 1 or len(questions) > 1:
        return None
    return Heading(next(iter(sections), "hard"), next(iter(questions), None))


def looks_like_a_date(label: str) -> bool:
    """Spreadsheets turn labels such as 5-8 and 8/8 into dates."""
    return bool(re.fullmatch(_DATE, label, re.IGNORECASE))


def read_rows(label: str, section: str = "hard") -> list[Row]:
    """The rows that a label stands for, if any. `section` is that of a bare number.

    >>> read_rows("A+7"), read_rows("1010"), read_rows("20+"), read_rows("18D")
    ([('soft', 18)], [('pairs', 10)], [('hard', 20), ('hard', 21)], [])
    """
    if len(label) > _LONGEST_LABEL or looks_like_a_date(label):
        return []
    if re.search(r"\w\s*=\s*\w", label):  # as in a key: "A = ace"
        return []
    if both := re.fullmatch(r"([^(]*\d[^(]*|[^(]*[Aa]\W*[AaTt]\W*)\(([^(]+)\)", label.strip()):
        # The hand is given twice, as in "Soft 18 (A,7)" or "8,8 (16)".
        rows, again = read_rows(both[1], section), read_rows(both[2])
        return rows if list(map(_total, rows)) == list(map(_total, again)) else []
    words = _label_words(label)
    if len(words) > 1 and words[0] in SECTIONS:
        section, words = SECTIONS[words[0]], _without_outer_dashes(words[1:])
    elif len(words) > 1 and words[-1] in SECTIONS:
        section, words = SECTIONS[words[-1]], _without_outer_dashes(words[:-1])
    if row := _read_hand(words, section):
        return [row]
    if rows := _read_range(words, section):
        return rows
    if _AND_UP.union(_AND_DOWN, "<>").intersection(words):
        return _read_open_range(words, section)
    return [] if "-" in words else _read_list(words, section)


def _label_words(label: str) -> list[str]:
    text = re.sub(r"^p(?=[at]+\b)", "p ", label.strip().lower())  # "PA" is as "P8"
    text = re.sub(r"\b(?:bj|blackjack)\b", "a t", text)
    text = re.sub(r"\bless than\b", "<", re.sub(r"\b(?:more|greater) than\b", ">", text))
    text = re.sub(r"^up to\b", "≤", text)
    words: list[str] = []
    for word in words_in(text):
        if word == "s" and words and words[-1] in CARDS:  # as in "8s" and "8's"
            word = f"{words.pop()}s"
        if word in PLURALS and words[-1:] == ["two"]:  # as in "two aces"
            words.pop()
        if word != "*":
            words.append(word)
    return _without_outer_dashes(words)


def _without_outer_dashes(words: list[str]) -> list[str]:
    return " ".join(words).strip(" -").split()


def _read_hand(words: list[str], section: str) -> Row | None:
    """One total, one pair, or an ace and another card."""
    words = _without_outer_dashes(words)
    if len(words) > 1 and words[0] in SECTIONS:
        section, words = SECTIONS[words[0]], _without_outer_dashes(words[1:])
    if len(words) > 2 and set(words[1:-1]) <= {"-", "+"}:
        words = [words[0], words[-1]]
    if len(words) == 1:
        [word] = words
        if word in PLURALS or (section == "pairs" and word in CARDS):
            return "pairs", (PLURALS | CARDS)[word]
        if section != "pairs" and word in map(str, _LIMITS[section]):
            return section, int(word)
        words = [word[: len(word) // 2], word[len(word) // 2 :]]  # run together, as in "88" or "AT"
    cards = [CARDS.get(word, 0) for word in words]
    if len(cards) == 2 and all(cards):
        if cards[0] == cards[1]:
            return "pairs", cards[0]
        if {"a", "ace"} & set(words):
            return "soft", TEN + sum(cards)
    return None


def _read_open_range(words: list[str], section: str) -> list[Row]:
    """Such as "17+", "8 or less" and "<9"."""
    words = [word for word in words if word != "-"]
    if words[0] in _AND_UP | _AND_DOWN | {"<", ">"}:
        way, hand = words[0], words[1:]
        gap = int(way in _MORE_THAN | _LESS_THAN)
    else:
        way, hand, gap = words[-1], words[:-1], 0
    row = _read_hand(hand, section)
    if not row or row[0] == "pairs":
        return []
    section, limit = row
    if way in _AND_UP or (gap and way in _MORE_THAN):
        return [(section, total) for total in _LIMITS[section] if total >= limit + gap]
    if way in _AND_DOWN or gap:
        return [(section, total) for total in _LIMITS[section] if total <= limit - gap]
    return []


def _read_range(words: list[str], section: str) -> list[Row]:
    """Such as "13-16", "16-13", "A2-A5" and "A,8-10"."""
    for dash in (place for place, word in enumerate(words) if word == "-"):
        start, end = words[:dash], _without_outer_dashes(words[dash:])
        if not (first := _read_hand(start, section)):
            continue
        last = _read_hand(end, first[0])
        if not last and start[0] in ("a", "ace"):  # the ace is written once, for both ends
            last = _read_hand(["a", *end], first[0])
        if last and first[0] == last[0]:
            low, high = sorted((first[1], last[1]))
            if first[0] == "pairs" and low == ACE and first[1] != ACE:  # as in "9,9-A,A"
                return [("pairs", value) for value in (*range(high, TEN + 1), ACE)]
            return [(first[0], number) for number in range(low, high + 1)]
    return []


def _read_list(words: list[str], section: str) -> list[Row]:
    """Such as "13, 14", "A2/A3", "2,2 3,3" and "aces and 8s"."""
    if len(words) < 2 or "1" in words:  # a spreadsheet may have shortened "10,10" to "10,1"
        return []
    for size in (2, 1):
        hands = [_read_hand(words[at : at + size], section) for at in range(0, len(words), size)]
        rows = sorted(row for row in hands if row)
        if len(rows) * size != len(words) or len({kind for kind, _ in rows}) > 1:
            continue
        totals = [total for kind, total in rows if kind == "hard"]
        # "10,6" and "9,10" are a hand's cards, not two totals.
        could_be_cards = len(totals) == 2 and totals[1] <= TEN
        has_gaps = bool(totals) and totals != list(range(totals[0], totals[-1] + 1))
        return [] if could_be_cards or has_gaps else rows
    return []


def _total(row: Row) -> int:
    section, number = row
    if section != "pairs":
        return number
    return 12 if number == ACE else 2 * number
