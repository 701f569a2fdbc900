"""The five tables. They share one state machine and differ only in these values."""

from dataclasses import dataclass, replace
from enum import StrEnum

from blackjack import defaults
from blackjack.rules.house import Rules
from blackjack.rules.wording import WORDING, Wording


class Supply(StrEnum):
    DECKS = "decks"
    ENDLESS = "endless"  # cards drawn with replacement
    NUMBERS = "numbers"


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(Wording):
    name: str
    rules: Rules = Rules(decks=1, soft17="stand", penetration=0)
    supply: Supply = Supply.DECKS
    order: str = "PDPD"  # who is dealt to in turn: the Players, the Agent or the Dealer
    face_down: int | None = 1  # which of the dealer's cards is hidden
    alternate: bool = False  # the dealer answers each hit, and shows its card only at the end
    naturals: bool = True  # a player's natural beats any dealer hand but a natural
    peek: bool = False  # a dealer's natural beats any other hand, at once if it is dealt
    stand_on_21: bool = True
    betting: bool = False  # chips, and with them double, split, surrender and insurance
    same_cards: bool = False  # the agent copies the player's cards

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def has_agent(self) -> bool:
        return "A" in self.order

    @property
    def layout(self) -> str:
        """What the table shows besides the two hands."""
        return "chips" if self.betting else "agent" if self.has_agent else "plain"

    def with_rules(self, rules: Rules) -> "Table":
        return replace(self, rules=rules)


CLASSIC = Table(name="classic", face_down=0, alternate=True, peek=True, **WORDING["classic"])
NUMBERS = Table(
    name="numbers", supply=Supply.NUMBERS, order="PD", face_down=None, **WORDING["numbers"]
)
MINIMAL = Table(
    name="minimal",
    # 38 cards dealt leave fewer than 15.
    rules=Rules(decks=1, soft17="stand", penetration=38 / 52),
    order="PPDD",
    naturals=False,
    stand_on_21=False,
    **WORDING["minimal"],
)
DUEL = Table(name="duel", supply=Supply.ENDLESS, order="PADPAD", **WORDING["duel"])
CASINO = Table(name="casino", rules=Rules(), peek=True, betting=True, **WORDING["casino"])

# The tables that a new player finds. CASINO itself keeps the Strip's rules, which lessons teach.
TABLES = {
    table.name: table
    for table in (CLASSIC, NUMBERS, MINIMAL, DUEL, CASINO.with_rules(Rules(**defaults.HOUSE_RULES)))
}
