"""Basic strategy for any house rules, written out. The other players at the table follow it.

`blackjack.odds` can compute the same chart, but that takes seconds, and a deal cannot wait for
it. The tests hold the two together. In this file `up` is the up card's value, with 1 for an ace.
"""

from collections.abc import Collection

from blackjack.rules.cards import ACE, TEN
from blackjack.rules.hand import Hand
from blackjack.rules.house import Rules
from blackjack.rules.terms import Move


def chart_move(rules: Rules, hand: Hand, up: int, legal: Collection[Move]) -> Move:
    # A pair that may not split goes by its total. Early surrender is asked before any split.
    may_split = Move.SPLIT in legal or (Move.DECLINE in legal and rules.max_hands > 1)
    pair = hand.values[0] if hand.pair and may_split else None
    if Move.SURRENDER in legal and _surrenders(rules, hand, pair, up):
        return Move.SURRENDER
    if Move.DECLINE in legal:
        return Move.DECLINE
    if pair and (_splits(rules, pair, up) or Move.HIT not in legal):  # a split ace cannot hit
        return Move.SPLIT
    if Move.DOUBLE in legal and _doubles(rules, hand, up):
        return Move.DOUBLE
    return Move.HIT if Move.HIT in legal and not _stands(rules, hand, pair, up) else Move.STAND


def _stands(rules: Rules, hand: Hand, pair: int | None, up: int) -> bool:
    if hand.soft and hand.total == 18:
        return 2 <= up <= 8 or (up == ACE and rules.decks == 1 and rules.soft17 == "stand")
    if hand.soft:
        return hand.total >= 19
    if pair == 7 and up == TEN:
        return rules.decks == 1  # only two sevens are left to make 21
    if hand.total == 12:
        return 4 <= up <= 6
    return hand.total >= 17 or (hand.total >= 13 and 2 <= up <= 6)


def _doubles(rules: Rules, hand: Hand, up: int) -> bool:
    one_deck, few_decks, hits_17 = rules.decks == 1, rules.decks <= 2, rules.soft17 == "hit"
    if up in (ACE, TEN):
        worth_it = hand.total == 11 and (up == TEN or hits_17 or few_decks)
        return worth_it and not _risks_extra_bets(rules)
    if hand.soft:
        lowest_up = {
            12: 5 if few_decks else 6,
            13: 4 if one_deck else 5,
            14: 4 if one_deck or (few_decks and hits_17) else 5,
            15: 4,
            16: 4,
            17: 2 if one_deck else 3,
            18: 2 if hits_17 and not one_deck else 3,
            19: 6 if hits_17 or one_deck else None,
        }.get(hand.total)
        return lowest_up is not None and lowest_up <= up <= 6
    if hand.total == 8:
        return one_deck and up in (5, 6)
    if hand.total == 9:
        return (2 if few_decks else 3) <= up <= 6
    return hand.total in (10, 11)


def _splits(rules: Rules, pair: int, up: int) -> bool:
    one_deck, few_decks, hits_17 = rules.decks == 1, rules.decks <= 2, rules.soft17 == "hit"
    if up in (ACE, TEN) and _risks_extra_bets(rules):
        return pair == ACE and (up == TEN or rules.hit_split_aces)
    if pair in (ACE, 8):
        return True
    if pair == 9:
        return up not in (7, TEN, ACE) or (up == ACE and one_deck and hits_17 and rules.das)
    # The other pairs split against a run of up cards: its lowest and its highest.
    if rules.das:
        fours_against_4 = one_deck and (hits_17 or rules.double != "10-11")
        runs = {
            2: (2, 7),
            3: (2, 8 if one_deck else 7),
            4: (4 if fours_against_4 else 5, 6),
            6: (2, 7 if few_decks else 6),
            7: (2, 8 if few_decks else 7),
        }
    else:
        runs = {2: (3 if one_deck else 4, 7), 3: (4, 7), 6: (2 if few_decks else 3, 6), 7: (2, 7)}
    return pair in runs and runs[pair][0] <= up <= runs[pair][1]


def _surrenders(rules: Rules, hand: Hand, pair: int | None, up: int) -> bool:
    if hand.soft:
        return False
    if up in (ACE, TEN) and rules.may_surrender_early(up):
        return _surrenders_early(rules, hand.total, pair, up)
    one_deck, hits_17 = rules.decks == 1, rules.soft17 == "hit"
    if pair == 8:
        return up == ACE and hits_17 and rules.decks >= (3 if rules.das else 2)
    if pair == 7:
        return one_deck and (up == TEN or (up == ACE and hits_17))
    if up == ACE:
        return hand.total == 16 or (hits_17 and hand.total in (15, 17))
    if up == TEN:
        return hand.total == 16 or (hand.total == 15 and not one_deck)
    return up == 9 and hand.total == 16 and rules.decks >= 4


def _surrenders_early(rules: Rules, total: int, pair: int | None, up: int) -> bool:
    one_deck, hits_17 = rules.decks == 1, rules.soft17 == "hit"
    if up == TEN:
        if pair == 8:
            return not one_deck or _risks_extra_bets(rules) or not rules.das
        return total in (15, 16) or (total == 14 and (pair == 7 or not one_deck))
    if pair == 2:
        return hits_17 or one_deck
    if total == 8:
        return hits_17 and rules.decks <= (1 if pair else 2)
    return total <= 7 or 12 <= total <= 17


def _risks_extra_bets(rules: Rules) -> bool:
    """Whether a dealer's natural can take the second bet of a double or a split."""
    return not rules.hole_card and not rules.original_bets_only
