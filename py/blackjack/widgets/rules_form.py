"""A form of house rules, for any panel that lets the player choose them."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.app.services.notices import Notices
from blackjack.rules import PRESETS, BadInput, Rules
from blackjack.rules.house import HOUSE_RULES

CUSTOM = "Custom"


class SetRule(NamedTuple):
    form: str  # the id of its element
    name: str  # a house rule's, or "preset"
    text: str


class FormView(NamedTuple):
    preset: str
    values: Mapping[str, str]
    unavailable: tuple[str, ...]


def read_form(message: object, form: str, rules: Rules, notices: Notices) -> Rules | None:
    """The rules that this form asks for, if the message is its own and they can be had."""
    if not (isinstance(message, SetRule) and message.form == form):
        return None
    _, name, text = message
    notices.clear("rules")
    if name == "preset":
        return PRESETS[text]
    params = rules.params() | {name: text}
    try:
        HOUSE_RULES[name].read(f"“{HOUSE_RULES[name].label}”", text)
        return Rules.parse(params | dict.fromkeys(_unavailable(params), "0"))
    except BadInput as error:
        notices.show(f"The rules are unchanged: {error}.", "rules")
        return None


def form_view(rules: Rules) -> FormView:
    preset = next((name for name in PRESETS if PRESETS[name] == rules), CUSTOM)
    return FormView(preset, rules.params(), _unavailable(rules.params()))


def _unavailable(params: Mapping[str, str]) -> tuple[str, ...]:
    return ("surrender",) if params["hole-card"] == "0" else ("original-bets-only",)
