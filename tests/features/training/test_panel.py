import csv
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app.actions import Confirm, StorageChanged
from blackjack.app.services import worker
from blackjack.app.services.jobs import WORKER_FAILED
from blackjack.app.services.opponents import LATEST_POLICY
from blackjack.app.settings_dialog import Wipe
from blackjack.features.training import words
from blackjack.features.training.curves import Curve, on_log_axes
from blackjack.features.training.maps import MapKind, MarkDifferences, ShowMap
from blackjack.features.training.panel import (
    Button,
    EditSetting,
    Kept,
    LoadPolicy,
    ShowAgent,
    UseButton,
)
from blackjack.features.training.runs import Cancelled, Failed, Finished, Origin
from blackjack.features.training.saved_runs import SAVED_RUNS
from blackjack.learn import Policy, evaluate, optimal_policy, shipped_policy, train
from blackjack.learn.methods import METHODS, sarsa, sources
from blackjack.rules import BadInput
from blackjack.widgets.grid import Point
from tests.features.training.page import FILE, TrainingTab
from tests.helpers import DATA

LOAD = LoadPolicy("mine.json", FILE)
SAVE = (DATA / "training-format-1.json").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def one_step_a_slice(monkeypatch):
    monkeypatch.setattr(worker, "SLICE_SECONDS", 0)


@pytest.fixture
def two_runs():
    return TrainingTab().train(method="sarsa", epsilon="0,2").train(method="default")


# Comparing agents


def test_each_run_is_listed_with_its_exact_regret_and_the_last_sits_at_duel(two_runs):
    policies = [train(150, method="sarsa", epsilon=0.2), train(150), shipped_policy()]
    assert [agent.regret for agent in two_runs.page.agents] == [
        evaluate(policy).regret for policy in policies
    ]
    assert (two_runs.downloaded(), two_runs.opponent) == (train(150).dumps(), train(150))


def test_the_curves_download_as_csv(two_runs):
    text = two_runs.click(Button.DOWNLOAD_CURVES).browser.downloads["regret.csv"]
    header, first, *_, last = csv.reader(text.splitlines())
    assert header == ["run", "method", "epsilon", "alpha", "seed", "episodes", "regret"]
    assert first[:6] == ["1", "sarsa", "0.2", "0.005", "1", "100"]
    assert last == ["2", "default", "", "", "1", "150", f"{evaluate(train(150)).regret:.8f}"]


def test_the_ticked_agent_is_the_one_that_goes_to_duel(two_runs):
    tab = two_runs.tick(0).click(Button.PLAY_AT_DUEL)
    assert (tab.view.place.table, tab.panels["agent"].opponent) == ("duel", "trained")
    assert (tab.opponent, tab.notice) == (train(150, method="sarsa", epsilon=0.2), "")
    assert tab.go("page=agents").tick(-1).click(Button.PLAY_AT_DUEL).opponent == shipped_policy()


def test_six_runs_stay_each_with_its_own_colour():
    tab = TrainingTab("episodes=1")
    for seed in (1, 2, 3, 4, 5, 6, 7, 7):
        tab.train(seed=seed)
    colours = {run.setup.seed: run.colour for run in tab.runs}
    assert list(colours.items()) == [(2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 1)]


def test_clear_asks_first_and_keeps_the_agent_at_duel(two_runs):
    assert len(two_runs.click(Button.CLEAR).answer(False).runs) == 2
    agents = two_runs.click(Button.CLEAR).answer(True).reloaded().page.agents
    assert [agent.origin for agent in agents] == [Origin.LATEST, Origin.BEST]
    assert agents[0].policy == train(150)


def test_a_curve_lies_within_its_axes():
    [run] = TrainingTab().train().runs
    [(points, _)], xs, ys = on_log_axes((Curve(run.curve, 150, colour=1, shown=True),))
    assert all(min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys) for x, y in points)


# Settings and links


def test_the_settings_are_in_the_address_and_a_link_gives_the_same_page():
    tab = TrainingTab("").edit(method="q-learning", alpha=".5", seed=7)
    link = "page=agents&method=q-learning&epsilon=0.3&alpha=0.5&episodes=250000&train-seed=7"
    assert tab.click(Button.COPY_LINK).browser.clipboard == link
    other = tab.reloaded()
    assert other.page.typed == tab.page.typed | {"alpha": "0.5"}
    assert not other.view.place.practice
    assert tab.go("table=duel").go("page=agents").address["alpha"] == "0.5"
    assert "alpha" not in tab.edit(method="mc").address
    assert TrainingTab("method=mc&seed=9").page.typed["seed"] == "9"


@pytest.mark.parametrize("during_training", [False, True])
def test_the_link_of_a_ticked_run_trains_that_same_agent(two_runs, during_training):
    if during_training:
        two_runs.start(seed=5)
    link = two_runs.tick(0).click(Button.COPY_LINK).browser.clipboard
    assert TrainingTab(link).train().shown.policy == two_runs.shown.policy
    assert two_runs.shown.run.setup.epsilon == 0.2


