import pytest

from benchmarks.odds import textbook_bust
from blackjack.odds import Situation, dealer_chances, insurance_value, move_values
from blackjack.rules import PRESETS, BadInput, Move, Rules
from tests.odds.every_deal import counts

STRIP, EUROPEAN, ONE_DECK = Rules(), PRESETS["European"], Rules(decks=1)


def test_unseen_defaults_to_the_rest_of_the_shoe():
    rest = (4, 4, 4, 4, 4, 3, 4, 4, 4, 14)
    given = move_values(Situation(ONE_DECK, (10, 6), 10, rest))
    assert move_values(Situation(ONE_DECK, (10, 6), 10)) == given


def test_a_natural_is_paid_unless_the_dealer_may_still_get_one():
    assert move_values(Situation(Rules(payout="6:5"), (1, 10), 10)) == {
        Move.STAND: pytest.approx(1.2)
    }
    assert move_values(Situation(EUROPEAN, (1, 10), 10)) == {
        Move.STAND: pytest.approx(1.5 * (1 - 23 / 309))
    }


def test_a_split_21_is_not_a_natural():
    split = Situation(STRIP, (10, 1), 10, hands=2)
    assert move_values(split) == {Move.STAND: pytest.approx(1 - dealer_chances(split)["21"])}


def test_a_split_hand_loses_moves_but_the_rest_keep_their_values():
    whole = move_values(Situation(STRIP, (8, 3), 9))
    split = move_values(Situation(Rules(das=False), (8, 3), 9, hands=2))
    assert split == {move: whole[move] for move in (Move.STAND, Move.HIT)}


def test_hands_on_the_table_use_up_the_resplits():
    def split(rules, hands):
        return move_values(Situation(rules, (8, 8), 7, hands=hands)).get(Move.SPLIT)

    assert split(STRIP, 1) > split(STRIP, 2) > split(STRIP, 3)
    assert split(STRIP, 3) == split(Rules(max_hands=2), 1)
    assert split(STRIP, 4) is None


def test_split_aces_choose_between_split_and_stand():
    assert set(move_values(Situation(STRIP, (1, 1), 9, hands=2))) == {Move.STAND}
    resplit = Situation(Rules(resplit_aces=True), (1, 1), 9, hands=2)
    assert set(move_values(resplit)) == {Move.STAND, Move.SPLIT}


def test_a_split_from_a_dozen_cards_or_so_is_twice_its_first_hand():
    unseen = [2, 3, 4, 5, 7, 8, 9, 10, 10, 10]

    def first_hand(second):
        rest = list(unseen)
        rest.remove(second)
        table_full = Situation(ONE_DECK, (8, second), 10, counts(rest), hands=4)
        return max(move_values(table_full).values())

    split = move_values(Situation(ONE_DECK, (8, 8), 10, counts(unseen)))[Move.SPLIT]
    assert split == pytest.approx(2 * sum(map(first_hand, unseen)) / len(unseen))


@pytest.mark.parametrize("soft17", ["hit", "stand"])
@pytest.mark.parametrize("up", [1, 6, 10])
def test_the_dealers_bust_matches_a_plain_recursion(soft17, up):
    rules, unseen = Rules(decks=1, soft17=soft17), [3, 4, 2, 0, 4, 1, 3, 4, 2, 11]
    chances = dealer_chances(Situation(rules, (9, 9), up, unseen), peeked=False)
    assert chances["bust"] == pytest.approx(textbook_bust(rules, [up], unseen), abs=1e-12)


def test_the_peek_rules_out_a_natural():
    unseen = counts([10, 10, 9, 7])
    nothing = dict.fromkeys(["17", "18", "19", "20", "21", "natural", "bust"], 0)
    before = pytest.approx(nothing | {"18": 0.25, "20": 0.25, "natural": 0.5})
    peek = Situation(STRIP, (9, 9), 1, unseen)
    assert dealer_chances(peek) == pytest.approx(nothing | {"18": 0.5, "20": 0.5})
    assert dealer_chances(peek, peeked=False) == before
    assert dealer_chances(Situation(EUROPEAN, (9, 9), 1, unseen)) == before


def test_a_certain_natural_has_chances_but_no_moves():
    situation = Situation(STRIP, (9, 9), 1, counts([10, 10]))
    assert dealer_chances(situation)["natural"] == 1
    with pytest.raises(BadInput, match="gives the dealer a natural"):
        move_values(situation)


@pytest.mark.parametrize(
    ("unseen", "value"),
    [([10], 1), ([5], -0.5), ([10, 2, 3], 0), ([], -1 / 26), ([10, 10, 1, 1], 0.25)],
)
def test_insurance(unseen, value):
    assert insurance_value(counts(unseen)) == pytest.approx(value)


def test_insurance_needs_ten_counts():
    with pytest.raises(BadInput, match="ten counts"):
        insurance_value([4, 16])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": (1, 1, 1, 1), "up": 1}, "5 aces on the table, but one deck holds only 4"),
        ({"unseen": counts([10] * 16)}, "17 ten-valued cards on the table and unseen"),
        ({"hand": (10, 10, 2)}, "bust with 22"),
        ({"hand": (10,)}, "at least two cards"),
        ({"hand": (11, 2)}, 'not "11"'),
        ({"up": 0}, 'not "0"'),
        ({"up": True}, 'not "True"'),
        ({"unseen": (1, 2, 3)}, "ten counts"),
        ({"unseen": (-1,) + (1,) * 9}, "none negative"),
        ({"unseen": (0.5,) * 10}, "ten counts"),
        ({"unseen": (0,) * 10}, "hole card"),
        ({"hands": 0}, "from 1 to max-hands"),
        ({"hands": 5}, "from 1 to max-hands"),
        ({"hand": (1, 2, 3), "hands": 2}, "only one card"),
        ({"hand": (1, 2), "hands": 3}, "resplit-aces"),
    ],
)
def test_impossible_input_is_refused_with_its_cause(change, cause):
    with pytest.raises(BadInput, match=cause):
        Situation(**{"rules": ONE_DECK, "hand": (10, 6), "up": 7} | change)
