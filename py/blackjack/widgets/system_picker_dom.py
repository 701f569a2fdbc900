"""A menu of counting systems, with the tags of the chosen one and a field for your own."""

from pyscript import when

from blackjack.app.services.chosen_system import OWN_TAGS, ChooseSystem, GiveTags, SystemChoice
from blackjack.counting.count import signed_count
from blackjack.counting.systems import SYSTEMS, System
from blackjack.rules.cards import value_label
from blackjack.web.dom import Event, by_id, send, set_attribute, write
from blackjack.web.markup import Markup, join, tag

_OPTIONS = join(tag("option", system.title, value=name) for name, system in SYSTEMS.items())
_HTML = """
<label>Counting system <select id="{name}-menu">
  {options}<option value="{own}">Your own tags</option>
</select></label>
<form id="{name}-own">
  <label class="stacked">Ten tags, from aces to tens
    <input id="{name}-field" autocomplete="off" spellcheck="false"
      aria-describedby="{name}-problem"></label>
  <button>Use them</button>
</form>
<p id="{name}-problem" class="error" role="alert"></p>
<table id="{name}-tags"></table>"""


class SystemPicker:
    """Fills the empty element `name`."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._drawn: SystemChoice | None = None
        by_id(name).classList.add("system-picker", "stack")
        write(name, Markup(_HTML.format(name=name, options=_OPTIONS, own=OWN_TAGS)))

        @when("change", f"#{name}-menu")
        def choose_system(event: Event) -> None:
            send(ChooseSystem(event.target.value))

        @when("change", f"#{name}-field")
        @when("submit", f"#{name}-own")
        def give_tags(event: Event) -> None:
            event.preventDefault()
            send(GiveTags(by_id(f"{name}-field").value))

    def draw(self, choice: SystemChoice) -> None:
        if choice == self._drawn:
            return  # a card that is dealt must not wipe out what is being typed
        self._drawn, name = choice, self._name
        system, refused = choice
        is_own = system.name not in SYSTEMS
        by_id(f"{name}-menu").value = OWN_TAGS if is_own else system.name
        by_id(f"{name}-own").hidden = not is_own
        field = by_id(f"{name}-field")
        field.value = refused.text if refused else " ".join(map(str, system.tags))
        set_attribute(field, "aria-invalid", "true" if refused else None)
        write(f"{name}-problem", f"Those tags are not used: {refused.cause}." if refused else "")
        write(f"{name}-tags", _tags(system))


def _tags(system: System) -> Markup:
    cards = (tag("th", value_label(value), scope="col") for value in range(1, 11))
    return join(
        [
            tag("caption", "Each card adds its tag to the running count:"),
            tag("tr", *cards),
            tag("tr", *(tag("td", signed_count(each)) for each in system.tags)),
        ]
    )
