"""Why a hand's very cards can call for another move than the chart's."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from blackjack.coaching.price import TIE
from blackjack.coaching.reasons import DOING
from blackjack.play.decision import Decision, by_value
from blackjack.rules import Move
from blackjack.rules.cards import DECK, TEN
from blackjack.rules.hand import count

_ONE_DECK = by_value(DECK)
# How much each move gains when the next card is likely to be a good one.
_RELIES_ON_THE_DRAW = {Move.SURRENDER: 0, Move.STAND: 0, Move.HIT: 1, Move.DOUBLE: 2}


class _Clue(NamedTuple):
    """A kind of card. More of it, or else less of it, favours the move that beats the chart."""

    described: str
    includes: Callable[[int], bool]  # by the card's value
    more_is_better: bool

    def share(self, counts: Sequence[int]) -> float:
        return sum(n for value, n in enumerate(counts, 1) if self.includes(value)) / sum(counts)

    def strength(self, unseen: Sequence[int]) -> float:
        surplus = self.share(unseen) - self.share(_ONE_DECK)
        return surplus if self.more_is_better else -surplus


def why_chart_differs(
    decision: Decision, values: Mapping[Move, float], chart_move: Move, better: Move
) -> str:
    """Whole sentences: what the chart says, and what in these cards makes `better` as good."""
    worth = "better" if values[better] > values[chart_move] + TIE else "just as good"
    if decision.is_insurance:
        chart = "The chart never insures"
    else:
        chart = f"The chart's move is {DOING[chart_move]}"
    said = f"{chart}, but with these cards {DOING[better]} is {worth}."
    return f"{said} {_cause(decision, chart_move, better)}"


def unseen_cards(decision: Decision) -> tuple[int, ...]:
    """A decision that is posed with no shoe comes from a full one."""
    shown = by_value((*decision.cards, decision.up))
    full = (decision.rules.decks * each for each in _ONE_DECK)
    return decision.unseen or tuple(n - gone for n, gone in zip(full, shown, strict=True))


def _cause(decision: Decision, chart_move: Move, better: Move) -> str:
    unseen = unseen_cards(decision)
    clues = _clues(decision, chart_move, better) if any(unseen) else []
    clue = max(clues, key=lambda clue: clue.strength(unseen), default=None)
    if clue:
        here, usual = f"{clue.share(unseen):.1%}", f"{clue.share(_ONE_DECK):.1%}"
        if clue.strength(unseen) > 0 and here != usual:
            return f"Of the cards left, {here} {clue.described}, against {usual} in a full shoe."
    return "The chart is for a full shoe, and the cards already dealt tip the balance."


def _clues(decision: Decision, chart_move: Move, better: Move) -> list[_Clue]:
    hand = decision.hand.values

    def is_ten(value: int) -> bool:
        return value == TEN

    def busts(value: int) -> bool:
        return sum(hand) + value > 21

    def makes_19(value: int) -> bool:
        return 19 <= count((*hand, value))[0] <= 21

    # Tens give the dealer a Blackjack under an ace, and bust the dealer's weak hands.
    tens = _Clue("are worth 10", is_ten, more_is_better=True)
    if decision.is_insurance:
        return [tens]
    clues = []
    if {better, chart_move} <= _RELIES_ON_THE_DRAW.keys():
        lean = _RELIES_ON_THE_DRAW[better] - _RELIES_ON_THE_DRAW[chart_move]
        if lean:
            clues.append(_Clue("would give you 19 to 21", makes_19, more_is_better=lean > 0))
            clues.append(_Clue("would bust you", busts, more_is_better=lean < 0))
    if decision.up.value in range(2, 7) and Move.HIT in (better, chart_move):
        clues.append(tens._replace(more_is_better=chart_move is Move.HIT))
    return clues
