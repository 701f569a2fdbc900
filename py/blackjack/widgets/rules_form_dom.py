"""A form of house rules, made from their declarations."""

from pyscript import when

from blackjack.rules import PRESETS
from blackjack.rules.house import HOUSE_RULES, HouseRule
from blackjack.web.dom import Event, by_id, send, write
from blackjack.web.markup import Markup, tag
from blackjack.widgets.rules_form import CUSTOM, FormView, SetRule


class RulesForm:
    """Fills the empty `<form>` that has this id."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._drawn: FormView | None = None
        self._last_usable: dict[str, str] = {}
        presets = (*(tag("option", each) for each in PRESETS), tag("option", CUSTOM, disabled=""))
        fields = [
            _field(name, rule) for name, rule in sorted(HOUSE_RULES.items(), key=_switches_last)
        ]
        preset = tag("label", "Preset ", tag("select", *presets, name="preset"))
        write(name, tag("fieldset", preset, *fields, class_="rules-fields"))

        @when("change", f"#{name}")
        def change_rule(event: Event) -> None:
            field = event.target
            text = str(int(field.checked)) if field.type == "checkbox" else field.value
            send(SetRule(name, field.name, text, dict(self._last_usable)))
            if self._drawn:
                self._fill(self._drawn)  # the rules in force, even if the change was refused

        @when("submit", f"#{name}")
        def stay_on_page(event: Event) -> None:
            """Enter in a text field would otherwise submit the form, and reload the page."""
            event.preventDefault()

    def draw(self, view: FormView, locked: bool = False) -> None:
        by_id(self._name).firstElementChild.disabled = locked
        if view != self._drawn:
            self._fill(view)

    def _fill(self, view: FormView) -> None:
        self._drawn = view
        self._last_usable |= {n: v for n, v in view.values.items() if n not in view.unavailable}
        for name, value in {"preset": view.preset, **view.values}.items():
            field = by_id(self._name).elements.namedItem(name)
            field.disabled = name in view.unavailable
            if field.type == "checkbox":
                field.checked = value == "1"
            elif name == "penetration":
                field.value = f"{100 * float(value):.10g}%"
            else:
                field.value = value


def _switches_last(item: tuple[str, HouseRule]) -> bool:
    return item[1].is_switch


def _field(name: str, rule: HouseRule) -> Markup:
    if rule.is_switch:
        box = Markup(f'<input type="checkbox" name="{name}">')
        return tag("label", box, f" {rule.label}", class_="check")
    options = [tag("option", label, value=value) for value, label in rule.choices.items()]
    typed = Markup(f'<input name="{name}" inputmode="decimal">')
    return tag("label", f"{rule.label} ", tag("select", *options, name=name) if options else typed)
