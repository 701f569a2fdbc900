"""What holds for any rules, any shuffle and any moves."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.rules import IllegalMove, Move, Phase, Round, parse_cards
from blackjack.rules.cards import DECK
from blackjack.rules.chips import MAX_BET, MIN_BET
from blackjack.rules.events import Shuffled
from blackjack.rules.tables import Supply
from tests.strategies import casinos, seated_tables, seatings, seeds


def positions(round, rng):
    """Every position of a round played at random."""
    for _ in range(150):
        yield round
        if round.phase is Phase.RESOLVED:
            return
        if round.phase is Phase.PLAYER:
            eager = Move.SPLIT in round.legal_moves and rng.random() < 0.7
            round = round.play(Move.SPLIT if eager else rng.choice(round.legal_moves))
        else:
            round = round.step(rng.choice([Move.HIT, Move.STAND]) if round.agent_to_move else None)
    pytest.fail("the round did not end")


@given(seated_tables(), seeds)
def test_rounds_end_and_no_card_is_made_or_lost(seated, seed):
    table, bets, others = seated
    rng, round = Random(seed), Round(table)
    for _ in range(6):
        for round in positions(round.deal(rng, bet=bets, others=others), rng):  # noqa: B020
            seats = [*(hand for spot in round.seats for hand in spot.hands), round.dealer]
            if round.agent and not table.same_cards:
                seats.append(round.agent)
            if not table.same_cards:
                held = Counter(card for hand in seats for card in hand.cards)
                assert held == Counter(round.shoe.on_table)
        assert round.result is not None
        if table.supply is Supply.DECKS:
            assert Counter(round.shoe.cards) == Counter(DECK * table.rules.decks)


@given(seated_tables(), seeds)
def test_an_illegal_move_raises_and_changes_nothing(seated, seed):
    (table, bets, others), rng = seated, Random(seed)
    for round in positions(Round(table).deal(rng, bet=bets, others=others), rng):
        chance = rng.getstate()
        for move in set(Move) - set(round.legal_moves):
            with pytest.raises(IllegalMove):
                round.deal(rng) if move is Move.DEAL else round.play(move)
        if round.phase is not Phase.DEALER:
            with pytest.raises(IllegalMove):
                round.step()
        assert rng.getstate() == chance
        assert round.legal_moves or round.phase is Phase.DEALER


@given(casinos(), seeds, st.sampled_from([([5, 5, 5], 3), ([5], 5), ([], 5)]))
def test_one_deck_that_runs_out_in_mid_round_plays_on(table, seed, seating):
    table = table.with_rules(replace(table.rules, decks=1, penetration=0.85))
    (bets, others), rng = seating, Random(seed)
    shoe = replace(Round(table).deal(rng).opening, discards=43, dealt=43)
    *_, round = positions(Round(table).replay(shoe, bets, (), others), rng)
    assert Shuffled in map(type, round.events)
    assert Counter(round.shoe.cards) == Counter(DECK)


def owed(round, spot, hand):
    """A second reckoning of what one hand wins, straight from the rules."""
    dealer = round.dealer
    dealer_natural = dealer.total == 21 and len(dealer.cards) == 2
    if hand.surrendered:
        return Fraction(-hand.bet, 2)
    if hand.total == 21 and len(hand.cards) == 2 and len(spot.hands) == 1:
        odds = {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5), "1:1": 1}[round.table.rules.payout]
        return 0 if dealer_natural else hand.bet * odds
    if dealer_natural and round.table.rules.original_bets_only:
        return Fraction(-spot.bet, len(spot.hands))  # only the sum is checked
    if hand.total > 21 or dealer_natural:
        return -hand.bet
    assert dealer.total >= 17
    beaten = 0 if dealer.total > 21 else dealer.total
    return hand.bet * ((hand.total > beaten) - (hand.total < beaten))


@given(casinos(), seeds, seatings(0, MAX_BET), st.integers(0, 1500), st.sampled_from("A8T5"))
def test_no_chip_is_made_or_lost_and_no_move_overdraws(table, seed, seating, spare, rank):
    (bets, others), rng = seating, Random(seed)
    round = Round(table, Fraction(max(sum(bets), MIN_BET) + spare))
    # The first seat gets a pair, to bring about more splits.
    fill = "2 3 4 6 7 ".split()[: len(bets) + others - 1]
    stack = parse_cards(" ".join([rank, *fill, rng.choice("AT69"), rank]))
    for _ in range(6):
        before = round.bankroll
        if before < max(sum(bets), MIN_BET):
            break
        dealt = round.deal(rng, bet=bets, others=others, stack=stack)
        for round in positions(dealt, rng):
            assert all(len(spot.hands) <= table.rules.max_hands for spot in round.seats)
            if round.in_progress:
                paid = sum(s.insurance for s in round.spots if not s.insured_on_credit)
                assert round.bankroll + paid + sum(hand.bet for hand in round.hands) == before
                assert all(round.play(move).bankroll >= 0 for move in round.legal_moves)
        insured = round.insurance * (2 if round.dealer.natural else -1)
        won = [owed(round, spot, hand) for spot in round.seats for hand in spot.hands]
        assert round.bankroll == before + insured + sum(won)
        assert all(len(hand.cards) >= 2 for spot in round.seats for hand in spot.hands)
        stack = ()
