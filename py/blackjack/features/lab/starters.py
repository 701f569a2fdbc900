"""The code that the Lab offers to start from, by title. It opens on the first.

Their lines are short, to fit a phone.
"""

STARTERS = {
    "A first strategy": """\
def strategy(hand, up, legal):
    if "double" in legal:
        if hand.total == 11:
            return "double"
    # A low card often busts.
    if 2 <= up <= 6:
        stand_on = 13
    else:
        stand_on = 17
    if hand.total >= stand_on:
        return "stand"
    return "hit"
""",
    "Copy the dealer": """\
def strategy(hand, up, legal):
    if hand.total >= 17:
        return "stand"
    return "hit"
""",
    "Never bust": """\
def strategy(hand, up, legal):
    if hand.total <= 11:
        return "hit"
    # A soft hand cannot bust.
    if hand.soft:
        if hand.total <= 17:
            return "hit"
    return "stand"
""",
    "Half of basic strategy": """\
# Finish this: run it, fix the
# costliest mistake, run again.

def strategy(hand, up, legal):
    if "split" in legal:
        if should_split(hand.values[0], up):
            return "split"
    if "double" in legal and should_double(hand, up):
        return "double"
    # To do: surrender the very worst hands.
    if "hit" in legal and should_hit(hand, up):
        return "hit"
    return "stand"


def should_split(value, up):
    # To do: more pairs split against a low card.
    return value in (1, 8)


def should_double(hand, up):
    # To do: hard 9, and the soft hands.
    if hand.total == 10:
        return 2 <= up <= 9
    return hand.total == 11


def should_hit(hand, up):
    if hand.soft:
        # To do: soft 18 sometimes hits.
        return hand.total <= 17
    if 2 <= up <= 6:
        # To do: 12 sometimes hits.
        return hand.total <= 11
    return hand.total <= 16
""",
    "Martingale: double after a loss": """\
# Does doubling after a loss
# beat the house? Run and see.
FIRST_BET = 10

def bet(table):
    if table.round == 0:
        return FIRST_BET
    if table.last_net < 0:
        return 2 * table.last_bet
    if table.last_net == 0:
        # A tie: bet the same.
        return table.last_bet
    return FIRST_BET
""",
    "Bet by the count": """\
# A high true count means that
# many tens and aces are left,
# which is good for you.

def bet(table):
    count = table.true_count
    if count < 2:
        return 5
    return min(15 * count, 75)

def insure(hand, table):
    return table.true_count >= 3
""",
}
