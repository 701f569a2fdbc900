"""Plays one trip of a plan, with real cards wherever its chips could run out."""

from dataclasses import dataclass
from functools import cache, cached_property, partial
from random import Random

from blackjack.counting.flat_odds import costs_of_short_chips
from blackjack.counting.index import Indices
from blackjack.counting.long_run import LongRun
from blackjack.counting.shares import COUNTS
from blackjack.counting.stretches import Stretches
from blackjack.odds.chart import Chart
from blackjack.rules import BadInput
from blackjack.simulation.chart_play import ChartTables, PlayRound, round_player
from blackjack.simulation.lean_round import TENTHS
from blackjack.simulation.shoe import Shoe
from blackjack.simulation.systems import SYSTEMS
from blackjack.simulation.table import Table
from blackjack.simulation.trip import Trip

MOST_STEPS_IN_A_TRIP = 500_000


@dataclass
class _SoFar:
    table: Table
    chips: int  # in tenths
    rounds: int = 0
    played: float = 0  # the rounds that were not sat out
    staked: float = 0
    worth: float = 0  # each bet times its edge, added up
    steps: int = 0


class PlanPlayer:
    """`indices` are those of the plan's rules, if the plan follows them."""

    def __init__(self, plan: LongRun, chart: Chart, indices: Indices | None, rng: Random) -> None:
        self._plan, self._chart, self._indices, self._rng = plan, chart, indices, rng
        self._shoe, self._stretches = Shoe(plan.rules, rng), Stretches(plan)
        self._short_costs = costs_of_short_chips(chart)
        self._at_count = cache(self._bet_edge_and_play)
        inputs = plan.inputs
        self._min_bet, self._max_bet = inputs.limits
        self._system = SYSTEMS[inputs.betting](inputs.placed_bets.base)
        self.steps = 0  # the work done so far: rounds dealt, and stretches passed

    def play(self, every: int) -> tuple[Trip, float, tuple[float, ...]]:
        """A trip, what its bets were worth, and its bankroll after `every` so many rounds."""
        bankroll, rounds = self._plan.inputs.bankroll, self._plan.inputs.rounds
        now = _SoFar(Table(self._plan.rules, bankroll, self._shoe), TENTHS * bankroll)
        path = [float(bankroll)]
        self._shoe.shuffle()
        while now.rounds < rounds and not self._is_broke(now):
            self._play_until(now, min(now.rounds + every, rounds))
            path.append(now.chips / TENTHS)
        self.steps += now.steps
        gain = now.chips - TENTHS * bankroll
        trip = Trip(gain, self._is_broke(now), round(now.staked), round(now.played))
        return trip, now.worth, tuple(path)

    def _is_broke(self, now: _SoFar) -> bool:
        return now.chips < TENTHS * self._min_bet

    def _play_until(self, now: _SoFar, last_round: int) -> None:
        while now.rounds < last_round and not self._is_broke(now):
            if now.steps >= MOST_STEPS_IN_A_TRIP:
                raise BadInput("these bets take too long to play out, so choose fewer hours")
            if now.chips >= self._stretches.safe_chips:
                self._pass_stretch(now, last_round - now.rounds)
            else:
                self._deal_rounds(now, min(last_round - now.rounds, MOST_STEPS_IN_A_TRIP))

    def _pass_stretch(self, now: _SoFar, most_rounds: int) -> None:
        stretches = self._stretches
        rounds = min(stretches.longest(now.chips), most_rounds)
        now.chips = max(now.chips + stretches.gain(rounds, self._rng), 0)
        now.rounds += rounds
        now.played += rounds * stretches.share_played
        now.staked += rounds * stretches.mean_bet
        now.worth += rounds * stretches.mean
        now.steps += 1

    def _deal_rounds(self, now: _SoFar, most_rounds: int) -> None:
        """Until the trip is broke, or so far from it that a stretch can be passed."""
        inputs, shoe, table = self._plan.inputs, self._shoe, now.table
        counts_cards, is_progression = inputs.counts_cards, inputs.is_progression
        least_chips, safe_chips = TENTHS * self._min_bet, self._stretches.safe_chips
        bet, edge, play_round = self._at_count(0)
        dealt = 0
        while dealt < most_rounds and least_chips <= now.chips < safe_chips:
            dealt += 1
            if shoe.left <= shoe.cut:
                shoe.shuffle()
            shoe.left_at_deal = shoe.left
            if counts_cards:
                bet, edge, play_round = self._at_count(table.true_count)
            elif is_progression:
                bet = min(int(self._system(table)), self._max_bet)
            placed = bet if TENTHS * bet <= now.chips else now.chips // TENTHS
            net = play_round(placed, now.chips)
            if placed:
                bets_covered = now.chips // (TENTHS * placed)
                now.worth += placed * (edge - self._short_costs.get(bets_covered, 0))
                now.chips += net
                now.staked += placed
                now.played += 1
                table.last_bet, table.last_net = placed, net / TENTHS
        now.rounds += dealt
        now.steps += dealt

    def _bet_edge_and_play(self, count: int) -> tuple[int, float, PlayRound]:
        """For a round that starts at this true count. Its moves all go by that count."""
        if count not in COUNTS:
            return self._at_count(min(max(count, COUNTS[0]), COUNTS[-1]))
        if self._indices:
            best = self._indices.best()
            move = partial(best.move, self._chart.cells, count=count)
            tables, insures = ChartTables(self._plan.rules, move), count >= best.insurance
        else:
            tables, insures = self._chart_tables, False
        play_round = round_player(tables, self._shoe.cards, tables.move, may_insure=insures)
        nearest = min(self._plan.counts, key=lambda at: abs(at.count - count))
        return self._plan.inputs.placed_bets.at(count), nearest.edge_percent / 100, play_round

    @cached_property
    def _chart_tables(self) -> ChartTables:
        return ChartTables.of(self._chart, self._plan.rules)
