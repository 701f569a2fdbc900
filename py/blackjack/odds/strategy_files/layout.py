"""Finds the parts of a chart in a sheet of cells: its headers, headings, rows, key and notes.

A line that holds moves is used or refused. Any other line that is passed over is listed.
"""

import re
from typing import NamedTuple

from blackjack.odds.chart import UPS
from blackjack.odds.strategy_files.key import adds_to_the_usual_meaning, read_key
from blackjack.odds.strategy_files.labels import (
    Heading,
    Row,
    looks_like_a_date,
    read_heading,
    read_rows,
)
from blackjack.odds.strategy_files.vocabulary import (
    CARDS,
    MOVE_NAMES,
    Moves,
    read_answer,
    read_moves,
    read_up_cards,
    words_in,
)
from blackjack.rules import BadInput, Move
from blackjack.rules.reading import quote

_LONGEST_CODE = 3
_FEWEST_IN_A_GRID = 3  # fewer cells than this may be a house rule, such as "Surrender | Yes"
_INSURANCE = r"(?i)insur|even money"
_NAME = "|".join(MOVE_NAMES)
_ADVICE = rf"(?P<advice>(?:always|never) (?:{_NAME})(?: down)?)"
_AGAINST = r"\b(?:vs?|against)\b"
_MOVE_AGAINST_A_CARD = (
    rf"^\W*(?:always )?(?:{_NAME})\b\D*\d.*{_AGAINST}"  # "Surrender 16 vs 10"
    rf"|\d {_AGAINST}\D{{1,12}}\b(?:\d+|a|t|ace|ten)\b.{{0,30}}\b(?:{_NAME})\W*$"  # "16 v A: hit"
)
# These could be read as hands, but alone on a line they are a title, a house rule or a sentence.
_NOT_A_ROW = r"blackjack|bj|[hs]17|split .+"


class Line(NamedTuple):
    number: int | None  # in the file
    text: str


class WrittenRow(NamedTuple):
    """A line of the grid, before its codes are read."""

    line: int | None
    label: str
    hands: list[Row]
    question: Move | None  # of its table, if that only says whether to double or surrender
    cells: list[tuple[tuple[int, ...], str]]  # each column's up cards, and what is written there


class Sentence(NamedTuple):
    """A line such as "Always split aces and 8s"."""

    line: Line
    hands: list[Row]
    advice: str  # such as "always split"


class Layout:
    """Reads from the top down. A header or a heading holds for the lines below it."""

    def __init__(self) -> None:
        self.rows: list[WrittenRow] = []
        self.sentences: list[Sentence] = []
        self.key: dict[str, Moves] = {}
        self.skipped: list[Line] = []
        self._header: list[str] = []
        self._columns: dict[int, tuple[int, ...]] = {}  # the up cards of each column
        self._heading = Heading()

    def read(self, cells: list[str], number: int | None = None) -> None:
        if not any(letter.isalnum() for cell in cells for letter in cell):
            return
        if is_header(cells) or self._is_short_header(cells):
            self._take_header(cells)
        elif not (self._columns and self._take_row(cells, number)):
            self._take_other_line(cells, number)

    def _is_short_header(self, cells: list[str]) -> bool:
        """A surrender table often has columns for 9, 10 and ace alone."""
        corner, *titles = [cell for cell in cells if cell]
        if not cells[0] and read_up_cards(corner) and not read_rows(",".join([corner, *titles])):
            corner, titles = "", [corner, *titles]
        heading = read_heading(corner) if words_in(corner) else self._heading
        is_yes_or_no = heading and (heading.question or heading.section == "pairs")
        return bool(is_yes_or_no and len(titles) > 1 and all(map(read_up_cards, titles)))

    def _take_header(self, cells: list[str]) -> None:
        # With no corner cell, each up card belongs one column further right.
        self._header = ["", *cells] if read_up_cards(cells[0]) else cells
        self._columns = _columns_of(self._header)
        if sum(2 in ups for ups in self._columns.values()) > 1:
            raise BadInput("the up cards are listed twice: put the charts one below the other")
        self._take_heading(self._header[: min(self._columns)])
        self._take_key(self._header[max(self._columns) + 1 :])

    def _take_heading(self, cells: list[str]) -> bool:
        # A comma in a heading may have cut it in two.
        heading = read_heading(", ".join(cell for cell in cells if cell))
        self._heading = heading or self._heading
        return heading is not None

    def _take_key(self, cells: list[str]) -> bool:
        entries = read_key(cells)
        for code, moves in entries:
            if self.key.get(code, moves)[0] is not moves[0]:
                raise BadInput(f"the key gives {quote(code.upper())} two meanings")
            if code == "s" or adds_to_the_usual_meaning(code, moves):
                self.key[code] = moves
        return bool(entries)

    def _take_row(self, cells: list[str], number: int | None) -> bool:
        """Say whether the line is the row of some hand."""
        first, last = min(self._columns), max(self._columns)
        cells = _with_whole_label(cells, first)
        cells += [""] * (last + 1 - len(cells))
        *before, label = [cell for cell in cells[:first] if cell] or [""]
        if before:  # a column that names the sections
            self._take_heading(before)
        hands = read_rows(label, self._heading.section)
        if not hands or (re.fullmatch(_NOT_A_ROW, label.lower()) and not any(cells[first:])):
            return False
        # To the right of the grid there may be a key, or a column of remarks.
        has_key = not any(cells[last + 1 : last + 2]) and self._take_key(cells[last + 1 :])
        for column, cell in enumerate(cells[first : last + 1 if has_key else None], first):
            has_title = any(self._header[column : column + 1])
            if not has_title and (read_moves(cell) or _is_an_answer(cell)):
                raise BadInput(f"row {quote(label)} has a move, {quote(cell)}, under no up card")
        written = [(ups, cells[column]) for column, ups in self._columns.items()]
        self.rows.append(WrittenRow(number, label, hands, self._heading.question, written))
        return True

    def _take_other_line(self, cells: list[str], number: int | None) -> None:
        line = Line(number, ", ".join(cell for cell in cells if cell))
        if sentence := _read_sentence(line):
            self.sentences.append(sentence)
        elif _is_a_move_against_a_card(line.text):
            raise BadInput(
                f"{quote(line.text)} gives moves in a sentence. "
                "Put them in the grid, or delete the line"
            )
        elif self._take_key(cells):
            if not any(adds_to_the_usual_meaning(*entry) for entry in read_key(cells)):
                self.skipped.append(line)
        elif self._holds_moves(cells):
            raise BadInput(self._why_refused(cells))
        elif not self._take_heading(cells):
            self.skipped.append(line)

    def _holds_moves(self, cells: list[str]) -> bool:
        """Whether a line whose label is not a hand was meant as a row all the same."""
        label, *rest = [cell for cell in cells if cell]
        answers = [read_answer(cell, Move.SPLIT) for cell in rest if _is_an_answer(cell)]
        if re.search(_INSURANCE, label):  # every chart is graded without it
            return (Move.SPLIT,) in answers
        codes = [cell for column, cell in enumerate(cells) if column in self._columns]
        fills_the_grid = len(codes) == len(self._columns) > 0 and all(
            0 < len(code) <= _LONGEST_CODE or read_moves(code) for code in codes
        )
        gives_advice = any(re.fullmatch(_ADVICE, cell.lower()) for cell in rest)
        if fills_the_grid or gives_advice or len(answers) >= _FEWEST_IN_A_GRID:
            return True
        moves = [cell.lower() for cell in rest if read_moves(cell)]
        is_colour_key = read_moves(label) or re.match(r"(?i)key|legend|colou?r|codes", label)
        if not moves or (is_colour_key and len(moves) == len(set(moves))):
            return False
        if len(moves) >= _FEWEST_IN_A_GRID:
            return True
        # A move or two may be part of the house rules: "Dealer on soft 17 | Hit".
        is_about_rules = not self._columns or "dealer" in label.lower()
        return not is_about_rules and 2 * len(moves) >= len(rest)

    def _why_refused(self, cells: list[str]) -> str:
        if not self._columns:
            return "a row of moves comes before the row of up cards"
        *_, label = ["", *filter(None, cells[: min(self._columns)])]
        return _why_not_a_hand(label)


