import json
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.odds.chart import UPS, Chart, preset_chart
from blackjack.odds.strategy_files.asking import as_function
from blackjack.odds.strategy_files.errors import StrategyError
from blackjack.odds.strategy_files.loading import load
from blackjack.odds.strategy_files.spreadsheet import to_csv
from blackjack.odds.strategy_files.vocabulary import VOCABULARY, read_moves, read_rows
from blackjack.rules import PRESETS, Hand, Rules, parse_cards
from tests.helpers import DATA

CARD = (DATA / "strategy-card.csv").read_text(encoding="utf-8")
BASIC = to_csv(preset_chart(Rules()))
HANDS = [
    hand
    for size in (2, 3)
    for ranks in combinations_with_replacement("A23456789T", size)
    if (hand := Hand(parse_cards(" ".join(ranks)))).total < 21 and (size == 2 or "2" in ranks)
]


def opened(text, name="chart.csv"):
    return load(name, text if isinstance(text, bytes) else text.encode())


def answers(strategy, rules=Rules()):  # noqa: B008
    ask = as_function(strategy, rules)
    return [ask(hand, up, rules.moves(hand.values)) for hand in HANDS for up in UPS]


@pytest.mark.parametrize("name", PRESETS)
def test_a_chart_reads_back_as_it_was_written(name):
    chart = preset_chart(PRESETS[name])
    for loaded in opened(to_csv(chart)), opened(json.dumps(chart.to_json()), "chart.json"):
        assert answers(loaded.strategy, chart.rules) == answers(chart, chart.rules)
        assert not loaded.notes


def test_a_chart_file_of_the_first_format_is_a_strategy():
    strategy = opened((DATA / "chart-format-1.json").read_bytes(), "OLD.JSON").strategy
    chart = Chart.from_json(json.loads((DATA / "chart-format-1.json").read_bytes()))
    assert answers(strategy, chart.rules) == answers(chart, chart.rules)


def with_court_cards(text):
    header, *rows = [line.rsplit(",", 2) for line in text.splitlines()]
    lines = [f"{start},{ten},{ten},{ten},{ten},{ace}" for start, ten, ace in rows]
    return "\n".join([f"{header[0]},ten,Jack,Q,k,Ace", *lines])


def upside_down(text):
    header, *rows = text.splitlines()
    return "\n".join([header, *reversed(rows)])


