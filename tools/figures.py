"""Has the engine work out the figures that lessons quote: `python -m tools.figures`."""

import json
from collections.abc import Callable, Collection
from functools import cache
from math import sqrt
from statistics import NormalDist
from typing import Any

from blackjack.coaching.reasons import dealer_busts
from blackjack.counting import Plan, indices, plan
from blackjack.counting.count import signed_count
from blackjack.counting.long_run import AtCount
from blackjack.features.course.figures import FIGURES_PATH
from blackjack.formats import numbers
from blackjack.odds import insurance_value
from blackjack.odds.chart import Chart, preset_chart
from blackjack.odds.grading import expect
from blackjack.odds.strategy import compute_chart
from blackjack.play.decision import by_value
from blackjack.rules import Hand, Move, Rules
from blackjack.rules.cards import ACE, DECK, TEN

_BET, _HANDS_AN_HOUR = 10, 80  # as the lessons say


@cache
def _chart(**changes: Any) -> Chart:
    rules = Rules(**changes)
    return preset_chart(rules) or compute_chart(rules)


def _cost(**changes: Any) -> float:
    """In chips for each 1,000 bet."""
    return 10 * _chart(**changes).house_edge_percent


def _an_hour(edge_percent: float) -> str:
    return f"{edge_percent / 100 * _BET * _HANDS_AN_HOUR:.0f}"


def _like_the_dealer(hand: Hand, up: int, legal: Collection[Move]) -> Move:
    return Move.HIT if Rules().dealer_hits(hand.total, hand.soft) else Move.STAND


def _swing() -> str:
    """An hour's standard deviation, to the nearest ten chips."""
    return f"{round(_BET * sqrt(expect(_chart(), Rules()).variance * _HANDS_AN_HOUR), -1):.0f}"


def _insuring(*seen: int) -> float:
    """What insurance gains, in first bets, once these cards have been seen."""
    shoe = enumerate(by_value(DECK * Rules().decks), 1)
    return insurance_value([copies - seen.count(value) for value, copies in shoe])


def _counter(bankroll: int = 10**6, deviations: bool = True) -> Plan:
    bets = "10,2:20,3:40,4:80"  # as the lessons say
    return plan(
        Rules(), bets, deviations=deviations, bankroll=bankroll, rounds_per_hour=_HANDS_AN_HOUR
    )


def _edge_at(count: int) -> str:
    at = next(at for at in _counter().counts if at.count == count)
    return f"{numbers.signed(at.edge_percent, 1)}%"


def _good_counts() -> list[AtCount]:
    return [at for at in _counter().counts if at.edge_percent > 0]


def _behind_after(hours: int) -> str:
    counter = _counter()
    return (
        f"{NormalDist(counter.win_per_hour * hours, counter.sd_per_hour * sqrt(hours)).cdf(0):.0%}"
    )


def _index(*cell: Any) -> str:
    """The last of the cell's, since surrender is decided first."""
    return signed_count(indices(Rules()).in_cell(cell)[-1].index)


# These need only a ready-made chart or ready-made counting figures.
QUICK: dict[str, Callable[[], str]] = {
    "six_busts": lambda: f"{dealer_busts(_chart(), 6):.0%}",
    "seven_busts": lambda: f"{dealer_busts(_chart(), 7):.0%}",
    "sixteen_loses": lambda: f"{-_chart().cells['hard', '16', TEN].values[Move.HIT]:.0%}",
    "insurance_loses": lambda: f"{-2 * _insuring(ACE):.0%}",
    "no_even_money": lambda: f"{_BET * (1 - _insuring(ACE, TEN, ACE)):.1f}",
    "edge": lambda: f"{_chart().house_edge_percent:.2f}%",
    "cost": lambda: f"{_cost():.1f}",
    "hour": lambda: _an_hour(_chart().house_edge_percent),
    "first_good_count": lambda: signed_count(_good_counts()[0].count),
    "good_rounds": lambda: f"{sum(at.share for at in _good_counts()):.0%}",
    "edge_at_minus_2": lambda: _edge_at(-2),
    "edge_at_0": lambda: _edge_at(0),
    "edge_at_2": lambda: _edge_at(2),
    "edge_at_4": lambda: _edge_at(4),
    "counter_hour": lambda: f"{_counter().win_per_hour:.0f}",
    "counter_hour_by_chart": lambda: f"{_counter(deviations=False).win_per_hour:.0f}",
    "counter_swing": lambda: f"{round(_counter().sd_per_hour, -1):.0f}",
    "counter_behind": lambda: _behind_after(100),
    "counter_hours": lambda: f"{round(_counter().hours_to_outweigh_sd or 0, -1):,.0f}",
    "ruin_1000": lambda: f"{_counter(1000).risk_of_ruin:.0%}",
    "ruin_10000": lambda: f"{_counter(10_000).risk_of_ruin:.0%}",
    "index_insurance": lambda: signed_count(indices(Rules()).insurance),
    "index_12_2": lambda: _index("hard", "12", 2),
    "index_12_3": lambda: _index("hard", "12", 3),
    "index_16_10": lambda: _index("hard", "16", TEN),
    "index_tens_6": lambda: _index("pairs", "T", 6),
}
FIGURES = QUICK | {
    "six_to_five": lambda: f"{_cost(payout='6:5') - _cost():.1f}",
    "soft_17": lambda: f"{_cost() - _cost(soft17='stand'):.1f}",
    "cost_8_decks": lambda: f"{_cost(decks=8):.1f}",
    "cost_2_decks": lambda: f"{_cost(decks=2):.1f}",
    "cost_1_deck_6_5": lambda: f"{_cost(decks=1, payout='6:5'):.1f}",
    "hour_copying": lambda: _an_hour(expect(_like_the_dealer, Rules()).house_edge_percent),
    "hour_swing": _swing,
}

if __name__ == "__main__":
    text = json.dumps({name: figure() for name, figure in FIGURES.items()}, indent=1)
    FIGURES_PATH.write_text(text + "\n", encoding="utf-8", newline="\n")