def is_header(cells: list[str]) -> bool:
    """Whether a line lists every up card, in two columns or more."""
    columns = _columns_of(cells)
    is_a_row = any(map(read_moves, cells[1:2]))
    listed = {up for ups in columns.values() for up in ups}
    return len(columns) > 1 and listed == set(UPS) and not is_a_row


def _columns_of(cells: list[str]) -> dict[int, tuple[int, ...]]:
    return {column: ups for column, cell in enumerate(cells) if (ups := read_up_cards(cell))}


def _with_whole_label(cells: list[str], first: int) -> list[str]:
    """Join a label such as A,7, which had no quotes around it and so ran into the grid."""
    end = first
    while end < len(cells) and (read_up_cards(cells[end]) or re.search(r"\d", cells[end])):
        end += 1
    label = ",".join(cells[first - 1 : end])
    if end > first and words_in(cells[first - 1]) and read_rows(label):
        return [*cells[: first - 1], label, *cells[end:]]
    return list(cells)


def _is_an_answer(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and read_answer(cell, Move.SPLIT) is not None


def _is_a_move_against_a_card(text: str) -> bool:
    """A key may give such an example too. But the end of "16 v A: hit" only looks like a key."""
    is_a_key = any(code not in CARDS for code, _ in read_key([text]))
    return not is_a_key and bool(re.search(_MOVE_AGAINST_A_CARD, text, re.IGNORECASE))


def _read_sentence(line: Line) -> Sentence | None:
    text = re.sub(r"^split (?=\w)", "always split ", " ".join(line.text.lower().split()))
    found = re.fullmatch(rf"\W*{_ADVICE}\b(?P<hands>.+)", text) or re.fullmatch(
        rf"(?P<hands>.+?)\b{_ADVICE}\W*", text
    )
    hands = read_rows(found["hands"]) if found else []
    return Sentence(line, hands, found["advice"]) if found and hands else None


def _why_not_a_hand(label: str) -> str:
    if looks_like_a_date(label):
        return (
            f"{quote(label)} is a date: the spreadsheet has changed a label such as 5-8 or 8-8. "
            'Type the label again, as "5 to 8" or "8,8"'
        )
    if re.search(_INSURANCE, label):
        return "this row takes insurance, but a chart is graded without it. Delete the row"
    if not label:
        return 'this row has moves but no hand, such as "16", "A7" or "8,8"'
    return f'{quote(label)} is not a hand, such as "16", "A7" or "8,8", but its row has moves'
