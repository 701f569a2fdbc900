"""The URL parameters that open the hand calculator on a given hand."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from blackjack.odds.chart import Key
from blackjack.odds.seen import NONE_SEEN, write_seen
from blackjack.play.decision import Decision
from blackjack.play.link import rule_params
from blackjack.rules import Card, Rules, parse_cards
from blackjack.rules.cards import RANKS, notation

# A chart's row covers every hand with its total. These stand for the hard rows, from 5 to 21.
_HARD_HANDS = "32 42 52 53 54 64 65 93 94 T4 T5 T6 T7 T8 T9 KQ T65"


def question_params(
    rules: Rules,
    cards: Sequence[Card],
    up: Card | None,
    *,
    seen: Sequence[int] = NONE_SEEN,
    hands: int = 1,
) -> dict[str, str]:
    """`seen` counts the other cards that have left the shoe. `hands` is above 1 after a split."""
    params = {
        "page": "hand",
        "hand": notation(cards, ","),
        "up": str(up) if up else "",
        "hands": str(hands) if hands > 1 else "",
        "seen": write_seen(seen),
    }
    return {name: text for name, text in params.items() if text} | rule_params(rules)


@lru_cache(maxsize=32)  # each view links every verdict of the round again
def decision_params(decision: Decision) -> Mapping[str, str]:
    """A decision from the table, with every card that the player had seen by then."""
    rules = decision.rules
    is_first_move = len(decision.cards) == 2 and decision.hands == 1
    if is_first_move and decision.is_past_early_surrender:
        # Early surrender was turned down, so the calculator must not offer it again.
        rules = replace(rules, early_surrender="none")
    return question_params(
        rules, decision.cards, decision.up, seen=decision.seen, hands=decision.hands
    )


def cell_params(cell: Key, rules: Rules) -> dict[str, str]:
    """A typical hand for a cell of the chart, dealt from a full shoe.

    >>> cell_params(("soft", "18", 9), Rules())
    {'page': 'hand', 'hand': 'AS,7S', 'up': '9S', 'decks': '6'}
    """
    section, row, up = cell
    if section == "pairs":
        hand = row + row
    elif section == "soft":
        hand = "A" + RANKS[int(row) - 12]
    else:
        hand = _HARD_HANDS.split()[int(row) - 5]
    *cards, up_card = parse_cards(" ".join([*hand, RANKS[up - 1]]))
    return question_params(rules, cards, up_card)
