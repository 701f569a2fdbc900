import io
import os
import subprocess
import sys

import pytest

from blackjack.cli import main


@pytest.fixture
def play(monkeypatch, capsys):
    def run(answers, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO(answers))
        assert main(["play", *arguments]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(("hit", "stand"), [("h", "s"), (" Hit ", "STAY"), ("hit me!", "stand")])
def test_it_takes_the_usual_words_and_asks_again_on_others(play, hit, stand):
    out = play(f"what\n\n{hit}\n{stand}\nn\n", "--cards", "TH 9C 4S 9D 6C")
    assert out.count("Please answer") == 2
    assert "Player wins with 20 points!" in out
    assert out.index("9♣") > out.rindex("Hit (h)")


def test_numbers_opens_with_its_question(play):
    assert play("no\n", "--table", "numbers").split() == (
        "Would you like to play blackjack? [Y/n] Come again!".split()
    )
    out = play("yes\nh\n", "--table", "numbers", "--cards", "15 10 6 8")
    assert out.count("You have 21!") == 1
    assert "You Win :)" in out


def test_minimal_and_duel(play):
    assert "Push (tie)." in play("s\n", "--table", "minimal", "--cards", "T 9 T 9")
    out = play("s\n", "--table", "duel", "--cards", "T T T 2 T 9")
    assert "Stands on 20: on average a hit" in out
    assert "You lose. Agent wins.\nThe agent would have hit your 12." in out


def test_casino_takes_bets_rules_and_splits(play):
    options = ("--table", "casino", "--no-das", "--cards", "8 9 8 9 A 3 T")
    out = play("7.5\n2000\n20\np\ns\nx\nh\ny\nq\n", *options)
    assert out.count("Sorry: bet must be a whole number") == 2
    assert out.count("Please answer hit or stand") == 1
    assert "You have 1,040 chips" in out


def test_each_spot_has_its_own_bet_and_is_named_when_it_is_to_move(play):
    out = play("10 25\ns\nh\ny\nq\n", "--spots", "2", "--others", "1", "--cards", "TTT9 9T68 K")
    assert out.index("Spot 1: hit") < out.index("Spot 2: hit")
    assert "Player 1:" in out
    assert "You have 985 chips. Bet on each spot, or sit out (o) [10 25]:" in out


def test_one_bet_goes_on_every_spot(play):
    assert "You have 1,100 chips" in play("50\ns\ns\ny\n", "--spots", "2", "--cards", "TT9TT9")


@pytest.mark.parametrize("answer", ["o", "Sit out", "0"])
def test_sitting_out_deals_to_the_others_only(play, answer):
    out = play(f"{answer}\ny\n", "--others", "2", "--cards", "TT9TT9")
    assert "Player 2:" in out
    assert "You:" not in out
    assert out.count("You have 1,000 chips") == 2


def test_a_pipe_keeps_the_suits_where_the_systems_encoding_has_none():
    command = [sys.executable, "-m", "blackjack", "play", "--cards", "TH 9C 9S 9D"]
    as_on_windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, input=b"s\n", capture_output=True, env=as_on_windows, check=True)
    assert "10♥ 9♠" in done.stdout.decode("utf-8")


def test_a_broke_player_starts_again(play):
    out = play("500\ny\n500\ny\n", "--table", "casino", "--cards", "9 T 9 A/9 T 9 A")
    assert "You are out of chips." in out
    assert out.count("You have 1,000 chips") == 2


def test_ctrl_c_ends_cleanly(monkeypatch, capsys):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert main(["play"]) == 0
    assert capsys.readouterr().out.endswith("Come again!\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--table poker", "table must be"),
        ("--cards ZZ", "not a card"),
        ("--seed x", "seed must be"),
        ("--spots 3 --others 4", "6 seats"),
        ("--spots 0", "from 1 to 3"),
        ("--table duel --others 1", "--table casino"),
        ("--decks 2", "--table casino"),
        ("--table casino --no-hole-card --surrender", "needs a hole card"),
        ("--nonsense", "--nonsense"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, cause):
    assert main(["play", *arguments.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
