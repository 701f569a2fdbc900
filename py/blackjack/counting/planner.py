"""What a way of betting wins or loses: by the round, by the hour and over a trip."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from blackjack.counting.bets import Bets
from blackjack.counting.compute import counting_odds
from blackjack.counting.long_run import AtCount, LongRun
from blackjack.counting.plan_inputs import FLAT, HOURS, ROUNDS_PER_HOUR, PlanInputs
from blackjack.odds.chart import preset_chart
from blackjack.odds.steps import finish
from blackjack.odds.strategy import compute_chart
from blackjack.rules import BadInput, Rules

if TYPE_CHECKING:  # the simulator is imported when it is used, since the Casino table needs none
    from blackjack.simulation import Trips

KELLY_FRACTION = 0.5
LAST_RAISE = 6  # a suggestion bets the same from this count up, as higher ones are rare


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


class Plan(LongRun):
    """The figures of the long run, and those of a trip, on which the chips may run out.

    The trips are simulated the first time that they are asked for.
    """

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
