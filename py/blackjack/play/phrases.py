"""Hands and odds in words."""

from blackjack.formats.numbers import counted
from blackjack.rules.terms import Ending


def cost_of_play(house_edge_percent: float) -> str:
    """
    >>> cost_of_play(1.975)
    'costs about 20 chips for each 1,000 bet'
    >>> cost_of_play(-0.098), cost_of_play(0.03)
    ('wins about 1 chip for each 1,000 bet', 'costs less than 1 chip for each 1,000 bet')
    """
    whole = round(abs(10 * house_edge_percent))
    amount = f"about {counted(whole, 'chip')}" if whole else "less than 1 chip"
    return f"{'wins' if house_edge_percent < 0 else 'costs'} {amount} for each 1,000 bet"


def up_card(value: int) -> str:
    """The dealer's up card, with its article."""
    return {1: "an ace", 8: "an 8"}.get(value, f"a {value}")


def total(points: int, soft: bool) -> str:
    return f"soft {points}" if soft else str(points)


def outcome_word(ending: Ending | None, bust: bool) -> str:
    """The word that goes beside a hand. Until it is settled, only a bust is known.

    >>> outcome_word(Ending.HIGHER, False), outcome_word(None, True), outcome_word(None, False)
    ('Win', 'Bust', '')
    """
    if ending is Ending.RETURNED:
        return "Returned"
    return "Bust" if bust else ending.result.capitalize() if ending else ""
