"""What a way of betting wins or loses: by the round, by the hour and over a trip."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import accumulate
from math import exp, sqrt
from typing import TYPE_CHECKING, Any

from blackjack.counting.average_shoe import PRICED_COUNTS, interpolate
from blackjack.counting.bets import Bets
from blackjack.counting.compute import counting_odds
from blackjack.counting.counting_odds import CountingOdds
from blackjack.counting.flat_odds import flat_edge_percent, flat_variance
from blackjack.counting.plan_inputs import FLAT, HOURS, ROUNDS_PER_HOUR, PlanInputs
from blackjack.counting.shares import COUNTS, shares
from blackjack.odds.chart import Chart, preset_chart
from blackjack.odds.steps import finish
from blackjack.odds.strategy import compute_chart
from blackjack.rules import BadInput, Rules

if TYPE_CHECKING:  # the simulator is imported when it is used, since the Casino table needs none
    from blackjack.simulation import Trips

KELLY_FRACTION = 0.5
LAST_RAISE = 6  # a suggestion bets the same from this count up, as higher ones are rare


@dataclass(frozen=True, slots=True)
class AtCount:
    """The rounds that start at one true count."""

    count: int
    share: float
    edge_percent: float  # the player's
    variance: float  # in first bets


@dataclass(frozen=True, slots=True)
class Trip:
    """Gains in chips: a loss is negative, and never more than the bankroll."""

    expected: float
    low: float  # nine trips in ten end from here
    high: float  # to here
    broke: float  # the chance of having too little left for the table's minimum

    @classmethod
    def of(cls, trips: "Trips") -> "Trip":
        return cls(trips.mean, trips.low, trips.high, trips.broke)


@dataclass(frozen=True)
class Plan:
    """Amounts are in chips. A round that is sat out still takes its time.

    The figures by the round and by the hour hold while the chips last. Those of a trip do not
    assume that, and are simulated the first time that they are asked for.
    """

    inputs: PlanInputs
    rules: Rules
    counts: tuple[AtCount, ...]

    @classmethod
    def of(cls, inputs: PlanInputs, rules: Rules, odds: CountingOdds) -> "Plan":
        return cls(inputs, rules, by_count(odds, rules.penetration, inputs.deviations))

    @classmethod
    def from_chart(cls, inputs: PlanInputs, rules: Rules, chart: Chart) -> "Plan":
        """For a player who does not count, all rounds are alike, and the chart says enough."""
        every_round = AtCount(0, 1.0, flat_edge_percent(chart, rules), flat_variance(chart))
        return cls(inputs, rules, (every_round,))

    @cached_property
    def rounds_by_bet(self) -> list[tuple[float, int, AtCount]]:
        """Each kind of round in the long run: its share of all rounds, its bet and its count."""
        if not self.inputs.is_progression:
            bets = self.inputs.placed_bets
            return [(at.share, bets.at(at.count), at) for at in self.counts]
        from blackjack.counting.progressions import shares_of_bets

        by_bet = shares_of_bets(self.inputs, self.rules)
        return [(share * at.share, bet, at) for bet, share in by_bet.items() for at in self.counts]

    @cached_property
    def win_per_100(self) -> float:
        return sum(share * bet * at.edge_percent for share, bet, at in self.rounds_by_bet)

    @cached_property
    def sd_per_100(self) -> float:
        square = sum(
            share * bet**2 * (at.variance + (at.edge_percent / 100) ** 2)
            for share, bet, at in self.rounds_by_bet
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
        """The chance of losing the whole bankroll, for someone who never stops playing."""
        win, sd = self.win_per_100, self.sd_per_100
        if not sd:
            return 0.0
        return exp(-2 * win * self.inputs.bankroll / sd**2) if win > 0 else 1.0

    @property
    def hours_to_outweigh_sd(self) -> float | None:
        """When the expected win reaches one standard deviation. With no edge, it never does."""
        return (self.sd_per_hour / self.win_per_hour) ** 2 if self.win_per_hour > 0 else None

    @cached_property
    def trips(self) -> "Trips":
        from blackjack.counting.trips import trip_steps

        chart = preset_chart(self.rules) or compute_chart(self.rules)
        indices = counting_odds(self.rules).indices if self.inputs.deviations else None
        return finish(trip_steps(self, chart, indices))

    @property
    def trip(self) -> Trip:
        return Trip.of(self.trips)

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
            "trips": self.trips.to_json(),
        }


def plan(
    rules: Rules,
    bets: Bets | str | int,
    *,
    deviations: bool = False,
    bankroll: int | None = None,
    hours: float = HOURS,
    rounds_per_hour: int = ROUNDS_PER_HOUR,
    betting: str = FLAT,
    min_bet: int | None = None,
    max_bet: int | None = None,
) -> Plan:
    """For one player who counts exactly and makes no errors. A single number is a flat bet.

    With `deviations` the player follows the 18 best indices. `betting` may name "martingale" or
    "paroli", which start from a flat bet. The bankroll is by default 100 of the largest of
    `bets`. Rules other than a preset's take some seconds.
    """
    given = {
        "bets": bets,
        "deviations": deviations,
        "bankroll": bankroll,
        "hours": hours,
        "rounds_per_hour": rounds_per_hour,
        "betting": betting,
        "min_bet": min_bet,
        "max_bet": max_bet,
    }
    return Plan.of(PlanInputs.parse(given), rules, counting_odds(rules))


def by_count(odds: CountingOdds, penetration: float, deviations: bool) -> tuple[AtCount, ...]:
    """Each true count that comes up before the shuffle."""
    found = []
    for count, at in shares(odds.rules.decks, penetration).items():
        lower, gain, higher = (
            interpolate(PRICED_COUNTS, odds.gains, at.mean + step) for step in (-1, 0, 1)
        )
        # At any depth, the mean gain over all counts is the gain off the top. The curve bends
        # down, so where the counts spread wider, each must be worth a little more.
        gain += (lower - 2 * gain + higher) / 2 * (at.scatter - at.depth)
        variance = interpolate(PRICED_COUNTS, odds.variances, at.mean)
        if deviations:
            gain += odds.added_gains[COUNTS.index(count)]
            variance += odds.added_variances[COUNTS.index(count)]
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
