import pytest

from blackjack.formats.records import read_record, write_record
from blackjack.learn import shipped_policy
from blackjack.play.agent import Agent, AgentChoice
from blackjack.rules import DUEL, BadInput, Move
from tests.helpers import play

# As version 1.0.0 saved an agent, cut down to two of its totals.
SAVED = {
    "choices": {
        "14": {"move": "hit", "values": [-0.5, -0.58]},
        "soft 18": {"move": "stand", "values": None},
    },
    "script": ["hit"],
}


def test_a_saved_agent_opens_and_is_saved_under_the_same_keys():
    agent = read_record(Agent, SAVED)
    assert agent == Agent(
        {(14, False): AgentChoice(Move.HIT, (-0.5, -0.58)), (18, True): AgentChoice(Move.STAND)},
        (Move.HIT,),
    )
    assert list(write_record(agent)["choices"]) == ["14", "soft 18"]


@pytest.mark.parametrize(
    "choices",
    [{"40": {"move": "hit"}}, {"14": {"move": "split"}}, {"14": {"move": "hit", "values": [1]}}],
)
def test_a_damaged_agent_is_refused(choices):
    with pytest.raises(BadInput, match="choices"):
        read_record(Agent, {"choices": choices})


def test_the_agent_disagrees_only_with_the_moves_that_it_would_not_have_made():
    round = play(DUEL, "T T T 2 T 9 3", "hit stand")
    [moved] = Agent.of(shipped_policy(), round).disagreements(round)
    assert (moved.held.total, moved.move) == (15, Move.STAND)
