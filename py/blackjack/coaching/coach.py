"""What the coach makes of a decision. The chart's verdict needs no price; its cost does."""

from typing import NamedTuple

from blackjack.coaching.price import Price
from blackjack.counting.count import signed
from blackjack.play.decision import Decision
from blackjack.rules import Move

_TIE = 1e-9
# What the player did, and what is called better. Neither can be read as an order.
_WORDS = {
    Move.HIT: ("hit", "Hitting"),
    Move.STAND: ("stood on", "Standing"),
    Move.DOUBLE: ("doubled", "Doubling"),
    Move.SPLIT: ("split", "Splitting"),
    Move.SURRENDER: ("surrendered", "Surrendering"),
    Move.INSURE: ("insured", "Insuring"),
    Move.DECLINE: ("played on with", "Playing on"),
}
_INSURANCE = {Move.DECLINE: ("declined insurance on", "Declining")}
_EVEN_MONEY = {
    Move.INSURE: ("took even money on", "Even money"),
    Move.DECLINE: ("declined even money on", "Declining"),
}


class Verdict(NamedTuple):
    advised: Move
    right: bool
    cost: float | None  # in units of the first bet; None until the decision is priced
    true_count: int | None = None  # if the verdict turns on it

    @property
    def is_counting_error(self) -> bool:
        return not self.right and self.true_count is not None


def advice(price: Price, grading: str) -> Move:
    """The chart's move, the count's, or the best for the cards left. A tie goes to the chart."""
    if grading == "count" and price.by_count:
        return price.by_count.move
    best = max(price.values, key=price.values.__getitem__)
    overruled = grading == "cards" and price.values[best] > price.values[price.basic] + _TIE
    return best if overruled else price.basic


def grade(price: Price, move: Move, grading: str) -> Verdict:
    advised = advice(price, grading)
    cost = max(0.0, price.values[advised] - price.values[move])
    verdict = Verdict(advised, move is advised or (grading == "cards" and cost <= _TIE), cost)
    if grading == "count" and (play := price.by_count):
        overruled = advised is not price.basic and move in (advised, price.basic)
        return (
            verdict._replace(true_count=play.true_count)
            if overruled or move is play.other
            else verdict
        )
    return verdict


def hint(decision: Decision, advised: Move) -> str:
    order = advised.value
    if decision.is_insurance:
        offer = "even money" if decision.is_even_money else "insurance"
        order = f"{'take' if advised is Move.INSURE else 'decline'} {offer}"
    elif advised is Move.DECLINE:
        order = "play on"
    return f"With {decision}, {order}."


def describe_move(decision: Decision, move: Move) -> str:
    return f"You {_words(decision, move)[0]} {decision}."


def judgement(decision: Decision, verdict: Verdict, bet: int) -> str:
    better = _words(decision, verdict.advised)[1]
    if verdict.true_count is not None:
        at = f"a true count of {signed(verdict.true_count)}"
        return f"Right, at {at}." if verdict.right else f"At {at}, {better.lower()} was better."
    if verdict.right:
        return "Right."
    if verdict.cost is None:
        return f"{better} was better."
    if not verdict.cost:
        return f"{better} was the chart's move, though yours cost nothing with these cards."
    cost = f"{verdict.cost * bet:,.2f}"
    return f"{better} was better, by {'less than 0.01' if cost == '0.00' else cost} chips."


def comment(decision: Decision, move: Move, verdict: Verdict, bet: int) -> str:
    return f"{describe_move(decision, move)} {judgement(decision, verdict, bet)}"


def short_comment(decision: Decision, move: Move, verdict: Verdict, bet: int) -> str:
    """For the table, where the up card is in view and a phone has little room."""
    return (
        f"You {_words(decision, move)[0]} {decision.holding}. {judgement(decision, verdict, bet)}"
    )


def disagreement(decision: Decision, price: Price, grading: str) -> str:
    """Why the chart and the highest bar differ, if they do."""
    best = advice(price, "cards")
    if grading == "count":
        exact = f"{_words(decision, best)[1]} is worth more with the very cards that are left."
        return "" if best is advice(price, grading) else f"{exact} The tick follows the count."
    if best is price.basic:
        return ""
    higher, usual = (_words(decision, move)[1] for move in (best, price.basic))
    if grading == "cards":
        return f"The cards left overrule the chart, whose move is {usual.lower()}."
    return (
        f"{higher} is worth more with the very cards that are left. The tick follows the chart, "
        "which goes by your total and a full shoe."
    )


def _words(decision: Decision, move: Move) -> tuple[str, str]:
    special = _EVEN_MONEY if decision.is_even_money else _INSURANCE if decision.is_insurance else {}
    return special.get(move, _WORDS[move])
