import json
import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import blackjack
from blackjack.cli import main
from blackjack.rules import Rules
from blackjack.simulation import martingale, running, simulate

FIGURES = "mean", "sd", "se", "broke", "ahead", "average_bet", "trips"


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    """Gives the exit status, the output and the errors. `my.py` holds the given text."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(running, "ROUNDS_IN_A_BATCH", 200)

    def run(arguments, text=""):
        Path("my.py").write_text(text)
        status = main(["simulate", "--rounds", "20", "--trips", "30", *arguments.split()])
        return status, *capfd.readouterr()

    return run


def test_the_command_gives_the_figures_of_the_function(run):
    _, printed, _ = run("Martingale --bet $25 --max-bet 100 --seed 3 --workers 1 --json")
    options = {"bankroll": 1000, "rounds": 20, "trips": 30, "max_bet": 100, "seed": 3}
    trips = simulate(martingale(25), Rules(), **options)
    assert [json.loads(printed)[name] for name in FIGURES] == [getattr(trips, n) for n in FIGURES]


def test_the_words_name_the_seed_that_repeats_them(run):
    _, printed, _ = run("paroli --workers 1")
    seed = printed.split()[-1].removesuffix(".")
    assert run(f"paroli --workers 1 --seed {seed}")[1] == printed


def test_a_file_gives_the_same_in_a_spawned_pool_and_its_printing_spoils_nothing(run, monkeypatch):
    spawning = multiprocessing.get_context("spawn")
    monkeypatch.setattr(multiprocessing, "get_context", lambda method=None: spawning)
    Path("my_sizes.py").write_text("UNIT = 7")
    text = "from my_sizes import UNIT\nprint('hello')\ndef bet(table):\n    return UNIT"
    alone, pooled = (run(f"my.py --seed 1 --json --workers {n}", text)[1] for n in (1, 2))
    assert json.loads(alone)["average_bet"] == 7
    assert pooled == alone


def test_a_file_with_only_a_strategy_bets_flat(run):
    text = "def strategy(hand, up, legal):\n    return 'stand'"
    assert json.loads(run("my.py --bet 15 --workers 1 --json", text)[1])["average_bet"] == 15


def test_a_fault_in_a_worker_is_one_line_and_ends_the_batches_that_wait(run):
    text = "def bet(table):\n    return 10 // (4 - table.round)"
    status, printed, error = run("my.py --workers 2 --trips 1e6", text)
    assert (status, printed, error.count("\n")) == (2, "", 1)
    assert error.startswith("blackjack: my.py, line 2: in round 5, ZeroDivisionError")


def test_a_worker_that_dies_ends_the_run(run):
    status, printed, error = run("my.py --workers 2 --trips 1e6", "import os\nos._exit(1)")
    assert (status, printed) == (2, "")
    assert "worker process ended" in error


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("martingle", 'flat, martingale, paroli or a .py file, not "martingle"'),
        ("missing.py", "cannot read missing.py"),
        ("flat --workers 0", "workers must be"),
        ("flat --min-bet 0", "min-bet must be"),
        ("flat --rounds 1e9", "rounds must be a whole number from 1 to 10,000,000"),
    ],
)
def test_bad_input_is_named(run, arguments, cause):
    status, _, error = run(arguments)
    assert status == 2
    assert cause in error


def test_ctrl_c_prints_the_trips_so_far(run):
    text = (
        "import sys\nsys.modules.setdefault('runs', []).append(1)\n"
        "def bet(table):\n    if len(sys.modules['runs']) == 3:\n"
        "        del sys.modules['runs']\n        raise KeyboardInterrupt\n    return 10"
    )
    status, printed, _ = run("my.py --workers 1 --json", text)
    assert (status, json.loads(printed)["trips"]) == (130, 20)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal to a process group")
def test_ctrl_c_ends_a_whole_pool(tmp_path):
    (tmp_path / "my.py").write_text("print('batch', flush=True)\ndef bet(table):\n    return 10")
    command = subprocess.Popen(
        [sys.executable, *"-m blackjack simulate my.py --trips 1e9 --workers 2 --json".split()],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(Path(blackjack.__file__).parent.parent)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background job ignores Ctrl-C, and so would whatever it starts.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    for _ in range(8):
        command.stderr.readline()
    os.killpg(command.pid, signal.SIGINT)
    printed, errors = command.communicate(timeout=30)  # the pipes close once every worker has ended
    assert command.returncode == 130
    assert json.loads(printed)["trips"] > 0
    assert "Traceback" not in errors
