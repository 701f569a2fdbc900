"""Entering a count, on keys of our own: a phone's number pad has no minus."""

import re
from typing import NamedTuple

from blackjack.rules.reading import quote

_MINUS_SIGNS = ("-", "−", "–")
_MOST_DIGITS = 3  # before the point
_COUNT = re.compile(r"([-+−–]?)\s*(\d{1,3}(?:\.\d{0,2})?|\.\d{1,2})", re.ASCII)


class TypeCount(NamedTuple):
    text: str


class PressKey(NamedTuple):
    key: str  # a digit, "point", "sign" or "delete"


class GiveCount:
    """Answer with what has been entered."""


class Pad(NamedTuple):
    text: str = ""
    problem: str = ""
    takes_fractions: bool = False  # for a counting system such as Halves

    @property
    def number(self) -> float | None:
        found = _COUNT.fullmatch(self.text.strip().replace("½", ".5").replace(",", "."))
        if not found:
            return None
        number = -float(found[2]) if found[1] in _MINUS_SIGNS else float(found[2])
        if number.is_integer():
            return int(number)
        return number if self.takes_fractions else None

    def after(self, action: object) -> "Pad":
        match action:
            case TypeCount(text):
                return self._replace(text=text, problem="")
            case PressKey(key):
                return self._replace(text=self._text_after(key), problem="")
            case GiveCount() if self.number is None:
                return self._replace(problem=self._why_refused())
        return self

    def _text_after(self, key: str) -> str:
        text = self.text
        _, point, decimals = text.partition(".")
        match key:
            case "sign":
                digits = text.lstrip("-+−– ")
                return digits if text.startswith(_MINUS_SIGNS) else f"−{digits}"
            case "delete":
                return text[:-1]
            case "point":
                return text if point else f"{text}."
        is_full = len(decimals) >= 2 if point else sum(map(str.isdigit, text)) >= _MOST_DIGITS
        return text if is_full else text + key

    def _why_refused(self) -> str:
        wanted = "a whole number, such as 3 or −2"
        if self.takes_fractions:
            wanted = "a number, such as 3 or −2.5"
        typed = f", not {quote(self.text)}" if self.text.strip() else ""
        return f"Enter {wanted}{typed}."
