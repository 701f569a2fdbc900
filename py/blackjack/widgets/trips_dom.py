"""Draws simulated trips, for the planner and the Lab."""

from blackjack.simulation import wording
from blackjack.simulation.results import Trips
from blackjack.web.dom import by_id, set_attribute, write
from blackjack.web.markup import join, tag
from blackjack.widgets.trips import trips_report


def draw_trips(holder: str, trips: Trips | None, *, finished: bool = True) -> None:
    """Fill the element `holder`, which should have the class `trips`. None empties it."""
    if trips:
        summary = tag("p", wording.summary(trips), class_="trips-summary")
        write(holder, join([summary, trips_report({"Your bets": trips})]))
    else:
        write(holder, "")
    publish_figures(holder, trips if finished else None)


def publish_figures(holder: str, trips: Trips | None) -> None:
    """Set `data-mean` and `data-broke`, which other programs may read."""
    set_attribute(by_id(holder), "data-mean", str(trips.mean) if trips else None)
    set_attribute(by_id(holder), "data-broke", str(trips.broke) if trips else None)
