import pytest

from blackjack.formats.json_reader import read_json
from blackjack.rules import NUMBERS, BadInput, Rules, parse_cards
from blackjack.rules.reading import amount
from blackjack.rules.supply import parse_stack


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_is_read_as_editors_save_it(encoding):
    assert read_json('{\r\n\t"a": ["♥"]\r\n}\r\n'.encode(encoding)) == {"a": ["♥"]}


def test_brackets_in_text_are_not_nesting():
    assert read_json('["\\\\", "\\"' + "[" * 99 + '"]') == ["\\", '"' + "[" * 99]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"{", "not valid JSON"),
        (b"\x89PNG", "not UTF-8"),
        (b"[NaN]", "NaN"),
        (b"9" * 9000, "too long"),
        (b"[" * 100_000, "nested"),
        (b'[[],{"a":' * 50_000, "nested"),
        (b" " * 5_000_001, "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_with_the_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_json(data)


@pytest.mark.parametrize(
    ("text", "ranks"),
    [
        ("A7", "A7"),
        ("88", "88"),
        ("kq", "KQ"),
        ("10-6", "T6"),
        ("1010", "TT"),
        ("Ten, ace", "TA"),
        ("1", "A"),
        ("A♠10♥", "AT"),
    ],
)
def test_cards_as_people_type_them(text, ranks):
    assert "".join(card.rank for card in parse_cards(text)) == ranks


def test_on_numbers_10_and_21_stay_numbers():
    assert [card.value for card in parse_stack(NUMBERS, "21,10-11")] == [21, 10, 11]


@pytest.mark.parametrize(
    ("name", "texts", "value"),
    [
        ("soft17", "S17|s17|stands|Stand", "stand"),
        ("soft17", "H17|hits", "hit"),
        ("payout", "3/2|3 to 2|3-2", "3:2"),
        ("double", "9–11|9 to 11|hard 9-11", "9-11"),
        ("das", "true|on|YES|1", True),
        ("das", "false|Off|no|0", False),
        ("penetration", "75%|75 %|75|0,75|.75|0.750", 0.75),
    ],
)
def test_rules_as_people_type_them(name, texts, value):
    assert {getattr(Rules.parse({name: text}), name) for text in texts.split("|")} == {value}


@pytest.mark.parametrize(
    ("texts", "value"),
    [
        ("$25|25.0|25,00|25 €|25.", 25),
        ("250 000|250\u202f000|250,000|250_000|250'000|250k|250 K|0.25m|2.5e5|250,000.00", 250_000),
        ("1e6|1.000.000|1,000k", 1_000_000),
    ],
)
def test_amounts_as_people_type_them(texts, value):
    assert {amount("it", text, 1, 10**6) for text in texts.split("|")} == {value}


@pytest.mark.parametrize(
    "text",
    ["", "$", ".", "k", "-5", "7.5", "1,00,000", "1234,000", "1,000,00", "1e999", "\u0665", "1e"],
)
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(BadInput, match="must be a whole number from 1 to 1,000,000"):
        amount("it", text, 1, 10**6)


@pytest.mark.parametrize(
    ("read", "said"),
    [
        (lambda: amount("bankroll", "1.000", 1, 10**6), "could mean 1000 or 1:"),
        (lambda: parse_cards("11"), "could be one ace, two aces or a total"),
        (lambda: Rules.parse({"penetration": "4.5"}), "could be decks or percent"),
    ],
)
def test_a_form_that_could_mean_two_things_says_so(read, said):
    with pytest.raises(BadInput, match=said):
        read()