SAVED_AS = {
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs in UTF-16": lambda text: text.replace(",", "\t").encode("utf-16"),
    "a mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda text: text.replace("\n", "\r"),
    "a title in Latin-1": lambda text: f"Stratégie, 6 decks\n\n{text}".encode("latin-1"),
    "a key": lambda text: f"{text}\nKey,H,Hit,S,Stand,D,Double,P,Split\nS,soft\n",
    "no quotes": lambda text: text.replace('"', ""),
    "spaces": lambda text: text.replace(",", " , "),
    "no corner": lambda text: text.removeprefix("Hand,"),
    "a margin": lambda text: "".join(f",,{line},,\n" for line in text.splitlines()),
    "a column of sections": lambda text: (
        "Kind," + text.replace('\n"', '\npair,"').replace("d ", "d,").replace("t ", "t,")
    ),
    "11 for an ace": lambda text: text.replace("10,A\n", "T,11\n"),
    "lower case": str.lower,
    "words": lambda text: text.replace("Ds", "Double down/Stand").replace(",P", ",Split"),
    "court cards": with_court_cards,
    "upside down": upside_down,
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_however_it_is_saved_it_is_the_same_chart(way):
    assert answers(opened(SAVED_AS[way](BASIC)).strategy) == answers(opened(BASIC).strategy)


@pytest.mark.parametrize(
    ("rows", "labels"),
    [
        ([("hard", 16)], "16|H16|hard 16|Hard-16|16.0"),
        ([("hard", 11)], "11"),
        ([("soft", 18)], "A7|a,7|A-7|7,A|Ace 7|S18|soft 18"),
        ([("soft", 21)], "A10|AT|A,K"),
        ([("pairs", 8)], "88|8,8|8-8|8/8|P8|P8,8|pair of 8s|8's|eights"),
        ([("pairs", 2)], "22"),
        ([("pairs", 10)], "1010|TT|10,10|T,K|P10,10|tens"),
        ([("pairs", 1)], "AA|A,A|1111|PA,A|aces"),
        ([("hard", 19), ("hard", 20), ("hard", 21)], "19+|19-21|19 or more|>=19|H19 to 21"),
        ([("hard", 2), ("hard", 3)], "3 or less|≤3"),
        ([("soft", 13), ("soft", 14)], "A2-A3|soft 13–14"),
        ([], "|18D|12DS|21S|10,6|23|soft 9|P16|<9|9-5|5-Aug|6 decks|A|" + "9" * 5000),
    ],
)
def test_labels(rows, labels):
    for label in labels.split("|"):
        assert read_rows(label) == rows, label


@pytest.mark.parametrize(
    ("moves", "codes"),
    [
        ("surrender", "R|Sr|SU|surrender"),
        ("split", "P|Sp|SPLIT"),
        ("double stand", "Ds|DS|D/S|double down/stand|Double if allowed, otherwise stand"),
        ("surrender hit", "Rh|Sr/H|surrender or hit"),
        ("", "X|B|U|H/S|S/R|1|H*|or"),
    ],
)
def test_codes(moves, codes):
    for code in codes.split("|"):
        assert read_moves(code) == (tuple(moves.split()) or None), code


def test_no_word_is_two_moves_or_two_cards():
    for kind in (int, str, tuple):
        words = " ".join(v for k, v in VOCABULARY.items() if isinstance(k, kind)).split()
        assert len(words) == len(set(words))


@pytest.mark.parametrize(
    ("cards", "up", "hands", "rules", "move"),
    [
        ("5 3", 6, 1, {}, "hit"),  # below the first row
        ("A 9", 6, 1, {}, "stand"),  # above the last
        ("9 9", 6, 1, {}, "stand"),
        ("5 5", 6, 1, {}, "double"),
        ("5 4 2", 6, 1, {}, "hit"),
        ("A 4 2", 6, 1, {}, "hit"),
        ("A 4 3", 6, 1, {}, "stand"),
        ("8 8", 1, 1, {}, "surrender"),
        ("8 8", 1, 2, {}, "split"),
        ("8 8", 6, 4, {}, "stand"),
        ("2 2", 2, 1, {}, "split"),
        ("2 2", 2, 1, {"das": False}, "hit"),
        ("2 2", 6, 4, {}, "hit"),
        ("A A", 6, 1, {"max_hands": 1}, "hit"),
    ],
)
def test_what_a_short_chart_leaves_out(cards, up, hands, rules, move):
    hand, rules = Hand(parse_cards(cards)), Rules(**rules)
    assert (
        as_function(opened(CARD).strategy, rules)(hand, up, rules.moves(hand.values, hands)) == move
    )


def test_it_says_what_was_assumed():
    assert opened(CARD).notes == (
        "With no row for hard 5 to 8, the move there is hit.",
        "With no row for soft 13 to 16, the move there is hit.",
        "With no row for soft 20, the move there is stand.",
        "Pairs with no row play as their totals: 3s, 4s, 5s, 6s, 7s, 9s, 10s.",
        "Where a bare double or surrender is not allowed, it hits, "
        "but stands from hard 17 or soft 18 up.",
        "A split with a second move is made only with double after a split.",
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("12;H;H;S", "12;H;H;X", 6, 'row "12" against 4, "X" is not a move'),
        ("12;H;H;S", "12;H;;S", 6, "against 3, the move is missing"),
        ("12;H;H;S", "12;H;S", 6, "against A, the move is missing"),
        ("12;H;H;S", "12;H;H;H;S", 6, "under no up card"),
        ("12;H;H;S", "12;H;H;P", 6, "not a pair"),
        ("12;H;H;S", "12D;H;H;S", 6, '"12D" is not a hand'),
        ("12;H;H;S", ";H;H;S", 6, '"" is not a hand'),
        ("12;H;H;S", "13;H;H;S", 6, "disagrees with an earlier row"),
        ("Hard totals;2;3", "Hard totals;3", 4, "before the row of up cards"),
        ("10;A\n17", "10;A;;2;3\n17", 3, "listed twice"),
        ("\nA,8", '\n"' + "x" * 200_000, 12, "not CSV"),
        ("12;H;H;S;S;S;H;H;H;H;H\n", "", None, "no row for hard 12"),
        (CARD[CARD.index("Soft") :], "", None, "no rows for soft totals"),
        (CARD, "", None, "no row lists the up cards"),
    ],
    ids=lambda given: str(given)[:20],
)
def test_what_cannot_be_read_is_refused_with_its_place(old, new, line, cause):
    with pytest.raises(StrategyError, match=cause) as refusal:
        opened(CARD.replace(old, new))
    assert refusal.value.line == line
    assert str(refusal.value).startswith(f"chart.csv, line {line}: " if line else "chart.csv: ")


def test_court_cards_must_agree_with_the_ten():
    with pytest.raises(StrategyError, match="same value"):
        opened(with_court_cards(BASIC).replace("Rh,Rh,Rh,Rh,Rh", "Rh,H,Rh,Rh,Rh"))


@settings(max_examples=50)
@given(st.integers(0, len(CARD)), st.integers(0, 12), st.text(';,"\n\0-+ 128AHPS²', max_size=4))
def test_a_damaged_chart_is_refused_or_plays_legal_moves(start, length, inserted):
    try:
        strategy = opened(CARD[:start] + inserted + CARD[start + length :]).strategy
    except StrategyError as error:
        assert "\n" not in str(error)  # noqa: PT017
    else:
        for hand in HANDS:
            legal = Rules().moves(hand.values)
            assert strategy.move(hand, 6, legal, das=True) in legal
