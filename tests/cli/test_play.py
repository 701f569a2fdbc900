import io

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
    assert "Stands on 20: hit" in out
    assert "You lose. Agent wins.\nThe agent would have hit your 12." in out


def test_casino_takes_bets_rules_and_splits(play):
    options = ("--table", "casino", "--no-das", "--cards", "8 9 8 9 A 3 T")
    out = play("7.5\n2000\n20\np\ns\nx\nh\ny\nq\n", *options)
    assert out.count("Sorry: bet must be a whole number") == 2
    assert out.count("Please answer hit or stand") == 1
    assert "You have 1,040 chips" in out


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
        ("--decks 2", "--table casino"),
        ("--table casino --no-hole-card --surrender", "needs a hole card"),
        ("--nonsense", "--nonsense"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, cause):
    assert main(["play", *arguments.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
