import pytest

from blackjack.odds.strategy_files.key import read_key
from blackjack.odds.strategy_files.labels import Heading, read_heading, read_rows
from blackjack.odds.strategy_files.vocabulary import read_moves
from blackjack.rules import Move


@pytest.mark.parametrize(
    ("section", "numbers", "labels"),
    [
        ("hard", [16], "16|H16|hard 16|Hard-16|16.0|16 hard|16*|Hard\xa016|Hard\ufffd16"),
        ("hard", [11], "11"),
        ("hard", [13, 14], "13-14|14-13|13–14|13\ufffd14|13\ufffd-\ufffd14|13, 14|13/14|13 or 14"),
        ("hard", [5, 6, 7, 8], "5-8|8-5|5 to 8|5..8|5,6,7,8"),
        ("hard", [19, 20, 21], "19+|19-21|19 or more|>=19|H19 to 21|>18|over 18|19 and over"),
        ("hard", [2, 3], "3 or less|≤3|<4|under 4|less than 4|up to 3|3\ufffdor\ufffdless"),
        ("soft", [18], "A7|a,7|A-7|7,A|Ace 7|A+7|A + 7|A&7|S18|soft 18|18 soft|18S|A\ufffd7"),
        ("soft", [18], "Soft 18 (A,7)|A,7 (18)|ace-seven"),
        ("soft", [21], "A10|AT|A,K|Blackjack"),
        ("soft", [13, 14], "A2-A3|soft 13–14|A,2-3|A2/A3|A,2 A,3|A-2 to A-3|A3-A2|A+2 - A+3"),
        ("soft", [19, 20, 21], "A,8-10|A8+|A,8 or more|soft 19+|A8-AT|A+8+"),
        ("pairs", [8], "88|8,8|8-8|8/8|8+8|P8|P8,8|pair of 8s|8's|eights|two 8s|8,8 (16)"),
        ("pairs", [2], "22|twos|two twos"),
        ("pairs", [10], "1010|TT|10,10|T,K|P10,10|tens|10+10|10s"),
        ("pairs", [1], "AA|A,A|1111|PA,A|aces|Two aces|A+A|A's"),
        ("pairs", [2, 3], "2,2 3,3|22/33|2s and 3s|2,2-3,3"),
        ("pairs", [1, 8], "aces and 8s|A,A & 8,8|AA, 88"),
        ("", [], "|18D|12DS|10,6|10+6|9,10|4,4,8|23|soft 9|P16|5-Aug|6 decks|A|16 (3 cards)|22+"),
        ("", [], "9" * 5000),
    ],
    ids=lambda given: str(given)[:20],
)
def test_labels(section, numbers, labels):
    for label in labels.split("|"):
        assert read_rows(label) == [(section, number) for number in numbers], label


@pytest.mark.parametrize(
    ("heading", "texts"),
    [
        (Heading("soft"), "Soft|SOFT TOTALS|Soft hands (with an ace)|Table 2: soft hands"),
        (
            Heading("hard"),
            "Hard hands (no ace or pair)|Hard totals: no ace|Hard hands without aces",
        ),
        (Heading("pairs"), "Pairs|Pair splitting|When to split|Splits (Y = split)"),
        (Heading("hard", Move.SURRENDER), "Surrender|LATE SURRENDER|Surrender?"),
        (Heading("soft", Move.DOUBLE), "Soft doubling|Double down on soft hands"),
        (None, "Hard and soft hands|Dealer hits soft 17|Soft 17: hit|Double after split|S|Hand"),
    ],
)
def test_headings(heading, texts):
    for text in texts.split("|"):
        assert read_heading(text) == heading, text


@pytest.mark.parametrize(
    ("moves", "codes"),
    [
        ("surrender", "R|Sr|SU|surrender"),
        ("split", "P|Sp|SPLIT|Always split"),
        ("double stand", "Ds|DS|D/S|double down/stand|Double if allowed, otherwise stand"),
        ("surrender hit", "Rh|Sr/H|surrender or hit"),
        ("", "X|B|U|H/S|S/R|1|H*|or|never split|don't hit"),
    ],
)
def test_codes(moves, codes):
    for code in codes.split("|"):
        assert read_moves(code) == (tuple(moves.split()) or None), code


@pytest.mark.parametrize(
    "cells",
    [
        ["B = double if allowed", "otherwise stand", "X = surrender"],
        ["Key: B - Double/Stand; X - Surrender"],
        ["Key", "B", "Double or stand", "X", "Surrender"],
    ],
)
def test_keys(cells):
    assert read_key(cells) == [("b", ("double", "stand")), ("x", ("surrender",))]
