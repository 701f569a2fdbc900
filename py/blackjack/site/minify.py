"""Takes the comments and the indentation out of what the build ships.

Only changes that cannot alter the meaning are made, and compression does the rest. A full
minifier would gain little more, and rcssmin breaks rules of ours such as `a :is(b)` in a
container query.
"""

import re

_STRING = r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""


def css(text: str) -> str:
    text = re.sub(rf"{_STRING}|/\*.*?\*/", lambda found: found[1] or "", text, flags=re.DOTALL)
    # Splitting keeps each string as a part of its own, at the odd places.
    parts = re.split(_STRING, text)
    return "".join(part if i % 2 else _tighten(part) for i, part in enumerate(parts)).strip()


def _tighten(rules: str) -> str:
    rules = re.sub(r"\s+", " ", rules)
    rules = re.sub(r" ?([{},]) ?|(;) ", r"\1\2", rules)
    return re.sub(r": (?!;)", ":", rules)  # a variable that is set to nothing keeps its space


def script(text: str) -> str:
    """Lines stay lines, so this is safe for any script with no string that spans them."""
    # A comment at the end of a line goes only if no quote follows, so it cannot be in a string.
    lines = (re.sub(r"""^//.*| // [^"'`]*$""", "", line.strip()) for line in text.splitlines())
    return "".join(f"{line}\n" for line in lines if line)


def html(text: str) -> str:
    """For a page whose <pre> and <textarea> elements are empty."""
    return re.sub(r"\n\s+", "\n", re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL))
