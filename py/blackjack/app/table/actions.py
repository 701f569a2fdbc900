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


class Chip(NamedTuple):
    value: int  # 0 takes all the chips back


Pressable: TypeAlias = Move | TableButton | Chip


class Press(NamedTuple):
    """It goes to whoever owns the table, if the button is enabled."""

    button: Pressable


class TypeBet(NamedTuple):
    text: str


class ChangeTable(NamedTuple):
    """Play the next round of free play under these rules."""

    table: Table


class ShowHint:
    """Show the right move for this decision."""
