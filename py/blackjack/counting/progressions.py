"""How often Martingale or Paroli makes each of its bets, for as long as the chips last."""

from collections import defaultdict
from math import inf
from random import Random

from blackjack.counting.plan_inputs import PlanInputs
from blackjack.rules import Rules
from blackjack.simulation.shoe import Shoe
from blackjack.simulation.systems import SYSTEMS
from blackjack.simulation.table import Table

# How often a round is lost (-1), pushed and won. Of the house rules, only surrender moves these
# by more than a few tenths of a point.
_RESULTS = {-1: 0.481, 0: 0.087, 1: 0.432}
_RESULTS_WITH_SURRENDER = {-1: 0.494, 0: 0.082, 1: 0.424}
_ROUNDS_TO_SETTLE = 60


def shares_of_bets(inputs: PlanInputs, rules: Rules) -> dict[int, float]:
    """Follow the chance of each bet from round to round, until it no longer changes."""
    first_bet, (_, highest) = inputs.placed_bets.base, inputs.limits
    next_bet, table = SYSTEMS[inputs.betting](first_bet), Table(rules, inf, Shoe(rules, Random()))
    surrenders = rules.surrender or rules.early_surrender != "none"
    results = _RESULTS_WITH_SURRENDER if surrenders else _RESULTS
    shares = {first_bet: 1.0}
    for _ in range(_ROUNDS_TO_SETTLE):
        following: dict[int, float] = defaultdict(float)
        for bet, share in shares.items():
            for result, chance in results.items():
                table.last_bet, table.last_net = bet, result * bet
                following[min(int(next_bet(table)), highest)] += share * chance
        shares = following
    return dict(shares)
