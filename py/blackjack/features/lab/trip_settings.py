"""The trips that a way of betting is tried on. A trip is one visit to a casino."""

from typing import Annotated, NamedTuple

from blackjack.formats.records import Between
from blackjack.rules.chips import MAX_BET, MIN_BET
from blackjack.rules.reading import amount

_MOST_CHIPS, _MOST_TRIPS = 10**9, 10**6
_MOST_ROUNDS = 100_000  # the worker cannot report until a whole trip is over


class Field(NamedTuple):
    label: str
    most: int


FIELDS = {
    "bankroll": Field("Chips at the start", _MOST_CHIPS),
    "rounds": Field("Rounds in a trip", _MOST_ROUNDS),
    "min_bet": Field("Minimum bet", _MOST_CHIPS),
    "max_bet": Field("Maximum bet", _MOST_CHIPS),
    "trips": Field("Number of trips", _MOST_TRIPS),
}


class TripSettings(NamedTuple):
    """The names are those of `blackjack.simulation.simulate`."""

    bankroll: Annotated[int, Between(1, _MOST_CHIPS)] = 1_000
    rounds: Annotated[int, Between(1, _MOST_ROUNDS)] = 400
    min_bet: Annotated[int, Between(1, _MOST_CHIPS)] = MIN_BET
    max_bet: Annotated[int, Between(1, _MOST_CHIPS)] = MAX_BET
    trips: Annotated[int, Between(1, _MOST_TRIPS)] = 5_000

    def with_field(self, name: str, text: str) -> "TripSettings":
        """Text that is not a number within the field's limits raises `BadInput`."""
        label, most = FIELDS[name]
        return self._replace(**{name: amount(f"“{label}”", text, 1, most)})
