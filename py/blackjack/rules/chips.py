"""Play chips. They are counted as fractions, so that no half chip is ever rounded away."""

from fractions import Fraction

from blackjack.rules.house import Rules
from blackjack.rules.reading import amount
from blackjack.rules.terms import Ending, Result

BANKROLL = Fraction(1000)
MIN_BET, DEFAULT_BET, MAX_BET = 5, 10, 500


def parse_bet(text: str) -> int:
    return amount("bet", text, MIN_BET, MAX_BET)


def gain(ending: Ending, rules: Rules) -> Fraction:
    """What a hand wins for each chip of its bet."""
    if ending is Ending.NATURAL:
        won, staked = rules.payout.split(":")
        return Fraction(int(won), int(staked))
    if ending is Ending.SURRENDER:
        return Fraction(-1, 2)
    return Fraction({Result.WIN: 1, Result.PUSH: 0, Result.LOSE: -1}[ending.result])
