import json

import pytest

from blackjack.cli import main
from blackjack.counting import plan
from blackjack.rules import Rules


@pytest.fixture
def printed(capsys):
    def printed(command):
        assert main(command.split()) == 0
        return capsys.readouterr().out

    return printed


def test_indices(printed):
    answer = json.loads(printed("indices --decks 2 --no-surrender --json"))
    assert answer["insurance"] == 2
    sixteen = {"section": "hard", "row": "16", "up": 10, "below": "hit", "at_or_above": "stand"}
    assert answer["indices"][0].items() >= sixteen.items()
    assert "hard 14 10 +3 surrender hit" in " ".join(printed("indices").split())


def test_plan_as_json(printed):
    command = "plan --bets 0,-1:10,2:40 --deviations --bankroll 50,000 --hours 25 --penetration 0.8"
    rules = Rules(penetration=0.8)
    expected = plan(rules, "0,-1:10,2:40", deviations=True, bankroll=50_000, hours=25)
    answer = json.loads(printed(f"{command} --json"))
    assert answer == expected.to_json()
    assert answer["counts"][0].keys() == {"count", "share", "edge_percent", "variance"}
    assert answer["trip"].keys() == {"expected", "low", "high", "broke"}


def test_plan_in_words(printed):
    assert "4 hours, expect to lose about 22 chips." in printed("plan")
    assert "ruin: certain" in printed("plan --bets 10,2:15 --hours 0.1 --rounds-per-hour 10")
    command = "plan --betting paroli --min-bet 15 --max-bet 40 --hours 0.1 --rounds-per-hour 20"
    words = " ".join(printed(command).split())
    assert "Paroli Flat 15" in words
    assert "bets from 15 to 40" in words


def test_a_bad_plan_is_refused_before_any_long_work(capsys, monkeypatch):
    monkeypatch.delattr("blackjack.counting.compute.counting_odds_steps")
    assert main(["plan", "--decks", "3", "--bets", "50", "--bankroll", "20"]) == 2
    assert capsys.readouterr().err == "blackjack: a bet of 50 is more than the bankroll of 20\n"
