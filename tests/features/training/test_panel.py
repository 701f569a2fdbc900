import csv
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app.actions import Answer
from blackjack.app.services import worker
from blackjack.app.services.opponents import POLICY, Opponents
from blackjack.app.settings_dialog import Wipe
from blackjack.features.training.curves import curves
from blackjack.features.training.maps import MarkDifferences, ShowMap
from blackjack.features.training.panel import Edit, LoadPolicy, Press, Show
from blackjack.learn import Policy, evaluate, optimal_policy, shipped_policy, train
from blackjack.learn.methods import METHODS, sarsa, sources
from blackjack.widgets.grid import Point
from tests.app.tab import Tab
from tests.helpers import DATA

FILE = (DATA / "policy-format-1.json").read_bytes()


@pytest.fixture(autouse=True)
def one_step_a_slice(monkeypatch):
    monkeypatch.setattr(worker, "SLICE_SECONDS", 0)


class Lab(Tab):
    def __init__(self, query="episodes=150", storage=None):
        super().__init__(f"page=agents&{query}", storage)

    @property
    def page(self):
        return self.panels["agents"]

    @property
    def curves(self):
        return [row.title for row in self.page.rows if row.curve]

    @property
    def opponent(self):
        return self.app.visit.use(Opponents).policy

    @property
    def saved(self):
        return self.app.visit.store.get(POLICY)

    def click(self, *buttons):
        return self.do(*map(Press, buttons))

    def start(self, **fields):
        """Train as far as the first report."""
        self.do(*(Edit(name, str(text)) for name, text in fields.items())).click("train")
        self.workers[-1].answer()
        return self

    def train(self, **fields):
        return self.start(**fields).finish_jobs()

    def downloaded(self):
        self.browser.downloads.clear()
        return self.click("download").browser.downloads.get("policy.json")


def test_two_methods_are_compared_and_either_sits_at_duel():
    lab = Lab().train().train(method="sarsa", epsilon="0,2")
    first, second = train(150), train(150, method="sarsa", epsilon=0.2)
    assert lab.curves == ["Monte Carlo with guided starts", "Sarsa"]
    assert [row.regret for row in lab.page.rows] == [
        evaluate(p).regret for p in (first, second)
    ] + [0]
    assert (lab.downloaded(), lab.opponent) == (second.dumps(), second)

    table = list(csv.reader(lab.click("curves").browser.downloads["regret.csv"].splitlines()))
    assert table[0] == ["run", "method", "epsilon", "alpha", "seed", "episodes", "regret"]
    assert table[1] == ["1", "default", "", "", "1", "100", f"{evaluate(train(100)).regret:.8f}"]
    assert table[-1][:6] == ["2", "sarsa", "0.2", "0.005", "1", "150"]

    lab.do(Show(lab.page.rows[0].name)).click("duel")
    assert (lab.view.place.table, lab.panels["agent"].opponent) == ("duel", "trained")
    assert "not saved" in lab.view.notices[0]
    assert lab.opponent == first
    lab.go("page=agents").do(Show("best")).click("duel")
    assert lab.opponent == shipped_policy()


def test_the_settings_are_in_the_address_and_a_link_gives_the_same_page():
    lab = Lab("").do(Edit("method", "q-learning"), Edit("alpha", ".5"), Edit("seed", "7"))
    link = "page=agents&method=q-learning&epsilon=0.3&alpha=0.5&episodes=250000&train-seed=7"
    assert lab.click("link").browser.clipboard == link
    other = lab.reloaded()
    assert other.panels["agents"].typed == lab.page.typed | {"alpha": "0.5"}
    assert not other.view.place.practice
    assert lab.go("table=duel").go("page=agents").address["alpha"] == "0.5"
    assert "alpha" not in lab.do(Edit("method", "mc")).address
    assert Lab("method=mc&seed=9").page.typed["seed"] == "9"


