"""What a lesson is made of. The lessons themselves are in `lessons/`.

Any text may name a figure, as in "busts {six_busts} of the time". `tools/figures.py` has the
engine work those out.
"""

from typing import NamedTuple, TypeAlias

from blackjack.rules import Move, Rules


class Say(NamedTuple):
    """A few sentences, with some cards, a picture or a sign on the table."""

    text: str
    hand: str = ""
    dealer: str = ""
    picture: str = ""  # a name in `hand_signals.py`
    sign: str = ""  # a few short lines, in large type
    printed: Rules | None = None  # the rules on the felt. By default it has none to distract


class Right(str):
    """Marks the right one among a question's choices."""


class Ask(NamedTuple):
    """A question with a choice of answers. The cards' totals stay hidden."""

    text: str
    choices: tuple[str, ...]
    why: str  # shown after any answer
    hand: str = ""
    dealer: str = ""
    picture: str = ""
    sign: str = ""
    printed: Rules | None = None

    @property
    def answer(self) -> int:
        """Which of the choices is right, from 0."""
        return [isinstance(choice, Right) for choice in self.choices].index(True)


class PlayHand(NamedTuple):
    """A hand to play to its end by the chart."""

    text: str
    cards: str  # in the order dealt: yours, the up card, yours, the hole card, then all drawn
    after: str = ""  # by default, the reason for the first move
    topic: str = ""  # in a test, the lesson that teaches it


Step: TypeAlias = Say | Ask | PlayHand


class TryIt(NamedTuple):
    """A link to the page where a lesson can be practised."""

    text: str
    page: str
    more_params: str = ""  # such as "kind=soft"


class Lesson(NamedTuple):
    name: str  # in the address and in saves, so it never changes
    title: str
    summary: str
    steps: tuple[Step, ...]
    untaught: tuple[Move, ...] = ()  # their buttons are left off the table
    quotes_rules: bool = True  # the rules of thumb, which speak of hard and soft hands
    misses_allowed: int | None = None  # makes it a test
    try_it: TryIt | None = None

    @property
    def is_test(self) -> bool:
        return self.misses_allowed is not None

    @property
    def hand_steps(self) -> list[int]:
        """The numbers of the steps that are hands to play."""
        return [number for number, step in enumerate(self.steps) if isinstance(step, PlayHand)]
