from itertools import islice
from random import Random
from statistics import covariance, fmean

import pytest

from benchmarks.played_edge import follow_chart
from blackjack.counting.count import hi_lo, true_count
from blackjack.counting.shares import CARDS_A_ROUND, LONG_ROUND_BIAS, shares
from blackjack.odds.chart import preset_chart
from blackjack.rules import BadInput, Rules, parse_cards
from tests.helpers import reference


def test_cards_count_the_same_in_every_form():
    cards = parse_cards("A 2 3 4 5 6 7 8 9 T J Q K")
    assert [hi_lo([card]) for card in cards] == [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1]
    assert hi_lo("2h 3d 10♠") == hi_lo([2, 3, 10]) == hi_lo(parse_cards("2 3 K")) == 1
    with pytest.raises(BadInput, match='not "11"'):
        hi_lo([11])


def test_a_true_count_rounds_down():
    assert [true_count(running, 104) for running in range(-3, 4)] == [-2, -1, -1, 0, 0, 1, 1]
    assert true_count(0, 0) == 0


@pytest.mark.parametrize("game", reference("counts"))
def test_shares_match_the_simulation(game):
    found = shares(game["rules"]["decks"], game["rules"]["penetration"])
    for row in game["counts"]:
        assert found[row["count"]].share == pytest.approx(row["share"], rel=0.04)
    assert sum(share.share for share in found.values()) == pytest.approx(1)


def test_a_shoe_shuffled_every_round_is_always_at_zero():
    assert shares(6, 0) == {0: (1, 0, 0, 0)}


@pytest.mark.slow
def test_the_constants_of_a_round_are_those_of_the_table():
    played = follow_chart(preset_chart(Rules()), Random(1))
    rounds = list(islice((now.shoe.on_table for now in played if not now.in_progress), 100_000))
    lengths, counts = list(map(len, rounds)), list(map(hi_lo, rounds))
    assert fmean(lengths) == pytest.approx(CARDS_A_ROUND, abs=0.05)
    assert covariance(lengths, counts) / fmean(lengths) == pytest.approx(LONG_ROUND_BIAS, abs=0.01)
