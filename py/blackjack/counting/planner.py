"""What a way of betting wins or loses: by the round, by the hour and over a trip."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import accumulate
from math import sqrt
from typing import Any

from blackjack.counting.average_shoe import PRICED_COUNTS, interpolate
from blackjack.counting.bets import Bets
from blackjack.counting.compute import figures_for
from blackjack.counting.counting_odds import CountingOdds
from blackjack.counting.plan_inputs import HOURS, ROUNDS_PER_HOUR, PlanInputs
from blackjack.counting.shares import COUNTS, shares
from blackjack.counting.trip import Trip, risk_of_ruin, trip
from blackjack.rules import BadInput, Rules

KELLY_FRACTION = 0.5
LAST_RAISE = 6  # a suggestion bets the same from this count up, as higher ones are rare


@dataclass(frozen=True, slots=True)
class AtCount:
    """The rounds that start at one true count."""

    count: int
    share: float
    edge_percent: float  # the player's
    variance: float  # in first bets


@dataclass(frozen=True)
class Plan:
    """Amounts are in chips. A round that is sat out still takes its time."""

    inputs: PlanInputs
    counts: tuple[AtCount, ...]

    @classmethod
    def of(cls, inputs: PlanInputs, figures: CountingOdds, penetration: float) -> "Plan":
        return cls(inputs, by_count(figures, penetration, inputs.deviations))

    @cached_property
    def win_per_100(self) -> float:
        return sum(at.share * self.inputs.bets.at(at.count) * at.edge_percent for at in self.counts)

    @cached_property
    def sd_per_100(self) -> float:
        bets = self.inputs.bets
        square = sum(
            at.share * bets.at(at.count) ** 2 * (at.variance + (at.edge_percent / 100) ** 2)
            for at in self.counts
        )
        return sqrt(100 * (square - (self.win_per_100 / 100) ** 2))

    @property
    def win_per_hour(self) -> float:
        return self.win_per_100 * self.inputs.rounds_per_hour / 100

    @property
    def sd_per_hour(self) -> float:
        return self.sd_per_100 * sqrt(self.inputs.rounds_per_hour / 100)

    @property
    def risk_of_ruin(self) -> float:
        return risk_of_ruin(self.win_per_100, self.sd_per_100, self.inputs.bankroll)

    @property
    def hours_to_outweigh_sd(self) -> float | None:
        """When the expected win reaches one standard deviation. With no edge, it never does."""
        return (self.sd_per_hour / self.win_per_hour) ** 2 if self.win_per_hour > 0 else None

    @property
    def trip(self) -> Trip:
        return self.after(self.inputs.hours)

    def after(self, hours: float) -> Trip:
        return trip(self.win_per_hour * hours, self.sd_per_hour * sqrt(hours), self.inputs.bankroll)

    def to_json(self) -> dict[str, Any]:
        return {
            "counts": list(map(asdict, self.counts)),
            "win_per_100": self.win_per_100,
            "sd_per_100": self.sd_per_100,
            "win_per_hour": self.win_per_hour,
            "sd_per_hour": self.sd_per_hour,
            "hours_to_outweigh_sd": self.hours_to_outweigh_sd,
            "bankroll": self.inputs.bankroll,
            "risk_of_ruin": self.risk_of_ruin,
            "trip": asdict(self.trip),
        }


def plan(
    rules: Rules,
    bets: Bets | str | int,
    *,
    deviations: bool = False,
    bankroll: int | None = None,
    hours: float = HOURS,
    rounds_per_hour: int = ROUNDS_PER_HOUR,
) -> Plan:
    """For one player who counts exactly and makes no errors. A single number is a flat bet.

    With `deviations` the player follows the 18 best indices. The bankroll is by default 100 of
    the largest bet. Rules other than a preset's take some seconds.
    """
    given = {"bets": bets, "bankroll": bankroll, "hours": hours, "rounds-per-hour": rounds_per_hour}
    return Plan.of(PlanInputs.parse(given, deviations), figures_for(rules), rules.penetration)


def by_count(figures: CountingOdds, penetration: float, deviations: bool) -> tuple[AtCount, ...]:
    """Each true count that comes up before the shuffle."""
    found = []
    for count, at in shares(figures.rules.decks, penetration).items():
        lower, gain, higher = (
            interpolate(PRICED_COUNTS, figures.gains, at.mean + step) for step in (-1, 0, 1)
        )
        # At any depth, the mean gain over all counts is the gain off the top. The curve bends
        # down, so where the counts spread wider, each must be worth a little more.
        gain += (lower - 2 * gain + higher) / 2 * (at.scatter - at.depth)
        variance = interpolate(PRICED_COUNTS, figures.variances, at.mean)
        if deviations:
            gain += figures.added_gains[COUNTS.index(count)]
            variance += figures.added_variances[COUNTS.index(count)]
        found.append(AtCount(count, at.share, 100 * gain, variance))
    return tuple(found)


def suggest_bets(
    counts: Sequence[AtCount], bankroll: int, minimum: int, maximum: int, *, sit_out: bool = False
) -> Bets:
    """Half of Kelly's bet at each count, in whole table minimums, within the table's limits.

    With no edge it is the minimum or, with `sit_out`, nothing.
    """
    if not 0 < minimum <= maximum:
        raise BadInput(f"the table's minimum must be from 1 to its maximum of {maximum:,}")
    if minimum > bankroll:
        raise BadInput(f"a minimum of {minimum:,} is more than the bankroll of {bankroll:,}")

    def bet(at: AtCount) -> int:
        if at.edge_percent <= 0:
            return 0 if sit_out else minimum
        kelly = bankroll * at.edge_percent / 100 / at.variance
        return min(max(round(KELLY_FRACTION * kelly / minimum), 1) * minimum, maximum)

    raised = [at for at in counts if at.count <= LAST_RAISE]
    # Sitting out every round is no plan.
    sit_out = sit_out and any(at.edge_percent > 0 for at in raised)
    never_falling = accumulate(map(bet, raised), max)
    return Bets.of({at.count: amount for at, amount in zip(raised, never_falling, strict=True)})
