"""One strategy card, typed in the ways that people type them."""

import re

import pytest

from blackjack.odds.grading import expect
from blackjack.odds.strategy_files.errors import StrategyError
from blackjack.rules import Move, Rules
from tests.helpers import DATA
from tests.odds.strategy_files.charts import answers, opened

CARDS = {path.stem: path.read_bytes() for path in sorted((DATA / "cards").iterdir())}
CLEAN = CARDS["clean"].decode()
CLEAN_ANSWERS = answers(opened(CLEAN).strategy)
UP_CARDS = "2,3,4,5,6,7,8,9,10,A"
MAIN_TABLES, SURRENDER_TABLE = CARDS["surrender-table"].decode().split("Surrender")


def card(name):
    return CARDS[name].decode()


def without(labels, text=CLEAN):
    return re.sub(rf'(?m)^"?(?:{labels})"?,.*\n', "", text)


def with_a_doubling_table():
    """The main tables hit and stand, and two more say when to double."""
    totals, pairs = CLEAN.split("Pairs")
    doubling = re.sub(r"(?<=,)(?:[HS]|R.)(?=,|\n)", "", totals).replace("Dh", "Y")
    doubling = doubling.replace("Hard", "Hard doubling").replace("Soft", "Soft doubling")
    return (
        f"{totals.replace('Dh', 'H').replace('Ds', 'S')}{doubling.replace('Ds', 'D')}Pairs{pairs}"
    )


def with_a_key_beside(text, *key):
    lines = text.splitlines()
    lines[1 : len(key) + 1] = [
        f"{line},,{entry}" for line, entry in zip(lines[1:], key, strict=False)
    ]
    return "\n".join(lines)


TYPED_AS = CARDS | {
    "S for split, with no key": card("s-for-split").split('"H =')[0],
    "S for split, with the key in cells": "S,Split\nSt,Stand\n"
    + card("s-for-split").split('"H =')[0],
    "codes of its own": CLEAN.replace("Rh", "X").replace("Ds", "B")
    + "X = Surrender if allowed, otherwise hit\nB,Double or stand\n",
    "a key beside the grid": with_a_key_beside(CLEAN.replace("Rh", "X"), "H,Hit", "X,Surrender"),
    "a key that says less than the codes": CLEAN + "Ds = double, Rp = surrender\n",
    "a key with an example": CLEAN + "Rh = surrender, as with 16 vs 10, or else hit\n",
    "the surrender table first": f"Late surrender{SURRENDER_TABLE}\n{MAIN_TABLES}",
    "a surrender table of three columns": MAIN_TABLES
    + "Surrender,9,10,A\n15,,R,R\n16,R,R,R\n17,,,R",
    "a title over three columns": MAIN_TABLES + "Surrender\n,9,10,A\n15,N,Y,Y\n16,Y,Y,Y\n17,N,N,Y",
    "a surrender table with no header": MAIN_TABLES
    + SURRENDER_TABLE.replace(f",{UP_CARDS}", "Surrender"),
    "eights in the surrender table": card("surrender-table").replace("Rp", "P")
    + '"8,8",,,,,,,,,,SUR',
    "a title that only names the rule": "Late surrender\n" + CLEAN.replace("Hard", "Hand"),
    "a doubling table": with_a_doubling_table(),
    "dashes for no": card("yes-no-pairs").replace(",N", ",-"),
    "words for no": card("yes-no-pairs").replace(",N", ",Don't split").replace(",Y", ",Split"),
    "empty cells cut off": re.sub(r"(?m),+$", "", card("blank-pairs")),
    "no quotes, and empty cells": card("blank-pairs").replace('"', ""),
    "no quotes around a range": card("soft-range").replace('"', ""),
    "merged cells": without("18|19|20|21|10,10") + "Hard\n18+,Stand,,,,,,,,,\nTens,Never split\n",
    "sentences": without("A,A|5,5|10,10") + "Always split aces.\nNever split 5s or 10s\n",
    "a sentence without always": without("A,A") + "Split aces\n",
    "a sentence that the grid overrules": CLEAN + "Always split aces and 8s\n",
    "rules and a colour key": f"Decks,6\nSoft 17,Hit\nSurrender,Yes\n{CLEAN}Hit,Stand,Split\n",
    "notes that look like rows": CLEAN
    + "Blackjack\nDealer,H17\n6 decks, H17, DAS, surrender\nA = Ace",
    "no insurance": CLEAN + "Insurance,N,N,N,N,N,N,N,N,N,N\nNever take insurance\n",
    "Markdown": re.sub(r"(?m)^(.+)$", r"| \1 |", CLEAN.replace('"', "").replace(",", " | ")),
    "spaces": CLEAN.replace('"', "").replace(",", "  "),
}


