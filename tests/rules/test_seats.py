"""Several spots, and other players beside them."""

from fractions import Fraction
from random import Random

import pytest

from blackjack.rules import CASINO, CLASSIC, IllegalMove, Move, Phase, Round, Rules, parse_cards
from tests.helpers import play, settle

EARLY = CASINO.with_rules(Rules(early_surrender="any"))


def values(spots):
    return [[" ".join(card.rank for card in hand.cards) for hand in spot.hands] for spot in spots]


def test_half_of_the_others_rounded_up_are_dealt_before_you():
    cards = parse_cards("2 3 4 5 6 7 8 9 T J Q K")
    round = Round(CASINO).deal(Random(1), bet=[10, 25], others=3, stack=cards)
    assert values(round.others) == [["2 8"], ["3 9"], ["6 Q"]]
    assert values(round.spots) == [["4 T"], ["5 J"]]
    assert [card.rank for card in round.dealer.cards] == ["7", "K"]
    assert (round.bankroll, round.other_to_move, round.legal_moves) == (965, True, ())
    assert round.face_down == 1


def test_each_spot_wins_or_loses_its_own_bet():
    round = play(CASINO, "T 5 A 9 6 6 K 9 T", "stand double", bet=[10, 25, 100])
    assert [round.net_of(spot) for spot in round.spots] == [-10, 50, 150]
    assert (round.net, round.bankroll, round.result) == (190, 1190, "win")


def test_each_spot_may_split_to_the_limit_and_surrender_whatever_the_others_did():
    table = CASINO.with_rules(Rules(max_hands=2))
    round = play(table, "8 8 T 8 8 9 8 T", "split", bet=[10, 10])
    assert Move.SPLIT not in round.legal_moves
    round = round.play(Move.STAND).play(Move.STAND)
    assert (round.spot.number, round.active) == (1, 2)
    assert {Move.SPLIT, Move.SURRENDER} <= set(round.legal_moves)


def test_every_spot_is_asked_about_surrender_and_then_about_insurance():
    round, asked = play(EARLY, "T T A A 6 9 K K", bet=[10, 20, 40]), []
    for move in (Move.SURRENDER, Move.DECLINE, Move.DECLINE, Move.INSURE):
        asked.append((round.spot.number, round.legal_moves[0]))
        round = round.play(move)
    assert asked == [(0, "surrender"), (1, "surrender"), (1, "insure"), (2, "insure")]
    assert [round.net_of(spot) for spot in round.spots] == [-5, -20, 40]


def test_the_others_follow_the_chart_and_never_insure():
    round = play(CASINO, "8 T 5 A 8 T 6 5 T T T T", "decline stand", others=2)
    moves = [event.move for event in round.events if getattr(event, "held", None)]
    assert moves == ["decline", "surrender", "stand", "double"]
    assert round.net == 10


def test_the_dealer_draws_only_while_some_hand_depends_on_it():
    assert play(CASINO, "T T T T 6 2 T 7", "hit", others=1).dealer.total == 19
    assert play(CASINO, "A T T K 6 2 T 7", "hit", others=1).dealer.total == 12


def test_a_round_that_is_sat_out_has_no_result_and_costs_nothing():
    round = play(CASINO, "T 9 A T 9 7", bet=[], others=2)
    assert (round.phase, round.result, round.hands) == (Phase.RESOLVED, None, ())
    assert (round.bankroll, round.dealer.total) == (1000, 18)


@pytest.mark.parametrize("hole", ["K", "5"])
def test_even_money_needs_no_chips(hole):
    round = play(CASINO, f"A A K {hole}", bet=500, bankroll=Fraction(500))
    assert round.legal_moves == (Move.INSURE, Move.DECLINE)
    assert round.play(Move.INSURE).bankroll == 1000


def test_insurance_that_is_not_even_money_does_need_chips():
    table = CASINO.with_rules(Rules(payout="6:5"))
    assert play(table, "A A K 5", bet=500, bankroll=Fraction(500)).bankroll == 1100


def test_play_goes_on_when_a_whole_deck_is_on_the_table():
    table = CASINO.with_rules(Rules(decks=1))
    # Three spots of tens split into twelve hands. Each then hits until it has 21 or more.
    cards = "99TJQ97 98TJQ87 TT 64K 64K 64K 64K JJ 738 738 555 533 QQ"
    round = play(table, cards, bet=[5, 5, 5], others=3)
    while round.in_progress:
        move = Move.SPLIT if Move.SPLIT in round.legal_moves else Move.HIT
        round = settle(round.play(move))
    held = [card for spot in round.seats for hand in spot.hands for card in hand.cards]
    assert len(held) + len(round.dealer.cards) > 52
    assert len(set(round.shoe.cards)) == len(round.shoe.cards) == 52


@pytest.mark.parametrize(
    ("table", "bets", "others", "cause"),
    [
        (CASINO, [10] * 4, 0, "at most 3 spots"),
        (CASINO, [10] * 3, 4, "6 seats"),
        (CASINO, [10], -1, "from 0 to 5"),
        (CASINO, [], 0, "other players"),
        (CASINO, [500] * 3, 0, "more than your"),
        (CLASSIC, [10], 1, "only Casino"),
    ],
)
def test_seats_that_cannot_be_dealt_are_refused(table, bets, others, cause):
    with pytest.raises(IllegalMove, match=cause):
        Round(table).deal(Random(1), bet=bets, others=others)
