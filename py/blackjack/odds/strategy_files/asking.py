"""Asks a strategy for its moves, and checks the answers."""

import random
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TypeAlias

from blackjack.odds.chart import Chart, basic_move
from blackjack.odds.engine.draw_pile import DrawPile
from blackjack.odds.engine.player import Player
from blackjack.odds.engine.tally import CARD, VALUES, Tally, tally, values_in
from blackjack.odds.strategy_files.errors import StrategyError, bad_answer, error_in, silenced
from blackjack.odds.strategy_files.written_chart import WrittenChart
from blackjack.rules import Card, Hand, Move, Rules
from blackjack.rules.cards import RANKS
from blackjack.rules.reading import quote

# From the hand, the up card's value and the legal moves, to a move or its name.
Function: TypeAlias = Callable[[Hand, int, tuple[Move, ...]], object]
Strategy: TypeAlias = Function | Chart | WrittenChart

_CARDS = {value: Card(RANKS[value - 1], "S") for value in VALUES}

# How often a first move is asked for again, to see that the answer stays the same.
_REPEATS, _REPEATS_IF_RANDOM = 10, 300


class ChangedAnswer(StrategyError):
    """The strategy gave two answers to one question, so it has no exact house edge."""


class AskedPlayer(Player):
    """Plays by someone's strategy, and remembers each answer."""

    def __init__(self, strategy: Strategy, rules: Rules, pile: DrawPile) -> None:
        super().__init__(rules, pile)
        self._function, self._is_chart = as_function(strategy, rules), not callable(strategy)
        self._answers: dict[tuple[Tally, int, tuple[Move, ...]], Move] = {}
        self._random_state = None if self._is_chart else random.getstate()

    def choose(self, hand: Tally, legal: Sequence[Move], split_card: int = 0) -> Move:
        if self._is_chart:
            split_card = 0  # a chart plays a split hand as any other, so one answer serves both
        question = hand, split_card, tuple(legal)
        if question not in self._answers:
            asked = _hand(hand, split_card)
            self._answers[question] = ask(self._function, asked, self.up, tuple(legal))
        return self._answers[question]

    def check_answers_hold(self) -> None:
        """Ask every question again, and raise `ChangedAnswer` if an answer differs.

        First moves weigh most in the house edge, so those are asked many times.
        """
        if self._is_chart:
            return
        repeats = _REPEATS if random.getstate() == self._random_state else _REPEATS_IF_RANDOM
        with silenced():
            for (cards, split_card, legal), move in self._answers.items():
                hand = _hand(cards, split_card)
                for _ in range(repeats if len(hand.cards) == 2 and not split_card else 1):
                    if (again := ask(self._function, hand, self.up, legal)) is not move:
                        raise self._changed_answer(hand, legal, (move, again))

    def _changed_answer(
        self, hand: Hand, legal: tuple[Move, ...], moves: tuple[Move, Move]
    ) -> ChangedAnswer:
        reason = (
            f"{_on_hand(hand, self.up)}, the strategy answered {moves[0]} and later {moves[1]}. "
            "A strategy that plays at random, or remembers earlier hands, has no exact house edge"
        )
        fault = bad_answer(self._function, (hand, self.up, legal), reason)
        return ChangedAnswer(reason, fault.file, fault.line)


def as_function(strategy: Strategy, rules: Rules) -> Function:
    if isinstance(strategy, Chart):
        return lambda hand, up, legal: basic_move(strategy.cells, hand.values, up, legal)
    return partial(strategy.move, das=rules.das) if isinstance(strategy, WrittenChart) else strategy


def ask(
    strategy: Callable[..., object],
    hand: Hand,
    up: int,
    legal: tuple[Move, ...],
    table: object = None,
    when: str = "",
) -> Move:
    """The strategy's move. Anything but a legal one raises `StrategyError`.

    A `table` is passed on as the fourth argument. `when`, such as "in round 7", starts an error.
    """
    arguments = (hand, up, legal) if table is None else (hand, up, legal, table)
    try:
        answer = strategy(*arguments)
    except (Exception, SystemExit) as error:
        raise error_in(strategy, error, _on_hand(hand, up, when)) from error
    if isinstance(answer, str) and (name := answer.strip().lower()) in legal:
        return legal[legal.index(name)]
    did = "gave no move" if answer is None else f"answered {quote(answer)}"
    reason = f"the strategy {did}; the legal moves are {', '.join(legal)}"
    raise bad_answer(strategy, arguments, f"{_on_hand(hand, up, when)}, {reason}")


def hand_of(values: Sequence[int], from_split: bool = False) -> Hand:
    """The hand as every strategy is shown it: lowest card first, but after any card that was split.

    Grading asks about each set of cards once, so a real deal must not show them in another order.

    >>> hand_of([9, 1, 4]).values, hand_of([8, 5, 2], from_split=True).values
    ((1, 4, 9), (8, 2, 5))
    """
    return _hand(tally(values), values[0] if from_split else 0)


@cache  # there are some 12,000
def _hand(cards: Tally, split_card: int) -> Hand:
    values = (split_card, *values_in(cards - CARD[split_card])) if split_card else values_in(cards)
    return Hand(tuple([_CARDS[value] for value in values]), from_split=bool(split_card))


def _on_hand(hand: Hand, up: int, when: str = "") -> str:
    cards = " ".join(card.index for card in hand.cards)
    total = f"{'soft' if hand.soft else 'hard'} {hand.total}"
    split = ", after a split" if hand.from_split else ""
    place = f"on {cards} ({total}{split}) against {_CARDS[up].index}"
    return f"{when}, {place}" if when else place
