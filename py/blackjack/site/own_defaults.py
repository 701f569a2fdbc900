"""Checks a site's defaults.py, so that a slip there stops the build with a message."""

from dataclasses import fields
from typing import Any

from blackjack.app.pages import ALL_PAGES, PLAY
from blackjack.rules import TABLES, BadInput, Rules
from blackjack.rules.chips import ANY_BET

_FILE = "py/blackjack/defaults.py"
_BETS_IN_THE_CHIPS = 10  # the lessons and the drills need enough for splits and doubles


def checked_defaults(text: bytes) -> dict[str, Any]:
    """The file's values. It is run anew, since `serve` may have imported it before an edit."""
    values: dict[str, Any] = {}
    try:
        exec(compile(text, _FILE, "exec"), values)
    except SyntaxError as error:
        raise BadInput(f"{_FILE}, line {error.lineno}: {error.msg}") from None
    except Exception as error:
        raise BadInput(f"{_FILE}: {error}") from None
    try:
        _check_choices("FIRST_TABLE", [values["FIRST_TABLE"]], list(TABLES))
        _check_chips(values)
        _check_rules(values["HOUSE_RULES"])
        _check_pages(values["REMOVED_PAGES"])
    except KeyError as error:
        raise BadInput(f"{_FILE} must set {error.args[0]}") from None
    except BadInput as error:
        raise BadInput(f"{_FILE}: {error}") from None
    return values


def _check_choices(setting: str, given: list[object], choices: list[str]) -> None:
    for value in given:
        if value not in choices:
            raise BadInput(f"{setting} cannot have {value!r}. Choose from: {', '.join(choices)}")


def _check_chips(values: dict[str, Any]) -> None:
    for name in ("STARTING_CHIPS", "MIN_BET", "MAX_BET"):
        if type(values[name]) is not int or values[name] not in ANY_BET:
            raise BadInput(f"{name} must be a whole number from 1 to {ANY_BET[-1]:,}, such as 1000")
    if values["MAX_BET"] < values["MIN_BET"]:
        raise BadInput("MAX_BET must be at least MIN_BET")
    if values["STARTING_CHIPS"] < _BETS_IN_THE_CHIPS * values["MIN_BET"]:
        raise BadInput(f"STARTING_CHIPS must be at least {_BETS_IN_THE_CHIPS} times MIN_BET")


def _check_rules(rules: object) -> None:
    if not isinstance(rules, dict):
        raise BadInput('HOUSE_RULES must be a dictionary, such as {"decks": 2}')
    _check_choices("HOUSE_RULES", list(rules), [field.name for field in fields(Rules)])
    Rules(**rules)


def _check_pages(pages: object) -> None:
    if not isinstance(pages, list):
        raise BadInput('REMOVED_PAGES must be a list, such as ["lab"]')
    _check_choices("REMOVED_PAGES", pages, [page.name for page in ALL_PAGES if page is not PLAY])
