import copy
import hashlib
import pickle
import re
from dataclasses import replace
from random import Random

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.gym import ACTIONS, BETTING, OVER
from blackjack.rules import PRESETS, Move, Rules, parse_cards, supply
from tests.helpers import ROOT

EVERY_OPTION = {"true_count": True, "shoe": True, "bets": (1, 2, 4, 8), "flat": True}
FIRST_BET = len(ACTIONS)
STAND, HIT = map(ACTIONS.index, (Move.STAND, Move.HIT))


def make(**options):
    return gymnasium.make("BlackjackCasino-v0", **options)


@pytest.fixture
def dealt(monkeypatch):
    """An environment whose round starts with these cards: player, dealer, player, dealer."""

    def deal(cards, **options):
        real, stack = supply.fresh_shoe, parse_cards(cards)
        monkeypatch.setattr(supply, "fresh_shoe", lambda table, rng: real(table, rng, stack))
        env = make(**options)
        return env, *env.reset(seed=1)

    return deal


def legal(info):
    return " ".join(move for move, on in zip(ACTIONS, info["action_mask"], strict=True) if on)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"rules": PRESETS["European"], "true_count": True, "shoe": True, "bets": [5]},
        EVERY_OPTION | {"render_mode": "ansi"},
    ],
)
def test_it_passes_gymnasiums_own_check(options):
    check_env(make(**options).unwrapped)


def test_a_split_and_a_double_are_paid_together_at_the_end(dealt):
    env, seen, info = dealt("8 6 8 T 3 T T T")
    assert (seen, legal(info)) == ((16, 6, 0, 1, 1, 1, 0), "stand hit double split surrender")
    steps = [env.step(ACTIONS.index(move)) for move in ("split", "double", "stand")]
    assert [step[:3] for step in steps] == [
        ((11, 6, 0, 1, 0, 0, 0), 0, False),
        ((18, 6, 0, 1, 0, 0, 0), 0, False),
        ((18, 6, 0, 0, 0, 0, 2), 3, True),
    ]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(("cards", "reward"), [("A 5 K 9", 1.2), ("9 K 9 A", -1)])
def test_a_round_that_the_deal_settles_takes_one_step(dealt, cards, reward):
    env, seen, info = dealt(cards, rules=Rules(payout="6:5"))
    assert (seen[-1], legal(info)) == (2, "stand")
    assert env.step(0)[1:3] == (reward, True)


def test_an_illegal_action_declines_or_stands_and_says_so(dealt):
    env, seen, info = dealt("T A 9 7", rules=Rules(soft17="stand"))
    assert (seen[-1], legal(info)) == (1, "insure decline")
    _, reward, over, _, info = env.step(ACTIONS.index(Move.HIT))
    assert (reward, over, info["illegal_action"]) == (0, False, True)
    _, reward, over, _, info = env.step(ACTIONS.index(Move.SPLIT))
    assert (reward, over, info["illegal_action"]) == (1, True, True)


@pytest.mark.parametrize("action", [-1, len(ACTIONS), 1.0, "hit", None, numpy.array([1])])
def test_what_is_no_action_is_refused(dealt, action):
    env, _, _ = dealt("T 5 2 7")
    with pytest.raises(gymnasium.error.InvalidAction, match="from 0 to 6"):
        env.unwrapped.step(action)


@pytest.mark.parametrize("hit", [True, numpy.int64(HIT), numpy.array(HIT)])
def test_an_action_may_be_any_kind_of_whole_number(dealt, hit):
    env, _, _ = dealt("T 5 2 7 3")
    assert env.step(hit)[0][0] == 15


def test_early_surrender_is_an_offer_of_its_own_before_insurance(dealt):
    env, seen, info = dealt("T A 6 K", rules=Rules(early_surrender="any"))
    assert (seen[-2:], legal(info)) == ((1, 1), "surrender decline")
    seen, _, _, _, info = env.step(ACTIONS.index(Move.DECLINE))
    assert (seen[-2:], legal(info)) == ((0, 1), "insure decline")
    assert env.step(ACTIONS.index(Move.INSURE))[1:3] == (0, True)


def test_the_true_count_leaves_out_the_hole_card_until_it_is_turned(dealt):
    env, seen, _ = dealt("2 3 4 K K", rules=Rules(decks=1), true_count=True)
    assert seen[-1] == 3 * 52 // 49
    assert env.step(0)[0][-1] == 1 * 52 // 47


def test_the_shoe_lasts_and_the_chips_never_run_out():
    env, counts, lost = make(true_count=True), set(), 0
    env.reset(seed=1)
    while lost < 150:  # more than the table's chips
        (*_, count), info = env.reset()
        counts.add(count)
        over = False
        while not over:
            _, reward, over, _, info = env.step(2 if info["action_mask"][2] else 1)
        lost -= reward
    assert len(counts) > 3


@settings(max_examples=15)
@given(
    rules=st.sampled_from(list(PRESETS.values())),
    options=st.fixed_dictionaries({}, optional={k: st.just(v) for k, v in EVERY_OPTION.items()}),
    seed=st.integers(0, 999),
)
def test_any_actions_stay_within_the_spaces_and_only_masked_ones_are_illegal(rules, options, seed):
    env, rng = make(rules=replace(rules, decks=1), **options), Random(seed)
    _, info = env.reset(seed=seed)
    for _ in range(100):
        action, mask = rng.randrange(env.action_space.n), info["action_mask"]
        assert env.unwrapped.action_masks().tolist() == [on == 1 for on in mask]
        seen, _, over, _, info = env.step(action)
        assert seen in env.observation_space
        assert info["illegal_action"] == (not mask[action])
        if over or rng.random() < 0.1:  # a round may be left half played
            _, info = env.reset()


