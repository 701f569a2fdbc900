"""Building HTML. Strings are escaped unless they were built here."""

from collections.abc import Iterable, Mapping
from html import escape


class Markup(str):
    """Text that is safe to parse as HTML."""


def join(parts: Iterable[str]) -> Markup:
    return Markup("".join([part if isinstance(part, Markup) else escape(part) for part in parts]))


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """An element. `data_card` becomes `data-card`, `class_` becomes `class`, None is left out."""
    written = "".join(
        [
            f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
            for key, value in attributes.items()
            if value is not None
        ]
    )
    return Markup(f"<{name}{written}>{join(children)}</{name}>")


def mark(right: bool | None) -> str | None:
    """The value of `data-verdict`."""
    return None if right is None else "right" if right else "wrong"


def figures(values: Mapping[str, str]) -> Markup:
    """A list of figures, each with its label."""
    pairs = (tag("div", tag("dt", name), tag("dd", value)) for name, value in values.items())
    return tag("dl", *pairs, class_="figures")
