"""Options that several commands share."""

import argparse
from collections.abc import Sequence
from typing import TypeAlias

from blackjack.rules.house import HOUSE_RULES, PRESETS, RULE_PARAMS
from blackjack.rules.reading import SWITCH_WORDS, switch

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_rules(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("Casino's rules")
    text = f"start from one of {', '.join(PRESETS)}; other flags then change it"
    group.add_argument("--preset", metavar="NAME", help=text)
    for name, rule in HOUSE_RULES.items():
        if rule.is_switch:
            text = f"{rule.help} (default: {'on' if rule.default else 'off'})"
            group.add_argument(
                f"--{name}", dest=name, action=argparse.BooleanOptionalAction, help=text
            )
        else:
            values = "|".join(rule.choices) if isinstance(rule.default, str) else "N"
            text = f"{rule.help} (default: {rule.default})"
            group.add_argument(f"--{name}", dest=name, metavar=values, help=text)


def given_rules(options: argparse.Namespace) -> dict[str, str]:
    """The rules named on the command line, as `Rules.parse` reads them."""
    flags = {name: getattr(options, name) for name in RULE_PARAMS}
    return {n: v if isinstance(v, str) else str(int(v)) for n, v in flags.items() if v is not None}


def without_switch_values(arguments: Sequence[str]) -> list[str]:
    """A switch may be given a value, as in a link.

    >>> without_switch_values(["--das", "off", "--surrender=yes", "--decks", "1", "--das"])
    ['--no-das', '--surrender', '--decks', '1', '--das']
    """
    switches = [f"--{name}" for name, rule in HOUSE_RULES.items() if rule.is_switch]
    plain: list[str] = []
    for argument in arguments:
        flag, equals, value = argument.partition("=")
        if plain and plain[-1] in switches and argument.lower() in SWITCH_WORDS:
            flag, value = plain.pop(), argument
        elif not (equals and flag in switches):
            plain.append(argument)
            continue
        plain.append(flag if switch(flag, value) else f"--no-{flag[2:]}")
    return plain
