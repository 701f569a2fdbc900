"""The questions that can be asked of one situation. Values are in units of the first bet."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.odds.engine.best import BestPlayer
from blackjack.odds.engine.dealer import ENDINGS, NATURAL
from blackjack.odds.engine.draw_pile import DrawPile
from blackjack.odds.engine.short_split import shoe_may_run_out, short_split_gain, split_is_estimate
from blackjack.odds.engine.split import resplits
from blackjack.odds.engine.tally import CARD, full_shoe, plus, tally
from blackjack.odds.situation import (
    Situation,
    before_the_peek,
    check_counts,
    legal_moves,
    unseen_and_discards,
)
from blackjack.rules import BadInput, Move, Rules, chips
from blackjack.rules.cards import ACE, TEN
from blackjack.rules.terms import Ending

MOVES_WITH_CHANCES = (Move.STAND, Move.HIT, Move.DOUBLE)


class HandOdds(NamedTuple):
    """The answers of `move_values`, `move_chances` and `dealer_chances`."""

    values: dict[Move, float]
    chances: dict[Move, dict[str, float]]
    dealer: dict[str, float]
    split_is_estimate: bool  # the shoe may run out, so the split's value is only an estimate


def hand_odds(situation: Situation) -> HandOdds:
    """Every answer at once, in the time that the values alone take."""
    player, cards, hands = _best_player(situation), situation.hand, situation.hands
    chances, dealer = _chances(player, cards, hands), _dealer_chances(player.pile, situation)
    values = values_for(player, cards, hands)
    is_estimate = Move.SPLIT in values and split_is_estimate(player, cards[0], hands)
    return HandOdds(values, chances, dealer, is_estimate)


def move_values(situation: Situation) -> dict[Move, float]:
    """The mean gain of each legal move, with best play afterwards.

    With a hole card, the dealer has peeked and has no natural, unless early surrender is still
    open. Otherwise a natural may yet come, and the values count what it takes.
    """
    return values_for(_best_player(situation), situation.hand, situation.hands)


def move_chances(situation: Situation) -> dict[Move, dict[str, float]]:
    """The chances to "win", "push" and "lose" of standing, hitting and doubling, where legal.

    They assume what `move_values` does: best play after a hit, and no natural after a peek.
    """
    return _chances(_best_player(situation), situation.hand, situation.hands)


def values_for(player: BestPlayer, cards: Sequence[int], hands: int = 1) -> dict[Move, float]:
    """As `move_values`, for a player who may have priced other hands from the same shoe."""
    hand, legal = tally(cards), legal_moves(player.rules, cards, hands, player.up)
    played_out = player.chance_played_out(hand)
    if is_natural(cards) and hands == 1:
        no_push = 1 - player.pile.endings(hand)[NATURAL]
        gains, lost = {Move.STAND: no_push * natural_pays(player.rules)}, 0.0
    else:
        gains = {move: player.gain(move, hand) for move in legal if move is not Move.SPLIT}
        lost = 1 - played_out if hands == 1 else 0.0  # a natural takes the first bet
    if Move.SPLIT in legal:  # last, as it lets the pile estimate, and the others must be exact
        gains[Move.SPLIT] = _split_gain(player, cards[0], hands)
    if has_peeked(player.rules, cards, hands, player.up):
        return {move: gains[move] / played_out for move in legal}
    return {move: gains[move] - lost for move in legal}


def _chances(player: BestPlayer, cards: Sequence[int], hands: int) -> dict[Move, dict[str, float]]:
    hand, legal = tally(cards), legal_moves(player.rules, cards, hands, player.up)
    natural = player.pile.endings(hand)[NATURAL]
    peeked = has_peeked(player.rules, cards, hands, player.up)
    if is_natural(cards) and hands == 1:
        push = 0.0 if peeked else natural
        return {Move.STAND: {"win": 1 - push, "push": push, "lose": 0.0}}
    chances = {}
    for move in legal:
        if move not in MOVES_WITH_CHANCES:
            continue
        win, push = player.win_and_push(move, hand)
        if peeked:
            win, push = win / (1 - natural), push / (1 - natural)
        elif hands > 1 and player.rules.returns_extra_bets:
            push += natural  # a natural hands this split hand's bet back
        # Rounding errors must not take a chance outside 0 to 1.
        win = min(max(win, 0.0), 1.0)
        push = min(push, 1 - win)
        chances[move] = {"win": win, "push": push, "lose": 1 - win - push}
    return chances


def has_peeked(rules: Rules, hand: Sequence[int], hands: int, up: int) -> bool:
    return rules.hole_card and not before_the_peek(rules, hand, hands, up)


def dealer_chances(situation: Situation, *, peeked: bool = True) -> dict[str, float]:
    """The chance of "17" to "21", "natural" and "bust", if the player draws no more.

    Pass `peeked=False` while insurance is on offer: the hole card may still make a natural.
    """
    return _dealer_chances(_pile(situation), situation, peeked)


def _dealer_chances(pile: DrawPile, situation: Situation, peeked: bool = True) -> dict[str, float]:
    chances = list(pile.endings(tally(situation.hand)))
    peeked &= has_peeked(situation.rules, situation.hand, situation.hands, situation.up)
    if peeked and not _natural_is_certain(situation):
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


def natural_pays(rules: Rules) -> float:
    return float(chips.gain(Ending.NATURAL, rules))


def is_natural(cards: Sequence[int]) -> bool:
    return sorted(cards) == [ACE, TEN]


def _split_gain(player: BestPlayer, pair: int, hands: int) -> float:
    if shoe_may_run_out(player, pair):
        return short_split_gain(player, pair)
    player.pile.allow_estimates()
    return player.split_gain(pair, resplits(player, pair, hands))


def check_has_a_move(situation: Situation) -> None:
    peeked = has_peeked(situation.rules, situation.hand, situation.hands, situation.up)
    if peeked and _natural_is_certain(situation):
        raise BadInput(
            "every unseen card gives the dealer a natural Blackjack, so you have no move"
        )


def _best_player(situation: Situation) -> BestPlayer:
    check_has_a_move(situation)
    return BestPlayer(situation.rules, _pile(situation))


def _pile(situation: Situation) -> DrawPile:
    unseen, discards = unseen_and_discards(situation)
    shoe = plus(unseen, tally(situation.hand))
    return DrawPile(CARD[situation.up], shoe, situation.rules.soft17, discards)


def _natural_is_certain(situation: Situation) -> bool:
    unseen, _ = unseen_and_discards(situation)
    return all(is_natural((situation.up, value)) for value, n in enumerate(unseen, 1) if n)
