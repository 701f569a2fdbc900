"""Cards, hands, tables and the round's state machine. Nothing here knows of a browser."""

from blackjack.rules.cards import Card, parse_cards
from blackjack.rules.hand import Hand
from blackjack.rules.house import PRESETS, Rules
from blackjack.rules.reading import BadInput
from blackjack.rules.round import Round
from blackjack.rules.spot import Spot
from blackjack.rules.tables import CASINO, CLASSIC, DUEL, MINIMAL, NUMBERS, TABLES, Table
from blackjack.rules.terms import IllegalMove, Move, Phase, Result

__all__ = [
    "CASINO",
    "CLASSIC",
    "DUEL",
    "MINIMAL",
    "NUMBERS",
    "PRESETS",
    "TABLES",
    "BadInput",
    "Card",
    "Hand",
    "IllegalMove",
    "Move",
    "Phase",
    "Result",
    "Round",
    "Rules",
    "Spot",
    "Table",
    "parse_cards",
]
