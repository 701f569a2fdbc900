"""Hypothesis strategies for tables and for play."""

from dataclasses import replace

from hypothesis import strategies as st

from blackjack.rules import CASINO, DUEL, TABLES, Rules
from blackjack.rules.chips import MIN_BET
from blackjack.rules.house import HOUSE_RULES
from blackjack.rules.spot import MAX_OTHERS, MAX_SPOTS, SEATS


@st.composite
def casinos(draw):
    hole_card = draw(st.booleans())
    rules = Rules(
        decks=draw(st.integers(1, 8)),
        **{
            n: draw(st.sampled_from([*HOUSE_RULES[n].choices]))
            for n in ("soft17", "payout", "double")
        },
        early_surrender=draw(st.sampled_from(["none", "not-ace", "any"])),
        hit_split_aces=draw(st.booleans()),
        original_bets_only=draw(st.booleans()),
        das=draw(st.booleans()),
        max_hands=draw(st.integers(1, 4)),
        resplit_aces=draw(st.booleans()),
        surrender=hole_card and draw(st.booleans()),
        hole_card=hole_card,
        penetration=draw(st.sampled_from([0, 0.5, 0.85])),
    )
    return CASINO.with_rules(rules)


tables = st.sampled_from([*TABLES.values(), replace(DUEL, same_cards=True)]) | casinos()
seeds = st.integers(0, 2**32)


@st.composite
def seatings(draw, fewest_spots=1, most_bet=3 * MIN_BET):
    """The bets on your spots, and the number of other players."""
    bets = draw(st.lists(st.integers(MIN_BET, most_bet), min_size=fewest_spots, max_size=MAX_SPOTS))
    return bets, draw(st.integers(0 if bets else 1, min(MAX_OTHERS, SEATS - len(bets))))


@st.composite
def seated_tables(draw):
    table = draw(tables)
    return (table, *draw(seatings())) if table.betting else (table, [MIN_BET], 0)
