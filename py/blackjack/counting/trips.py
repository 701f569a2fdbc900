"""How a plan's trips end. They are played out with cards, with two short cuts.

While a long trip is far from going broke, many rounds are passed in one step, since their sum is
then a bell curve with a known mean and spread. And the average result is not the mean of the gains,
which is mostly luck, but the mean of what each trip's bets were worth.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property, partial
from math import hypot, inf, sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from blackjack.counting.flat_odds import costs_of_short_chips
from blackjack.counting.index import Indices
from blackjack.counting.planner import Plan
from blackjack.counting.shares import COUNTS
from blackjack.odds.chart import Chart
from blackjack.odds.steps import Steps, stage
from blackjack.rules import BadInput
from blackjack.simulation.chart_play import ChartTables, PlayRound, round_player
from blackjack.simulation.lean_round import TENTHS
from blackjack.simulation.results import SAMPLE_TRIPS, Totals, Trips, path_step
from blackjack.simulation.shoe import Shoe
from blackjack.simulation.systems import SYSTEMS
from blackjack.simulation.table import Table
from blackjack.simulation.trip import Trip


class Effort(NamedTuple):
    """Trips are played until the chance of going broke has this standard error."""

    broke_se: float
    fewest_trips: int
    most_steps: int  # rounds dealt, and stretches passed; this many end the work sooner


FULL = Effort(broke_se=0.006, fewest_trips=2500, most_steps=10_000_000)
ROUGH = Effort(broke_se=0.05, fewest_trips=200, most_steps=50_000)

_SEED = 1  # so that a plan always gets the same answer
_STEPS_IN_A_YIELD, _MOST_STEPS_IN_A_TRIP = 5000, 500_000
_EDGE_ERROR = 0.0001  # how well the edges are known, as a standard error

# A stretch is passed only if it could fall this many standard deviations, and still leave this
# many of the largest bet.
_SAFE_SDS, _SAFE_BETS = 3.5, 6
_SHORTEST_STRETCH = 10
# A trip's sum is a bell curve once its standard deviation is this many of the largest bet.
_BELL_CURVE_BETS = 10


class Compared(NamedTuple):
    own: Trips
    flat: Trips | None = None  # of always making the smallest bet, unless the plan does just that


def compared_steps(
    plan: Plan, chart: Chart, indices: Indices | None, effort: Effort = FULL
) -> Steps[Compared]:
    own, flat = trip_steps(plan, chart, indices, effort), plan.inputs.as_flat()
    if not (plan.inputs.counts_cards or plan.inputs.is_progression):
        return Compared((yield from own))
    beside = trip_steps(Plan.from_chart(flat, plan.rules, chart), chart, None, effort)
    return Compared((yield from stage(own, 0, of=2)), (yield from stage(beside, 1, of=2)))


def trip_steps(
    plan: Plan, chart: Chart, indices: Indices | None, effort: Effort = FULL
) -> Steps[Trips]:
    """`indices` are those of the rules, if the plan follows them."""
    inputs = plan.inputs
    if not inputs.counts_cards:  # the page has only the chart, and must give the same figures
        plan = Plan.from_chart(inputs, plan.rules, chart)
    player = _PlanPlayer(plan, chart, indices)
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
    se = hypot(pstdev(worths) / sqrt(len(worths)), _EDGE_ERROR * found.staked)
    if se > found.se:  # nearly every trip ends alike, as when all go broke
        return found
    return replace(found, mean=max(fmean(worths), -inputs.bankroll), se=se)


class _PlanPlayer:
    def __init__(self, plan: Plan, chart: Chart, indices: Indices | None) -> None:
        self._plan, self._chart, self._indices = plan, chart, indices
        self._rng = Random(_SEED)
        self._shoe = Shoe(plan.rules, self._rng)
        self._stretches = _Stretches(plan)
        self._short_costs = costs_of_short_chips(chart)
        self._bet = self._way_of_betting()
        self._at_count = cache(self._edge_and_play)
        self.steps = 0

    def play(self, every: int) -> tuple[Trip, float, tuple[float, ...]]:
        """A trip, what its bets were worth, and its bankroll after `every` so many rounds."""
        inputs, shoe, stretches = self._plan.inputs, self._shoe, self._stretches
        (min_bet, max_bet), counts_cards = inputs.limits, inputs.counts_cards
        table = Table(self._plan.rules, inputs.bankroll, shoe)
        chips, least_chips = TENTHS * inputs.bankroll, TENTHS * min_bet
        path, worth, staked, played = [float(inputs.bankroll)], 0.0, 0.0, 0.0
        last_step, rounds_left = self.steps + _MOST_STEPS_IN_A_TRIP, inputs.rounds
        shoe.shuffle()
        while rounds_left and chips >= least_chips:
            until_noted = min(every, rounds_left)
            rounds_left -= until_noted
            while until_noted and chips >= least_chips:
                self.steps += 1
                if self.steps > last_step:
                    raise BadInput("these bets take too long to play out, so choose fewer hours")
                if chips >= stretches.safe_chips:
                    rounds = min(stretches.longest(chips), until_noted)
                    chips = max(chips + stretches.gain(rounds, self._rng), 0)
                    worth += rounds * stretches.mean
                    staked += rounds * stretches.mean_bet
                    played += rounds * stretches.share_played
                    until_noted -= rounds
                    continue
                until_noted -= 1
                if shoe.left <= shoe.cut:
                    shoe.shuffle()
                shoe.left_at_deal = shoe.left
                count = table.true_count if counts_cards else 0
                bet = min(self._bet(table, count), max_bet, chips // TENTHS)
                edge, play_round = self._at_count(count)
                net = play_round(bet, chips)
                if bet:
                    worth += bet * (edge - self._short_costs.get(chips // (TENTHS * bet), 0))
                    chips, staked, played = chips + net, staked + bet, played + 1
                    table.last_bet, table.last_net = bet, net / TENTHS
            path.append(chips / TENTHS)
        gain = chips - TENTHS * inputs.bankroll
        return Trip(gain, chips < least_chips, round(staked), round(played)), worth, tuple(path)

    def _way_of_betting(self) -> Callable[[Table, int], int]:
        inputs = self._plan.inputs
        if inputs.is_progression:
            system = SYSTEMS[inputs.betting](inputs.placed_bets.base)
            return lambda table, count: int(system(table))
        bet_at = cache(inputs.placed_bets.at)
        return lambda table, count: bet_at(count)

    def _edge_and_play(self, count: int) -> tuple[float, PlayRound]:
        """For a round that starts at this true count. Its moves all go by that count."""
        within = min(max(count, COUNTS[0]), COUNTS[-1])
        if within != count:
            return self._at_count(within)
        nearest = min(self._plan.counts, key=lambda at: abs(at.count - count))
        if self._indices:
            best = self._indices.best()
            tables = ChartTables(
                self._plan.rules, partial(best.move, self._chart.cells, count=count)
            )
            insures = count >= best.insurance
        else:
            tables, insures = self._chart_tables, False
        play_round = round_player(tables, self._shoe.cards, tables.move, may_insure=insures)
        return nearest.edge_percent / 100, play_round

    @cached_property
    def _chart_tables(self) -> ChartTables:
        return ChartTables.of(self._chart, self._plan.rules)


class _Stretches:
    """Many rounds in one step. The means are for one round, in chips."""

    def __init__(self, plan: Plan) -> None:
        placed = [(share, bet) for share, bet, _ in plan.rounds_by_bet if bet]
        self.mean, self._sd = plan.win_per_100 / 100, plan.sd_per_100 / 10
        self.mean_bet = sum(share * bet for share, bet in placed)
        self.share_played = sum(share for share, _ in placed)
        self._rounds = plan.inputs.rounds
        top_bet = max((bet for _, bet in placed), default=0)
        self._reserve = _SAFE_BETS * top_bet
        # Gains keep to halves of the smallest bet, as most real ones do.
        self._unit = TENTHS * min((bet for _, bet in placed), default=1) // 2
        self.safe_chips = inf  # in tenths: with fewer, each round must be dealt
        if self._sd * sqrt(self._rounds) >= _BELL_CURVE_BETS * top_bet:
            fall = _SAFE_SDS * self._sd * sqrt(_SHORTEST_STRETCH)
            self.safe_chips = TENTHS * (self._reserve + fall)

    def longest(self, chips: int) -> int:
        """The most rounds in which these chips are safe: it solves a quadratic in their root."""
        if not self._sd:  # every round is sat out
            return self._rounds
        room, fall, drift = chips / TENTHS - self._reserve, _SAFE_SDS * self._sd, max(-self.mean, 0)
        return max(1, int((2 * room / (fall + sqrt(fall**2 + 4 * drift * room))) ** 2))

    def gain(self, rounds: int, rng: Random) -> int:
        """In tenths."""
        gain = rng.gauss(rounds * self.mean, self._sd * sqrt(rounds))
        return self._unit * round(TENTHS * gain / self._unit)
