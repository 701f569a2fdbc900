"""The coach's verdict on a move, and the words for it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from blackjack.coaching.price import TIE, Price
from blackjack.counting.count import signed_count
from blackjack.formats import numbers
from blackjack.play.decision import Decision
from blackjack.rules import Card, Hand, Move


class _Words(NamedTuple):
    did: str  # "You stood on 16."
    doing: str  # "Standing was better."
    doing_with: str  # "Standing on 16 was right."


_WORDS = {
    Move.HIT: _Words("hit", "Hitting", "Hitting"),
    Move.STAND: _Words("stood on", "Standing", "Standing on"),
    Move.DOUBLE: _Words("doubled", "Doubling", "Doubling"),
    Move.SPLIT: _Words("split", "Splitting", "Splitting"),
    Move.SURRENDER: _Words("surrendered", "Surrendering", "Surrendering"),
    Move.INSURE: _Words("insured", "Insuring", "Insuring"),
    Move.DECLINE: _Words("played on with", "Playing on", "Playing on with"),
}
_INSURANCE = {Move.DECLINE: _Words("declined insurance on", "Declining", "Declining insurance on")}
_EVEN_MONEY = {
    Move.INSURE: _Words("took even money on", "Even money", "Taking even money on"),
    Move.DECLINE: _Words("declined even money on", "Declining", "Declining even money on"),
}


class Verdict(NamedTuple):
    advised: Move
    right: bool
    cost: float | None  # in units of the first bet; None until the decision is priced
    true_count: int | None = None  # given only where the count decides the verdict

    @property
    def is_counting_error(self) -> bool:
        return not self.right and self.true_count is not None

    @property
    def is_mistake(self) -> bool:
        """A wrong move that is not a counting error. Review lists the two kinds apart."""
        return not self.right and self.true_count is None


def advice(price: Price, grading: str) -> Move:
    """The chart's move, the count's, or the best for the cards left. A tie goes to the chart."""
    if grading == "count" and price.by_count:
        return price.by_count.move
    best = max(price.values, key=price.values.__getitem__)
    overruled = grading == "cards" and price.values[best] > price.values[price.basic] + TIE
    return best if overruled else price.basic


def grade(price: Price, move: Move, grading: str) -> Verdict:
    """The advised move is right, and so is any other that is worth at least as much."""
    advised = advice(price, grading)
    loss = price.values[advised] - price.values[move]
    verdict = Verdict(advised, right=loss <= TIE, cost=loss if loss > TIE else 0.0)
    if grading == "count" and (play := price.by_count):
        overruled = advised is not price.basic and move in (advised, price.basic)
        if overruled or move is play.other:
            return verdict._replace(true_count=play.true_count)
    return verdict


def went_bust(decision: Decision, hands: Iterable[Sequence[Card | None]]) -> bool:
    """Whether the card drawn at this decision bust one of these hands."""
    return any(
        tuple(cards[:-1]) == decision.cards and Hand((*decision.cards, last)).bust
        for cards in hands
        if cards and (last := cards[-1])
    )


def hint(decision: Decision, advised: Move) -> str:
    order = advised.value
    if decision.is_insurance:
        offer = "even money" if decision.is_even_money else "insurance"
        order = f"{'take' if advised is Move.INSURE else 'decline'} {offer}"
    elif advised is Move.DECLINE:
        order = "play on"
    return f"With {decision}, {order}."


def describe_move(decision: Decision, move: Move, *, short: bool = False) -> str:
    """`short` leaves out the dealer's card, for the table, where that card is in view."""
    return f"You {_words(decision, move).did} {decision.holding if short else decision}."


def name_move(decision: Decision, move: Move) -> str:
    """Such as "Standing on 16 against a 7"."""
    return f"{_words(decision, move).doing_with} {decision}"


def comment(
    decision: Decision,
    move: Move,
    verdict: Verdict,
    bet: int,
    *,
    short: bool = False,
    bust: bool = False,
) -> str:
    """The verdict in a sentence or two. `bust` says that the move bust the hand."""
    if not verdict.right:
        return f"{describe_move(decision, move, short=short)} {_correction(decision, verdict, bet)}"
    doing = f"{_words(decision, move).doing_with} {decision.holding if short else decision}"
    if move is not verdict.advised:
        usual = _words(decision, verdict.advised).doing.lower()
        return f"{doing} was right with these cards, though {usual} is the usual move."
    if verdict.true_count is not None:
        return f"{doing} was right at {_true_count(verdict.true_count)}."
    return f"{doing} was the right move, even though you bust." if bust else f"{doing} was right."


def on_spot(said: str, decision: Decision, spots: int) -> str:
    """Say which spot is meant, where the player has several."""
    return f"Spot {decision.spot + 1}: {said}" if spots > 1 else said


def chips_lost(amount: float) -> str:
    """
    >>> chips_lost(0.678), chips_lost(0.001)
    ('0.68 chips', 'less than 0.01 chips')
    """
    return f"{amount:,.2f} chips" if round(amount, 2) else "less than 0.01 chips"


def won_or_lost(net: Fraction) -> str:
    """
    >>> won_or_lost(Fraction(-15)), won_or_lost(Fraction(0))
    ('lost 15 chips', 'broke even')
    """
    if not net:
        return "broke even"
    chips = "1 chip" if abs(net) == 1 else f"{numbers.chips(abs(net))} chips"
    return f"{'lost' if net < 0 else 'won'} {chips}"


def _correction(decision: Decision, verdict: Verdict, bet: int) -> str:
    better = _words(decision, verdict.advised).doing
    if verdict.true_count is not None:
        return f"At {_true_count(verdict.true_count)}, {better.lower()} was better."
    if verdict.cost is None:
        return f"{better} was better."
    return f"{better} was better, by {chips_lost(verdict.cost * bet)} on average."


def _true_count(count: int) -> str:
    return f"a Hi-Lo true count of {signed_count(count)}"


def _words(decision: Decision, move: Move) -> _Words:
    special = _EVEN_MONEY if decision.is_even_money else _INSURANCE if decision.is_insurance else {}
    return special.get(move, _WORDS[move])
