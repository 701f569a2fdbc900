"""What a player can do at the table."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from blackjack.rules import Move, Table


class TableButton(StrEnum):
    """The table's buttons that are not moves."""

    RESTART = "restart"  # gives new chips to a player who has none
    RESET = "reset"
    HINT = "hint"
    SHARE = "share"
    SIT_OUT = "sit-out"
    SEATS = "seats"


class Chip(NamedTuple):
    value: int


class BetTool(StrEnum):
    DOUBLE = "double-bet"
    HALVE = "halve-bet"
    ALL_IN = "all-in"
    UNDO = "undo"
    CLEAR = "clear"


class Circle(NamedTuple):
    """A betting circle. Pressing it bets on that spot alone, and pressing it again on them all."""

    spot: int


BetButton: TypeAlias = Chip | BetTool | Circle
Pressable: TypeAlias = Move | TableButton | BetButton


class Press(NamedTuple):
    """It goes to whoever owns the table, if the button is enabled."""

    button: Pressable


class TypeBet(NamedTuple):
    text: str


class ChangeTable(NamedTuple):
    """Play the next round of free play under these rules."""

    table: Table


class ChangeSeats(NamedTuple):
    """From the next deal at Casino. None leaves a number as it is, if there is room for it."""

    spots: int | None = None
    others: int | None = None


class ShowHint:
    """Show the right move for this decision."""
