import json

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.formats.json_reader import read_json
from blackjack.learn import Policy, State, evaluate, optimal_policy, train
from blackjack.learn.policy import STATES, Choice, as_policy, margin_depth
from blackjack.rules import BadInput, Move
from tests.helpers import DATA

# Files like this one are in people's hands, so it must always load. Never write it again.
FORMAT_1 = (DATA / "policy-format-1.json").read_text(encoding="utf-8")
NEEDED = ("total", "soft", "up", "action")


def edited(**fields):
    """The file, with these fields in its third entry, which is hard 4 against 3."""
    data = json.loads(FORMAT_1)
    data["states"][2].update(fields)
    return data


def refusal(data):
    with pytest.raises(BadInput) as error:
        Policy.from_json(data)
    return str(error.value)


def test_there_are_280_states():
    assert len(set(STATES)) == 280
    assert (STATES[0], STATES[-1]) == (State(4, False, 1), State(21, True, 10))


def test_a_format_1_file_loads_and_is_written_back_unchanged():
    policy = Policy.from_json(read_json(FORMAT_1))
    assert (policy.episodes, policy.seed) == (3_000, 3)
    assert policy[State(16, False, 10)] == Choice(Move.STAND, -0.777778, -0.230769, 22)
    assert policy.dumps() == FORMAT_1
    assert len(FORMAT_1.splitlines()) == 282


def test_policies_survive_the_file():
    for policy in (
        optimal_policy(),
        train(0),
        train(9, method="sarsa"),
        train(500, seed=10**60 - 1),
    ):
        assert json.loads(policy.dumps()) == policy.to_json()
        assert Policy.from_json(read_json(policy.dumps())) == policy


def test_a_minimal_file_loads_in_any_order_and_unknown_fields_are_ignored():
    entries = optimal_policy().to_json()["states"]
    states = [{name: entry[name] for name in NEEDED} | {"note": []} for entry in reversed(entries)]
    policy = Policy.from_json({"format": 1, "states": states, "author": "Ada", "method": 7})
    assert policy[State(16, False, 10)] == Choice(Move.HIT, None, None, 0)
    assert (policy.episodes, policy.seed, evaluate(policy).regret) == (None, None, 0)


def test_a_huge_name_of_a_method_does_not_reach_the_saves():
    file = optimal_policy().to_json() | {"method": "DQN " * 1_000_000}
    assert Policy.from_json(file).method == "DQN " * 50


def test_the_spellings_of_other_tools_are_read():
    policy = Policy.from_json(edited(total=4.0, soft=0, action="Stand", hit=-1, visits=None))
    assert (
        policy.dumps()
        .splitlines()[3]
        .startswith('{"total": 4, "soft": false, "up": 3, "action": "stand", "hit": -1.0,')
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "it is not a policy file"),
        ({"states": []}, "it is not a policy file"),
        ({"format": 2}, "it is from a newer version of the game (format 2)"),
        ({"format": 0}, '"format" must be a whole number from 1 up, not 0'),
        ({"format": "1"}, '"format" must be a whole number from 1 up, not "1"'),
        ({"format": True}, '"format" must be a whole number from 1 up, not true'),
        ({"format": 1}, '"states" is missing'),
        ({"format": 1, "states": {}}, '"states" must be a list, not an object'),
        ({"format": 1, "states": []}, "it lacks hard 12 against ace and 179 more: a policy needs"),
        ({"format": 1, "states": [7]}, 'entry 1 of "states" must be a JSON object, not 7'),
        ({"format": 1, "states": [{}]}, 'in entry 1 of "states", "total" is missing'),
    ],
)
def test_a_file_of_the_wrong_shape_is_refused(data, cause):
    assert refusal(data).startswith(cause)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"up": 2}, "hard 4 against 2 is listed twice, the second time as entry 3"),
        ({"soft": True}, "soft 4 against 3 (entry 3) is not a state"),
        ({"total": 22}, '"total" must be a whole number from 4 to 21, not 22'),
        ({"total": 4.5}, '"total" must be a whole number from 4 to 21, not 4.5'),
        ({"soft": "no"}, '"soft" must be true or false, not "no"'),
        ({"up": 11}, '"up" must be a whole number from 1 to 10, not 11'),
        ({"up": True}, '"up" must be a whole number from 1 to 10, not true'),
        ({"action": "double"}, '"action" must be "hit" or "stand", not "double"'),
        ({"action": 1}, '"action" must be "hit" or "stand", not 1'),
        ({"hit": "0.5"}, '"hit" must be a number from -1000 to 1000, not "0.5"'),
        ({"hit": float("nan")}, "not NaN"),
        ({"stand": read_json("1e999")}, "not Infinity"),
        ({"stand": 10**400}, "0000…"),
        ({"visits": -1}, '"visits" must be a whole number from 0 up, not -1'),
    ],
)
def test_a_bad_entry_is_refused(fields, cause):
    message = refusal(edited(**fields))
    assert cause in message
    assert "entry 3" in message