def test_the_clean_card_has_the_reference_edge():
    edge = expect(opened(CLEAN).strategy, Rules()).house_edge_percent
    assert edge == pytest.approx(0.52985, abs=3e-5)


@pytest.mark.parametrize("way", TYPED_AS)
def test_however_it_is_typed_it_plays_as_the_clean_card(way):
    assert answers(opened(TYPED_AS[way]).strategy) == CLEAN_ANSWERS


def test_a_column_may_stand_for_several_up_cards():
    short = opened("Hand,2-6,7-A\n11 or less,H,H\n12-16,S,H\n17+,S,S\nA2-A6,H,H\nA7+,S,S").strategy
    moves = {up: move for (hand, up, _), move in answers(short).items() if hand == (6, 10)}
    assert moves == {up: Move.STAND if 2 <= up <= 6 else Move.HIT for up in range(1, 11)}


@pytest.mark.parametrize(("das", "move"), [(True, Move.SPLIT), (False, Move.HIT)])
def test_yes_or_no_splits_only_with_double_after_a_split(das, move):
    chart = opened(card("yes-no-pairs").replace('"4,4",N,N,N,Y', '"4,4",N,N,N,Y/N')).strategy
    rules = Rules(das=das)
    assert answers(chart, rules)[(4, 4), 5, tuple(rules.moves((4, 4)))] is move


def test_each_line_that_is_not_used_is_listed():
    notes = opened(f"My card\n\n{CLEAN}Always split aces\n16 of three cards stands\n").notes
    assert [int(re.search(r"\d+", note)[0]) for note in notes] == [1, 45, 46]


def test_a_code_with_an_unusual_meaning_is_noted():
    assert '"S" was read as split.' in opened(TYPED_AS["S for split, with no key"]).notes


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CLEAN.replace("\n5,", "\n08-May,"), 2, "is a date.*5 to 8"),
        (CLEAN.replace("\n5,", "\n5/8/2026,"), 2, "is a date"),
        (CLEAN.replace("\n5,", "\n46150,"), 2, "is a date"),
        (CLEAN.replace('"8,8"', "08-Aug"), 38, "is a date"),
        (CLEAN + "Bullets,Always split", 43, "not a hand"),
        (CLEAN + "Snowmen,Never split", 43, "not a hand"),
        (CLEAN + "Three-card 16,,,,,,,,,S", 43, "not a hand"),
        (CLEAN + "Twins,Y,Y,Y,Y", 43, "not a hand"),
        (CLEAN + "Ace,Split", 43, "first column only"),
        (CLEAN + "Insurance,N,N,N,N,N,N,N,N,N,Y", 43, "takes insurance"),
        (MAIN_TABLES + "Surrender 16 vs 9, 10, A", 43, "in a sentence"),
        (MAIN_TABLES + "16 vs 10: surrender", 43, "in a sentence"),
        (MAIN_TABLES + "Hard 15 against an ace - surrender.", 43, "in a sentence"),
        (MAIN_TABLES + "16 v A: surrender", 43, "in a sentence"),
        (MAIN_TABLES + "15 vs T = surrender", 43, "in a sentence"),
        (MAIN_TABLES + f"Give up{SURRENDER_TABLE}", 44, "not a hand"),
        (CLEAN.replace("P,P,P,P,P,P,P,P,P,P", "P,P,P,P,P,P,P,P,P"), 41, "the move is missing"),
        (CLEAN.replace(",P", ",S"), 32, "could mean stand or split"),
        (CLEAN.replace("12,H,H", "12,Y,N"), 9, "not a move"),
        (CLEAN + "S = stand, S = split", 43, "two meanings"),
        (CLEAN + "note\n" * 2000, None, "at most 2,000 lines"),
    ],
    ids=lambda given: str(given)[-24:],
)
def test_a_line_with_moves_that_cannot_be_used_is_refused(text, line, cause):
    with pytest.raises(StrategyError, match=cause) as refusal:
        opened(text)
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [("card.csv", b"\r\n", "it is empty"), ("mine.py", "a = 1".encode("utf-16"), "not UTF-8")],
)
def test_a_file_with_no_usable_text_is_refused(name, data, cause):
    with pytest.raises(StrategyError, match=cause):
        opened(data, name)


@pytest.mark.parametrize("name", ["card.xlsx", "card.XLS", "card.ods", "renamed.csv"])
def test_a_workbook_is_told_how_to_become_csv(name):
    with pytest.raises(StrategyError, match=r"workbook.*as CSV"):
        opened(b"PK\x03\x04\x14\x00", name)
