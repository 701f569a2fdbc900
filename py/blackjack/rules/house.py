"""The house rules that a Casino player can choose, and the moves that they allow.

Each rule is declared once, as a field of `Rules`. Links, flags, saves and the form follow from it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from blackjack.rules.cards import ACE, TEN
from blackjack.rules.hand import count
from blackjack.rules.reading import BadInput, one_of, quote, share, switch, whole_number
from blackjack.rules.terms import Move

MAX_PENETRATION = 0.85
_EARLY_SURRENDER = {
    "none": "",
    "not-ace": "early surrender except against an ace",
    "any": "early surrender",
}


def _late_surrender_in_words(rules: "Rules") -> str:
    if rules.surrender:
        return "late surrender"
    return "no surrender" if rules.early_surrender == "none" else ""


class HouseRule(NamedTuple):
    default: bool | int | float | str
    label: str
    help: str
    says: "Callable[[Rules], str]"  # the rule in a list of them; empty where it changes nothing
    choices: Mapping[str, str]  # each value's label; none for a switch or a share
    aliases: Mapping[str, str]  # what people type for a value, besides its label

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def read(self, name: str, text: str) -> Any:
        """The value that this text stands for. A refusal calls the rule by `name`."""
        if self.is_switch:
            return switch(name, text)
        if isinstance(self.default, int):
            return whole_number(name, text, 1, len(self.choices))
        if self.choices:
            labels = {label: value for value, label in self.choices.items()}
            return one_of(name, text, self.choices, {**labels, **self.aliases})
        return share(name, text, MAX_PENETRATION)


def _rule(
    default: Any,
    label: str,
    help: str,
    says: "Callable[[Rules], str]" = lambda _: "",
    choices: Mapping[str, str] = {},
    **aliases: str,
) -> Any:
    rule = HouseRule(default, label, help, says, choices, aliases)
    return field(default=default, metadata={"rule": rule})


def _one_to(most: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(1, most + 1)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are those of the Las Vegas Strip."""

    decks: int = _rule(
        6,
        "Decks",
        "decks in the shoe, 1 to 8",
        lambda r: f"{r.decks} decks" if r.decks > 1 else "1 deck",
        _one_to(8),
    )
    soft17: str = _rule(
        "hit",
        "Dealer on soft 17",
        "the dealer's move on soft 17",
        lambda r: f"dealer {'hits' if r.soft17 == 'hit' else 'stands on'} soft 17",
        {"hit": "Hits", "stand": "Stands"},
        H17="hit",
        S17="stand",
    )
    payout: str = _rule(
        "3:2",
        "Blackjack pays",
        "what a natural pays",
        lambda r: f"Blackjack pays {r.payout}",
        {"3:2": "3 to 2", "6:5": "6 to 5", "1:1": "1 to 1"},
    )
    double: str = _rule(
        "any",
        "Double on",
        "which two cards may double; a range means hard totals",
        lambda r: f"double on {'any two cards' if r.double == 'any' else r.double}",
        {"any": "Any two cards", "9-11": "Hard 9 to 11", "10-11": "Hard 10 or 11"},
    )
    das: bool = _rule(
        True,
        "Double after a split",
        "double after a split",
        lambda r: f"{'' if r.das else 'no '}double after a split" if r.max_hands > 1 else "",
    )
    max_hands: int = _rule(
        4,
        "Hands after splitting",
        "hands that splitting may make, 1 to 4",
        lambda r: f"split to {r.max_hands} hands" if r.max_hands > 1 else "no splitting",
        _one_to(4),
    )
    resplit_aces: bool = _rule(
        False,
        "Resplit aces",
        "split aces again",
        lambda r: "resplit aces" if r.resplit_aces and r.max_hands > 2 else "",
    )
    hit_split_aces: bool = _rule(
        False,
        "Hit split aces",
        "a split ace may hit, though still not double",
        lambda r: "hit split aces" if r.hit_split_aces and r.max_hands > 1 else "",
    )
    surrender: bool = _rule(
        True,
        "Late surrender (needs a hole card)",
        "late surrender: as the first move, after the peek, not after a split",
        _late_surrender_in_words,
    )
    early_surrender: str = _rule(
        "none",
        "Early surrender",
        "surrender before the dealer checks for, or draws to, a natural",
        lambda r: _EARLY_SURRENDER[r.early_surrender],
        {"none": "No", "not-ace": "Against 2 to 10", "any": "Against all"},
    )
    hole_card: bool = _rule(
        True,
        "Dealer has a hole card",
        "off is the European game: the dealer's second card comes after the player's turn",
        lambda r: "" if r.hole_card else "no hole card",
    )
    original_bets_only: bool = _rule(
        False,
        "Lose original bets only (with no hole card)",
        "with no hole card, a dealer's natural takes only the first bet",
        lambda r: "original bets only" if r.returns_extra_bets else "",
    )
    penetration: float = _rule(
        0.75,
        "Share dealt before a shuffle",
        f"share of the shoe dealt before a shuffle, 0 (every round) to {MAX_PENETRATION}",
    )

    def __post_init__(self) -> None:
        for name, text in self.params().items():
            value = getattr(self, name.replace("-", "_"))
            if HOUSE_RULES[name].read(name, text) != value:
                raise BadInput(f"{name} cannot be {quote(repr(value))}")
        if self.surrender and not self.hole_card:
            raise BadInput("late surrender needs a hole card: without one, use early-surrender")

    @classmethod
    def parse(cls, params: Mapping[str, str]) -> "Rules":
        """Read rules named as in a link. The others are the `preset`'s, or keep their defaults.

        >>> Rules.parse({"decks": "2", "hole-card": "0"}).surrender
        False
        """
        given = {
            name.replace("-", "_"): rule.read(name, params[name])
            for name, rule in HOUSE_RULES.items()
            if name in params
        }
        if given.get("hole_card") is False:
            given.setdefault("surrender", False)
        if "preset" in params:
            return replace(PRESETS[one_of("preset", params["preset"], PRESETS)], **given)
        return cls(**given)

    def params(self) -> dict[str, str]:
        """Every rule, as `parse` reads it."""
        values = {name: getattr(self, name.replace("-", "_")) for name in RULE_NAMES}
        return {name: str(int(v) if isinstance(v, bool) else v) for name, v in values.items()}

    def in_words(self) -> str:
        """The rules that bear on the odds."""
        return ", ".join(filter(None, (rule.says(self) for rule in HOUSE_RULES.values())))

    def moves(self, hand: Sequence[int], hands: int = 1, up: int | None = None) -> list[Move]:
        """What these card values may do, as one of so many hands, given chips enough.

        Only early surrender depends on the `up` card. Where it `asks_surrender_first`, it is over.
        """
        split_ace = hands > 1 and hand[0] == ACE
        moves = [Move.STAND] if split_ace and not self.hit_split_aces else [Move.HIT, Move.STAND]
        if len(hand) != 2:
            return moves
        if self.may_double(*count(hand)) and (hands == 1 or self.das) and not split_ace:
            moves.append(Move.DOUBLE)
        if hand[0] == hand[1] and hands < self.max_hands and (self.resplit_aces or not split_ace):
            moves.append(Move.SPLIT)
        early = up and self.may_surrender_early(up) and not self.asks_surrender_first(up)
        if (self.surrender or early) and hands == 1:
            moves.append(Move.SURRENDER)
        return moves

    def may_surrender_early(self, up: int) -> bool:
        return self.early_surrender == "any" or (self.early_surrender == "not-ace" and up != ACE)

    def asks_surrender_first(self, up: int) -> bool:
        """Whether early surrender is a question of its own, as insurance or a peek comes next."""
        return self.may_surrender_early(up) and (up == ACE or (up == TEN and self.hole_card))

    @property
    def returns_extra_bets(self) -> bool:
        """Whether doubled and split bets come back when the dealer draws to a natural."""
        return self.original_bets_only and not self.hole_card

    def may_double(self, total: int, soft: bool) -> bool:
        """Whether two cards with this total may double."""
        if self.double == "any":
            return True
        return not soft and (9 if self.double == "9-11" else 10) <= total <= 11

    def dealer_hits(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.soft17 == "hit")


HOUSE_RULES: dict[str, HouseRule] = {
    rule.name.replace("_", "-"): rule.metadata["rule"] for rule in fields(Rules)
}
RULE_NAMES = tuple(HOUSE_RULES)
RULE_PARAMS = ("preset", *RULE_NAMES)  # all that `Rules.parse` reads

PRESETS = {
    "Las Vegas Strip": Rules(),
    "Strip 6:5": Rules(payout="6:5", surrender=False),
    "Downtown": Rules(decks=2, surrender=False),
    "Atlantic City": Rules(decks=8, soft17="stand"),
    "European": Rules(hole_card=False, surrender=False, soft17="stand", double="9-11", max_hands=2),
    "Single deck 6:5": Rules(decks=1, payout="6:5", das=False, surrender=False, penetration=0.5),
}
