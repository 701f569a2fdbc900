"""Sittings, their views and their saves."""

import json
import re
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given

from blackjack.learn import shipped_policy
from blackjack.play.link import Link, round_params
from blackjack.play.narration import narrate
from blackjack.play.record import Record
from blackjack.play.saved_sitting import SITTINGS
from blackjack.play.sitting import Sitting, affordable
from blackjack.play.view import view_of
from blackjack.rules import (
    CASINO,
    CLASSIC,
    DUEL,
    MINIMAL,
    NUMBERS,
    Hand,
    IllegalMove,
    Move,
    Phase,
    Result,
    Round,
    Rules,
)
from blackjack.rules.chips import BANKROLL
from tests.helpers import saved, sit
from tests.strategies import seated_tables, seeds


def sit_at(seated, seed):
    table, bets, others = seated
    sitting = Sitting(table, seed)
    sitting.seat(bets, others)
    return sitting


def wander(sitting, seed, actions=40):
    rng = Random(seed)
    for _ in range(actions):
        round = sitting.round
        if rng.random() < 0.05:
            sitting.reset()
        elif round.phase is Phase.DEALER:
            sitting.step()
        elif round.in_progress:
            sitting.play(rng.choice(round.legal_moves))
        elif sitting.others and rng.random() < 0.2:
            sitting.sit_out()
        else:
            sitting.deal()
        yield sitting.round


@given(seated_tables(), seeds)
def test_the_view_is_the_same_whatever_the_hidden_card(seated, seed):
    sitting = sit_at(seated, seed)
    for round in wander(sitting, seed):
        if round.face_down is not None:
            view, cards = view_of(sitting), list(round.dealer.cards)
            assert view.dealer.cards[round.face_down] is None
            *shoe, last = round.shoe.cards
            cards[round.face_down], last = last, cards[round.face_down]
            dealer = Hand(tuple(cards), stood=round.dealer.stood)
            shoe = replace(round.shoe, cards=(*shoe, last))
            sitting.round = replace(round, dealer=dealer, shoe=shoe) if shoe.left else round
            assert view_of(sitting) == view
            sitting.round = round


@given(seated_tables(), seeds)
def test_a_save_at_any_moment_resumes_the_same_game(seated, seed):
    sitting = sit_at(seated, seed)
    for round in wander(sitting, seed, 20):
        loaded = SITTINGS[sitting.table.name].from_json(json.loads(saved(sitting)))
        assert loaded.made == sitting.made
        assert (loaded.round, loaded.record, loaded.table) == (round, sitting.record, sitting.table)
        assert (loaded.others, loaded.deals) == (sitting.others, sitting.deals)
        assert loaded.bets == sitting.bets or not sitting.table.betting


@given(seated_tables(), seeds)
def test_a_shared_link_deals_the_same_cards(seated, seed):
    sitting = sit_at(seated, seed)
    for round in wander(sitting, seed, 20):
        if round.result:
            link = Link(round_params(round))
            again = Sitting(link.table, None, link.stacks, link.discards, link.chips)
            again.seat(*link.seating(again.bets, again.others))
            again.deal()
            replayed = again.round
            for move in round.log[len(replayed.log) :]:
                replayed = replayed.repeat(move)
            assert not link.problems
            assert (replayed.seats, replayed.dealer) == (round.seats, round.dealer)
            assert replayed.bankroll == round.bankroll


def test_a_decision_knows_its_spot_and_every_card_in_view():
    sitting = sit(CASINO, "T 8 5 7 9 8 6 K 2 3", "split stand stand", bets=(10, 25), others=1)
    view = view_of(sitting)
    assert [(decision.spot, decision.hands) for decision, _ in view.made] == [
        (0, 1),
        (0, 2),
        (0, 2),
    ]
    assert (view.decision.spot, view.decision.hands, view.bet, view.active) == (1, 1, 25, 2)
    assert view.decision.seen == (0, 1, 1, 0, 0, 0, 0, 2, 1, 1)


