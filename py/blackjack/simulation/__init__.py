"""Plays many trips to a Casino table by any way of betting, and says how they end.

Start reading at `trip.py`, which plays one trip. `running.py` plays many, on one core or several.
"""

from blackjack.simulation.results import Trips
from blackjack.simulation.running import simulate
from blackjack.simulation.systems import flat, martingale, paroli
from blackjack.simulation.table import Table

__all__ = ["Table", "Trips", "flat", "martingale", "paroli", "simulate"]
