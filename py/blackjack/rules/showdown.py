"""How a finished hand compares with the dealer's."""

from blackjack.rules.hand import Hand
from blackjack.rules.tables import Table
from blackjack.rules.terms import Ending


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
