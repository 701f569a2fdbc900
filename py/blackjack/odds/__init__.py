"""Exact odds for Casino: what each move is worth, for these rules and these cards.

The strategy chart is in `blackjack.odds.chart`, and is computed by `blackjack.odds.strategy`.
"""

from blackjack.odds.grading import grade
from blackjack.odds.situation import Situation
from blackjack.odds.values import (
    dealer_chances,
    hand_odds,
    insurance_value,
    move_chances,
    move_values,
)

__all__ = [
    "Situation",
    "dealer_chances",
    "grade",
    "hand_odds",
    "insurance_value",
    "move_chances",
    "move_values",
]
