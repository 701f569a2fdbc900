"""Adds trips up as they end, in a fixed amount of memory, and gives the figures."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import ceil, sqrt

from blackjack.formats.records import write_record
from blackjack.simulation.lean_round import TENTHS
from blackjack.simulation.trip import Trip

SAMPLE_TRIPS = 20  # the first trips, whose paths are kept
PATH_STEPS = 100  # the most that a path has
ENDINGS = 200
_ENDING_DIGITS = 3


@dataclass(frozen=True, kw_only=True)
class Trips:
    """How the trips ended. Amounts are in chips, and each `se` is a standard error."""

    trips: int
    mean: float  # of a trip's gain
    se: float
    sd: float  # of a trip's gain
    sd_se: float
    broke: float  # the share of trips that could no longer cover the table's minimum
    broke_se: float
    ahead: float  # the share that ended with more chips than they started with
    ahead_se: float
    average_bet: float  # the mean first bet of the rounds that were not sat out
    average_bet_se: float
    staked: float  # the mean of a trip's first bets, added up
    bankroll: int
    rounds: int
    # The gains of 200 typical trips, from the worst to the best: each stands for 0.5% of them.
    endings: tuple[float, ...] = field(repr=False)
    # The bankroll of the first 20 trips: at the start, after each `path_step` rounds, at the end.
    paths: tuple[tuple[float, ...], ...] = field(repr=False)

    @property
    def path_step(self) -> int:
        return path_step(self.rounds)

    @property
    def low(self) -> float:
        """Nine trips in ten end with a gain from `low` to `high`."""
        return self.endings[ENDINGS // 20]

    @property
    def high(self) -> float:
        return self.endings[-1 - ENDINGS // 20]

    def to_json(self) -> dict[str, object]:
        """The figures, without the long lists."""
        figures = write_record(self, without=["endings", "paths"])
        return figures | {"low": self.low, "high": self.high}


def path_step(rounds: int) -> int:
    return ceil(rounds / PATH_STEPS)


@dataclass
class Totals:
    """Sums over trips. They are whole numbers, so adding them up loses nothing."""

    sums: Counter[str] = field(default_factory=Counter)
    endings: Counter[int] = field(default_factory=Counter)  # how many trips had each gain
    paths: list[tuple[float, ...]] = field(default_factory=list)

    @classmethod
    def of(cls, trips: list[Trip], paths: list[tuple[float, ...]]) -> "Totals":
        gains, broke, staked, played = zip(*trips, strict=True)
        sums = {
            "trips": len(trips),
            "broke": sum(broke),
            "ahead": sum(gain > 0 for gain in gains),
            **{f"gain^{power}": sum(gain**power for gain in gains) for power in (1, 2, 3, 4)},
            "staked": sum(staked),
            "played": sum(played),
            "staked^2": sum(each**2 for each in staked),
            "played^2": sum(each**2 for each in played),
            "staked*played": sum(trip.staked * trip.played for trip in trips),
        }
        endings = Counter(trip.gain if trip.broke else _rounded(trip.gain) for trip in trips)
        return cls(Counter(sums), endings, paths)

    def add(self, later: "Totals") -> None:
        self.sums.update(later.sums)
        self.endings.update(later.endings)
        self.paths += later.paths

    def result(self, bankroll: int, rounds: int) -> Trips:
        sums, trips = self.sums, self.sums["trips"]
        sd, sd_se = self._sd_and_its_error()
        average_bet, average_bet_se = self._average_bet_and_its_error()
        broke, ahead = sums["broke"] / trips, sums["ahead"] / trips
        return Trips(
            trips=trips,
            mean=sums["gain^1"] / (trips * TENTHS),
            se=sd / sqrt(trips),
            sd=sd,
            sd_se=sd_se,
            broke=broke,
            broke_se=sqrt(broke * (1 - broke) / trips),
            ahead=ahead,
            ahead_se=sqrt(ahead * (1 - ahead) / trips),
            average_bet=average_bet,
            average_bet_se=average_bet_se,
            staked=sums["staked"] / trips,
            bankroll=bankroll,
            rounds=rounds,
            endings=tuple(max(gain / TENTHS, -bankroll) for gain in self._typical_gains()),
            paths=tuple(self.paths),
        )

    def _sd_and_its_error(self) -> tuple[float, float]:
        """The error uses the fourth moment, because gains are often far from a bell curve."""
        n = self.sums["trips"]
        s1, s2, s3, s4 = (self.sums[f"gain^{power}"] for power in (1, 2, 3, 4))
        second = (n * s2 - s1**2) / n**2
        fourth = (n**3 * s4 - 4 * n**2 * s1 * s3 + 6 * n * s1**2 * s2 - 3 * s1**4) / n**4
        if not second:
            return 0.0, 0.0
        error = sqrt(max(fourth - second**2, 0) / (4 * n * second))
        return sqrt(second * n / (n - 1)) / TENTHS, error / TENTHS

    def _average_bet_and_its_error(self) -> tuple[float, float]:
        """It is a ratio of two sums over trips, so its error comes from how they vary together."""
        sums = self.sums
        staked, played = sums["staked"], sums["played"]
        if not played:
            return 0.0, 0.0
        scatter = (
            played**2 * sums["staked^2"]
            - 2 * staked * played * sums["staked*played"]
            + staked**2 * sums["played^2"]
        )
        return staked / played, sqrt(scatter) / played**2

    def _typical_gains(self) -> list[int]:
        gains = sorted(self.endings)
        up_to = list(accumulate(self.endings[gain] for gain in gains))
        middles = ((place + 0.5) / ENDINGS * up_to[-1] for place in range(ENDINGS))
        return [gains[bisect_right(up_to, middle)] for middle in middles]


def _rounded(gain: int) -> int:
    """To three digits, so that there are only a few thousand different gains to count."""
    return round(gain, _ENDING_DIGITS - len(str(abs(gain))))
