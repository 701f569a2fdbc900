"""The planner's inputs: the bets, the bankroll, the length of the trip and the table's limits."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from blackjack.counting.bets import Bets, parse_planned_bet
from blackjack.rules import BadInput
from blackjack.rules.chips import MAX_BET
from blackjack.rules.reading import amount, number, one_of, quote

HOURS, ROUNDS_PER_HOUR, TOP_BETS_IN_A_BANKROLL = 4, 100, 100  # the defaults
MIN_HOURS, MAX_HOURS, MAX_ROUNDS_PER_HOUR, MAX_BANKROLL = 0.1, 100_000, 1000, 10**9
FLAT = "flat"
BETTING = (FLAT, "martingale", "paroli")  # the systems of `blackjack.simulation`


@dataclass(frozen=True, slots=True, kw_only=True)
class PlanInputs:
    bets: Bets
    bankroll: int
    hours: float
    rounds_per_hour: int
    deviations: bool = False  # whether the player follows the 18 best indices
    betting: str = FLAT  # any other system starts from a flat bet, and raises it
    min_bet: int | None = None  # the table's limits, if they are given
    max_bet: int | None = None

    def __post_init__(self) -> None:
        if not any(self.bets.amounts):
            raise BadInput("every bet is 0, so no round is played")
        if self.is_progression and self.counts_cards:
            raise BadInput(f"{self.betting} starts from one flat bet, and does not go by the count")
        lowest, highest = self.limits
        if lowest > highest:
            limits = f"minimum of {lowest:,} is more than its maximum of {highest:,}"
            raise BadInput(f"the table's {limits}")
        if (top := max(self.placed_bets.amounts)) > self.bankroll:
            raise BadInput(f"a bet of {top:,} is more than the bankroll of {self.bankroll:,}")

    @property
    def is_progression(self) -> bool:
        return self.betting != FLAT

    @property
    def counts_cards(self) -> bool:
        return bool(self.bets.steps) or self.deviations

    @property
    def rounds(self) -> int:
        return max(1, round(self.hours * self.rounds_per_hour))

    @property
    def limits(self) -> tuple[int, int]:
        """By default, the plan's own smallest and largest bets, or 500 for a progression."""
        own = [bet for bet in self.bets.amounts if bet]
        lowest = self.min_bet or min(*own, self.max_bet or max(own))
        return lowest, self.max_bet or max(*own, lowest, MAX_BET if self.is_progression else 0)

    @property
    def placed_bets(self) -> Bets:
        """The bets, brought within the table's limits. A 0 still sits the round out."""
        lowest, highest = self.limits

        def placed(bet: int) -> int:
            return min(max(bet, lowest), highest) if bet else 0

        steps = tuple((count, placed(bet)) for count, bet in self.bets.steps)
        return Bets(placed(self.bets.base), steps)

    def as_flat(self) -> "PlanInputs":
        """The same trip for someone who always makes this plan's smallest bet."""
        smallest = min(bet for bet in self.placed_bets.amounts if bet)
        return replace(self, bets=Bets(smallest), betting=FLAT, deviations=False)

    @classmethod
    def parse(cls, given: Mapping[str, object]) -> "PlanInputs":
        """Read texts or numbers, named as the fields are. All but `bets` may be missing or None.

        >>> PlanInputs.parse({"bets": "10,2:40", "hours": 2.5}).bankroll
        4000
        """

        def text(name: str, default: object = "") -> str:
            value = default if given.get(name) is None else given[name]
            return f"{value:.2f}" if isinstance(value, float) else str(value)

        bets, min_bet = Bets.parse(str(given["bets"])), parse_min_bet(text("min_bet"))
        bankroll = TOP_BETS_IN_A_BANKROLL * max(min_bet or 1, *bets.amounts)
        return cls(
            bets=bets,
            bankroll=parse_bankroll(text("bankroll", bankroll)),
            hours=parse_hours(text("hours", HOURS)),
            rounds_per_hour=parse_rounds_per_hour(text("rounds_per_hour", ROUNDS_PER_HOUR)),
            deviations=bool(given.get("deviations")),
            betting=parse_betting(text("betting", FLAT)),
            min_bet=min_bet,
            max_bet=parse_max_bet(text("max_bet")),
        )


def parse_betting(text: str) -> str:
    return one_of("betting", text, BETTING)


def parse_min_bet(text: str) -> int | None:
    return parse_planned_bet(text, "the table's minimum", lowest=1) if text.strip() else None


def parse_max_bet(text: str) -> int | None:
    return parse_planned_bet(text, "the table's maximum", lowest=1) if text.strip() else None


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
