import json
import shlex
import sys

import pytest

from blackjack.cli import main
from blackjack.odds import Situation, move_chances, move_values
from blackjack.odds.chart import Chart
from blackjack.rules import Rules
from tests.helpers import DATA, reference


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(command):
        status = main(shlex.split(command))
        printed, complaint = capsys.readouterr()
        assert (status, complaint) == (0, "")
        return printed

    return run


def rows(printed):
    return [line.split() for line in printed.splitlines()]


def test_odds_as_json_match_the_reference(run):
    case = next(
        case
        for case in reference("move-values")
        if Rules(**case["rules"]) == Rules(decks=1, surrender=False) and "split" in case["values"]
    )
    unseen = ",".join(map(str, case["unseen"]))
    command = f"odds --hand '{case['hand']}' --up {case['up']} --unseen {unseen}"
    answer = json.loads(run(f"{command} --decks 1 --no-surrender --json"))
    assert answer["values"] == pytest.approx(case["values"], abs=5e-5)
    assert answer["best"] == max(case["values"], key=case["values"].get)
    assert sum(answer["dealer"].values()) == pytest.approx(1)


def test_odds_as_a_table(run):
    printed = run("odds --hand '10♥ 6' --up a")
    sixteen = Situation(Rules(), (10, 6), 1)
    hit = move_values(sixteen)["hit"]
    chances = [f"{move_chances(sixteen)['hit'][name]:.1%}" for name in ("win", "push", "lose")]
    assert printed.startswith("10 6 (hard 16) against A: surrender")
    assert ["surrender", "-0.5000", "best"] in rows(printed)
    assert ["hit", f"{hit:.4f}", f"{-0.5 - hit:.4f}", *chances] in rows(printed)
    assert f"Insurance is worth {(95 - 214 / 2) / 309:.4f}: decline" in printed


def test_chances_as_json_match_the_reference(run):
    answer = json.loads(run("odds --hand 9 9 --up 8 --soft17 stand --json"))
    expected = reference("chances")[0]["chances"]
    assert answer["chances"] == {move: pytest.approx(expected[move], abs=1e-6) for move in expected}


@pytest.mark.parametrize(
    "seen", ["5 5 5 K Q six", "'5h,5♠,5d,10,10,6'", "3x5 2xT 6", "'3 × 5, 2 X ten, six'", "555TT6"]
)
def test_cards_seen_are_taken_out_of_the_shoe(run, seen):
    command = "odds --hand T 6 --up T --decks 1 --json"
    assert run(f"{command} --seen {seen}") == run(f"{command} --unseen 4,4,4,4,1,2,4,4,4,12")


def test_a_split_from_a_nearly_empty_shoe_is_called_an_estimate(run):
    assert "estimate" in run("odds --hand 8 8 --up T --unseen 0,1,1,1,1,0,1,1,1,3")
    assert "estimate" not in run("odds --hand 8 8 --up T")


def test_odds_after_a_split(run):
    answer = json.loads(run("odds --hand 8,3 --up A --hands 2 --no-das --json"))
    assert answer["values"].keys() == {"hit", "stand"}
    assert answer["insurance"] is None


def test_chart_as_json_is_the_published_one(run):
    published = json.loads((DATA / "chart-6-decks.json").read_text(encoding="utf-8"))
    assert json.loads(run("chart --json"))["chart"] == published["chart"]


def test_a_chart_for_other_rules_is_computed(run):
    answer = json.loads(run("chart --decks 1 --soft17 stand --no-das --max-hands 2 --json"))
    chart = Chart.from_json(answer)
    assert chart.rules == Rules(decks=1, soft17="stand", das=False, max_hands=2)
    case = next(case for case in reference("house-edges") if Rules(**case["rules"]) == chart.rules)
    assert chart.house_edge_percent == pytest.approx(case["house_edge_percent"], abs=3e-5)


