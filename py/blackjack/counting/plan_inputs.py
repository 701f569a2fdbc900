"""How someone means to play: the question that the planner answers."""

from collections.abc import Mapping
from dataclasses import dataclass

from blackjack.counting.bets import Bets
from blackjack.rules import BadInput
from blackjack.rules.reading import amount, number, quote

HOURS, ROUNDS_PER_HOUR, TOP_BETS_IN_A_BANKROLL = 4, 100, 100  # the defaults
MIN_HOURS, MAX_HOURS, MAX_ROUNDS_PER_HOUR, MAX_BANKROLL = 0.1, 100_000, 1000, 10**9


@dataclass(frozen=True, slots=True)
class PlanInputs:
    bets: Bets
    deviations: bool  # whether the player follows the 18 best indices
    bankroll: int
    hours: float
    rounds_per_hour: int

    def __post_init__(self) -> None:
        top = max(self.bets.amounts)
        if not top:
            raise BadInput("every bet is 0, so no round is played")
        if top > self.bankroll:
            raise BadInput(f"a bet of {top:,} is more than the bankroll of {self.bankroll:,}")

    @classmethod
    def parse(cls, given: Mapping[str, object], deviations: bool) -> "PlanInputs":
        """Read texts or numbers, named as the flags are. All but `bets` may be missing or None.

        >>> PlanInputs.parse({"bets": "10,2:40", "hours": 2.5}, deviations=False).bankroll
        4000
        """

        def text(name: str, default: object) -> str:
            value = default if given.get(name) is None else given[name]
            return f"{value:.2f}" if isinstance(value, float) else str(value)

        bets = Bets.parse(str(given["bets"]))
        return cls(
            bets,
            deviations,
            parse_bankroll(text("bankroll", TOP_BETS_IN_A_BANKROLL * max(1, *bets.amounts))),
            parse_hours(text("hours", HOURS)),
            parse_rounds_per_hour(text("rounds-per-hour", ROUNDS_PER_HOUR)),
        )


def parse_bankroll(text: str) -> int:
    return amount("the bankroll", text, 1, MAX_BANKROLL)


def parse_rounds_per_hour(text: str) -> int:
    return amount("rounds per hour", text, 1, MAX_ROUNDS_PER_HOUR)


def parse_hours(text: str) -> float:
    """To two decimals: with three, it could be read back as thousands."""
    hours = round(float(min(number("hours", text) or 0, MAX_HOURS + 1)), 2)  # 1e999 is no float
    if MIN_HOURS <= hours <= MAX_HOURS:
        return hours
    raise BadInput(f"hours must be a number from {MIN_HOURS} to {MAX_HOURS:,}, not {quote(text)}")