def test_a_chosen_epsilon_outlasts_a_change_of_method_but_a_default_does_not():
    for tab in (
        TrainingTab("method=sarsa").edit(epsilon=0.2),
        TrainingTab("method=sarsa&epsilon=0.2"),
    ):
        assert tab.edit(method="default").edit(method="q-learning").page.typed["epsilon"] == "0.2"
    assert TrainingTab("method=sarsa").edit(method="q-learning").page.typed["epsilon"] == "0.3"


def test_a_links_bad_setting_is_named_and_the_rest_counts():
    tab = TrainingTab("method=mc&alpha=0.1&epsilon=2&episodes=900")
    assert "alpha is for sarsa and q-learning" in tab.notice
    assert "epsilon must be a number from 0 to 1" in tab.notice
    assert tab.page.typed == {"method": "mc", "epsilon": "0.1", "episodes": "900", "seed": "1"}


def test_a_bad_field_is_named_only_once_it_is_used_and_until_it_is_mended():
    tab = TrainingTab().edit(episodes="10,000,001")
    assert tab.page.faults == {}
    tab.click(Button.TRAIN, Button.STEP)
    assert "from 1 to 10,000,000" in tab.page.faults["episodes"]
    assert (tab.page.progress, tab.page.steps.lines, tab.address["episodes"]) == (None, (), "150")
    assert tab.edit(episodes=10).page.faults == {}


# During training


def test_an_agent_in_training_can_be_neither_saved_nor_downloaded_but_another_can():
    tab = TrainingTab().train().start(seed=2)
    assert (tab.page.progress, tab.shown.policy) == (100 / 150, train(100, seed=2))
    assert (tab.click(Button.SAVE).saved, tab.downloaded()) == (None, None)
    tab.tick(0).click(Button.SAVE).finish_jobs()
    assert tab.saved == tab.opponent == tab.shown.policy == train(150)


def test_a_file_loaded_during_training_stays_on_show_and_at_duel():
    tab = TrainingTab().start().do(LOAD).finish_jobs()
    assert (tab.shown.file_name, tab.page.shown.plays_at_duel) == ("mine.json", True)
    assert tab.downloaded() == tab.opponent.dumps() == FILE.decode()


@pytest.mark.parametrize("seed", [1, 2])
def test_cancel_puts_everything_back(seed):
    tab = TrainingTab().train().edit(seed=seed)
    before = tab.page
    tab.start().click(Button.TRAIN).finish_jobs()
    assert tab.page == before._replace(outcome=Cancelled(100))
    assert tab.opponent == train(150)


def test_training_starts_again_after_a_failed_worker():
    tab = TrainingTab().start()
    tab.workers[0].answer(fail=True)
    assert (tab.runs, tab.page.outcome) == ([], Failed(WORKER_FAILED))
    assert tab.train().page.outcome == Finished(150)


def test_training_that_ends_out_of_sight_leaves_the_opponent_alone():
    tab = TrainingTab().start().go("table=duel").finish_jobs()
    assert (tab.panels["agent"].opponent, tab.panels["agent"].has_own) == ("shipped", True)


# What is kept


def test_a_reload_keeps_the_runs_the_file_the_tick_and_the_opponent(two_runs):
    tab = two_runs.do(LOAD).tick(0)
    again = tab.reloaded()
    assert (again.page.agents, again.shown) == (tab.page.agents, tab.shown)
    assert again.opponent.dumps() == FILE.decode()


def test_training_never_replaces_the_saved_agent():
    again = TrainingTab().train().click(Button.SAVE).train(seed=2).reloaded()
    assert (again.saved, again.opponent) == (train(150), train(150, seed=2))


def test_a_run_that_another_tab_finishes_during_training_is_kept_too():
    tab = TrainingTab().start()
    tab.storage.texts[SAVED_RUNS.name] = SAVE
    tab.do(StorageChanged()).finish_jobs()
    assert [run.setup.method for run in tab.runs] == ["sarsa", "default"]
    assert tab.shown.policy == train(150)


def test_saving_over_another_agent_asks_first():
    tab = TrainingTab().train().click(Button.SAVE)
    assert (tab.page.shown.kept, Button.SAVE in tab.page.enabled) == (Kept.FOR_GOOD, False)
    assert tab.train(seed=2).page.shown.kept is Kept.UNTIL_REPLACED
    assert tab.click(Button.SAVE).answer(False).saved == train(150)
    assert tab.click(Button.SAVE).answer(True).saved == train(150, seed=2)


def test_an_agent_that_storage_refuses_is_not_called_saved_until_it_is():
    tab = TrainingTab()
    tab.storage.fill()
    tab.train().click(Button.SAVE)
    assert "can't save your agent" in tab.notice
    assert tab.page.shown.kept is Kept.UNTIL_RELOAD
    tab.storage.room = 10**6
    assert "can't save your agent" not in tab.click(Button.SAVE).notice
    assert tab.reloaded().page.shown.kept is Kept.FOR_GOOD


