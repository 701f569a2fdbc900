"""Card counting: the count in any system, and with Hi-Lo, indices and what a bet plan earns."""

from blackjack.counting.bets import Bets
from blackjack.counting.compute import indices
from blackjack.counting.count import hi_lo, true_count
from blackjack.counting.index import Index, Indices
from blackjack.counting.planner import Plan, plan, suggest_bets
from blackjack.counting.systems import SYSTEMS, running_count

__all__ = [
    "SYSTEMS",
    "Bets",
    "Index",
    "Indices",
    "Plan",
    "hi_lo",
    "indices",
    "plan",
    "running_count",
    "suggest_bets",
    "true_count",
]
