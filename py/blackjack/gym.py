"""The Casino table for Gymnasium. Importing this module registers `BlackjackCasino-v0`."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from math import inf
from numbers import Real
from operator import index
from random import Random
from typing import Any

from blackjack.counting.count import true_count_of
from blackjack.formats import numbers
from blackjack.rules import CASINO, Hand, Move, Rules, supply
from blackjack.rules.cards import ACE, TEN, value_label
from blackjack.rules.hand import count
from blackjack.rules.shoe import Shoe
from blackjack.simulation.lean_round import TENTHS, LeanRound

try:
    import gymnasium
    import numpy
    from gymnasium.spaces import Box, Discrete, Tuple
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "blackjack.gym needs Gymnasium: install the package with its extra, as '.[gym]'"
    ) from error

__all__ = ["ACTIONS", "CasinoEnv", "observe"]

# An action is a place in this list. The first two are those of Blackjack-v1. Any bets come after.
ACTIONS = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER, Move.INSURE, Move.DECLINE)

PLAYING, OFFER, OVER, BETTING = range(4)  # the stages of a round, as an observation gives them
HIGHEST_COUNT = 10
_CHIPS = 1000 * TENTHS  # each round starts with far more than it can stake on a bet of 1
_VALUES = range(ACE, TEN + 1)
_HOLE_CARD = 3  # its place among the cards of a round

Observation = tuple[int, ...] | NDArray[numpy.float32]
Info = dict[str, Any]


def observe(hand: Hand, up: int, legal: Collection[Move]) -> tuple[int, ...]:
    """An agent's observation, without any options, from the arguments that a strategy gets."""
    return hand.total, up, int(hand.soft), *_choices(tuple(legal))


class CasinoEnv(gymnasium.Env[Observation, Any]):
    """An episode is one round, and its reward is what the round wins. The shoe outlasts it."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules = CASINO.rules,
        true_count: bool = False,
        render_mode: str | None = None,
        *,
        shoe: bool = False,
        bets: Iterable[float] | None = None,
        flat: bool = False,
    ) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be a blackjack.rules.Rules, not {rules!r}")
        if render_mode not in (None, "ansi"):
            # Stable-Baselines3 asks for "rgb_array", and tries again without it on a TypeError.
            raise TypeError(f'render_mode must be "ansi" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self.bets = () if bets is None else _checked_bets(bets)
        self._table = CASINO.with_rules(rules)
        self._shows_count, self._shows_shoe, self._flat = true_count, shoe, flat
        self.observation_space = self._observation_space()
        self.action_space = Discrete(len(ACTIONS) + len(self.bets))

        self._rng: Random | None = None
        self._cards = _Cards(Shoe())
        self._round: LeanRound | None = None  # None until the cards are dealt
        self._bet = 1.0
        self._in_episode = False
        # With these two a copy of the environment can play the round again.
        self._shoe_at_deal = Shoe()
        self._moves: list[Move] = []

    def _observation_space(self) -> gymnasium.Space[Any]:
        total, up, switch = (0, 31), (0, TEN), (0, 1)
        ranges = [total, up, switch, switch, switch, switch, (0, BETTING if self.bets else OVER)]
        if self._shows_count:
            ranges.append((-HIGHEST_COUNT, HIGHEST_COUNT))
        if self._shows_shoe:
            decks = self._table.rules.decks
            ranges += [(0, decks * (16 if value == TEN else 4)) for value in _VALUES]
        if self._flat:
            lows, highs = numpy.array(ranges, numpy.float32).T
            return Box(lows, highs)
        return Tuple([Discrete(high - low + 1, start=low) for low, high in ranges])

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Start the next round. A seed brings a fresh shoe."""
        super().reset(seed=seed)
        if seed is not None or self._rng is None:
            self._rng = Random(int(self.np_random.integers(2**63)))
            self._cards, self._round = _Cards(Shoe()), None
        shoe = self._cards.shoe
        if self._round and self._round.face_down:
            # The round was left unfinished. Its hole card was never seen, so it is not discarded.
            shoe = shoe.put_back(shoe.on_table[_HOLE_CARD])
        if supply.is_spent(self._table, shoe):
            shoe = supply.fresh_shoe(self._table, self._rng)
        self._cards.shoe, self._round, self._in_episode = shoe.sweep(), None, True
        if not self.bets:
            self._deal()
        return self._observation(), {"action_mask": self._mask().copy()}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """An illegal action stands, declines an offer or makes the smallest bet."""
        if not self._in_episode:
            raise gymnasium.error.ResetNeeded("no round is in play: call reset()")
        action = _checked_action(action, len(ACTIONS) + len(self.bets))
        illegal, round = not self._mask()[action], self._round
        if round is None:
            self._bet = min(self.bets) if illegal else self.bets[action - len(ACTIONS)]
            round = self._deal()
        elif round.legal:  # a round that `reset` dealt and settled takes this step only to pay
            harmless = Move.DECLINE if Move.DECLINE in round.legal else Move.STAND
            self._moves.append(harmless if illegal else ACTIONS[action])
            round.play(self._moves[-1])
        self._in_episode = bool(round.legal)
        reward = self._bet * round.net / TENTHS
        info = {"action_mask": self._mask().copy(), "illegal_action": illegal}
        return self._observation(), reward, not self._in_episode, False, info

    def action_masks(self) -> NDArray[numpy.bool_]:
        """Whether each action is legal now. MaskablePPO calls this."""
        return self._mask().astype(bool)

    def render(self) -> Any:
        """With `render_mode="ansi"`, the table as text."""
        if self.render_mode is None:
            return None
        if self._round is None:
            choices = ", ".join(f"{bet:g}" for bet in self.bets)
            return f"Choose a bet: {choices}\n" if self._in_episode else "Nothing is dealt yet\n"
        return _as_text(self._round, self._bet)

    def _deal(self) -> LeanRound:
        self._shoe_at_deal, self._moves = self._cards.shoe, []
        self._round = LeanRound(self._table.rules, self._cards.draw, bet=1, chips=_CHIPS)
        return self._round

    def _mask(self) -> NDArray[numpy.int8]:
        return _mask_of(self._round.legal if self._round else None, len(self.bets))

    def _observation(self) -> Observation:
        if round := self._round:
            total, soft = count(round.hand)
            seen = total, round.up, int(soft), *_choices(round.legal)
        else:
            seen = 0, 0, 0, 0, 0, 0, BETTING
        if self._shows_count or self._shows_shoe:
            unseen = self._cards.unseen(round.face_down if round else 0)
            if self._shows_count:
                seen += (max(-HIGHEST_COUNT, min(true_count_of(unseen), HIGHEST_COUNT)),)
            if self._shows_shoe:
                seen += tuple(unseen)
        return numpy.array(seen, numpy.float32) if self._flat else seen

    # A round in play holds a generator, which cannot be copied or pickled. So a copy deals again.

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_round": self._round is not None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _round=None)
        if state["_round"]:
            self._cards = _Cards(self._shoe_at_deal)
            round = self._deal()
            for move in state["_moves"]:
                self._moves.append(move)
                round.play(move)


