import json
import os
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

from blackjack.cli import main
from blackjack.cli.heatmap import heatmap
from blackjack.learn import Learner, evaluate, optimal_policy, shipped_policy, train
from blackjack.learn.methods import METHODS
from blackjack.learn.policy import SHIPPED
from tests.helpers import ROOT

PICTURE = ROOT / "docs" / "images" / "policy.svg"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run the command in an empty folder. Returns its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(arguments), *capsys.readouterr())


def files():
    return sorted(os.listdir())


def shipping_command():
    page = (ROOT / "docs" / "learning.md").read_text(encoding="utf-8").replace("\\\n", "")
    return shlex.split(re.search(r"^blackjack (train .*shipped\.json.*)", page, re.MULTILINE)[1])


def test_train_writes_a_policy_and_its_heatmap(run):
    status, out, err = run("train", "--episodes", "30,000", "--seed", "5")
    policy = train(30_000, 5)
    assert (status, err, files()) == (0, "", ["policy.json", "policy.svg"])
    assert Path("policy.json").read_text() == policy.dumps()
    assert f"regret  {evaluate(policy).regret:.6f} " in out

    cells = ElementTree.parse("policy.svg").findall("{*}g")
    drawn = {cell.findtext("{*}title").split(":")[0]: cell for cell in cells}
    mistakes = policy.differences(optimal_policy())
    assert f"in {280 - len(mistakes)} of 280 states" in out
    assert len(cells) == 280
    assert mistakes
    for state, choice in policy.choices.items():
        assert drawn[str(state)].findtext("{*}text") == choice.action[0].upper()
        assert len(drawn[str(state)].findall("{*}rect[@stroke]")) == (state in mistakes)


def test_train_takes_a_method_and_says_when_it_replaces_a_file(run):
    assert "replaced" not in run("train", "--episodes", "1", "--heatmap", os.devnull)[1]
    out = run(*"train --episodes 900 --method Sarsa --epsilon .3 --alpha 0,5".split())[1]
    assert out.startswith("Episodes: 900, seed 1, sarsa epsilon=0.3 alpha=0.5\n")
    assert out.endswith("policy.json, which replaced the file that was there\nWrote policy.svg\n")
    policy = train(900, method="sarsa", epsilon=0.3, alpha=0.5)
    assert Path("policy.json").read_text() == policy.dumps()


def test_the_help_gives_the_real_defaults(run, capsys):
    assert run("train")[1].startswith("Episodes: 250,000, seed 1\n")
    with pytest.raises(SystemExit):
        run("train", "--help")
    text = capsys.readouterr().out
    assert re.findall(r"default:\s+([\d,]+)", text) == ["250,000", "1"]
    assert set(METHODS) <= set(re.findall(r"[\w-]+", text))


@pytest.mark.parametrize(
    ("options", "written"),
    [
        (["--out", "mine.json"], ["mine.json", "mine.svg"]),
        (["--heatmap", "map.svg"], ["map.svg", "policy.json"]),
        (["--heatmap", os.devnull], ["policy.json"]),
        (["--out", os.devnull], []),
    ],
)
def test_train_writes_where_it_is_told(run, options, written):
    assert run("train", "--episodes", "1", *options)[0] == 0
    assert files() == written


