import json
from dataclasses import replace

import pytest

from blackjack.odds import grade
from blackjack.odds.chart import basic_move, preset_chart
from blackjack.odds.engine.best import best_player
from blackjack.odds.engine.rounds import best_gain, play_rounds
from blackjack.odds.grading import Hands, expect, grade_steps
from blackjack.odds.steps import finish
from blackjack.odds.strategy_files.asking import ChangedAnswer
from blackjack.odds.strategy_files.errors import StrategyError
from blackjack.odds.strategy_files.loading import from_python, load
from blackjack.rules import BadInput, Move, Rules
from tests.helpers import reference
from tests.odds.every_deal import counts
from tests.odds.test_reference import sampled

BASIC = preset_chart(Rules())
BASIC_EDGE = reference("strategies")[0]["house_edge_percent"]
FEW_RANKS = counts([1] * 3 + [6] * 5 + [8] * 5 + [10] * 12)  # so that grading is quick


def basic_but(exception):
    def strategy(hand, up, legal):
        return exception(hand, up, legal) or basic_move(BASIC.cells, hand.values, up, legal)

    return strategy


@pytest.mark.parametrize("case", sampled(reference("strategies"), quick=[0, 3, 8]))
def test_the_edge_of_a_chart(case):
    strategy = load("chart.json", json.dumps({"format": 1, **case}).encode()).strategy
    edge = expect(strategy, Rules(**case["rules"])).house_edge_percent
    assert edge == pytest.approx(case["house_edge_percent"], abs=1e-4)


@pytest.mark.parametrize(
    ("game", "count"),
    [(0, 5), *(pytest.param(g, n, marks=pytest.mark.slow) for g in (0, 1) for n in (-6, 0, 8))],
)
def test_the_variance_at_a_true_count(game, count):
    case = reference("counts")[game]
    rules, simulated = Rules(**case["rules"]), {at["count"]: at for at in case["counts"]}
    more = 3 * (count + 0.5) / 10  # of each high rank in three decks, as counts are rounded down
    shoe = [12 + more, *[12 - more] * 5, 12, 12, 12, 4 * (12 + more)]
    variance = expect(preset_chart(rules) or BASIC, rules, shoe).variance
    assert variance == pytest.approx(simulated[count]["variance"], rel=0.02)


def test_the_chart_gives_up_a_little_to_the_best_play():
    done = []
    graded = finish(grade_steps(BASIC, Rules()), done.append)
    assert done == sorted(done)
    assert done[0] < 0.01 < 0.99 < done[-1] <= 1
    assert graded.best_edge_percent == pytest.approx(BASIC.house_edge_percent, abs=1e-6)
    assert graded.house_edge_percent == pytest.approx(BASIC_EDGE, abs=3e-5)
    assert graded.sd == pytest.approx(1.145, abs=0.001)
    worst = graded.mistakes[0]
    assert (worst.hand, worst.up, worst.move, worst.best) == ("hard 16", 10, "hit", "stand")
    # Its chart is right, so each mistake must say which hands are the exception.
    assert all(mistake.exception for mistake in graded.mistakes)
    hands = {(m.cell, m.move): (m.hands, m.example) for m in graded.mistakes}
    assert hands[worst.cell, "hit"][0] is Hands.LONGER
    assert hands[("hard", "15", 10), "surrender"] == (Hands.SOME, (7, 8))
    assert not graded.better
    assert all(move is BASIC.cells[cell].move(tuple(Move)) for cell, move in graded.moves.items())


def test_the_costs_of_mistakes_add_up_to_what_is_lost():
    graded = grade(lambda hand, up, legal: " Stand" if hand.total >= 17 else Move.HIT, Rules())
    costs = [mistake.cost_percent for mistake in graded.mistakes]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(graded.house_edge_percent - graded.best_edge_percent)
    assert (graded.better["hard", "11", 6], graded.better["pairs", "8", 6]) == ("double", "split")
    assert ("hard", "16", 7) not in graded.better


@pytest.mark.parametrize(
    ("exception", "mistake"),
    [
        (
            lambda hand, up, legal: hand.values == (10, 10) and not hand.from_split and "split",
            ("pair of 10s", "split", "stand"),
        ),
        (
            lambda hand, up, legal: hand.values == (8, 8) and hand.from_split and "stand",
            ("pair of 8s", "stand", "split"),
        ),
    ],
)
def test_a_mistake_in_splitting_costs_what_it_adds_to_the_edge(exception, mistake):
    careless = basic_but(
        lambda hand, up, legal: up == 6 and Move.SPLIT in legal and exception(hand, up, legal)
    )
    graded = grade(careless, Rules())
    (found,) = [m for m in graded.mistakes if (m.hand, m.move, m.best) == mistake and m.up == 6]
    added = graded.house_edge_percent - BASIC_EDGE
    assert found.cost_percent == pytest.approx(added, rel=0.01)
    assert found.hands is (Hands.USUAL if found.move is Move.SPLIT else Hands.SPLIT)


def test_a_strategy_is_asked_only_what_a_player_would_be():
    asked = []
    rules = Rules(early_surrender="any", surrender=False)
    expect(basic_but(lambda *question: asked.append(question)), rules, FEW_RANKS)
    for hand, _, legal in asked:
        assert hand.total < 21
        assert len(legal) > 1
        assert (Move.SURRENDER in legal) == (len(hand.cards) == 2 and not hand.from_split)
    assert {hand.values[0] for hand, _, _ in asked if hand.from_split} == {6, 8}


