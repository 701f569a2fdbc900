"""Run a way of betting, and see its trips."""

import json

import pytest

from blackjack.cli import main
from blackjack.features.lab.actions import (
    Download,
    Open,
    RunDraft,
    SetTrips,
    Stop,
    Type,
)
from blackjack.features.lab.draft import PYTHON
from blackjack.rules import Rules
from blackjack.simulation import flat, martingale, simulate
from tests.app.tab import Tab
from tests.features.lab.driving import QUICK, lab, run

MARTINGALE = "Martingale: double after a loss"
FEW = {"bankroll": 200, "rounds": 50, "trips": 40}
COUNTING_STRATEGY = """
def strategy(hand, up, legal, table{default}):
    stand_on = 16 if table and table.true_count >= 0 else 17
    return "stand" if hand.total >= stand_on else "hit"
"""


def few_trips(query="page=lab&seed=7"):
    return Tab(query).do(*(SetTrips(name, str(number)) for name, number in FEW.items()))


def test_a_file_with_only_a_bet_gets_trips_by_the_chart_and_no_grade():
    view = run(few_trips(), Open(MARTINGALE))
    assert view.trips.trips == simulate(martingale(10), Rules(), **FEW, seed=7)
    assert (view.report, view.error) == (None, "")


@pytest.mark.parametrize("starter", [MARTINGALE, "Bet by the count"])
def test_the_download_gives_the_same_trips_in_the_command(starter, tmp_path, capsys):
    tab = few_trips()
    trips = run(tab, Open(starter), Download()).trips.trips
    (tmp_path / PYTHON).write_text(tab.browser.downloads[PYTHON])
    flags = [f"--{name}={number}" for name, number in FEW.items()]
    main(["simulate", str(tmp_path / PYTHON), *flags, "--seed=7", "--workers=1", "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert (printed["mean"], printed["broke"]) == (trips.mean, trips.broke)


def test_a_file_with_a_strategy_and_a_bet_gets_a_grade_and_trips_by_that_strategy():
    view = run(
        few_trips(f"{QUICK}&seed=7"), Type("bet, strategy = lambda _: 5, lambda *_: 'stand'")
    )
    rules = Rules(decks=1, max_hands=2)
    assert view.trips.trips == simulate(flat(5), rules, strategy=lambda *_: "stand", **FEW, seed=7)
    assert view.report.edge > 15


@pytest.mark.parametrize(("default", "graded"), [("", False), ("=None", True)])
def test_a_strategy_that_takes_the_table_gets_trips_at_a_flat_bet(default, graded):
    view = run(few_trips(QUICK), Type(COUNTING_STRATEGY.format(default=default)))
    assert view.trips.trips.average_bet == pytest.approx(10, abs=0.1)
    assert (view.report is not None, view.error) == (graded, "")


def test_a_random_strategy_with_a_bet_gets_trips_and_no_edge():
    code = "import random\nbet = lambda _: 5\nstrategy = lambda *_: random.choice(['hit', 'stand'])"
    view = run(few_trips(), Type(code))
    assert view.trips.trips.mean < 0
    assert (view.report, view.error) == (None, "")


def test_trips_arrive_a_batch_at_a_time_and_stop_keeps_them():
    tab = Tab("page=lab").do(Open(MARTINGALE), RunDraft())
    while not lab(tab).trips:
        tab.workers[-1].answer()
    assert 0 < lab(tab).progress < 1
    so_far = lab(tab).trips
    view = lab(tab.do(Stop()).finish_jobs())
    assert (view.trips, view.progress) == (so_far, None)
    assert lab(tab.do(SetTrips("bankroll", "2k"))).trips.stale


def test_a_bad_bet_gives_its_line_and_round():
    view = run(
        few_trips(), Type("def bet(table):\n  if table.round == 3:\n    return -5\n  return 5")
    )
    assert (view.error_line, view.trips) == (3, None)
    assert "round 4" in view.error


def test_settings_are_saved_and_a_bad_one_is_named():
    tab = Tab("page=lab")
    assert lab(tab).trip_settings is None
    view = lab(tab.do(Open(MARTINGALE), SetTrips("bankroll", "5,000"), SetTrips("bankroll", "0")))
    assert "Chips at the start" in view.trip_settings_error
    assert lab(tab.reloaded()).trip_settings.bankroll == 5000
    assert "is more than its maximum" in run(tab, SetTrips("min_bet", "600")).error
