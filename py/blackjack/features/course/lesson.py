"""What a lesson is made of. The lessons themselves are in `lessons/`.

Any text may name a figure, as in "busts {six_busts} of the time". `tools/figures.py` has the
engine work those out.
"""

from typing import NamedTuple, TypeAlias

from blackjack.rules import Move


class Say(NamedTuple):
    """A few sentences, with some cards, a picture or a sign on the table."""

    text: str
    hand: str = ""
    dealer: str = ""
    picture: str = ""  # a name in `web/signals.py`
    sign: str = ""  # a few short lines, in large type


class Ask(NamedTuple):
    """A question with a choice of answers. The cards' totals stay hidden."""

    text: str
    choices: tuple[str, ...]
    answer: str
    why: str  # shown after any answer
    hand: str = ""
    dealer: str = ""
    picture: str = ""
    sign: str = ""


class PlayHand(NamedTuple):
    """A hand to play to its end by the chart."""

    text: str
    cards: str  # in the order dealt: yours, the up card, yours, the hole card, then all drawn
    after: str = ""
    topic: str = ""  # in a test, the lesson that teaches it


Step: TypeAlias = Say | Ask | PlayHand


class Lesson(NamedTuple):
    name: str  # in the address and in saves, so it never changes
    title: str
    summary: str
    steps: tuple[Step, ...]
    untaught: tuple[Move, ...] = ()  # their buttons are left off the table
    misses_allowed: int | None = None  # makes it a test
