"""The starter's rules against the rounds recorded from the original page."""

import pytest

from rules import Game, points
from tests.helpers import reference


@pytest.mark.parametrize("recorded", reference("classic-rounds"), ids=lambda r: r["cards"])
def test_the_starter_plays_as_the_original_page_did(recorded):
    game = Game(recorded["cards"].split())
    for step in recorded["steps"]:
        if step["move"] != "deal":
            getattr(game, step["move"])()
        assert step == {
            "move": step["move"],
            "player": " ".join(game.player),
            "dealer": " ".join(game.dealer),
            "play_points": str(points(game.player)),
            "deal_points": str(points(game.dealer)) if game.message else "?",
            "play_stood": game.player_stood,
            "deal_stood": game.dealer_stood,
            "message": game.message,
        }


def test_a_move_after_the_end_changes_nothing():
    game = Game(["AS", "5C", "KD", "6H", "9S"])
    before = repr(vars(game))
    game.hit()
    game.stand()
    assert repr(vars(game)) == before