def test_a_bad_setting_is_named_and_the_rest_counts():
    lab = Lab("method=mc&alpha=0.1&epsilon=2&episodes=900")
    assert "alpha is for sarsa and q-learning" in lab.notice
    assert "epsilon must be a number from 0 to 1" in lab.notice
    assert lab.page.typed == {"method": "mc", "epsilon": "0.1", "episodes": "900", "seed": "1"}

    assert lab.do(Edit("episodes", "10,000,001")).page.faults == {}
    lab.click("train", "step")
    assert "from 1 to 10,000,000" in lab.page.faults["episodes"]
    assert (lab.page.progress, lab.page.steps.lines, lab.address["episodes"]) == (None, (), "900")
    assert lab.do(Edit("episodes", "10")).page.faults == {}


def test_an_agent_in_training_can_be_neither_saved_nor_downloaded_but_another_can():
    lab = Lab().train().start(seed=2)
    assert (lab.page.progress, lab.page.maps.grade) == (
        100 / 150,
        "The learner after 100 episodes.",
    )
    assert (lab.click("save").saved, lab.downloaded()) == (None, None)
    lab.do(Show(lab.page.rows[0].name)).click("save").finish_jobs()
    assert (lab.saved, lab.opponent, lab.downloaded()) == (
        train(150),
        train(150),
        train(150).dumps(),
    )


def test_a_file_loaded_during_training_stays_on_show_with_no_curve_or_word_of_another():
    lab = Lab().train().click("save").start(seed=2).do(LoadPolicy("mine.json", FILE)).finish_jobs()
    assert (lab.page.shown.title, lab.page.shown.curve) == ("mine.json", ())
    assert lab.page.whereabouts == "It is “Your agent” at Duel. Save it to keep it."
    assert lab.downloaded() == lab.opponent.dumps() == FILE.decode()
    assert lab.do(LoadPolicy("mine.json", FILE)).page.status == ""


def test_a_bad_file_changes_nothing():
    lab = Lab().train()
    before = lab.page
    lab.do(LoadPolicy("notes.json", b"[1]"))
    assert '"notes.json" was refused' in lab.notice
    assert "Q-table" in lab.notice
    assert (lab.page, lab.opponent) == (before, train(150))


def test_saving_over_another_agent_asks_first():
    lab = Lab().train().click("save")
    assert "save" not in lab.page.enabled
    assert "saved in this browser" in lab.page.whereabouts
    assert "saved in this browser" not in lab.train(seed=2).page.whereabouts
    assert lab.click("save").answer(False).saved == train(150)
    assert lab.click("save").answer(True).saved == train(150, seed=2)
    again = Lab(storage=lab.storage)
    assert (again.page.shown.title, again.opponent) == ("Your saved agent", train(150, seed=2))


def test_an_agent_that_storage_refuses_is_not_called_saved():
    lab = Lab().train()
    lab.storage.fill()
    lab.click("save")
    assert "Download it instead" in lab.notice
    assert "saved" not in lab.page.whereabouts
    assert "save" in lab.page.enabled


@pytest.mark.parametrize("seed", [1, 2])
def test_cancel_takes_its_curve_away_and_puts_all_back(seed):
    lab = Lab().train().do(Edit("seed", str(seed)))
    before = lab.page
    lab.start().click("train").finish_jobs()
    assert lab.page == before._replace(status="Cancelled after 100 episodes.")
    assert lab.opponent == train(150)


def test_training_starts_again_after_a_failed_worker():
    lab = Lab().start()
    lab.workers[0].answer(fail=True)
    assert (lab.curves, lab.page.status[:17]) == ([], "The worker failed")
    assert lab.train().page.status == "Trained for 150 episodes."


def test_a_wipe_leaves_no_agent_curve_or_training():
    fresh = Lab().page
    lab = Lab().train().click("save").do(LoadPolicy("mine.json", FILE)).start(method="mc")
    lab.do(Wipe()).answer(True).finish_jobs().do(Edit("method", "default"))
    assert (lab.page, lab.saved, lab.opponent) == (fresh, None, shipped_policy())


