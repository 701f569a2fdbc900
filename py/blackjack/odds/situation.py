"""A decision at the Casino table, as the player sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from blackjack.odds.engine.tally import VALUES, full_shoe
from blackjack.rules import BadInput, Move, Rules
from blackjack.rules.cards import ACE
from blackjack.rules.hand import count
from blackjack.rules.reading import quote

_VALUE_NAMES = (
    *("aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines"),
    "ten-valued cards",
)


@dataclass(frozen=True, slots=True)
class Situation:
    """Cards are given by value: 1 is an ace, and 10 any ten-valued card."""

    rules: Rules
    hand: tuple[int, ...]  # after a split, the split card comes first
    up: int
    unseen: tuple[int, ...] | None = None  # aces to tens, with the hole card; None: all the rest
    hands: int = 1  # on the table now; more than 1 means that this one came from a split

    def __post_init__(self) -> None:
        # A list is welcome, but must not be changed once it has been checked.
        object.__setattr__(self, "hand", tuple(self.hand))
        if self.unseen is not None:
            object.__setattr__(self, "unseen", tuple(self.unseen))
        self._check_hand()
        self._check_shoe()
        self._check_split()

    def _check_hand(self) -> None:
        for value in (*self.hand, self.up):
            if type(value) is not int or value not in VALUES:
                raise BadInput(f"a card's value is from 1 (an ace) to 10, not {quote(value)}")
        if len(self.hand) < 2:
            raise BadInput("a hand needs at least two cards")
        check_not_bust(self.hand)

    def _check_shoe(self) -> None:
        if self.unseen is not None:
            check_counts(self.unseen)
            if self.rules.hole_card and not any(self.unseen):
                raise BadInput("unseen must count at least one card: the dealer's hole card")
        shown, unseen = (*self.hand, self.up), self.unseen or (0,) * 10
        counts = [shown.count(value) + unseen[value - 1] for value in VALUES]
        where = "on the table and unseen" if self.unseen else "on the table"
        _check_shoe_holds(self.rules.decks, counts, where)

    def _check_split(self) -> None:
        most = self.rules.max_hands
        if self.hands == 2 and most == 1:
            raise BadInput("the hand cannot come from a split, as these rules allow none")
        if type(self.hands) is not int or not 1 <= self.hands <= most:
            raise BadInput(f"hands must be from 1 to max-hands ({most}), not {quote(self.hands)}")
        if self.hands > 1 and self.hand[0] == ACE:
            if len(self.hand) > 2 and not self.rules.hit_split_aces:
                raise BadInput("a split ace gets only one card, unless the rules let it hit")
            if self.hands > 2 and not self.rules.resplit_aces:
                raise BadInput(f"aces cannot make {self.hands} hands without resplit-aces")


def unseen_after(rules: Rules, shown: Sequence[int], seen: Sequence[int]) -> tuple[int, ...]:
    """Ten counts of the cards still unseen, given the values on the table and the counts `seen`."""
    out = [seen[value - 1] + shown.count(value) for value in VALUES]
    _check_shoe_holds(rules.decks, out, "on the table or seen" if any(seen) else "on the table")
    unseen = tuple(held - gone for held, gone in zip(full_shoe(rules.decks), out, strict=True))
    if rules.hole_card and not any(unseen):
        raise BadInput("every card in the shoe has been seen, so the dealer has no hole card")
    return unseen


def offers_insurance(situation: Situation) -> bool:
    return situation.up == ACE and len(situation.hand) == 2 and situation.hands == 1


def _check_shoe_holds(decks: int, counts: Sequence[int], where: str) -> None:
    for name, asked, limit in zip(_VALUE_NAMES, counts, full_shoe(decks), strict=True):
        if asked > limit:
            shoe = "one deck holds" if decks == 1 else f"{decks} decks hold"
            raise BadInput(f"there are {asked:,} {name} {where}, but {shoe} only {limit}")


def check_not_bust(hand: Sequence[int]) -> None:
    if sum(hand) > 21:
        raise BadInput(f"the hand is bust with {sum(hand)}, so it has no move")


def check_counts(unseen: Sequence[int]) -> None:
    if len(unseen) != 10 or any(type(n) is not int or n < 0 for n in unseen):
        raise BadInput("unseen must be ten counts, none negative: aces, twos, … nines and tens")


def unseen_and_discards(situation: Situation) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Ten counts of each. A discard is any card but this hand's, the up card and the unseen."""
    shown, shoe = (*situation.hand, situation.up), full_shoe(situation.rules.decks)
    rest = tuple(shoe[value - 1] - shown.count(value) for value in VALUES)
    unseen = rest if situation.unseen is None else situation.unseen
    return unseen, tuple(a - b for a, b in zip(rest, unseen, strict=True))


def legal_moves(
    rules: Rules, hand: Sequence[int], hands: int = 1, up: int | None = None
) -> list[Move]:
    """The moves that a round offers a player who has enough chips. On 21 it can only stand.

    Given the `up` card, early surrender is among them, even where the table asks about it first.
    """
    if count(hand)[0] == 21:
        return [Move.STAND]
    moves = rules.moves(hand, hands, up)
    if up and before_the_peek(rules, hand, hands, up) and Move.SURRENDER not in moves:
        moves.append(Move.SURRENDER)
    # Standing comes first, so that it wins a tie.
    return sorted(moves, key=lambda move: move is not Move.STAND)


def before_the_peek(rules: Rules, hand: Sequence[int], hands: int, up: int) -> bool:
    """Whether this hand is first asked about early surrender."""
    return rules.asks_surrender_first(up) and len(hand) == 2 and hands == 1 and count(hand)[0] < 21
