"""The link that deals the calculator's hand at the Casino table."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from blackjack.features.hand.question import Question
from blackjack.odds.engine.tally import VALUES
from blackjack.odds.situation import unseen_and_discards
from blackjack.odds.values import is_natural
from blackjack.play.link import hand_params
from blackjack.rules import CASINO, Card
from blackjack.rules.cards import ACE, DECK, RANKS, SUITS, TEN, notation
from blackjack.rules.chips import DEFAULT_BET
from blackjack.rules.hand import count


def practice_params(question: Question, rng: Random) -> dict[str, str] | None:
    """None if the shoe lacks the cards for it.

    A round starts with two cards, so the hand's later cards are stacked to come as it hits, and a
    split hand is dealt as its pair.
    """
    if not (question.situation and question.up):
        return None
    rules, up = question.rules, question.up
    unseen, discards = map(list, unseen_and_discards(question.situation))
    first, *others = _playable_order(question.cards, keep_first=question.hands > 1)
    wanted = [first, up, *others]
    if question.hands > 1:
        # The pair's other card is among the cards seen, if those were given.
        source = discards if discards[first.value - 1] else unseen
        if not source[first.value - 1]:
            return None
        source[first.value - 1] -= 1
        wanted.insert(2, Card(first.rank, SUITS[SUITS.index(first.suit) - 1]))
    if rules.hole_card and (len(wanted) > 3 or up.value in (ACE, TEN)):
        # The hole card is dealt fourth. A Blackjack would end the round before any decision.
        values = [value for value in VALUES if not is_natural((up.value, value))]
        holes = [value for value in values for _ in range(unseen[value - 1])]
        if not holes:
            return None
        wanted.insert(3, Card(RANKS[rng.choice(holes) - 1], rng.choice(SUITS)))
    return hand_params(
        CASINO.with_rules(rules), notation(_from_shoe(wanted, rules.decks)), DEFAULT_BET, discards
    )


def _from_shoe(wanted: Sequence[Card], decks: int) -> list[Card]:
    """Each card or, if the shoe has no more copies of it, another of the same value."""
    taken: list[Card] = []
    for card in wanted:
        alike = (other for other in DECK if other.value == card.value)
        taken.append(next(each for each in chain([card], alike) if taken.count(each) < decks))
    return taken


def _playable_order(cards: Sequence[Card], *, keep_first: bool) -> list[Card]:
    """The table stands for the player on 21, so a hand must not pass through it on its way."""
    kept, rest = list(cards[:keep_first]), list(cards[keep_first:])
    rising = sorted(rest, key=lambda card: card.value)
    for order in (kept + rest, kept + rising, kept + rising[::-1]):
        values = [card.value for card in order]
        if all(count(values[:held])[0] < 21 for held in range(2, len(values))):
            return order
    return list(cards)
