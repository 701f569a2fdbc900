"""Entering a count, on keys of our own: a phone's number pad has no minus."""

import re
from typing import NamedTuple

from blackjack.rules.reading import quote

_COUNT = re.compile(r"([-+−–]?)\s*([0-9]{1,3})")


class TypeCount(NamedTuple):
    text: str


class PressKey(NamedTuple):
    key: str  # a digit, "sign" or "delete"


class GiveCount:
    """Answer with what has been entered."""


class Pad(NamedTuple):
    text: str = ""
    problem: str = ""

    @property
    def number(self) -> int | None:
        if not (found := _COUNT.fullmatch(self.text.strip())):
            return None
        return int(found[2]) * (1 if found[1] in ("", "+") else -1)

    def after(self, action: object) -> "Pad":
        match action:
            case TypeCount(text):
                return Pad(text)
            case PressKey("sign"):
                digits = self.text.lstrip("-+−– ")
                return Pad(digits if self.text.startswith(("-", "−", "–")) else f"−{digits}")
            case PressKey("delete"):
                return Pad(self.text[:-1])
            case PressKey(digit) if sum(map(str.isdigit, self.text)) < 3:
                return Pad(self.text + digit)
            case GiveCount() if self.number is None:
                typed = f", not {quote(self.text)}" if self.text.strip() else ""
                return Pad(self.text, f"Enter a whole number, such as 3 or −2{typed}.")
        return self
