"""The environment as Stable-Baselines3 uses it: `make test-stable-baselines`.

The libraries are imported inside the tests, so that the other test runs can collect this file
without them. If they are missing, these tests fail.
"""

import re

import gymnasium
import pytest

import blackjack.gym  # noqa: F401  (it registers the environment)
from tests.helpers import ROOT

pytestmark = pytest.mark.stable_baselines

NAME = "BlackjackCasino-v0"
EVERY_OPTION = {"true_count": True, "shoe": True, "bets": (1, 2, 4, 8), "flat": True}


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("options", [{"flat": True}, EVERY_OPTION | {"render_mode": "ansi"}])
def test_it_passes_their_check(options):
    from stable_baselines3.common.env_checker import check_env

    check_env(gymnasium.make(NAME, **options), skip_render_check=False)


@pytest.mark.filterwarnings("ignore:.*not in the possible render_modes")
def test_maskable_ppo_makes_only_legal_moves_and_bets_in_a_vector_of_tables():
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.env_util import make_vec_env

    illegal = []

    def note(variables, _):
        illegal.extend(info["illegal_action"] for info in variables["infos"])
        return True

    tables = make_vec_env(NAME, n_envs=2, seed=1, env_kwargs=EVERY_OPTION)
    MaskablePPO("MlpPolicy", tables, n_steps=256, seed=1).learn(1_024, callback=note)
    assert (len(illegal), any(illegal)) == (1_024, False)


def test_the_documented_example_learns_to_lose_far_less_than_random_play(capsys):
    page = (ROOT / "docs" / "gymnasium.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n([^`]*MaskablePPO\([^`]*)```", page)[1], {})
    before, after = map(float, re.findall(r"-?\d\.\d+", capsys.readouterr().out))
    assert before < -0.3
    assert after > -0.2