@pytest.mark.parametrize("early", ["none", "any"])
@pytest.mark.parametrize("up", [1, 6])
def test_best_play_is_a_strategy_like_any_other(early, up):
    player = best_player(Rules(early_surrender=early), up, FEW_RANKS)
    assert finish(play_rounds(player)).gain == pytest.approx(finish(best_gain(player)), abs=1e-12)


def test_work_that_is_kept_does_not_leak_between_rules():
    rules = Rules(early_surrender="any")
    edges = [
        grade(BASIC, each, FEW_RANKS).best_edge_percent
        for each in (rules, replace(rules, early_surrender="none", payout="1:1"), rules)
    ]
    assert edges[0] == edges[2] < edges[1]


@pytest.mark.parametrize(
    ("shoe", "cause"),
    [
        ([4] * 9, "ten counts"),
        ([-1] + [8] * 9, "none negative"),
        ([float("nan")] * 10, "ten counts"),
        ([4.5] + [4] * 9, "whole number"),
        ([1] * 10, "110 points"),
    ],
)
def test_an_impossible_shoe_is_refused(shoe, cause):
    with pytest.raises(BadInput, match=cause):
        grade(BASIC, Rules(), shoe)


def test_a_shoe_of_one_rank_only_pushes():
    graded = grade(BASIC, Rules(), counts([10] * 20))
    assert (graded.house_edge_percent, graded.sd) == pytest.approx((0, 0), abs=1e-7)
    assert not graded.mistakes


HEAD = "def strategy(hand, up, legal):\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (
            f"{HEAD}  if up == 6:\n    return 'split'\n  return 'hit'",
            3,
            'against 6, .* "split"; the legal',
        ),
        (
            f"{HEAD}  if hand.total > 16:\n    return 'stand'",
            2,
            r"6 10 \(hard 16\) .* gave no move",
        ),
        (f"{HEAD}  return ['hit']", 2, "answered"),
        (f"{HEAD}  return helper()\ndef helper():\n  return {{}}[16]", 4, "KeyError: 16"),
        (f"{HEAD}  raise SystemExit('two\\nlines')", 2, "SystemExit: two lines"),
        (f"{HEAD}  return strategy(hand, up, legal)", 2, "RecursionError"),
        (f"import functools\n@functools.cache\n{HEAD}  return 1 / 0", 4, "ZeroDivisionError"),
        ("\ndef strategy(hand): pass", 2, "1 positional argument"),
        (f"{HEAD}  return (", 2, "SyntaxError"),
        ("\nimport nothing_of_the_kind", 2, "ModuleNotFoundError"),
        ("strategy = 'hit'", None, "must define a function"),
    ],
)
def test_a_fault_is_reported_with_its_hand_and_line(text, line, cause):
    with pytest.raises(StrategyError, match=cause) as fault:
        grade(from_python(text, "mine.py"), Rules(), FEW_RANKS)
    assert fault.value.line == line
    assert str(fault.value).startswith(f"mine.py, line {line}: " if line else "mine.py: ")
    assert "\n" not in str(fault.value)


@pytest.mark.parametrize(
    "when_it_stands",
    [
        "random.random() < 0.5",
        "hand.values == (6, 10) and up == 10 and random.random() < 0.1",
        "len(hand.values) > 2 and own.random() < 0.5",
        "next(calls) > 20",
    ],
)
def test_a_strategy_whose_answers_change_gets_no_exact_edge(when_it_stands):
    text = (
        "import itertools, random\nown, calls = random.Random(1), itertools.count()\n"
        f"{HEAD}  return 'stand' if {when_it_stands} else 'hit'"
    )
    with pytest.raises(ChangedAnswer) as fault:
        grade(from_python(text), Rules(), FEW_RANKS)
    assert fault.value.line == 4


def test_random_numbers_that_change_no_answer_do_no_harm(capsys):
    body = "  print(hand, up)\n  return 'hit' if random.random() < 0 else 'stand'"
    text = f"import random\n{HEAD}{body}"
    graded = grade(from_python(text), Rules(), FEW_RANKS)
    assert graded == grade(lambda *_: "stand", Rules(), FEW_RANKS)
    printed = capsys.readouterr().out.splitlines()
    assert len(printed) == len(set(printed))  # asking again prints nothing


@pytest.mark.parametrize("text", ["def bet(table): return 10", "def strategy(a, b, c, table): 1"])
def test_a_file_that_needs_the_table_is_sent_to_the_simulator(text):
    with pytest.raises(StrategyError, match="blackjack simulate"):
        from_python(text)


def test_a_python_file_is_a_module_as_editors_save_it():
    text = (
        "from __future__ import annotations\nimport dataclasses\n"
        "@dataclasses.dataclass\nclass Always:\n  move: str\n"
        "  def __call__(self, *_): return self.move\n"
        "strategy = Always('stand')\nif __name__ == '__main__': raise SystemExit"
    )
    strategy = load("mine.PY", text.replace("\n", "\r\n").encode("utf-8-sig")).strategy
    assert set(grade(strategy, Rules(), FEW_RANKS).moves.values()) == {Move.STAND}