def careless_play(env, steps):
    """Everything that random actions bring, with some rounds left half played."""
    rng, seen = Random(1), []
    for _ in range(steps):
        observation, reward, over, _, info = env.step(rng.randrange(len(ACTIONS)))
        seen.append((observation, reward, over, info["action_mask"].tolist()))
        if over or rng.random() < 0.1:
            seen.append(env.reset()[0])
    return seen


@pytest.mark.parametrize(
    ("rules", "digest"),
    [
        (Rules(), "e439f4dc20ca66c4"),
        (Rules(decks=1, penetration=0.85, early_surrender="any"), "98cc42114b127422"),
        (PRESETS["European"], "f954e94aed922722"),
    ],
)
def test_a_seed_gives_the_rounds_that_it_gave_in_the_first_release(rules, digest):
    env = make(rules=rules, true_count=True)
    env.reset(seed=7)
    assert hashlib.sha256(repr(careless_play(env, 1_500)).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_made_in_mid_round_plays_on_as_the_original_does(dealt, duplicate):
    env, *_ = dealt("2 6 3 T 4", rules=Rules(decks=1), shoe=True)
    env.step(HIT)
    twin = duplicate(duplicate(env))
    assert careless_play(twin, 50) == careless_play(env, 50)


def test_the_shoe_ends_the_observation_and_hides_the_hole_card_until_it_is_turned(dealt):
    env, seen, _ = dealt("T 9 T 8", rules=Rules(decks=1), true_count=True, shoe=True)
    assert seen[7:] == (-3, 4, 4, 4, 4, 4, 4, 4, 4, 3, 14)
    assert env.step(STAND)[0][8:] == (4, 4, 4, 4, 4, 4, 4, 3, 3, 14)


def test_a_bet_is_chosen_before_any_card_is_dealt_and_multiplies_the_reward(dealt):
    env, seen, info = dealt("T 9 T 8", rules=Rules(decks=1), shoe=True, bets=(1, 2, 4, 8))
    assert seen == (0, 0, 0, 0, 0, 0, BETTING, 4, 4, 4, 4, 4, 4, 4, 4, 4, 16)
    assert info["action_mask"].tolist() == [0] * 7 + [1] * 4
    seen, reward, over, _, info = env.step(FIRST_BET + 2)
    assert (seen[:2], reward, over) == ((20, 9), 0, False)
    assert not info["action_mask"][FIRST_BET:].any()
    assert env.step(STAND)[1:3] == (4, True)


def test_an_illegal_bet_is_the_smallest_and_a_natural_pays_on_that_step(dealt):
    env, *_ = dealt("A 9 K 8", bets=(8, 2))
    seen, reward, over, _, info = env.step(HIT)
    assert (seen[-1], reward, over, info["illegal_action"]) == (OVER, 3, True, True)


def test_a_bet_is_asked_for_after_the_shuffle():
    env = make(rules=Rules(decks=1, penetration=0), shoe=True, bets=(1, 2))
    env.reset(seed=1)
    env.step(FIRST_BET)
    assert sum(env.reset()[0][-10:]) == 52


def test_flat_gives_the_same_numbers_as_one_array():
    flat, _ = make(true_count=True, shoe=True, flat=True).reset(seed=3)
    assert flat.dtype == numpy.float32
    assert tuple(flat) == make(true_count=True, shoe=True).reset(seed=3)[0]


def test_the_table_renders_as_text_without_the_hole_card(dealt):
    env, *_ = dealt("8 6 8 T A 3 T", render_mode="ansi")
    env.step(ACTIONS.index(Move.SPLIT))
    assert env.render().splitlines() == [
        "Dealer: 6 ?",
        "You:    8 A (soft 19), in play",
        "You:    8 (8)",
        "Moves:  hit, stand, double",
    ]
    env.step(STAND)
    env.step(STAND)
    lines = env.render().splitlines()
    assert (lines[0], lines[-1]) == ("Dealer: 6 10 10 (26)", "Reward: +2.00")


@pytest.mark.filterwarnings("ignore:.*not in the possible render_modes")
def test_another_render_mode_raises_the_error_that_stable_baselines_expects():
    with pytest.raises(TypeError, match='render_mode must be "ansi"'):
        make(render_mode="rgb_array")


@pytest.mark.parametrize("bets", [(), 5, "1248", (1, 0), (-1,), (float("nan"),), (float("inf"),)])
def test_bad_bets_are_refused(bets):
    with pytest.raises(ValueError, match="bets must be numbers above 0"):
        make(bets=bets)


@pytest.mark.parametrize(
    ("rounds", "edge"), [("2_000", 45), pytest.param("600_000", 1.5, marks=pytest.mark.slow)]
)
def test_the_documented_example_trains_an_agent_and_grades_it(capsys, rounds, edge):
    page = (ROOT / "docs" / "gymnasium.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n([^`]*grade\(strategy[^`]*)```", page)[1]
    assert "600_000" in example
    exec(example.replace("600_000", rounds), {})
    printed = capsys.readouterr().out
    agent, best = map(float, re.findall(r"[\d.]+(?=%)", printed))
    assert best < agent < edge
    assert rounds != "600_000" or printed in page
