"""Runs a method of learning, and reads a policy off what it has learnt."""

from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random

from blackjack.learn.environment import Environment
from blackjack.learn.methods import METHODS
from blackjack.learn.policy import STATES, Choice, Policy, State
from blackjack.learn.values import HIT, MOVES, STAND, Chance, Estimate, greedy
from blackjack.rules.reading import BadInput, number, one_of, quote
from blackjack.rules.terms import Move

DEFAULT_EPISODES = 250_000
DEFAULT_SEED = 1
MAX_EPISODES = 10_000_000  # the most that the page offers


class Learner:
    """Learns as long as it is run. How the episodes are cut into runs makes no difference.

    >>> learner = Learner(seed=7)
    >>> learner.run(300)
    >>> learner.run(4_700)
    >>> learner.policy() == train(5_000, seed=7)
    True
    """

    def __init__(
        self,
        seed: int = DEFAULT_SEED,
        *,
        method: str = "default",
        epsilon: float | None = None,
        alpha: float | None = None,
    ) -> None:
        if seed < 0:  # Random would drop the sign, and a policy file cannot hold one
            raise ValueError("seed must not be negative")
        self.seed = seed
        self.episodes = 0
        self._method = one_of("method", method, METHODS)
        self._settings = settings_for(self._method, epsilon, alpha)
        self._Q = {S: {A: self._estimate(S, A) for A in MOVES} for S in STATES}
        self._random = Random(seed).random
        self._hands = self._start()

    def run(self, episodes: int) -> None:
        """Play this many more episodes."""
        if episodes < 0:
            raise ValueError("episodes must not be negative")
        played = 0
        try:
            for _ in islice(self._hands, episodes):
                played += 1
        except KeyboardInterrupt:
            self._hands = self._start()  # that ended the method's loop, but Q is still good
            raise
        finally:
            self.episodes += played

    def policy(self) -> Policy:
        """In each state, the move with the higher value so far."""
        choices = {state: _choice(q) for state, q in self._Q.items()}
        how = " ".join([self._method, *(f"{n}={v}" for n, v in self._settings.items())])
        return Policy(choices, self.episodes, self.seed, None if how == "default" else how)

    def _start(self) -> Iterator[None]:
        learn, env = METHODS[self._method].learn, self._environment(self._random)
        return learn(env, self._Q, self._random, **self._settings)

    # A subclass may watch these two at work, or put others in their place.

    def _environment(self, random: Chance) -> Environment:
        return Environment(random)

    def _estimate(self, state: State, move: Move) -> Estimate:
        return Estimate()


def settings_for(
    method: str, epsilon: float | None = None, alpha: float | None = None
) -> dict[str, float]:
    """The settings that the method takes. One that is None has its default."""
    settings = dict(METHODS[method].defaults)
    for name, value in (("epsilon", epsilon), ("alpha", alpha)):
        if value is None:
            continue
        if name not in settings:
            *others, last = (other for other in METHODS if name in METHODS[other].defaults)
            raise BadInput(f"{name} is for {', '.join(others)} and {last}, not the method {method}")
        if not 0 <= value <= 1 or (name == "alpha" and value == 0):
            span = "above 0 and at most 1" if name == "alpha" else "from 0 to 1"
            raise BadInput(f"{name} must be {span}, not {value:g}")
        settings[name] = abs(float(value))
    return settings


def parse_setting(name: str, text: str) -> float:
    """Read ε or α as people type it: 0.1, .1, 0,1 or 1e-1."""
    if (value := number(name, text)) is None or value > 1:
        raise BadInput(f"{name} must be a number from 0 to 1, such as 0.1, not {quote(text)}")
    return float(value)


def _choice(q: Mapping[Move, Estimate]) -> Choice:
    hit, stand = (round(q[A].value, 6) if q[A].visits else None for A in MOVES)
    return Choice(greedy(q), hit, stand, q[HIT].visits + q[STAND].visits)


def train(
    episodes: int = DEFAULT_EPISODES,
    seed: int = DEFAULT_SEED,
    *,
    method: str = "default",
    epsilon: float | None = None,
    alpha: float | None = None,
) -> Policy:
    """Learn a policy from nothing."""
    learner = Learner(seed, method=method, epsilon=epsilon, alpha=alpha)
    learner.run(episodes)
    return learner.policy()
