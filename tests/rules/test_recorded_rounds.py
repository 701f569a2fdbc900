from random import Random

import pytest

from blackjack.rules import CLASSIC, MINIMAL, NUMBERS, Move, Round, parse_cards
from tests.helpers import play, reference, settle


@pytest.mark.parametrize("recorded", reference("classic-rounds"), ids=lambda r: r["cards"])
def test_classic(recorded):
    round = Round(CLASSIC)
    for step in recorded["steps"]:
        if step["move"] == "deal":
            round = round.deal(Random(0), stack=parse_cards(recorded["cards"]))
        else:
            round = settle(round.play(Move(step["move"])))
        hand, dealer = round.hand, round.dealer
        banner = CLASSIC.banners[round.ending(hand)].format(player=hand.total, dealer=dealer.total)
        assert step == {
            "move": step["move"],
            "player": str(hand),
            "dealer": str(dealer),
            "play_points": str(hand.total),
            "deal_points": str(dealer.total) if round.face_down is None else "?",
            "play_stood": hand.stood,
            "deal_stood": dealer.stood,
            "message": banner if round.result else None,
        }


@pytest.mark.parametrize(
    ("table", "recorded"),
    [(table, r) for table in (NUMBERS, MINIMAL) for r in reference(f"{table.name}-rounds")],
)
def test_numbers_and_minimal(table, recorded):
    round = play(table, recorded["cards"], " ".join(recorded["moves"]))
    assert round.result == recorded["result"]
    assert round.hand.total == recorded["player_total"]
    assert round.dealer.total == recorded["dealer_total"]
    assert [str(card) for card in round.shoe.on_table] == recorded["cards"].split()
    if "player" in recorded:
        assert (str(round.hand), str(round.dealer)) == (recorded["player"], recorded["dealer"])
