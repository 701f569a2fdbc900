import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.formats.records import Between, Codec, Count, Key, OneOf, read_record, write_record
from blackjack.rules import PRESETS, BadInput, Card, Move, Rules
from blackjack.rules.cards import DECK


class Turn(NamedTuple):
    cards: Annotated[tuple[Card, ...], Key("hand")]
    up: Card
    move: Move | None = None


@dataclass(frozen=True)
class Evening:
    rules: Rules
    net: Fraction
    rounds: Count
    bet: Annotated[int, Between(5, 500)] = 10
    seat: Literal["first", "third"] = "first"
    decks: Annotated[int, OneOf((1, 2, 6))] = 6
    name: Annotated[str, Codec(lambda saved, key: saved.text(key).lower(), str.upper)] = ""
    turns: tuple[Turn, ...] = ()
    values: Mapping[Move, float] = field(default_factory=dict)

    def check(self):
        if len(self.turns) > self.rounds:
            raise BadInput("it has more turns than rounds")


cards = st.sampled_from(DECK)
turns = st.builds(Turn, st.tuples(cards, cards), cards, st.none() | st.sampled_from(Move))
evenings = st.builds(
    Evening,
    rules=st.sampled_from(list(PRESETS.values())),
    net=st.integers(-9999, 9999).map(lambda tenths: Fraction(tenths, 10)),
    rounds=st.integers(3, 99),
    bet=st.integers(5, 500),
    name=st.text("abc"),
    turns=st.lists(turns, max_size=3).map(tuple),
    values=st.dictionaries(st.sampled_from(Move), st.floats(-8, 8)),
)
LEAST = {"rules": {}, "net": "-7.5", "rounds": 1}
TURN = {"hand": "AS 7H", "up": "TD"}


@given(evenings)
def test_a_record_comes_back_as_it_was_written(evening):
    assert read_record(Evening, json.loads(json.dumps(write_record(evening)))) == evening


def test_missing_fields_take_their_defaults():
    assert read_record(Evening, LEAST) == Evening(Rules(), Fraction(-15, 2), 1)


def test_a_field_may_be_kept_out_of_the_json():
    turn = read_record(Turn, {"hand": "AS 7H"}, up=DECK[0])
    assert turn.up == DECK[0]
    assert write_record(turn, without=["up"]) == {"hand": "AS 7H"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rounds": None}, '"rounds" must be a whole number from 0 up'),
        ({"bet": 4}, '"bet" must be a whole number from 5 to 500, not 4'),
        ({"seat": "second"}, '"seat" must be "first" or "third"'),
        ({"decks": 3}, '"decks" must be 1 or 2 or 6'),
        ({"turns": [{"up": "TD"}]}, '"hand" is missing'),
        ({"turns": [7]}, '"turns" must be a JSON object, not 7'),
        ({"values": {"hit": "high"}}, 'in "values", "hit" must be a number'),
        ({"turns": [TURN, TURN]}, "more turns than rounds"),
    ],
)
def test_a_fault_names_its_field(change, cause):
    with pytest.raises(BadInput, match=cause):
        read_record(Evening, LEAST | change)
