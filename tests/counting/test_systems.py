import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.counting import SYSTEMS, hi_lo, running_count, true_count
from blackjack.counting.systems import parse_system
from blackjack.play.decision import by_value
from blackjack.rules import BadInput
from blackjack.rules.cards import DECK

HALVES = SYSTEMS["halves"].tags


@pytest.mark.parametrize(
    ("system", "tags"),
    [
        ("hi-lo", [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]),
        ("ko", [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1]),
        ("hi-opt-1", [0, 0, 1, 1, 1, 1, 0, 0, 0, -1]),
        ("hi-opt-2", [0, 1, 1, 2, 2, 1, 1, 0, 0, -2]),
        ("omega-2", [0, 1, 1, 2, 2, 2, 1, 0, -1, -2]),
        ("zen", [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2]),
        ("halves", [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1]),
    ],
)
def test_each_card_adds_its_published_tag(system, tags):
    assert [running_count(rank, system, decks=1) for rank in "A23456789K"] == tags


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_ko_starts_below_zero_and_ends_at_four_and_the_others_end_at_zero(decks):
    assert running_count("", "ko", decks) == 4 - 4 * decks
    ends = {name: running_count(DECK * decks, name, decks) for name in SYSTEMS}
    assert ends == dict.fromkeys(SYSTEMS, 0) | {"ko": 4}
    assert [name for name, system in SYSTEMS.items() if not system.is_balanced] == ["ko"]


@given(st.permutations(DECK * 2), st.integers(0, 104), st.sampled_from(list(SYSTEMS.values())))
def test_the_unseen_cards_give_the_count_of_the_cards_seen(shoe, dealt, system):
    seen, unseen = shoe[:dealt], by_value(shoe[dealt:])
    assert system.count_of_shoe(unseen, decks=2) == running_count(seen, system, decks=2)
    assert running_count(seen) == hi_lo(seen)


def test_tags_with_decimals_add_up_exactly():
    tenths = "0.1,0,0,0,0,0,0,0,0,0"
    assert running_count("A A A", tenths) == 0.3
    assert true_count(running_count("A" * 30, tenths), 52) == 3


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("KO", "ko"),
        (" HiLo ", "hi-lo"),
        ("Hi-Opt I", "hi-opt-1"),
        ("hi_opt_2", "hi-opt-2"),
        ("hiopt2", "hi-opt-2"),
        ("Omega II", "omega-2"),
        ("Wong Halves", "halves"),
    ],
)
def test_a_name_is_read_however_it_is_written(text, name):
    assert parse_system(text) is SYSTEMS[name]


@pytest.mark.parametrize(
    "text",
    [
        "-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1",
        "[-1, .5, 1, 1, 1.50, 1, 0.5, 0, -.5, -1]",
        "−1\t+0.5\t+1\t+1\t+1.5\t+1\t+0.5\t0\t−0.5\t−1\r\n",
        "-1;0,5;1;1;1,5;1;0,5;0;-0,5;-1",
        "–1 ½ 1 1 1½ 1 1/2 0 -½ -1",
        "-1, 0.5,1,1, 1.5,1,0.5, 0,-0.5,-1,",
    ],
)
def test_ten_tags_are_read_however_they_are_typed(text):
    system = parse_system(text)
    assert system.tags == HALVES
    assert parse_system(system.name) == system


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("red-7", 'or ten tags from aces to tens, not "red-7"'),
        ("", "this has 0"),
        ("1 1 1", "this has 3"),
        ("-1 1 1 1 1 1 0 0 0 -1 -1 -1 -1", "this has 13"),
        ("-1 1 1 1 x 1 0 0 0 -1", 'not "x"'),
        ("-1 1 1 1 nan 1 0 0 0 -1", 'not "nan"'),
        ("-1 1 1 1 1/0 1 0 0 0 -1", 'not "1/0"'),
        ("-1 1 1 1 1/3 1 0 0 0 -1", "at most two decimals"),
        ("-1 1 1 1 99 1 0 0 0 -1", "from -20 to 20"),
        ("0 0 0 0 0 0 0 0 0 0", "nothing to count"),
        ("1 " * 1000, "200 characters"),
    ],
)
def test_a_bad_system_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        running_count("2 3", text)


def test_a_shoe_needs_a_deck():
    with pytest.raises(BadInput, match="decks"):
        running_count("2 3", "ko", decks=0)
