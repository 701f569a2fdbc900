"""First-visit Monte Carlo control with exploring starts. docs/learning.md explains the method.

A seed must give the same policy on every Python, the browser's included. So chance comes from
`Random.random()` alone, and the arithmetic is what IEEE 754 fixes to the last bit: + − × ÷ and
the square root, but not `**`, nor `sum()` of floats.
"""

from bisect import bisect
from itertools import accumulate
from math import sqrt
from random import Random

from blackjack.learn.policy import STATES, Choice, Policy
from blackjack.learn.simulator import BUST, Game, Simulator
from blackjack.rules.terms import Move

DEFAULT_EPISODES = 250_000
DEFAULT_SEED = 1
MAX_EPISODES = 10_000_000  # the most that the page offers

CURIOSITY = 10  # epsilon is CURIOSITY / (CURIOSITY + the state's visits)
EVEN_SHARE = 0.1  # of the starts, spread over all states so that none is ever given up
REVIEW_EVERY = 2_000  # episodes between two reviews of where to start


class _Tally:
    """What one move has earned in one state. Its value is the mean reward, 0 until tried."""

    __slots__ = ("rewards", "tries", "value")

    def __init__(self) -> None:
        self.rewards = 0
        self.tries = 0
        self.value = 0.0

    def estimate(self) -> float | None:
        return round(self.value, 6) if self.tries else None


class Learner:
    """Learns as long as it is run. How the episodes are cut into runs makes no difference.

    >>> learner = Learner(seed=7)
    >>> learner.run(300)
    >>> learner.run(4_700)
    >>> learner.policy() == train(5_000, seed=7)
    True
    """

    def __init__(self, seed: int = DEFAULT_SEED) -> None:
        if seed < 0:  # Random would drop the sign, and a policy file cannot hold one
            raise ValueError("seed must not be negative")
        self.seed = seed
        self.episodes = 0
        self._random = Random(seed).random
        self._game: Game = Simulator(self._random)
        self._tallies = [(_Tally(), _Tally()) for _ in STATES]  # hit and stand
        self._start_bounds: list[float] = []

    def run(self, episodes: int) -> None:
        """Play this many more episodes."""
        if episodes < 0:
            raise ValueError("episodes must not be negative")
        end = self.episodes + episodes
        while self.episodes < end:
            since_review = self.episodes % REVIEW_EVERY
            if since_review == 0:
                self._review_starts()
            batch = min(REVIEW_EVERY - since_review, end - self.episodes)
            self._play(batch)
            self.episodes += batch

    def policy(self) -> Policy:
        """In each state, the move with the higher value so far."""
        choices = {
            state: Choice(
                Move.HIT if hit.value > stand.value else Move.STAND,
                hit.estimate(),
                stand.estimate(),
                hit.tries + stand.tries,
            )
            for state, (hit, stand) in zip(STATES, self._tallies, strict=True)
        }
        return Policy(choices, self.episodes, self.seed)

    def _play(self, episodes: int) -> None:
        # Nearly all the time goes here, so the loop uses local names and calls little.
        random, game, tallies, bounds = self._random, self._game, self._tallies, self._start_bounds
        for _ in range(episodes):
            # An exploring start: a random state, and a first move by the toss of a coin.
            state = bisect(bounds, random())
            hit, stand = tallies[state]
            hitting = random() < 0.5
            made = []
            while hitting:
                made.append(hit)
                state = game.hit(state)
                if state == BUST:
                    reward = -1
                    break
                hit, stand = tallies[state]
                epsilon = CURIOSITY / (CURIOSITY + hit.tries + stand.tries)
                hitting = random() < 0.5 if random() < epsilon else hit.value > stand.value
            else:
                made.append(stand)
                reward = game.stand(state)
            # A hand never comes back to a state, so every visit is a first visit.
            for tally in made:
                tally.rewards += reward
                tally.tries += 1
                tally.value = tally.rewards / tally.tries

    def _review_starts(self) -> None:
        """Share the interval from 0 to 1 among the states, giving most to those in doubt."""
        doubts = list(accumulate([_doubt(hit, stand) for hit, stand in self._tallies]))
        per_doubt, per_state = (1 - EVEN_SHARE) / doubts.pop(), EVEN_SHARE / len(STATES)
        # The last state takes all that lies beyond the last bound, whatever the rounding.
        self._start_bounds = [
            per_doubt * doubt + per_state * states for states, doubt in enumerate(doubts, 1)
        ]


def _doubt(hit: _Tally, stand: _Tally) -> float:
    """1 where the two values are equal, and falling fast as their gap outgrows the noise."""
    # A reward's variance is at most 1, so this is about the standard error of the gap.
    noise = sqrt(1 / (hit.tries + 1) + 1 / (stand.tries + 1))
    closeness = noise / (noise + abs(hit.value - stand.value))
    cube = closeness * closeness * closeness
    return cube * cube


def train(episodes: int = DEFAULT_EPISODES, seed: int = DEFAULT_SEED) -> Policy:
    """Learn a policy from nothing."""
    learner = Learner(seed)
    learner.run(episodes)
    return learner.policy()
