import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.odds.chart import Chart, preset_chart
from blackjack.odds.strategy_files.asking import as_function
from blackjack.odds.strategy_files.errors import StrategyError
from blackjack.odds.strategy_files.spreadsheet import to_csv
from blackjack.rules import PRESETS, Hand, Rules, parse_cards
from tests.helpers import DATA
from tests.odds.strategy_files.charts import HANDS, answers, opened

CARD = (DATA / "strategy-card.csv").read_text(encoding="utf-8")
BASIC = to_csv(preset_chart(Rules()))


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
        "Where a double or a surrender is not allowed and the cell has no second move, "
        "it hits, but stands from hard 17 or soft 18 up.",
        "A split with a second move, such as Ph or Y/N, is made only if the rules let you "
        "double after a split.",
        'Line 1 was skipped as a note: "My card".',
        'Line 21 was skipped as a note: "H = hit, S = stand, D = double, P = spli…".',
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
        ("12;H;H;S", ";H;H;S", 6, "moves but no hand"),
        ("12;H;H;S", "13;H;H;S", 6, "disagrees with an earlier row"),
        ("Hard totals;2;3", "Hard totals;3", 4, "before the row of up cards"),
        ("10;A\n17", "10;A;;2;3\n17", 3, "listed twice"),
        ("\nA,8", '\n"' + "x" * 200_000, 12, "not CSV"),
        ("12;H;H;S;S;S;H;H;H;H;H\n", "", None, "no row for hard 12"),
        (CARD[CARD.index("Soft") :], "", None, "no rows for soft totals"),
        (CARD, "My card", None, "no row lists the up cards"),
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
