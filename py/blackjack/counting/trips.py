"""How a plan's trips end: enough of them are played to know the chance of going broke.

The average result is not the mean of their gains, which is mostly luck. It is the mean of what
each trip's bets were worth, which is the same in the long run and varies far less.
"""

from dataclasses import replace
from math import hypot, sqrt
from random import Random
from typing import NamedTuple

from blackjack.counting.index import Indices
from blackjack.counting.long_run import LongRun
from blackjack.counting.plan_player import PlanPlayer
from blackjack.odds.chart import Chart
from blackjack.odds.steps import Steps, stage
from blackjack.simulation.results import SAMPLE_TRIPS, Totals, Trips, path_step
from blackjack.simulation.trip import Trip


class Effort(NamedTuple):
    broke_se: float  # trips are played until the chance of going broke has this standard error
    fewest_trips: int
    most_steps: int  # rounds dealt, and stretches passed; this many end the work sooner


FULL = Effort(broke_se=0.006, fewest_trips=2500, most_steps=10_000_000)
ROUGH = Effort(broke_se=0.05, fewest_trips=200, most_steps=50_000)

_SEED = 1  # so that a plan always gets the same answer
_STEPS_IN_A_YIELD = 5000
# How well a plan knows its edges, and its average bet as a share of it. Both are standard errors.
_EDGE_ERROR, _AVERAGE_BET_ERROR = 0.0001, 0.01


class Compared(NamedTuple):
    own: Trips
    flat: Trips | None = None  # of always making the smallest bet, unless the plan does just that


def compared_steps(
    plan: LongRun, chart: Chart, indices: Indices | None, effort: Effort = FULL
) -> Steps[Compared]:
    own, flat = trip_steps(plan, chart, indices, effort), plan.inputs.as_flat()
    if not (plan.inputs.counts_cards or plan.inputs.is_progression):
        return Compared((yield from own))
    beside = trip_steps(LongRun.from_chart(flat, plan.rules, chart), chart, None, effort)
    return Compared((yield from stage(own, 0, of=2)), (yield from stage(beside, 1, of=2)))


def trip_steps(
    plan: LongRun, chart: Chart, indices: Indices | None, effort: Effort = FULL
) -> Steps[Trips]:
    """`indices` are those of the rules, if the plan follows them."""
    inputs = plan.inputs
    if not inputs.counts_cards:  # the page has only the chart, and must give the same figures
        plan = LongRun.from_chart(inputs, plan.rules, chart)
    player = PlanPlayer(plan, chart, indices, Random(_SEED))
    trips: list[Trip] = []
    worths, paths = [], []
    broke, done, next_yield = 0, 0.0, 0
    while done < 1 or len(trips) < SAMPLE_TRIPS:
        is_sample = len(trips) < SAMPLE_TRIPS
        trip, worth, path = player.play(path_step(inputs.rounds) if is_sample else inputs.rounds)
        trips.append(trip)
        worths.append(worth)
        if is_sample:
            paths.append(path)
        broke += trip.broke
        wanted = broke * (len(trips) - broke) / (len(trips) * effort.broke_se) ** 2
        done = max(len(trips) / max(wanted, effort.fewest_trips), player.steps / effort.most_steps)
        if player.steps >= next_yield:
            next_yield = player.steps + _STEPS_IN_A_YIELD
            yield min(done, 1)
    found = Totals.of(trips, paths).result(inputs.bankroll, inputs.rounds)
    if inputs.counts_cards or inputs.is_progression:
        error = hypot(found.average_bet_se, _AVERAGE_BET_ERROR * found.average_bet)
        found = replace(found, average_bet_se=error)
    return _with_mean_worth(found, worths)


def _with_mean_worth(found: Trips, worths: list[float]) -> Trips:
    mean = sum(worths) / len(worths)
    scatter = sqrt(sum((worth - mean) ** 2 for worth in worths))
    se = hypot(scatter / len(worths), _EDGE_ERROR * found.staked)
    if se > found.se:  # the gains are the better guide if they hardly vary, as when all go broke
        return found
    return replace(found, mean=max(mean, -found.bankroll), se=se)
