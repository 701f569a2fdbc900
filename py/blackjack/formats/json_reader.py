"""Reading JSON: saves, policies and charts. Any may have been edited, so every field is checked."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from blackjack.rules.house import RULE_NAMES, Rules
from blackjack.rules.reading import BadInput, check_file_size, quote

MAX_NESTING = 20
HUGE = 10**15  # the limit of a number that has no limit of its own

T = TypeVar("T")


def read_json(data: bytes | str) -> object:
    """Parse JSON as editors save it: UTF-8 or UTF-16, with or without a byte order mark."""
    check_file_size(len(data))
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise BadInput("it is not UTF-8 or UTF-16 text") from None
    if not text.strip():
        raise BadInput("it is empty")
    _check_nesting(text)
    try:
        return json.loads(text, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        # Some of the parser's messages end in "at", and expect the place to follow.
        fault = error.msg.removesuffix(" at").removesuffix(" starting")
        raise BadInput(f"it is not valid JSON (line {error.lineno}: {fault})") from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("it holds a number that is too long") from None


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Add this place to the message of any `BadInput` that the `with` block raises."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"in {place}, {error}") from None


class JsonObject:
    """Each method gives one field, or raises `BadInput`. A null counts as missing."""

    def __init__(self, value: object, what: str = "it") -> None:
        if not isinstance(value, dict):
            raise BadInput(f"{what} must be a JSON object, not {_shown(value)}")
        self.raw: dict[str, object] = value

    def version(self, newest: int) -> int:
        version = self.whole("format", 1)
        if version > newest:
            raise BadInput(f"it is from a newer version of the game (format {version})")
        return version

    def has(self, name: str) -> bool:
        return self.raw.get(name) is not None

    def child(self, name: str) -> "JsonObject":
        return JsonObject(self._get(name, dict, "a JSON object"))

    def children(self, name: str) -> list["JsonObject"]:
        items = enumerate(self.items(name), 1)
        return [JsonObject(item, f'entry {place} of "{name}"') for place, item in items]

    def items(self, name: str) -> list[object]:
        return self._get(name, list, "a list")

    def text(self, name: str) -> str:
        return self._get(name, str, "text")

    def flag(self, name: str) -> bool:
        if self.raw.get(name) not in (
            False,
            True,
        ):  # 0 and 1 pass too, as other programs write them
            raise self.wrong(name, "true or false")
        return bool(self.raw[name])

    def whole(self, name: str, low: int = 0, high: int = HUGE) -> int:
        value = self.raw.get(name)
        if isinstance(value, float) and value.is_integer():  # data frames write 16 as 16.0
            value = int(value)
        if type(value) is int and low <= value <= high:
            return value
        if high < HUGE:
            raise self.wrong(name, f"a whole number from {low} to {high}")
        raise self.wrong(name, f"a whole number from {low} up" if low >= 0 else "a whole number")

    def signed(self, name: str) -> int:
        return self.whole(name, -HUGE)

    def number(self, name: str, limit: int = HUGE) -> float:
        if not _is_number(value := self.raw.get(name), limit):
            expected = f"a number from {-limit} to {limit}" if limit < HUGE else "a number"
            raise self.wrong(name, expected)
        return float(value)  # type: ignore[arg-type]

    def numbers(self, name: str, count: int, limit: int = HUGE) -> list[float]:
        values = self.items(name)
        if len(values) != count or not all(_is_number(value, limit) for value in values):
            raise BadInput(f"{quote(name)} must hold {count} numbers, none beyond ±{limit:,}")
        return list(map(float, values))  # type: ignore[arg-type]

    def choice(self, name: str, choices: Collection[T]) -> T:
        """The one of `choices`, which may be an enum's members, that the field equals."""
        for choice in choices:
            if choice == self.raw.get(name):
                return choice
        raise self.wrong(name, " or ".join(map(_shown, choices)))

    def choices(self, name: str, choices: Collection[T]) -> list[T]:
        return [JsonObject({name: item}).choice(name, choices) for item in self.items(name)]

    def chips(self, name: str) -> Fraction:
        """Chips are saved as text, such as "-7.5", to stay exact."""
        text = self.text(name)
        whole, _, tenths = text.removeprefix("-").partition(".")
        digits = whole + (tenths or "0")
        if not (digits.isascii() and digits.isdigit() and 0 < len(whole) < 16 and len(tenths) < 2):
            raise self.wrong(name, "an amount of chips")
        return Fraction(-int(digits) if text[0] == "-" else int(digits), 10)

    def rules(self, name: str) -> Rules:
        """A rule that is not named has its default, so a new rule leaves old files readable."""
        rules = self.child(name)
        return _parse_rules(tuple((n, rules.text(n)) for n in RULE_NAMES if n in rules.raw))

    def wrong(self, name: str, expected: str) -> BadInput:
        if name not in self.raw:
            return BadInput(f"{quote(name)} is missing")
        return BadInput(f"{quote(name)} must be {expected}, not {_shown(self.raw[name])}")

    def _get(self, name: str, kind: type[T], described: str) -> T:
        value = self.raw.get(name)
        if type(value) is kind:
            return value
        raise self.wrong(name, described)


@lru_cache(maxsize=16)  # a history names the same rules a thousand times
def _parse_rules(params: tuple[tuple[str, str], ...]) -> Rules:
    return Rules.parse(dict(params))


def _is_number(value: object, limit: int) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= limit


def _shown(value: object) -> str:
    """A value as the file spells it, so that "16" and 16 can be told apart."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, default=str)
    return f"{text[:40]}…" if len(text) > 40 else text


def _refuse_constant(name: str) -> None:
    raise BadInput(f"it holds {name}, which JSON does not allow")


def _check_nesting(text: str) -> None:
    """Refuse deep nesting before parsing, as a stack overflow stops Python in the browser."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2]).encode("ascii", "ignore")
    others = bytes(set(range(128)) - set(b"[]{}"))
    brackets = outside_strings.translate(bytes.maketrans(b"{}", b"[]"), others)
    depth = 0
    for opened in brackets.split(b"]"):
        depth += len(opened)
        if depth > MAX_NESTING:
            raise BadInput(f"it is nested more than {MAX_NESTING} levels deep")
        depth -= 1
        if depth < 0:
            return  # the parser stops here too
