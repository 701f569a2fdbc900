"""Options that several commands share."""

import argparse
from typing import TypeAlias

from blackjack.rules import Rules
from blackjack.rules.house import CHOICES, RULE_NAMES, SWITCHES

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

_HELP = {
    "decks": "decks in the shoe, 1 to 8",
    "soft17": "the dealer's move on soft 17",
    "payout": "what a natural pays",
    "double": "which two cards may double",
    "das": "double after a split",
    "max-hands": "hands that splitting may make, 1 to 4",
    "resplit-aces": "split aces again",
    "surrender": "late surrender",
    "hole-card": "off is the European game, which has no surrender",
    "penetration": "share of the shoe dealt before a shuffle, 0 to 0.85",
}


def add_rules(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("Casino's rules")
    defaults = Rules().params()
    for name in RULE_NAMES:
        if name in SWITCHES:
            text = f"{_HELP[name]} (default: {'on' if defaults[name] == '1' else 'off'})"
            group.add_argument(
                f"--{name}", dest=name, action=argparse.BooleanOptionalAction, help=text
            )
        else:
            text = f"{_HELP[name]} (default: {defaults[name]})"
            values = "|".join(CHOICES.get(name, "N"))
            group.add_argument(f"--{name}", dest=name, metavar=values, help=text)


def given_rules(options: argparse.Namespace) -> dict[str, str]:
    """The rules named on the command line, as `Rules.parse` reads them."""
    given = {name: getattr(options, name) for name in RULE_NAMES}
    return {n: str(int(v)) if n in SWITCHES else v for n, v in given.items() if v is not None}