def test_six_runs_stay_each_with_its_colour_and_clear_keeps_the_one_at_duel():
    lab = Lab("episodes=1")
    for seed in (1, 2, 3, 4, 5, 6, 7, 7):
        lab.train(seed=seed)
    assert [(row.detail[-1], row.colour) for row in lab.page.rows[:-1]] == list(
        zip("234567", (2, 3, 4, 5, 6, 1), strict=True)
    )
    assert [row.title for row in lab.click("clear").page.rows] == ["Your agent", "Best agent"]


def test_the_maps_show_moves_differences_values_and_visits():
    lab, place = Lab(), ("hard", "20", 6)

    def cell():
        return lab.page.maps.grid.cell_styles[place].text

    assert "43.29% of hands" in lab.page.maps.grade
    assert cell() == "S"
    lab.do(ShowMap("values"), Point("agents-map", place))
    assert float(cell()) == pytest.approx(optimal_policy()[20, False, 6].stand, abs=0.02)
    assert lab.page.maps.grid.readout.startswith("Hard 20 against a 6: stand.")
    lab.do(ShowMap("visits"))
    assert float(cell().removesuffix("k")) == round(shipped_policy()[20, False, 6].visits / 1000)

    # It says how long it trained, but counts no visits.
    states = [state._asdict() | {"action": "hit"} for state in shipped_policy().choices]
    file = json.dumps({"format": 1, "episodes": 500, "states": states}).encode()
    lab.do(LoadPolicy("hits.json", file))
    assert cell() == "·"
    lab.do(ShowMap("policy"))
    assert cell() == "H"
    lab.do(MarkDifferences(True))
    assert cell() == "H*"


def test_an_episode_is_stepped_through_and_starts_over_with_new_settings():
    lab = Lab("method=sarsa&alpha=0.5").click("step", "step")
    assert not lab.page.steps.finished
    assert lab.click("step").page.steps == (
        1,
        (
            ("Is dealt hard 12 against 10.", ""),
            ("Stands and loses. Reward −1.", ""),
            ("Updates Q(hard 12 against 10, stand):", "0 + 0.5 × (−1 − 0) = −0.5"),
        ),
        True,
    )
    assert lab.click("step", "skip").page.steps.episode == 1_002
    lab.do(Edit("method", "mc-es")).click("step")
    assert (lab.page.steps.episode, lab.page.steps.lines[0].text[:9]) == (1, "Starts at")


def test_the_source_on_show_is_the_methods_own():
    assert sources("sarsa")["sarsa.py"] == Path(sarsa.__file__).read_text(encoding="utf-8")
    for name, method in METHODS.items():
        assert f"section {method.section}" in next(iter(sources(name).values()))


ACTIONS = st.sampled_from(
    [
        *map(Press, "train train clear curves save download step".split()),
        *(Edit("method", method) for method in ("mc", "default")),
        *(Edit("seed", seed) for seed in ("2", "")),
        *map(Show, ("run-1", "run-2", "loaded", "saved", "best")),
        LoadPolicy("mine.json", FILE),
        Wipe(),
        Answer(True),
        "work",
    ]
)


@settings(max_examples=15)
@given(st.lists(ACTIONS, min_size=8, max_size=20))
def test_whatever_was_done_download_gives_the_agent_on_show(actions):
    lab = Lab().train()
    for action in actions:
        lab.finish_jobs() if action == "work" else lab.do(action)
    if text := lab.downloaded():
        policy = Policy.from_json(json.loads(text))
        assert evaluate(policy).regret == lab.page.shown.regret
        assert ("saved in this browser" in lab.page.whereabouts) == (policy == lab.saved)
    else:
        assert lab.page.whereabouts == "It is still learning."


def test_training_that_ends_out_of_sight_leaves_the_opponent_alone():
    tab = Lab().start().go("table=duel").finish_jobs()
    assert (tab.panels["agent"].opponent, tab.panels["agent"].has_own) == ("shipped", True)


def test_a_curve_lies_within_its_axes():
    page = Lab().train().page
    [(points, _)], xs, ys, _ = curves(page.rows, page.shown, page.longest)
    assert all(min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys) for x, y in points)
