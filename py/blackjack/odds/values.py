"""The questions that can be asked of one situation. Values are in units of the first bet."""

from collections.abc import Sequence

from blackjack.odds.dealer import ENDINGS, NATURAL
from blackjack.odds.player import Player
from blackjack.odds.situation import Situation, check_counts, legal_moves, unseen_and_discards
from blackjack.odds.split import split_gain
from blackjack.odds.stock import Stock
from blackjack.odds.tally import CARD, full_shoe, plus, tally
from blackjack.rules import BadInput, Move, chips
from blackjack.rules.cards import ACE, TEN
from blackjack.rules.terms import Ending


def move_values(situation: Situation) -> dict[Move, float]:
    """The mean gain of each legal move, with best play afterwards.

    With a hole card, the dealer has peeked and has no natural. Without one, a natural may yet
    come, and takes doubled and split bets too.
    """
    if situation.rules.hole_card and _natural_is_certain(situation):
        raise BadInput("every unseen card gives the dealer a natural, so the hand has no move")
    player = Player(_stock(situation))
    played_out = player.stock.played_out(tally(situation.hand))
    gains = move_gains(player, situation.hand, situation.hands)
    return {move: gain / played_out for move, gain in gains.items()}


def dealer_chances(situation: Situation, *, peeked: bool = True) -> dict[str, float]:
    """The chance of "17" to "21", "natural" and "bust", if the player draws no more.

    Pass `peeked=False` while insurance is on offer: the hole card may still make a natural.
    """
    chances = list(_stock(situation).endings(tally(situation.hand)))
    if peeked and situation.rules.hole_card and not _natural_is_certain(situation):
        natural, chances[NATURAL] = chances[NATURAL], 0.0
        chances = [chance / (1 - natural) for chance in chances]
    named = {ending: float(chance) for ending, chance in zip(ENDINGS, chances, strict=True)}
    return named | {"bust": max(0.0, 1 - sum(chances))}


def insurance_value(unseen: Sequence[int]) -> float:
    """The mean gain of staking half a bet, at 2:1, that the dealer's second card is a ten.

    >>> insurance_value([0, 0, 0, 0, 0, 0, 0, 0, 1, 1])
    0.25
    """
    check_counts(unseen)
    # Without a hole card the shoe can be empty, and the card comes from the shuffled discards.
    cards = unseen if any(unseen) else full_shoe(1)
    tens, others = cards[TEN - 1], sum(cards[: TEN - 1])
    return (tens - others / 2) / (tens + others)


def move_gains(player: Player, hand: Sequence[int], hands: int = 1) -> dict[Move, float]:
    """Each legal move's mean gain, where a round that the peek ends counts as 0."""
    rules, held = player.stock.rules, tally(hand)
    if is_natural(hand) and hands == 1:
        paid = 1 - player.stock.endings(held)[NATURAL]
        return {Move.STAND: paid * float(chips.gain(Ending.NATURAL, rules))}
    return {
        move: split_gain(player, hand[0], hands) if move is Move.SPLIT else player.gain(move, held)
        for move in legal_moves(rules, hand, hands)
    }


def is_natural(cards: Sequence[int]) -> bool:
    return sorted(cards) == [ACE, TEN]


def _stock(situation: Situation) -> Stock:
    unseen, discards = unseen_and_discards(situation)
    shoe = plus(unseen, tally(situation.hand))
    return Stock(situation.rules, CARD[situation.up], shoe, discards)


def _natural_is_certain(situation: Situation) -> bool:
    unseen, _ = unseen_and_discards(situation)
    return all(is_natural((situation.up, value)) for value, n in enumerate(unseen, 1) if n)
