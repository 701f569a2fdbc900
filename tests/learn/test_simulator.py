from random import Random
from statistics import fmean

import pytest

from benchmarks.learning import GymnasiumGame
from blackjack.learn import State, optimal_policy
from blackjack.learn.policy import STATES
from blackjack.learn.simulator import BUST, Simulator
from blackjack.rules import Hand, parse_cards
from blackjack.rules.cards import RANKS


def test_every_hit_leads_where_a_real_hand_goes():
    hands = [Hand(parse_cards(f"{one} {two}")) for one in RANKS for two in RANKS]
    hands = {(hand.total, hand.soft): hand for hand in [*hands, Hand(parse_cards("7 7 7"))]}
    for rank, card in enumerate(parse_cards(" ".join(RANKS))):
        game = Simulator(lambda rank=rank: (rank + 0.5) / 13)
        for place, (total, soft, up) in enumerate(STATES):
            hand = hands[total, soft].take(card)
            expected = BUST if hand.bust else STATES.index(State(hand.total, hand.soft, up))
            assert game.hit(place) == expected


@pytest.mark.parametrize(
    ("state", "draws", "reward"),
    [
        (State(18, False, 6), "A", 1),  # the dealer stands on soft 17
        (State(17, True, 10), "7", 0),
        (State(4, False, 10), "6 K", 1),
        (State(20, False, 1), "5 T 5", -1),  # soft 16, hard 16, 21
        (State(21, False, 1), "Q", 0),  # a drawn 21 pushes with a natural
        (State(21, True, 7), "7 7", 0),  # and soft 21 counts as drawn
    ],
)
def test_the_dealer_plays_by_the_rules(state, draws, reward):
    chances = [(RANKS.index(rank) + 0.5) / 13 for rank in reversed(draws.split())]
    assert Simulator(chances.pop).stand(STATES.index(state)) == reward
    assert not chances


@pytest.mark.parametrize("state", [State(16, False, 10), State(18, True, 1), State(21, True, 2)])
@pytest.mark.parametrize("name", ["simulator", "gymnasium"])
def test_both_games_of_the_benchmark_pay_the_exact_values(name, state):
    game, hands = (
        (Simulator(Random(1).random), 40_000) if name == "simulator" else (GymnasiumGame(1), 1_500)
    )
    best = optimal_policy()

    def play(place, action):
        while action == "hit":
            if (place := game.hit(place)) == BUST:
                return -1
            action = best[STATES[place]].action
        return game.stand(place)

    for action in ("hit", "stand"):
        mean = fmean(play(STATES.index(state), action) for _ in range(hands))
        assert mean == pytest.approx(getattr(best[state], action), abs=3.5 / hands**0.5)
