"""Play chips. They are counted as fractions, so that no half chip is ever rounded away."""

from collections.abc import Sequence
from fractions import Fraction

from blackjack import defaults
from blackjack.rules.hand import Hand
from blackjack.rules.house import Rules
from blackjack.rules.reading import BadInput, amount, number, quote
from blackjack.rules.terms import Ending, IllegalMove, Result

BANKROLL = Fraction(defaults.STARTING_CHIPS)
MIN_BET = defaults.MIN_BET  # the table's limits, for each spot
MAX_BET = defaults.MAX_BET
# 10 if the limits allow it, and if it leaves enough chips for a lesson's splits and doubles.
DEFAULT_BET = max(MIN_BET, min(10, MAX_BET, defaults.STARTING_CHIPS // 10))

_MOST_CHIPS = 10**12
TABLE_LIMITS = range(MIN_BET, MAX_BET + 1)
ANY_BET = range(1, _MOST_CHIPS + 1)


def parse_bet(text: str) -> int:
    return amount("bet", text, MIN_BET, MAX_BET)


def parse_chips(text: str) -> Fraction:
    """Read a bankroll. It may have tenths, since a natural can pay them."""
    chips = number("chips", text.strip().strip("$€£"))
    if chips is None or (chips * 10).denominator > 1 or not MIN_BET <= chips <= _MOST_CHIPS:
        raise BadInput(
            f"chips must be a number from {MIN_BET} to {_MOST_CHIPS:,} "
            f"with at most one decimal, not {quote(text)}"
        )
    return chips


def checked_bets(bets: Sequence[object], bankroll: Fraction, limits: range) -> list[int]:
    """The bets, if each is within the limits and the chips cover them all."""
    allowed = [bet for bet in bets if type(bet) is int and bet in limits]
    if len(allowed) < len(bets):
        raise IllegalMove(f"a bet is a whole number from {limits[0]:,} to {limits[-1]:,}")
    if (total := sum(allowed)) > bankroll:
        what = f"a bet of {total} is" if len(bets) == 1 else f"bets of {total} in all are"
        raise IllegalMove(f"{what} more than your {float(bankroll):g} chips")
    return allowed


def is_even_money(hand: Hand, rules: Rules) -> bool:
    """Insuring a natural that pays 3:2 wins exactly the bet, whatever the dealer has."""
    return hand.natural and rules.payout == "3:2"


def gain(ending: Ending, rules: Rules) -> Fraction:
    """What a hand wins for each chip of its bet."""
    if ending is Ending.NATURAL:
        won, staked = rules.payout.split(":")
        return Fraction(int(won), int(staked))
    if ending is Ending.SURRENDER:
        return Fraction(-1, 2)
    return _GAINS[ending.result]


_GAINS = {Result.WIN: Fraction(1), Result.PUSH: Fraction(0), Result.LOSE: Fraction(-1)}
