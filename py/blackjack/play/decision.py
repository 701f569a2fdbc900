"""A Casino decision as the player sees it: all that the coach is ever told."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, NamedTuple

from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import Between, Count, Key, read_record, write_record
from blackjack.play import phrases
from blackjack.rules import BadInput, Card, Hand, Move, Phase, Round, Rules
from blackjack.rules.cards import ACE, DECK, RANKS
from blackjack.rules.chips import is_even_money
from blackjack.rules.spot import MAX_SPOTS


class Decision(NamedTuple):
    rules: Rules
    cards: Annotated[tuple[Card, ...], Key("hand")]
    up: Card
    unseen: tuple[Count, ...]  # aces, twos, … tens; the hole card is among them
    hands: Annotated[int, Between(1)]  # on this spot: more than 1 after a split
    legal: tuple[Move, ...]
    spot: Annotated[int, Between(0, MAX_SPOTS - 1)] = 0  # which of your spots

    @property
    def hand(self) -> Hand:
        return Hand(self.cards, from_split=self.hands > 1)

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
        return self.is_insurance and is_even_money(self.hand, self.rules)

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

    def check(self) -> None:
        """Refuse a saved decision that no round could have led to."""
        too_many_hands = self.hands > self.rules.max_hands
        if len(self.cards) < 2 or self.hand.bust or too_many_hands or not self.legal:
            raise BadInput("it holds an impossible decision")
        if len(self.unseen) != 10 or min(self.seen) < 0:
            raise BadInput("it holds a decision with unseen cards that its shoe cannot have")

    def to_json(self) -> dict[str, object]:
        return write_record(self, without=("rules",))

    @classmethod
    def from_json(cls, saved: JsonObject, rules: Rules) -> "Decision":
        return read_record(cls, saved, rules=rules)


class Wager(NamedTuple):
    """A round's first bets, and what the player knew on making them."""

    bet: int  # on the first spot, or 0 for a round that was sat out
    bankroll: Fraction
    unseen: tuple[int, ...]
    more_bets: tuple[int, ...] = ()  # on the second and third spots


def wager_of(round: Round) -> Wager | None:
    if round.phase is Phase.IDLE or not round.table.betting:
        return None
    shoe, bets = round.opening, round.bets or (0,)
    return Wager(bets[0], round.opening_bankroll, by_value(shoe.cards[shoe.dealt :]), bets[1:])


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
    return Decision(
        rules=round.table.rules,
        cards=round.hand.cards,
        up=round.up_card,
        unseen=unseen_counts(round),
        hands=len(round.spot.hands),
        legal=round.legal_moves,
        spot=round.spot.number,
    )


def decisions_made(round: Round) -> list[tuple[Decision, Move]]:
    """Each of the player's moves so far, with what the player knew then."""
    moves = [move for move in round.log if move is not None]  # the dealer's steps come last
    if not (moves and round.table.betting):
        return []
    idle = Round(round.table, round.opening_bankroll)
    now = idle.replay(round.opening, round.bets, (), len(round.others))
    made = []
    for move in moves:
        if decision := decision_at(now):
            made.append((decision, move))
        now = now.repeat(move)
    return made
