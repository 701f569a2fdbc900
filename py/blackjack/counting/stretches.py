"""Passes many rounds of a long trip in one step, while the trip is far from going broke.

The sum of many rounds is a bell curve, whose mean and spread the plan knows.
"""

from math import inf, sqrt
from random import Random

from blackjack.counting.long_run import LongRun
from blackjack.simulation.lean_round import TENTHS

# A stretch is passed only if it could fall this many standard deviations, and still leave this
# many of the largest bet.
_SAFE_SDS, _SAFE_BETS = 3.5, 6
_SHORTEST_STRETCH = 10
# A trip's sum is a bell curve once its standard deviation is this many of the largest bet.
_BELL_CURVE_BETS = 10


class Stretches:
    """The means are for one round, in chips."""

    def __init__(self, plan: LongRun) -> None:
        placed = [(share, bet) for share, bet, _ in plan.rounds_by_bet if bet]
        self.mean, self._sd = plan.win_per_100 / 100, plan.sd_per_100 / 10
        self.mean_bet = sum(share * bet for share, bet in placed)
        self.share_played = sum(share for share, _ in placed)
        self._rounds = plan.inputs.rounds
        top_bet = max((bet for _, bet in placed), default=0)
        self._reserve = _SAFE_BETS * top_bet
        # Gains are rounded to halves of the smallest bet, since that is how real ones come.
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