class _Cards:
    """Deals the values of a shoe's cards, and counts those that are left."""

    def __init__(self, shoe: Shoe) -> None:
        self.shoe = shoe
        # The last count, kept so that the next one only has to take off the cards dealt since.
        self._counted = Shoe()
        self._left = dict.fromkeys(_VALUES, 0)

    def draw(self) -> int:
        card, self.shoe = self.shoe.draw()
        return card.value

    def unseen(self, face_down: int) -> list[int]:
        """How many aces, twos, … and tens are in the shoe or face down on the table."""
        shoe = self.shoe
        if shoe.cards is self._counted.cards:
            for card in shoe.cards[self._counted.dealt : shoe.dealt]:
                self._left[card.value] -= 1
        else:
            values = [card.value for card in shoe.cards[shoe.dealt :]]
            self._left = {value: values.count(value) for value in _VALUES}
        self._counted = shoe
        unseen = list(self._left.values())
        if face_down:
            unseen[face_down - ACE] += 1
        return unseen


@cache
def _choices(legal: tuple[Move, ...]) -> tuple[int, ...]:
    """Whether the hand may double, split and surrender, and the stage of the round."""
    stage = OFFER if Move.DECLINE in legal else PLAYING if legal else OVER
    return *[int(move in legal) for move in (Move.DOUBLE, Move.SPLIT, Move.SURRENDER)], stage


@cache
def _mask_of(legal: tuple[Move, ...] | None, bets: int) -> NDArray[numpy.int8]:
    """`legal` is None before the deal. A finished round allows stand, so that no mask is empty."""
    if legal is None:
        return numpy.array([0] * len(ACTIONS) + [1] * bets, numpy.int8)
    moves = [move in (legal or [Move.STAND]) for move in ACTIONS]
    return numpy.array(moves + [False] * bets, numpy.int8)


def _checked_action(action: int, choices: int) -> int:
    """The action space's own `contains` is too slow to call at every step."""
    try:
        if 0 <= (number := index(action)) < choices:
            return number
    except TypeError:
        pass
    raise gymnasium.error.InvalidAction(f"an action is from 0 to {choices - 1}, not {action!r}")


def _checked_bets(bets: Iterable[float]) -> tuple[float, ...]:
    given = tuple(bets) if isinstance(bets, Iterable) else ()
    if not given or not all(isinstance(bet, Real) and bet > 0 and bet != inf for bet in given):
        raise ValueError(f"bets must be numbers above 0, such as (1, 2, 4, 8), not {bets!r}")
    return tuple(map(float, given))


def _as_text(round: LeanRound, bet: float) -> str:
    dealer = f"{value_label(round.up)} ?" if round.face_down else _hand_as_text(round.dealer)
    lines = [f"Dealer: {dealer}"]
    for hand in round.hands:
        in_play = round.legal and len(round.hands) > 1 and hand is round.hand
        lines.append(f"You:    {_hand_as_text(hand)}{', in play' if in_play else ''}")
    if round.legal:
        lines.append(f"Moves:  {', '.join(round.legal)}")
    else:
        lines.append(f"Reward: {numbers.signed(bet * round.net / TENTHS)}")
    return "\n".join(lines) + "\n"


def _hand_as_text(values: Sequence[int]) -> str:
    total, soft = count(values)
    return f"{' '.join(map(value_label, values))} ({'soft ' if soft else ''}{total})"


gymnasium.register("BlackjackCasino-v0", entry_point="blackjack.gym:CasinoEnv")