def test_train_writes_through_a_link(run):
    Path("real.json").write_text("old")
    Path("policy.json").symlink_to("real.json")
    run("train", "--episodes", "1")
    assert Path("real.json").read_text() == train(1).dumps()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--episodes", "0"], "episodes must be a whole number from 1"),
        (["--episodes", "2,5"], 'not "2,5"'),
        (["--seed", "-1"], "seed must be a whole number"),
        (["--method", "dqn"], "method must be default, mc-es, mc, off-policy-mc, sarsa or q-l"),
        (["--epsilon", "0.1"], "epsilon is for mc, off-policy-mc, sarsa and q-learning, not"),
        (["--method", "mc", "--alpha", "0.1"], "alpha is for sarsa and q-learning, not"),
        (["--method", "mc", "--epsilon", "1e999"], "epsilon must be a number from 0 to 1"),
        (
            ["--method", "mc", "--epsilon", "nan"],
            'such as 0.1, not "nan"',
        ),
        (["--method", "sarsa", "--alpha", "0"], "alpha must be above 0 and at most 1, not 0"),
        (["--out", "nowhere/p.json"], "its folder does not exist"),
        (["--heatmap", "nowhere/p.svg"], "its folder does not exist"),
        (["--out", "."], "names a folder"),
        (["--out", "new/"], "names a folder"),
        (["--out", ""], "empty name"),
        (["--out", "p.svg"], "cannot both be written to p.svg"),
        (["--heatmap", "p.png"], "end its name in .svg, not .png"),
    ],
)
def test_bad_options_are_refused_before_training(run, monkeypatch, options, cause):
    monkeypatch.delattr(Learner, "run")
    status, out, err = run("train", *options)
    assert (status, out, err.count("\n"), files()) == (2, "", 1, [])
    assert cause in err


def test_an_interrupt_or_a_full_disk_leaves_the_old_file(run, monkeypatch):
    def interrupt(learner, episodes):
        raise KeyboardInterrupt

    def write_half(path, data):
        path.write_text("{")
        raise OSError(28, "No space left on device")

    Path("policy.json").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    error = "blackjack: cannot write policy.json: no space left on device\n"
    assert run("train", "--episodes", "1") == (2, "", error)
    monkeypatch.setattr(Learner, "run", interrupt)
    assert run("train")[0] == 130
    assert (files(), Path("policy.json").read_text()) == (["policy.json"], "old")


@pytest.mark.parametrize(
    ("name", "ev"), [("shipped", -0.043113), ("optimal", -0.043113), ("random", -0.394175)]
)
def test_evaluate_knows_three_policies_by_name(run, name, ev):
    grade = json.loads(run("evaluate", name, "--json")[1])
    assert list(grade) == ["win", "push", "lose", "ev", "regret"]
    assert round(grade["ev"], 6) == ev
    assert f"ev     {ev} " in run("evaluate", name)[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_evaluate_reads_a_file_as_editors_save_it(run, encoding):
    policy = train(2_000)
    Path("p.json").write_text(policy.dumps(), encoding=encoding, newline="\r\n")
    assert json.loads(run("evaluate", "p.json", "--json")[1]) == evaluate(policy)._asdict()


def test_evaluate_names_the_cause_of_a_refusal(run):
    Path("new.json").write_text('{"format": 2}')
    Path("cut.json").write_text(train(1).dumps()[:500])
    Path("big.json").write_text(" " * 5_000_001)
    for name, cause in {
        "new.json": "new.json was refused: it is from a newer version",
        "cut.json": "cut.json was refused: it is not valid JSON (line 6",
        "big.json": "big.json was refused: it is over the limit of 5 MB",
        "best": "there is no file best: give a policy file, or shipped, random or optimal",
        ".": "cannot read .: ",
    }.items():
        status, out, err = run("evaluate", name)
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert err.startswith(f"blackjack: {cause}")


def test_the_docs_show_the_shipped_policy_and_its_command():
    policy = shipped_policy()
    assert PICTURE.read_text(encoding="utf-8") == heatmap(policy)
    assert shipping_command()[1:5] == f"--episodes {policy.episodes} --seed {policy.seed}".split()


@pytest.mark.slow
def test_the_documented_command_writes_the_shipped_files(run):
    copies = {original.relative_to(ROOT): original for original in (SHIPPED, PICTURE)}
    for copy in copies:
        copy.parent.mkdir(parents=True)
    assert run(*shipping_command())[0] == 0
    for copy, original in copies.items():
        assert copy.read_bytes() == original.read_bytes()
