"""A bet for each true count, and its notation in links and flags."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from blackjack.counting.count import signed_count
from blackjack.counting.shares import COUNTS
from blackjack.rules import BadInput
from blackjack.rules.chips import MIN_BET
from blackjack.rules.reading import amount, quote, whole_number

MAX_PLANNED_BET = 1_000_000

_BEFORE_A_STEP = re.compile(r",(?!0[0-9]{2}:)(?=[^,]*:)")  # other commas group thousands
_STEP = re.compile(r"([+-]?[0-9]{1,9})\s*:(.*)")
_EXAMPLE = "such as 10,2:40,4:120"


@dataclass(frozen=True, slots=True)
class Bets:
    """A bet of 0 sits the round out.

    >>> bets = Bets.parse("10, +2:40, +4:120")
    >>> bets.at(-1), bets.at(3), str(bets)
    (10, 40, '10,2:40,4:120')
    """

    base: int  # the bet below every step
    steps: tuple[tuple[int, int], ...] = ()  # a true count, and the bet from there up

    def __post_init__(self) -> None:
        for bet in self.amounts:
            whole_number("a bet", repr(bet), 0, MAX_PLANNED_BET)
        counts = [count for count, _ in self.steps]
        for count in counts:
            if count not in COUNTS[1:]:
                ends = f"from {signed_count(COUNTS[1])} to {signed_count(COUNTS[-1])}"
                raise BadInput(f"a bet's count must be {ends}, not {signed_count(count)}")
        for earlier, later in pairwise(counts):
            if later <= earlier:
                order = f"{signed_count(later)} comes after {signed_count(earlier)}"
                raise BadInput(f"the bets' counts must rise, but {order}")

    @classmethod
    def parse(cls, text: str) -> "Bets":
        """Read the bet below every named count, then COUNT:BET from that true count up."""
        base, *parts = _BEFORE_A_STEP.split(text.replace("−", "-").strip().removesuffix(","))
        if ":" in base:
            raise BadInput(f"bets must start with the bet below every named count, {_EXAMPLE}")
        steps = []
        for part in parts:
            if not (step := _STEP.fullmatch(part.strip())):
                raise BadInput(f"each later bet must be COUNT:BET, {_EXAMPLE}, not {quote(part)}")
            steps.append((int(step[1]), _one_bet(step[2])))
        return cls(_one_bet(base), tuple(steps))

    @classmethod
    def of(cls, by_count: Mapping[int, int]) -> "Bets":
        """The fewest steps that give these bets. The counts must rise."""
        changes = (now for before, now in pairwise(by_count.items()) if now[1] != before[1])
        return cls(next(iter(by_count.values())), tuple(changes))

    @property
    def amounts(self) -> tuple[int, ...]:
        return self.base, *(bet for _, bet in self.steps)

    def at(self, count: int) -> int:
        return next((bet for start, bet in reversed(self.steps) if count >= start), self.base)

    def __str__(self) -> str:
        return ",".join([str(self.base), *(f"{count}:{bet}" for count, bet in self.steps)])


def parse_planned_bet(text: str, name: str = "a bet", lowest: int = 0) -> int:
    return amount(name, text, lowest, MAX_PLANNED_BET)


def _one_bet(text: str) -> int:
    """A comma in it may also stand before a bet whose count was left out."""
    advice = f"each later bet must be COUNT:BET, {_EXAMPLE}"
    if stray := re.search(r",(?![0-9]{3}\b)(.*)", text):
        raise BadInput(f"{advice}, not {quote(stray[1])}")
    several = re.fullmatch(r"([0-9]{1,3})(,[1-9][0-9]{2})+", text.strip())
    if several and int(several[1]) >= MIN_BET:
        plain = several[0].replace(",", "")
        raise BadInput(f"{quote(text)} could be one bet or several: write {plain}, or {advice}")
    return parse_planned_bet(text)