def test_one_missing_state_and_a_bad_header_are_named():
    data = edited()
    assert refusal(data | {"seed": "x"}) == '"seed" must be a whole number from 0 up, not "x"'
    data["states"].pop(-11)
    assert refusal(data).startswith("it lacks soft 20 against 10: a policy needs every total")


@pytest.mark.parametrize("totals", [range(12, 22), range(4, 21), range(12, 21)])
def test_the_states_with_no_real_choice_may_be_left_out(totals):
    data = optimal_policy().to_json()
    data["states"] = [entry for entry in data["states"] if entry["total"] in totals]
    in_python = Policy({s: optimal_policy()[s] for s in STATES if s.total in totals})
    for policy in (Policy.from_json(data), in_python):
        assert policy.differences(optimal_policy()) == []
        assert evaluate(policy).regret == 0


def test_a_policy_made_in_python_must_cover_every_real_choice():
    with pytest.raises(BadInput, match="it lacks hard 12 against ace and 179 more"):
        evaluate(Policy({}))


def test_a_function_is_graded_like_the_policy_that_it_plays():
    sticks_on_20 = Policy({s: Choice(Move.STAND if s.total >= 20 else Move.HIT) for s in STATES})
    assert evaluate(lambda state: "Stand" if state.total >= 20 else "hit") == evaluate(sticks_on_20)
    assert evaluate(lambda state: optimal_policy()[state].action).regret == 0
    with pytest.raises(BadInput, match=r'hard 4 against ace must be "hit" or "stand", not "None"'):
        evaluate(lambda state: None)


def q_table(key="({}, {}, {:d})".format):
    table = {
        key(s.total, s.up, s.soft): [c.stand, c.hit] for s, c in optimal_policy().choices.items()
    }
    return table | {key(22, 8, False): [0.0, 0.0], key(0, 0, True): [0, 0]}


@pytest.mark.parametrize(
    "spelling",
    ["({}, {}, {:d})", "({}, {}, {})", "[{},{},{:d}]", "{},{},{:d}", "(np.int64({}), {}, np.{}_)"],
)
def test_a_gymnasium_q_table_is_read(spelling):
    assert Policy.from_json(read_json(json.dumps(q_table(spelling.format)))) == optimal_policy()


def test_a_q_table_is_graded_straight_from_python_and_a_tie_stands_as_argmax_does():
    table = {key: numpy.array(pair) for key, pair in q_table(lambda *key: key).items()}
    assert evaluate(table).regret == 0
    table[16, 7, False] = numpy.zeros(2)
    assert as_policy(table).differences(optimal_policy()) == [State(16, False, 7)]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"(15, 8)": [0, 0]}, 'key "(15, 8)" is not (total, up card, soft)'),
        ({"(15, 8, 0)": [0, 0, 0]}, "must hold two numbers, [stand, hit]"),
        ({"(15, 8, 0)": 1}, "must hold two numbers, [stand, hit]"),
        ({"(15, 8, 0)": ["0", "1"]}, "must hold two numbers, [stand, hit]"),
        ({"(15, 8, False)": [0, 1]}, "hard 15 against 8 is listed twice"),
    ],
)
def test_a_bad_q_table_is_refused(entry, cause):
    assert cause in refusal(q_table() | entry)


def test_a_file_of_another_kind_is_told_what_would_do():
    assert '"format" and "states"' in refusal({"weights": []})
    assert '{"(15, 8, 0)": [stand, hit]' in refusal({"weights": []})


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("hit\n\u2028é"),
    lambda inner: st.lists(inner) | st.dictionaries(st.just("up"), inner),
    max_leaves=2,
)


@given(st.sampled_from([*NEEDED, "hit", "stand", "visits"]), ANY_JSON)
def test_any_value_is_either_read_or_refused_in_one_line(name, value):
    try:
        policy, lines = Policy.from_json(edited(**{name: value})), []
    except BadInput as error:
        policy, lines = None, str(error).splitlines()
    assert Policy.from_json(read_json(policy.dumps())) == policy if policy else len(lines) == 1


@pytest.mark.parametrize(
    ("hit", "stand", "depth"),
    [(None, 1, 0), (1, None, 0), (0, 0.01, 0), (0.02, 0, 1), (0, 0.2, 2), (0, -0.3, 3), (-1, 1, 4)],
)
def test_margin_depth(hit, stand, depth):
    assert margin_depth(Choice(Move.HIT, hit, stand)) == depth
