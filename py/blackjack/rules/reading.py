"""Reading what people type or load, with errors fit to show them."""

import codecs
import json
from collections.abc import Collection

MAX_FILE_BYTES = 5_000_000
MAX_NESTING = 20


class BadInput(ValueError):
    """Input that cannot be used. The message is one line and names the cause."""


def quote(value: object) -> str:
    """Show a value inside a message, on one short line."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


def whole_number(name: str, text: str, low: int, high: int) -> int:
    digits = text.strip()
    # int() alone would also take "1_0", "+5" and digits of other scripts.
    if digits.isascii() and digits.isdigit() and len(digits) < 100 and low <= int(digits) <= high:
        return int(digits)
    raise BadInput(f"{name} must be a whole number from {low:,} to {high:,}, not {quote(text)}")


def ungrouped(text: str) -> str:
    """A number without its thousands' separators. Any other comma stays, to be refused.

    >>> ungrouped("250,000"), ungrouped("1_000"), ungrouped("1234,567"), ungrouped(",100")
    ('250000', '1000', '1234,567', ',100')
    """
    first, *groups = text.strip().replace("_", ",").split(",")
    grouped = 1 <= len(first) <= 3 and all(len(group) == 3 for group in groups)
    return first + "".join(groups) if grouped else text


def parse_seed(text: str) -> int:
    try:
        return whole_number("seed", text, 0, 10**60 - 1)
    except BadInput:
        raise BadInput(
            f"seed must be a whole number of up to 60 digits, not {quote(text)}"
        ) from None


def one_of(name: str, text: str, choices: Collection[str]) -> str:
    choice = text.strip().lower()
    if choice in choices:
        return choice
    *others, last = choices
    raise BadInput(f"{name} must be {', '.join(others)} or {last}, not {quote(text)}")


def switch(name: str, text: str) -> bool:
    return one_of(name, text, ("1", "0")) == "1"


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise BadInput(f"it is over the limit of {MAX_FILE_BYTES // 1_000_000} MB")


def read_json(data: bytes | str) -> object:
    """Parse JSON as editors save it: UTF-8 or UTF-16, with or without a byte order mark."""
    check_file_size(len(data))
    text = data if isinstance(data, str) else _decode(data)
    if not text.strip():
        raise BadInput("it is empty")
    _check_nesting(text)
    try:
        return json.loads(text, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise BadInput(f"it is not valid JSON (line {error.lineno}: {error.msg})") from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("it holds a number that is too long") from None


def _decode(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput("it is not UTF-8 or UTF-16 text") from None


def _refuse_constant(name: str) -> None:
    raise BadInput(f"it holds {name}, which JSON does not allow")


def _check_nesting(text: str) -> None:
    """Refuse deep nesting before parsing: it would overflow the browser's stack, for good."""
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
