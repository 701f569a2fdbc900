"""Minimal, Numbers and Duel, beyond the recorded rounds."""

from dataclasses import replace
from random import Random

import pytest

from blackjack.rules import DUEL, MINIMAL, NUMBERS, IllegalMove, Move, Phase, Round, parse_cards
from blackjack.rules.cards import DECK
from blackjack.rules.shoe import Shoe
from tests.helpers import play, settle


def deck_ending_in(cards):
    last = parse_cards(cards)
    first = tuple(card for card in DECK if card not in last)
    return Shoe(first + last, len(first), len(first))


LOW = "AS AH 2S 2H AD AC 2D 2C 3S 3H 3D 4S 3C 4H 4D"


def test_minimal_survives_a_deck_that_empties_in_mid_round():
    round = Round(MINIMAL, shoe=deck_ending_in(LOW)).deal(Random(1))
    for _ in range(8):
        round = round.play(Move.HIT)
    assert round.hand.total == 21
    round = settle(round.play(Move.STAND))
    drawn = round.hand.cards + round.dealer.cards
    assert round.result is not None
    assert len(drawn) == len(set(drawn)) > 15
    assert sorted(map(str, round.shoe.cards)) == sorted(map(str, DECK))


def test_minimal_replaces_its_deck_below_15_cards():
    assert Round(MINIMAL, shoe=deck_ending_in(LOW)).deal(Random(1)).shoe.left == 11
    assert Round(MINIMAL, shoe=deck_ending_in(LOW[3:])).deal(Random(1)).shoe.left == 48


def test_minimal_has_no_naturals():
    assert play(MINIMAL, "AS KS 5H 6H TH").phase is Phase.PLAYER
    assert play(MINIMAL, "AS KS 5H 6H TH", "stand").result == "push"


def test_clearing_keeps_the_deck_and_returns_the_unseen_card_to_it():
    round = play(MINIMAL, "2S 3S 4S 5S 6S").clear()
    assert round.phase is Phase.IDLE
    assert [str(round.shoe.cards[n]) for n in (round.shoe.dealt, -1)] == ["6S", "5S"]


def test_on_numbers_11_and_10_is_no_natural():
    assert play(NUMBERS, "11 11 10 10", "hit").result == "push"


@pytest.mark.parametrize(
    ("cards", "moves", "yours", "agents"),
    [
        ("A T 7 K 9 7 7", "", "win", "lose"),  # a natural beats a drawn 21
        ("A T A K 9 K", "", "push", "lose"),
        ("5 T A 6 9 K T", "hit", "push", "lose"),  # a drawn 21 pushes with a natural
        ("T T 6 6 8 T T T", "hit", "lose", "win"),  # a bust loses though the dealer busts too
        ("T T A 8 7 6", "stand", "win", "push"),  # the dealer stands on soft 17
    ],
)
def test_duel_endings(cards, moves, yours, agents):
    round = play(DUEL, cards, moves)
    assert (round.result, round.ending(round.agent).result) == (yours, agents)


def test_the_agent_chooses_on_21_and_before_the_hole_card_turns():
    round = play(DUEL, "T A 5 9 K 5 2").play(Move.STAND)
    assert (round.agent_to_move, round.face_down) == (True, 1)
    with pytest.raises(IllegalMove):
        round.step()
    assert round.step(Move.HIT).agent.total == 13
    assert round.step(Move.STAND).face_down is None


def test_same_cards_copies_your_draws_and_only_then_takes_new_ones():
    round = play(replace(DUEL, same_cards=True), "2S TH 3S 9H 4S 5S 6S", "hit stand")
    assert (str(round.hand), str(round.dealer)) == ("2S 3S 4S", "TH 9H")
    assert str(round.agent) == "2S 3S 4S 5S 6S"