def test_sitting_out_is_a_deal_but_no_round_of_yours():
    sitting = Sitting(CASINO, 1)
    sitting.seat([25], 2)
    sitting.sit_out()
    while sitting.round.in_progress:
        sitting.step()
    view = view_of(sitting)
    assert (view.sat_out, view.number, view.record.rounds, view.result) == (True, 1, 0, None)
    assert (view.wager.bet, view.next_bets, view.bankroll) == (0, (25,), BANKROLL)


@pytest.mark.parametrize(
    ("chips", "bets"), [(300, (100, 100, 100)), (150, (100, 45, 5)), (12, (7, 5)), (0, (5,))]
)
def test_the_next_bets_shrink_to_the_chips(chips, bets):
    assert affordable([100, 100, 100], Fraction(chips)) == bets


@pytest.mark.parametrize(
    ("query", "seating"),
    [
        ({"spots": "3"}, ((10, 25, 25), 3)),
        ({"others": "5"}, ((10,), 5)),
        ({"bet": "50"}, ((50, 50), 4)),
        ({"spots": "2", "bet": "5, 100", "others": "0"}, ((5, 100), 0)),
    ],
)
def test_a_links_seats_are_fitted_to_the_saved_ones(query, seating):
    assert Link(query).seating((10, 25), 4) == seating


def test_too_many_seats_in_a_link_are_named_and_the_spots_still_count():
    link = Link({"spots": "3", "others": "4"})
    assert "6 seats" in link.problems[0]
    assert (link.table.name, link.spots, link.others) == ("casino", 3, None)


def test_streaks():
    record = Record()
    for result in "win win push win lose lose win".split():
        record = record.after(Result(result))
    assert record == Record(4, 2, 1, streak=1, best_streak=3, worst_streak=-2)


def test_a_reset_in_mid_round_is_a_loss_of_all_that_is_staked():
    sitting = sit(CASINO, "8 T 8 9 2", "split")
    sitting.reset()
    sitting.reset()
    assert (sitting.round.bankroll, sitting.record.losses, sitting.record.rounds) == (980, 1, 1)


def test_minimal_counts_deals():
    sitting = sit(MINIMAL, "2 3 4 5")
    assert view_of(sitting).score == "Round 1"
    sitting.reset()
    assert view_of(sitting).score == "Round 1"
    sitting.deal()
    assert view_of(sitting).score == "Round 2"


def test_new_rules_wait_for_the_round_and_bring_a_fresh_shoe():
    sitting = sit(CASINO, "T T 6 9/2 3 4 5")
    sitting.change_table(CASINO.with_rules(Rules(decks=1, surrender=False)))
    sitting.play(Move.SURRENDER)
    sitting.deal()
    assert (sitting.round.bankroll, view_of(sitting).shoe[:2]) == (985, (48, 52))


def test_only_a_broke_player_starts_again():
    sitting = Sitting(CASINO)
    with pytest.raises(IllegalMove):
        sitting.start_again()
    sitting.round = Round(CASINO, Fraction(9, 2))
    sitting.start_again()
    assert sitting.round.bankroll == 1000


@pytest.mark.parametrize(
    ("table", "cards", "moves", "banner", "remark"),
    [
        (NUMBERS, "21 5", "", "Blackjack!", ""),
        (NUMBERS, "15 5 9", "hit", "Player Bust with 24", ""),
        (NUMBERS, "15 10 6 6 6", "hit", "Dealer Busts!", "You have 21!"),
        (NUMBERS, "18 10 7", "stand", "You Win :)", ""),
        (NUMBERS, "16 10 7", "stand", "You Lose :(", ""),
        (NUMBERS, "17 10 7", "stand", "You Push.", ""),
        (MINIMAL, "T T T 9", "stand", "You win!", ""),
        (MINIMAL, "T T T 9 5", "hit", "Dealer wins.", ""),
        (MINIMAL, "T 9 T 9", "stand", "Push (tie).", ""),
        (CASINO, "A 9 K 9", "", "Blackjack! You win 15 chips.", ""),
        (
            CASINO,
            "9 A 9 K",
            "insure",
            "Push.",
            "Dealer has Blackjack: insurance pays 10 chips.",
        ),
        (CASINO, "A A K K", "insure", "Even money. You win 10 chips.", ""),
        (CASINO, "A A K 9", "insure", "Even money. You win 10 chips.", ""),
    ],
)
def test_banners(table, cards, moves, banner, remark):
    view = view_of(sit(table, cards, moves))
    assert (view.banner, view.remark) == (banner, remark)


