"""The Casino table for Gymnasium: importing this registers `BlackjackCasino-v0`."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from blackjack.counting.count import true_count_of
from blackjack.play.decision import unseen_counts
from blackjack.rules import CASINO, Hand, Move, Phase, Round, Rules

try:
    import gymnasium
    import numpy
    from gymnasium.spaces import Discrete, Tuple
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "blackjack.gym needs Gymnasium: install the package with its extra, as '.[gym]'"
    ) from error

__all__ = ["ACTIONS", "CasinoEnv", "observe"]

# An action is a place in this list. The first two are those of Blackjack-v1.
ACTIONS = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER, Move.INSURE, Move.DECLINE)

PLAYING, OFFER, OVER = range(3)
HIGHEST_COUNT = 10
_CHIPS = Fraction(1000)  # handed out afresh at each deal: far more than a round can stake

Observation = tuple[int, ...]
Info = dict[str, Any]


def observe(hand: Hand, up: int, legal: Collection[Move]) -> Observation:
    """What an agent sees, from what a strategy is given."""
    stage = OFFER if Move.DECLINE in legal else PLAYING if legal else OVER
    allowed = [int(move in legal) for move in (Move.DOUBLE, Move.SPLIT, Move.SURRENDER)]
    return hand.total, up, int(hand.soft), *allowed, stage


class CasinoEnv(gymnasium.Env[Observation, Any]):
    """An episode is a round, and its reward the chips won, in first bets. The shoe lasts."""

    def __init__(
        self, rules: Rules = CASINO.rules, true_count: bool = False, render_mode: None = None
    ) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be a blackjack.rules.Rules, not {rules!r}")
        if render_mode is not None:
            raise ValueError("BlackjackCasino-v0 does not render: leave render_mode out")
        self._round = Round(CASINO.with_rules(rules))
        self._counting = true_count
        self._rng: Random | None = None
        self._paid = True
        spaces: list[Any] = [Discrete(size) for size in (32, 11, 2, 2, 2, 2, 3)]
        if true_count:
            spaces.append(Discrete(2 * HIGHEST_COUNT + 1, start=-HIGHEST_COUNT))
        self.observation_space = Tuple(spaces)
        self.action_space = Discrete(len(ACTIONS))

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Deal the next round. A seed brings a fresh shoe."""
        super().reset(seed=seed)
        if seed is not None or self._rng is None:
            self._rng = Random(int(self.np_random.integers(2**63)))
            self._round = Round(self._round.table)
        cleared = replace(self._round.clear(), bankroll=_CHIPS)
        self._round, self._paid = _after_the_dealer(cleared.deal(self._rng)), False
        return self._observation(), self._info()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """An illegal action counts as stand or, where something is offered, as decline."""
        if self._paid:
            raise gymnasium.error.ResetNeeded("no round is in play: call reset()")
        if not self.action_space.contains(action):
            raise gymnasium.error.InvalidAction(f"an action is from 0 to 6, not {action!r}")
        legal = self._legal()
        move = ACTIONS[action]
        illegal = move not in (legal or [Move.STAND])
        if illegal:
            move = Move.DECLINE if Move.DECLINE in legal else Move.STAND
        if legal:  # a round that the deal settled still takes one step, to pay its reward
            self._round = _after_the_dealer(self._round.play(move))
        self._paid = self._round.phase is Phase.RESOLVED
        reward = float(self._round.net / self._round.bet)
        info = self._info() | {"illegal_action": illegal}
        return self._observation(), reward, self._paid, False, info

    def _legal(self) -> tuple[Move, ...]:
        return self._round.legal_moves if self._round.phase is Phase.PLAYER else ()

    def _observation(self) -> Observation:
        seen = observe(self._round.hand, self._round.up_card.value, self._legal())
        if not self._counting:
            return seen
        unseen = unseen_counts(self._round)
        count = true_count_of(unseen)
        return *seen, max(-HIGHEST_COUNT, min(count, HIGHEST_COUNT))

    def _info(self) -> Info:
        legal = self._legal() or [Move.STAND]
        return {"action_mask": numpy.array([move in legal for move in ACTIONS], numpy.int8)}


def _after_the_dealer(round: Round) -> Round:
    while round.phase is Phase.DEALER:
        round = round.step()
    return round


gymnasium.register("BlackjackCasino-v0", entry_point="blackjack.gym:CasinoEnv")
