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
    set_aside: Mapping[str, str] = {}  # what each disabled field held when it was last usable


class FormView(NamedTuple):
    preset: str
    values: Mapping[str, str]
    unavailable: tuple[str, ...]


def read_form(message: object, form: str, rules: Rules, notices: Notices) -> Rules | None:
    """The rules after a change in this form. None for any other message, or a refused change."""
    if not (isinstance(message, SetRule) and message.form == form):
        return None
    notices.clear("rules")
    if message.name == "preset":
        return PRESETS[message.text]
    rule, before = HOUSE_RULES[message.name], rules.params()
    params = before | {message.name: message.text}
    # A rule whose field was disabled gets back its last value, or else its default. If it still
    # does not apply after this change, it is switched off again below.
    for name in {*_unavailable(before)} - {message.name}:
        params[name] = message.set_aside.get(name, Rules().params()[name])
    try:
        rule.read(f"“{rule.label}”", message.text)
        return Rules.parse(params | dict.fromkeys(_unavailable(params), "0"))
    except BadInput as error:
        notices.show(f"The rules are unchanged: {error}.", "rules")
        return None


def form_view(rules: Rules) -> FormView:
    preset = next((name for name in PRESETS if PRESETS[name] == rules), CUSTOM)
    return FormView(preset, rules.params(), _unavailable(rules.params()))


def _unavailable(params: Mapping[str, str]) -> tuple[str, ...]:
    """The rules that do not apply: one needs a hole card, and the other needs there to be none."""
    return ("surrender",) if params["hole-card"] == "0" else ("original-bets-only",)
