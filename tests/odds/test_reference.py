"""Against other people's programs. A sample runs every time, and the rest are marked slow."""

import json

import pytest

from blackjack.odds import Situation, move_chances, move_values
from blackjack.odds.strategy import compute_chart
from blackjack.rules import PRESETS, Card, Move, Rules, parse_cards
from tests.helpers import DATA, reference


def sampled(cases, quick):
    return [
        pytest.param(case, id=f"line {n + 1}", marks=() if n in quick else pytest.mark.slow)
        for n, case in enumerate(cases)
    ]


def situation_of(case):
    hand = tuple(card.value for card in parse_cards(case["hand"]))
    return Situation(Rules(**case["rules"]), hand, Card.parse(case["up"]).value, case["unseen"])


@pytest.mark.parametrize("case", reference("chances"), ids=lambda c: f"{c['hand']} v {c['up']}")
def test_move_chances(case):
    expected = {move: pytest.approx(each, abs=1e-6) for move, each in case["chances"].items()}
    assert move_chances(situation_of(case)) == expected


@pytest.mark.parametrize("case", sampled(reference("move-values"), quick=range(0, 240, 7)))
def test_move_values(case):
    values = move_values(situation_of(case))
    assert values.keys() == case["values"].keys()
    for move, value in values.items():
        # The reference gives ten places. Only a split rests on estimates.
        assert value == pytest.approx(
            case["values"][move], abs=5e-5 if move is Move.SPLIT else 1e-9
        )


@pytest.mark.parametrize("case", sampled(reference("house-edges"), quick=[1]))
def test_house_edge(case):
    chart = compute_chart(Rules(**case["rules"]))
    assert chart.house_edge_percent == pytest.approx(case["house_edge_percent"], abs=3e-5)


@pytest.mark.parametrize("case", sampled(reference("more-house-edges"), quick=[0, 1]))
def test_early_surrender_and_original_bets_only(case):
    chart = compute_chart(Rules(**case["rules"]))
    assert chart.house_edge_percent == pytest.approx(case["house_edge_percent"], abs=3e-5)


@pytest.mark.slow
@pytest.mark.parametrize(("decks", "saved"), [(6, 0.177), (1, 0.130)])
def test_hitting_split_aces(decks, saved):
    usual, hitting = (compute_chart(Rules(decks=decks, hit_split_aces=on)) for on in (False, True))
    assert usual.house_edge_percent - hitting.house_edge_percent == pytest.approx(saved, abs=0.001)


@pytest.mark.slow
def test_european_house_edge():
    chart = compute_chart(PRESETS["European"])
    assert chart.house_edge_percent == pytest.approx(0.665, abs=0.005)


def test_every_cell_of_the_published_chart():
    published = json.loads((DATA / "chart-6-decks.json").read_text(encoding="utf-8"))
    assert compute_chart(Rules(**published["rules"])).to_json()["chart"] == published["chart"]
