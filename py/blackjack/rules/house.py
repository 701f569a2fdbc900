"""The house rules that a Casino player can choose, and their notation in links and flags."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from blackjack.rules.reading import BadInput, one_of, quote, switch, whole_number

CHOICES = {
    "soft17": ("hit", "stand"),
    "payout": ("3:2", "6:5", "1:1"),
    "double": ("any", "9-11", "10-11"),
}
LIMITS = {"decks": (1, 8), "max-hands": (1, 4)}
SWITCHES = ("das", "resplit-aces", "surrender", "hole-card")
MAX_PENETRATION = 0.85


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are those of the Las Vegas Strip."""

    decks: int = 6
    soft17: str = "hit"  # the dealer's move on soft 17
    payout: str = "3:2"  # what a natural pays
    double: str = "any"  # which two cards may double; a range means hard totals
    das: bool = True  # double after a split
    max_hands: int = 4  # how many hands splitting may make
    resplit_aces: bool = False
    surrender: bool = True  # late: the first move, after the peek, not after a split
    hole_card: bool = True  # without one, the dealer's second card comes after the player's turn
    penetration: float = 0.75  # share of the shoe dealt before a shuffle; 0 is every round

    def __post_init__(self) -> None:
        for name, text in self.params().items():
            value = getattr(self, name.replace("-", "_"))
            if _read(name, text) != value:
                raise BadInput(f"{name} cannot be {quote(repr(value))}")
        if self.surrender and not self.hole_card:
            raise BadInput("surrender needs a hole card: turn surrender off, or hole-card on")

    @classmethod
    def parse(cls, params: Mapping[str, str]) -> "Rules":
        """Read rules named as in a link. The others keep their defaults.

        >>> Rules.parse({"decks": "2", "hole-card": "0"}).surrender
        False
        """
        given = {n.replace("-", "_"): _read(n, params[n]) for n in RULE_NAMES if n in params}
        given.setdefault("surrender", given.get("hole_card", True))
        return cls(**given)

    def params(self) -> dict[str, str]:
        """Every rule, as `parse` reads it."""
        values = {name: getattr(self, name.replace("-", "_")) for name in RULE_NAMES}
        return {name: str(int(v) if isinstance(v, bool) else v) for name, v in values.items()}

    def may_double(self, total: int, soft: bool) -> bool:
        """Whether two cards with this total may double."""
        if self.double == "any":
            return True
        return not soft and (9 if self.double == "9-11" else 10) <= total <= 11

    def dealer_hits(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.soft17 == "hit")


RULE_NAMES = tuple(rule.name.replace("_", "-") for rule in fields(Rules))


def _read(name: str, text: str) -> Any:
    if name in CHOICES:
        return one_of(name, text, CHOICES[name])
    if name in LIMITS:
        return whole_number(name, text, *LIMITS[name])
    if name in SWITCHES:
        return switch(name, text)
    try:
        if 0 <= float(text) <= MAX_PENETRATION:
            return abs(float(text))
    except ValueError:
        pass
    raise BadInput(f"{name} must be a number from 0 to {MAX_PENETRATION}, not {quote(text)}")


PRESETS = {
    "Las Vegas Strip": Rules(),
    "Downtown": Rules(decks=2, surrender=False),
    "Atlantic City": Rules(decks=8, soft17="stand"),
    "European": Rules(hole_card=False, surrender=False, soft17="stand", double="9-11", max_hands=2),
    "Single deck 6:5": Rules(decks=1, payout="6:5", das=False, surrender=False, penetration=0.5),
}
