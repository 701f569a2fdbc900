"""A Casino decision as the player sees it: all that the coach is ever told."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from blackjack.formats.json_reader import JsonObject
from blackjack.play import phrases
from blackjack.rules import BadInput, Card, Hand, Move, Phase, Round, Rules, parse_cards
from blackjack.rules.cards import ACE, DECK, RANKS, notation


class Decision(NamedTuple):
    rules: Rules
    cards: tuple[Card, ...]
    up: Card
    unseen: tuple[int, ...]  # aces, twos, … tens; the hole card is among them
    hands: int  # more than 1 after a split
    legal: tuple[Move, ...]

    @property
    def hand(self) -> Hand:
        return Hand(self.cards)

    @property
    def is_insurance(self) -> bool:
        return Move.INSURE in self.legal

    @property
    def is_early_surrender(self) -> bool:
        """The question that comes before insurance and the peek."""
        return Move.DECLINE in self.legal and Move.SURRENDER in self.legal

    @property
    def is_past_early_surrender(self) -> bool:
        return self.rules.asks_surrender_first(self.up.value) and not self.is_early_surrender

    @property
    def is_even_money(self) -> bool:
        """Insuring a natural that pays 3:2 wins exactly the bet, whatever the dealer has."""
        return self.is_insurance and self.hand.natural and self.rules.payout == "3:2"

    @property
    def seen(self) -> tuple[int, ...]:
        """The shoe's other cards that have been shown, by value."""
        full, out = by_value(DECK), by_value((*self.cards, self.up))
        return tuple(self.rules.decks * full[n] - out[n] - self.unseen[n] for n in range(10))

    @property
    def holding(self) -> str:
        if Move.SPLIT in self.legal:
            value = self.cards[0].value
            return f"a pair of {'ace' if value == ACE else value}s"
        hand = self.hand
        return "Blackjack" if hand.natural else phrases.total(hand.total, hand.soft)

    def __str__(self) -> str:
        return f"{self.holding} against {phrases.up_card(self.up.value)}"

    def to_json(self) -> dict[str, object]:
        return {
            "hand": notation(self.cards),
            "up": str(self.up),
            "unseen": self.unseen,
            "hands": self.hands,
            "legal": self.legal,
        }

    @classmethod
    def from_json(cls, saved: JsonObject, rules: Rules) -> "Decision":
        decision = cls(
            rules,
            parse_cards(saved.text("hand")),
            Card.parse(saved.text("up")),
            tuple(n for n in saved.items("unseen") if type(n) is int and n >= 0),
            saved.whole("hands", 1, rules.max_hands),
            tuple(saved.choices("legal", tuple(Move))),
        )
        if len(decision.cards) < 2 or decision.hand.bust or not decision.legal:
            raise BadInput("it holds an impossible decision")
        if len(decision.unseen) != 10 or min(decision.seen) < 0:
            raise BadInput("it holds a decision with unseen cards that its shoe cannot have")
        return decision


class Wager(NamedTuple):
    """A round's first bet, and what the player knew on making it."""

    bet: int
    bankroll: Fraction
    unseen: tuple[int, ...]


def wager_of(round: Round) -> Wager | None:
    if round.phase is Phase.IDLE or not round.table.betting:
        return None
    shoe = round.opening
    return Wager(round.bet, round.opening_bankroll, by_value(shoe.cards[shoe.dealt :]))


def by_value(cards: Iterable[Card]) -> tuple[int, ...]:
    """How many aces, twos, … nines and ten-valued cards there are."""
    ranks = Counter([card.rank for card in cards])
    return (*[ranks[rank] for rank in RANKS[:9]], sum([ranks[rank] for rank in RANKS[9:]]))


def unseen_counts(round: Round) -> tuple[int, ...]:
    """The shoe and the face-down card, by value."""
    shoe = (
        round.shoe.cards[round.shoe.dealt :] if round.shoe.cards else DECK * round.table.rules.decks
    )
    hole = () if round.face_down is None else (round.dealer.cards[round.face_down],)
    return by_value(shoe + hole)


def decision_at(round: Round) -> Decision | None:
    if round.phase is not Phase.PLAYER or not round.table.betting:
        return None
    unseen, hands, legal = unseen_counts(round), len(round.hands), round.legal_moves
    return Decision(round.table.rules, round.hand.cards, round.up_card, unseen, hands, legal)


def decisions_made(round: Round) -> list[tuple[Decision, Move]]:
    """Each of the player's moves so far, with what the player knew then."""
    moves = [move for move in round.log if move is not None]
    if not (moves and round.table.betting):
        return []
    now = Round(round.table, round.opening_bankroll).replay(round.opening, round.bet, ())
    made = []
    for move in moves:
        if decision := decision_at(now):
            made.append((decision, move))
        now = now.play(move)
    return made
