"""How a finished hand compares with the dealer's, and what it wins."""

from fractions import Fraction
from typing import NamedTuple

from blackjack.rules import chips
from blackjack.rules.hand import Hand
from blackjack.rules.spot import Spot
from blackjack.rules.tables import Table
from blackjack.rules.terms import Ending


class Outcome(NamedTuple):
    ending: Ending
    winnings: Fraction  # in chips; a loss is negative


def ending(table: Table, hand: Hand, dealer: Hand) -> Ending:
    if hand.surrendered:
        return Ending.SURRENDER
    if hand.bust:
        return Ending.BUST
    if table.naturals and hand.natural:
        return Ending.TWO_NATURALS if dealer.natural else Ending.NATURAL
    if table.peek and dealer.natural:
        return Ending.DEALER_NATURAL
    if dealer.bust:
        return Ending.DEALER_BUST
    if hand.total == dealer.total:
        return Ending.TIE
    return Ending.HIGHER if hand.total > dealer.total else Ending.LOWER


def outcomes(table: Table, spot: Spot, dealer: Hand) -> list[Outcome]:
    """One for each of the spot's hands."""
    endings = [ending(table, hand, dealer) for hand in spot.hands]
    if returned_bets(table, spot, dealer):
        first = Outcome(endings[0], spot.bet * chips.gain(endings[0], table.rules))
        return [first] + [Outcome(Ending.RETURNED, Fraction(0))] * (len(endings) - 1)
    return [
        Outcome(end, hand.bet * chips.gain(end, table.rules))
        for hand, end in zip(spot.hands, endings, strict=True)
    ]


def returned_bets(table: Table, spot: Spot, dealer: Hand) -> int:
    """The chips from doubles and splits that come back when a natural takes first bets only."""
    return spot.extra_bets if table.rules.returns_extra_bets and dealer.natural else 0


def insurance_winnings(spot: Spot, dealer: Hand) -> Fraction:
    return spot.insurance * (2 if dealer.natural else -1)


def net(table: Table, spot: Spot, dealer: Hand) -> Fraction:
    """What the spot wins on its hands and its insurance together."""
    on_hands = [outcome.winnings for outcome in outcomes(table, spot, dealer)]
    return sum(on_hands, insurance_winnings(spot, dealer))
