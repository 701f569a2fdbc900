"""What a way of betting wins or loses by the round and by the hour, while the chips last."""

from dataclasses import dataclass
from functools import cached_property
from math import exp, sqrt
from typing import Self

from blackjack.counting.average_shoe import PRICED_COUNTS, interpolate
from blackjack.counting.counting_odds import CountingOdds
from blackjack.counting.flat_odds import flat_edge_percent, flat_variance
from blackjack.counting.plan_inputs import PlanInputs
from blackjack.counting.shares import COUNTS, shares
from blackjack.odds.chart import Chart
from blackjack.rules import Rules


@dataclass(frozen=True, slots=True)
class AtCount:
    """The rounds that start at one true count."""

    count: int
    share: float
    edge_percent: float  # the player's
    variance: float  # in first bets


@dataclass(frozen=True)
class LongRun:
    """Amounts are in chips. A round that is sat out still takes its time."""

    inputs: PlanInputs
    rules: Rules
    counts: tuple[AtCount, ...]

    @classmethod
    def of(cls, inputs: PlanInputs, rules: Rules, odds: CountingOdds) -> Self:
        return cls(inputs, rules, by_count(odds, rules.penetration, inputs.deviations))

    @classmethod
    def from_chart(cls, inputs: PlanInputs, rules: Rules, chart: Chart) -> Self:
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