def test_a_bad_file_changes_nothing():
    tab = TrainingTab().train()
    before = tab.page
    tab.do(LoadPolicy("notes.json", b"[1]"))
    assert '"notes.json" was refused' in tab.notice
    assert (tab.page, tab.opponent) == (before, train(150))


def test_a_wipe_leaves_no_agent_curve_or_training():
    tab = TrainingTab().train().click(Button.SAVE).do(LOAD).start(method="mc")
    tab.do(Wipe()).answer(True).finish_jobs().edit(method="default")
    assert (tab.page, tab.saved, tab.opponent) == (TrainingTab().page, None, shipped_policy())


def test_the_saves_of_format_1_open_whole():
    saved = SAVED_RUNS.from_json(json.loads(SAVE))
    assert saved.runs[0].policy == train(150, method="sarsa", epsilon=0.2)
    assert SAVED_RUNS.to_text(saved) == SAVE.strip()
    assert LATEST_POLICY.from_json(json.loads(FILE)).dumps() == FILE.decode()


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"method":"sarsa"', '"method":"dqn"'),
        ('"epsilon":0.2', '"epsilon":2'),
        ('"colour":1', '"colour":7'),
        ('"episodes":100', '"episodes":0'),
    ],
)
def test_a_damaged_save_is_refused(sound, damaged):
    with pytest.raises(BadInput):
        SAVED_RUNS.from_json(json.loads(SAVE.replace(sound, damaged)))


ACTIONS = st.sampled_from(
    [
        *map(UseButton, (Button.TRAIN, Button.TRAIN, Button.CLEAR, Button.SAVE, Button.STEP)),
        *(EditSetting("method", method) for method in ("mc", "default")),
        *(EditSetting("seed", seed) for seed in ("2", "")),
        *map(ShowAgent, ("run-1", "run-2", "loaded", "saved", "best")),
        LOAD,
        Wipe(),
        Confirm(True),
        "work",
    ]
)


@settings(max_examples=12)
@given(st.lists(ACTIONS, min_size=8, max_size=20))
def test_whatever_was_done_download_gives_the_agent_on_show(actions):
    tab = TrainingTab().train()
    for action in actions:
        tab.finish_jobs() if action == "work" else tab.do(action)
    if text := tab.downloaded():
        policy = Policy.from_json(json.loads(text))
        assert evaluate(policy).regret == tab.shown.regret
        assert (tab.page.shown.kept is Kept.FOR_GOOD) == (policy in (tab.saved, shipped_policy()))
    else:
        assert tab.shown.origin is Origin.IN_TRAINING


# Looking inside an agent

HARD_20 = ("hard", "20", 6)


def cell(tab):
    return tab.page.shown.maps.grid.cell_styles[HARD_20].text


def test_the_maps_show_moves_values_and_visits():
    tab = TrainingTab()
    assert "43.29% of its hands" in words.grade(tab.page.shown)
    assert cell(tab) == "S"
    tab.do(ShowMap(MapKind.VALUES), Point("agents-map", HARD_20))
    assert float(cell(tab)) == pytest.approx(optimal_policy()[20, False, 6].stand, abs=0.02)
    assert tab.page.shown.maps.grid.readout.startswith("Hard 20 against a 6: stand.")
    visits = shipped_policy()[20, False, 6].visits
    assert cell(tab.do(ShowMap(MapKind.VISITS))) == f"{round(visits / 1000)}k"


def test_a_file_that_counts_no_visits_still_shows_its_moves_and_mistakes():
    states = [state._asdict() | {"action": "hit"} for state in shipped_policy().choices]
    file = json.dumps({"format": 1, "episodes": 500, "states": states}).encode()
    tab = TrainingTab().do(LoadPolicy("hits.json", file))
    assert cell(tab) == "H"
    assert cell(tab.do(MarkDifferences(True))) == "H*"
    assert cell(tab.do(ShowMap(MapKind.VISITS))) == "·"


def test_an_episode_is_stepped_through_and_starts_over_with_new_settings():
    tab = TrainingTab("method=sarsa&alpha=0.5").click(Button.STEP, Button.STEP)
    assert not tab.page.steps.finished
    deal, move, update = tab.click(Button.STEP).page.steps.lines
    assert "hard 12 against 10" in deal.text
    assert "stands and loses" in move.text
    assert "Q(hard 12 against 10, stand)" in update.text
    assert update.arithmetic == "0 + 0.5 × (−1 − 0) = −0.5"
    assert tab.page.steps.finished
    assert tab.click(Button.STEP, Button.SKIP).page.steps.episode == 1_002
    assert tab.edit(method="mc-es").click(Button.STEP).page.steps.episode == 1


def test_the_source_on_show_is_the_methods_own():
    assert sources("sarsa")["sarsa.py"] == Path(sarsa.__file__).read_text(encoding="utf-8")
    for name, method in METHODS.items():
        assert f"section {method.section}" in next(iter(sources(name).values()))
