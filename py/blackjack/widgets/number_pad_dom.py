"""A field for a count, with its keys."""

from pyscript import when

from blackjack.web.dom import Event, by_id, send, set_attribute, write
from blackjack.web.markup import Markup, tag
from blackjack.widgets.number_pad import GiveCount, Pad, PressKey, TypeCount


def html(name: str) -> Markup:
    def key(label: str, key: str, spoken: str | None = None) -> Markup:
        return tag("button", label, type="button", data_press=key, aria_label=spoken)

    field = tag(
        "input",
        id=f"{name}-field",
        inputmode="none",  # keeps a phone's own keyboard from covering the question
        autocomplete="off",
        aria_label="The count",
        aria_describedby=f"{name}-problem",
    )
    return tag(
        "form",
        tag("p", id=f"{name}-problem", role="alert"),
        *(key(digit, digit) for digit in "12345"),
        key("+/−", "sign", "Plus or minus"),
        *(key(digit, digit) for digit in "67890"),
        key("←", "delete", "Delete"),
        key(".", "point", "Decimal point"),
        field,
        tag("button", "Check", id=f"{name}-check", class_="primary"),
        id=name,
        class_="count-pad",
    )


def listen(name: str) -> None:
    @when("input", f"#{name}-field")
    def type_count(event: Event) -> None:
        send(TypeCount(event.target.value))

    @when("click", f"#{name} [data-press]")
    def press_key(event: Event) -> None:
        send(PressKey(event.currentTarget.dataset.press))

    @when("submit", f"#{name}")
    def give_count(event: Event) -> None:
        event.preventDefault()
        send(GiveCount())


def draw(name: str, pad: Pad) -> None:
    by_id(name).querySelector("[data-press=point]").hidden = not pad.takes_fractions
    field = by_id(f"{name}-field")
    if field.value != pad.text:  # setting it would move the caret
        field.value = pad.text
    set_attribute(field, "aria-invalid", "true" if pad.problem else None)
    write(f"{name}-problem", pad.problem)