def test_the_narration_names_the_spot_and_the_other_player():
    sitting = sit(CASINO, "T 8 9 7 6 8 9 T 5 3", bets=(10, 10), others=1)
    dealt = narrate(sitting.take_events(), view_of(sitting))
    assert re.findall(r"(Spot \d|Dealer|Player \d) has", dealt) == [
        "Spot 1",
        "Spot 2",
        "Dealer",
        "Player 1",
    ]
    sitting.play(Move.SPLIT)
    assert "Spot 1, hand 1 draws three" in narrate(sitting.take_events(), view_of(sitting))
    sitting.play(Move.STAND)
    assert "Playing spot 1, hand 2." in narrate(sitting.take_events(), view_of(sitting))


def test_each_draw_is_narrated_once():
    sitting = sit(CLASSIC, "TH 6C 4S 7D 3C 5H")

    def said():
        return narrate(sitting.take_events(), view_of(sitting))

    assert said() == (
        "You have ten of hearts and four of spades: 14. "
        "Dealer has a face-down card and seven of diamonds."
    )
    sitting.play(Move.HIT)
    assert said() == "You draw three of clubs: 17."
    sitting.step()
    assert said() == "Dealer draws five of hearts."


def test_the_agent_shows_its_values_and_its_second_opinion():
    view = view_of(sit(DUEL, "T 2 6 4 3 T 2 T 5", "hit stand", policy=shipped_policy()))
    assert view.remark == "The agent would have stood on your 14."
    hit, stand = view.weighing
    assert hit.startswith("Hits 5: on average a hit scores 0.00, a stand −0.")
    assert stand.startswith("Stands on 15: on average a hit scores −0.")
    assert view.score == "You −1 · Agent −1"


def test_a_close_call_of_the_agents_says_so_with_another_digit():
    [line] = view_of(sit(DUEL, "T T 4 9 2 T", "stand", policy=shipped_policy())).weighing
    assert re.fullmatch(r"Stands on 12: .* −0.21\d, a stand −0.21\d \(a close call\)", line)


def test_duel_says_why_one_21_beats_two_others():
    view = view_of(sit(DUEL, "A 5 6 K 6 5 T T", policy=shipped_policy()))
    assert [hand.points for hand in (*view.hands, view.agent, view.dealer)] == ["21"] * 3
    assert (view.banner, view.blackjack) == ("Blackjack! You win. Agent pushes.", True)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("table", "poker"),
        ("cards", "AS,ZZ"),
        ("cards", "AS//KS"),
        ("cards", "AS/" * 201),
        ("seed", "1.5"),
        ("pace", "5001"),
        ("theme", "pink"),
        ("embed", "maybe"),
        ("bet", "4"),
        ("spots", "4"),
        ("others", "6"),
        ("chips", "500"),
        ("coach", "loud"),
        ("decks", "0"),
    ],
)
def test_a_bad_parameter_is_named_and_the_rest_still_count(name, value):
    link = Link({"soft17": "stand", "unknown": "x", name: value}, "casino")
    assert len(link.problems) == 1
    assert name in link.problems[0]
    assert link.table.rules == Rules(soft17="stand")
    assert not link.practice


def test_a_link_asking_for_surrender_without_a_hole_card_is_refused():
    link = Link({"table": "casino", "hole-card": "0", "surrender": "1"})
    assert "surrender needs a hole card" in link.problems[0]