def test_chart_as_a_table(run):
    printed = run("chart")
    assert "House edge: 0.527%" in printed
    assert ["16", *"SSSSSHH", "Rh", "Rh", "Rh"] in rows(printed)
    assert ["8", "8", *"PPPPPPPPP", "Rp"] in rows(printed)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds --hand 'A A A A' --up A --decks 1", "5 aces"),
        ("odds --hand 'T T 5' --up 6", "bust"),
        ("odds --hand T --up 6", "two cards"),
        ("odds --hand 'T X' --up 6", '"X" is not a card'),
        ("odds --hand 'T 6' --up '6 7'", "one card"),
        ("odds --hand 'T 6' --up 6 --unseen 1,2,3", "ten counts"),
        ("odds --hand 'T 6' --up 6 --unseen 1,x", '"x"'),
        ("odds --hand 'T 6' --up 6 --hands 3 --max-hands 2", "max-hands"),
        ("odds --hand 'T 6' --up A --unseen 0,0,0,0,0,0,0,0,0,3", "natural"),
        ("odds --hand 'T 6' --up A --decks 1 --seen 4xA", "5 aces on the table or seen"),
        ("odds --hand 'T 6' --up A --seen 5 Z", '"Z" is not a card'),
        ("odds --hand 'T 6' --up A --seen 5 --unseen 1,1,1,1,1,1,1,1,1,1", "not allowed with"),
        ("odds --up 6", "--hand"),
        ("grade nowhere.csv", "cannot read nowhere.csv"),
        (f"grade '{DATA}/README.md'", "must be a .py, .csv, .tsv or .json file"),
        (f"grade '{DATA}/policy-format-1.json'", '"chart" is missing'),
        ("chart --preset monaco", "Las Vegas Strip, Strip 6:5"),
        ("chart --csv --json", "not allowed with"),
        ("chart --decks 9", "decks"),
        ("chart --no-hole-card --surrender", "hole card"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(command, cause, capsys):
    assert main(shlex.split(command)) == 2
    printed, complaint = capsys.readouterr()
    assert not printed
    assert cause in complaint
    assert complaint.count("\n") == 1


def test_flags_take_what_people_type(capsys):
    clean = ["--hand", "T 6", "--up", "A", "--decks", "2", "--soft17", "stand", "--no-das"]
    typed = "--hand ten 6 --up 1 --preset DOWNTOWN --soft17 S17 --das off --surrender=yes"
    assert main(["odds", *clean]) == 0
    expected = capsys.readouterr()
    assert main(["odds", *typed.split()]) == 0
    assert capsys.readouterr() == expected


def test_a_preset_is_a_start_that_flags_change(run):
    assert "House edge: 1.975%" in run("chart --preset 'strip 6:5'")
    assert "House edge: 0.527%" in run("chart --preset strip-6-5 --payout 3:2 --surrender")
    printed = run("odds --hand 'T 6' --up T --preset atlantic-city --no-hole-card")
    assert "8 decks" in printed
    assert "surrender  " not in printed


def test_early_surrender_is_weighed_before_the_peek(run):
    late, early = (
        json.loads(run(f"odds --hand 'T 4' --up A --early-surrender {rule} --json"))
        for rule in ("not-ace", "any")
    )
    natural = early["dealer"]["natural"]
    assert (late["best"], early["best"], natural) == ("hit", "surrender", pytest.approx(95 / 309))
    assert early["values"]["surrender"] == pytest.approx(-0.5)
    assert early["values"]["hit"] == pytest.approx((1 - natural) * late["values"]["hit"] - natural)


def test_the_chart_as_a_spreadsheet_is_graded_as_basic_strategy(run, tmp_path):
    (tmp_path / "chart.csv").write_text(run("chart --csv"), encoding="utf-8")
    graded = json.loads(run(f"grade '{tmp_path}/chart.csv' --json"))
    assert graded["house_edge_percent"] == pytest.approx(0.529847, abs=3e-5)
    assert graded["mistakes"][0].keys() >= {"hand", "up", "move", "best", "cost_percent"}
    printed = run("grade basic")
    assert printed.startswith("House edge: 0.530%. That costs about 5 chips for each 1,000 bet.")
    assert ["hard", "16", "10", "hit", "stand", "0.0026%"] in [row[:6] for row in rows(printed)]


def test_grade_only_counts_the_mistakes_that_are_too_small_to_print(run):
    printed = run("grade basic --decks 2")
    assert "0.0000%" not in printed
    assert " more, costing " in printed


def test_grade_says_what_it_assumed(run):
    printed = run(f"grade '{DATA}/strategy-card.csv'")
    assert "With no row for hard 5 to 8" in printed
    assert " more, costing " in printed


def test_what_a_strategy_prints_stays_out_of_the_result(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    (tmp_path / "my_moves.py").write_text("MOVE = 'stand'")
    text = "from my_moves import MOVE\nprint('hello')\nstrategy = lambda *_: MOVE"
    (tmp_path / "mine.py").write_text(text)
    assert main(["grade", str(tmp_path / "mine.py"), "--json"]) == 0
    printed, aside = capsys.readouterr()
    assert json.loads(printed)["house_edge_percent"] > 15
    assert aside == "hello\n"
