"""What `simulate` promises about bets, errors, seeds and executors."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction
from statistics import fmean, stdev
from types import SimpleNamespace

import pytest

from blackjack.formats.records import read_record, write_record
from blackjack.odds.chart import preset_chart
from blackjack.rules import BadInput, Rules
from blackjack.simulation import Trips, flat, martingale, paroli, running, simulate, wording
from blackjack.simulation.setup import PlayerFile, Setup

STRIP = Rules()


def trips_of(bet, **options):
    return simulate(bet, STRIP, **{"bankroll": 1000, "rounds": 1, "trips": 3, "seed": 1} | options)


def trips_of_file(text, executor=None, **options):
    setup = Setup(STRIP, **{"bankroll": 10_000, "rounds": 100, "trips": 1} | options)
    *_, last = running.simulation_steps(PlayerFile(text, "my.py"), setup, seed=1, executor=executor)
    return last


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(running, "ROUNDS_IN_A_BATCH", 200)


@pytest.mark.parametrize(
    ("answer", "placed"),
    [(12.9, 12), (Fraction(25, 2), 12), (Decimal("7.5"), 7), (0.2, 5), (501, 500), (1e999, 500)],
)
def test_a_bet_is_rounded_down_and_brought_within_the_limits(answer, placed):
    assert trips_of(lambda table: answer).average_bet == placed


def test_a_bet_is_cut_to_the_chips_left():
    assert trips_of(flat(100), bankroll=37).average_bet == 37


def test_sitting_out_uses_cards_but_no_chips():
    left = []
    trips = trips_of(lambda table: left.append(table.cards_left) or 0, rounds=3, trips=1)
    assert left[0] == 312 > left[1] > left[2]
    assert (trips.mean, trips.ahead, trips.average_bet) == (0, 0, 0)


@pytest.mark.parametrize(
    ("system", "last_bet", "last_net", "next_bet"),
    [
        (martingale, 0, 0, 10),
        (martingale, 40, -20, 80),
        (martingale, 40, 0, 40),
        (martingale, 40, 60, 10),
        (paroli, 10, 10, 20),
        (paroli, 20, 40, 40),
        (paroli, 25, 25, 40),
        (paroli, 40, 40, 10),
        (paroli, 20, 0, 10),
        (paroli, 20, -20, 10),
        (flat, 20, -20, 10),
    ],
)
def test_the_systems(system, last_bet, last_net, next_bet):
    assert system(10)(SimpleNamespace(last_bet=last_bet, last_net=last_net)) == next_bet


def test_the_figures_are_those_of_the_trips():
    trips = trips_of(martingale(10), bankroll=100, rounds=30, trips=20)
    gains = [path[-1] - 100 for path in trips.paths]
    assert (trips.mean, trips.sd) == pytest.approx((fmean(gains), stdev(gains)))
    assert trips.broke == fmean(gain < -95 for gain in gains) > 0
    assert trips.ahead == fmean(gain > 0 for gain in gains)
    assert trips.endings[::10] == pytest.approx(sorted(gains), abs=0.5)
    shares = [row[0] for row in wording.ending_rows([trips]).values()]
    assert sum(share.size for share in shares) == pytest.approx(1)
    assert sum(int(share.text.removesuffix("%")) for share in shares) == 100
    assert read_record(Trips, write_record(trips)) == trips


@pytest.mark.slow
def test_each_standard_error_is_how_much_its_figure_varies_between_seeds():
    runs = [trips_of(martingale(10), bankroll=200, rounds=30, trips=500, seed=n) for n in range(80)]
    errors = {name: f"{name}_se" for name in ("sd", "broke", "ahead", "average_bet")}
    for figure, error in (errors | {"mean": "se"}).items():
        varies = stdev(getattr(run, figure) for run in runs)
        assert fmean(getattr(run, error) for run in runs) == pytest.approx(varies, rel=0.25), figure


@pytest.mark.parametrize("answer", ["None", "-5", "float('nan')", "'10'", "True", "[10]"])
def test_a_bad_bet_names_its_line_and_round(answer):
    text = f"def bet(table):\n    if table.round == 6:\n        return {answer}\n    return 10"
    with pytest.raises(BadInput, match=r"^my.py, line 3: in round 7, bet\(table\) returned"):
        trips_of_file(text)


@pytest.mark.parametrize(
    "faulty",
    [
        "def bet(table):\n    return 1 / 0",
        "def strategy(hand, up, legal, table):\n    return 'fold'",
        "def insure(hand, table):\n    raise SystemExit",
        "def insure(hand, table):\n    return 'no'",
    ],
)
def test_a_fault_in_any_function_names_its_line_and_round(faulty):
    with pytest.raises(BadInput, match=r"^my.py, line 3: in round \d+, [^\n]*$"):
        trips_of_file(f"bet = lambda table: 10\n{faulty}")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"trips": 0}, "trips must be a whole number"),
        ({"rounds": 2.5}, "rounds must be a whole number"),
        ({"min_bet": 600}, "more than its maximum of 500"),
        ({"bankroll": 4}, "more than the bankroll of 4"),
    ],
)
def test_a_bad_setup_is_named(options, message):
    with pytest.raises(BadInput, match=message):
        trips_of(flat(10), **options)


def test_a_chart_may_be_the_strategy():
    by_chart = trips_of(flat(10), rounds=200, strategy=preset_chart(STRIP))
    assert by_chart == trips_of(flat(10), rounds=200)


@pytest.mark.slow
def test_a_seed_gives_the_same_trips_in_spawned_processes(small_batches):
    moody = (
        "import random\nbets = []\n"
        "def bet(table):\n    bets.append(5)\n    return len(bets) * random.random()"
    )
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert trips_of_file(moody, pool, trips=9) == trips_of_file(moody, trips=9)
        pooled = trips_of(martingale(10), rounds=50, trips=30, executor=pool)
    assert pooled == trips_of(martingale(10), rounds=50, trips=30)
    assert pooled != trips_of(martingale(10), rounds=50, trips=30, seed=2)


def test_endless_trips_give_a_first_result_at_once_and_can_be_stopped(small_batches):
    setup = Setup(STRIP, bankroll=100, rounds=10, trips=10**12)
    with ThreadPoolExecutor(1) as pool:
        steps = running.simulation_steps(running.Player(flat(10)), setup, executor=pool)
        assert next(steps).trips == 20
        steps.close()


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_trips():
    from distributed import Client, LocalCluster

    options = {"rounds": 200, "trips": 2000}
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, dashboard_address=None, host="127.0.0.1"
    )
    with cluster, Client(cluster) as client:
        on_dask = trips_of(lambda table: 25, executor=client.get_executor(), **options)
        with pytest.raises(BadInput, match="in round 1, bet"):
            trips_of(lambda table: None, executor=client.get_executor(), **options)
    assert on_dask == trips_of(flat(25), **options)
