"""Run these with `pytest`. The rules are plain Python, so the tests need no browser."""

from rules import Game, points, shuffled_deck


def test_a_deck_has_52_different_cards() -> None:
    assert len(set(shuffled_deck())) == 52


def test_an_ace_counts_11_unless_that_would_pass_21() -> None:
    assert points(["AS", "6H"]) == 17
    assert points(["AS", "6H", "KD"]) == 17


def test_a_player_who_passes_21_loses() -> None:
    # The deal goes player, dealer, player, dealer. The player has 16, and draws the king.
    game = Game(["TS", "9C", "6H", "9D", "KD"])
    game.hit()
    assert game.message == "Player has gone bust - Dealer wins!"


def test_the_dealer_draws_until_it_has_enough() -> None:
    game = Game(["TS", "TC", "9H", "2D", "5S", "3C"])
    game.stand()
    assert game.dealer == ["TC", "2D", "5S"]
    assert game.message == "Player wins with 19 points!"
