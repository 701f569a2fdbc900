"""Monte Carlo with guided starts: Sutton and Barto's section 5.3, with two changes.

Hands start most often where the two values are hardest to tell apart. And later moves are
ε-greedy, with an ε that fades wherever the agent has experience.
"""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from math import sqrt

from blackjack.learn.environment import Environment
from blackjack.learn.policy import STATES
from blackjack.learn.values import HIT, STAND, Chance, Estimate, Values, epsilon_greedy

CURIOSITY = 10  # ε is CURIOSITY / (CURIOSITY + the state's visits)
EVEN_SHARE = 0.1  # of the starts, spread over all states so that none is ever given up
REVIEW_EVERY = 2_000  # episodes between two reviews of where to start


def learn(env: Environment, Q: Values, random: Chance) -> Iterator[None]:
    while True:
        bounds = start_bounds(Q)
        for _ in range(REVIEW_EVERY):
            # An exploring start: a random state, and a first move by the toss of a coin.
            q = Q[env.reset(STATES[bisect(bounds, random())])]
            A = HIT if random() < 0.5 else STAND
            made = [q[A]]
            S, R = env.step(A)
            while S is not None:
                q = Q[S]
                epsilon = CURIOSITY / (CURIOSITY + q[HIT].visits + q[STAND].visits)
                A = epsilon_greedy(q, epsilon, random)
                made.append(q[A])
                S, R = env.step(A)

            # Only the last move has a reward, so that is the return of them all.
            for estimate in made:
                estimate.average(R)
            yield


def start_bounds(Q: Values) -> list[float]:
    """Share the interval from 0 to 1 among the states, giving most to those in doubt."""
    doubts = list(accumulate([doubt(q[HIT], q[STAND]) for q in Q.values()]))
    per_doubt, per_state = (1 - EVEN_SHARE) / doubts.pop(), EVEN_SHARE / len(STATES)
    # The last state takes all that lies beyond the last bound, whatever the rounding.
    return [per_doubt * so_far + per_state * states for states, so_far in enumerate(doubts, 1)]


def doubt(hit: Estimate, stand: Estimate) -> float:
    """1 where the two values are equal, and falling fast as their gap outgrows the noise."""
    # A reward's variance is at most 1, so this is about the standard error of the gap.
    noise = sqrt(1 / (hit.visits + 1) + 1 / (stand.visits + 1))
    closeness = noise / (noise + abs(hit.value - stand.value))
    cube = closeness * closeness * closeness
    return cube * cube
