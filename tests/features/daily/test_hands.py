"""Today's hands: what is dealt, and the streak."""

import re
from datetime import date, timedelta
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.features.daily.attempts import Attempt, streak
from blackjack.features.daily.hands import (
    HANDS,
    RULES,
    deals,
    parse_day,
    sitting_after,
)
from blackjack.odds.chart import locate
from blackjack.rules import BadInput, Move, Phase
from blackjack.rules.cards import notation
from tests.helpers import settle

DAY = date(2027, 1, 31)
# Each hand's first four cards, the right first moves, and a digest of every card.
PINNED = [
    (
        date(2027, 1, 31),
        "AH AD AS 7H / 7S 3H 5C QC / QD 2S 3S 2D / 4H AH 6D 7S / 2C 7H 2D QS / "
        "3H QD 7H 2S / QS 9H 6H 5C / 6H 7C AD 3S / AD 3S 5H KD / 2C 5H AC 8H",
        "decline split hit stand decline hit split hit surrender hit hit double",
        "c004a5d01ee09486",
    ),
    (
        date(2028, 2, 29),
        "6C AC 5H 3D / 2D 2H 2S 5C / 4C 3S 9D 6C / AH 4C 5D 2C / 7C 9C 3C AD / "
        "8H 5C AH 3S / 5D 6D 5S JD / 9S TD 7D 8D / AD 3S 4C TC / 3C 4C 9H KS",
        "decline double split stand double double stand double surrender hit stand",
        "a24efd12c4237e45",
    ),
]


def openings(day):
    return [notation(cards[:4]) for cards in deals(day)]


def fingerprint(day):
    return sha256(" / ".join(map(notation, deals(day))).encode()).hexdigest()[:16]


def attempt(day, today=None):
    """Stand on everything."""
    made = Attempt(day)
    for hand in range(HANDS):
        while len(made.hands) <= hand or not made.hands[hand].over:
            legal = sitting_after(day, hand, made.moves_in(hand)).round.legal_moves
            counts = made.can_count(dealt_on=today or day, today=today or day)
            move = Move.STAND if Move.STAND in legal else Move.DECLINE
            made = made.after(hand, move, counts=counts)
    return made


@pytest.mark.parametrize(("day", "cards", "moves", "every_card"), PINNED)
def test_a_day_never_changes(day, cards, moves, every_card):
    """If this fails, mend the code: people have played these hands, and saved their moves."""
    assert " / ".join(openings(day)) == cards
    assert " ".join(move.judged.advised for move in attempt(day).judged_moves) == moves
    assert fingerprint(day) == every_card
    assert RULES.in_words() == (
        "6 decks, dealer hits soft 17, Blackjack pays 3:2, double on any two cards, "
        "double after a split, split to 4 hands, late surrender"
    )


@settings(max_examples=15)
@given(st.dates(date(2000, 1, 1), date(2100, 1, 1)), st.randoms(use_true_random=False))
def test_every_hand_has_a_decision_and_cards_enough_for_any_play(day, rng):
    assert len(set(openings(day))) == HANDS
    for hand, cards in enumerate(deals(day)):
        sitting = sitting_after(day, hand, ())
        while sitting.round.phase is Phase.PLAYER:
            sitting.play(rng.choice(sitting.round.legal_moves))
        assert {move for _, move in sitting.made} - {Move.INSURE, Move.DECLINE}
        assert settle(sitting.round).shoe.dealt <= len(cards)


def test_the_streak_counts_days_finished_on_the_day():
    first, second, third = (DAY + timedelta(n) for n in range(3))
    attempts = {first: attempt(first), second: attempt(second)}
    assert [streak(attempts, day) for day in (second, third, third + timedelta(1))] == [2, 2, 0]
    attempts[second] = attempt(second, today=third)
    assert streak(attempts | {third: attempt(third)}, third) == 1


def test_the_line_to_share_spoils_nothing():
    line = attempt(DAY).to_share()
    assert re.fullmatch(r"Blackjack 2027-01-31: \d+ of \d+ decisions right [✓✗]{10}", line)


@pytest.mark.parametrize(
    "text", ["", "today", "2027-02-30", "31-01-2027", "0001-01-01", "9" * 30 + "-1-1"]
)
def test_a_bad_day_is_named(text):
    with pytest.raises(BadInput, match="day must be a date"):
        parse_day(text, today=DAY)


def test_a_day_may_be_typed_loosely():
    assert parse_day(" 2027-1-31 ", today=DAY) == DAY


def test_no_day_asks_one_decision_twice():
    for days in range(400):
        day = date(2026, 12, 26) + timedelta(days)
        faced = {(locate((a.value, b.value), True), up.value) for a, up, b, *_ in deals(day)}
        assert len(faced) == HANDS, day
