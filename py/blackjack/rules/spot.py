"""A spot is one place at the table, with its hands and its bets. You may play several."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from blackjack.rules.events import Seat
from blackjack.rules.hand import Hand
from blackjack.rules.reading import BadInput, whole_number

SEATS = 6  # for your spots and the other players together
MAX_SPOTS = 3
MAX_OTHERS = SEATS - 1


@dataclass(frozen=True, slots=True)
class Spot:
    hands: tuple[Hand, ...] = (Hand(),)  # more than one after a split
    bet: int = 0  # the first bet, before any double or split. The other players bet nothing
    seat: Seat = Seat.PLAYER  # whose it is: yours, or another player's
    number: int = 0  # from 0, among your spots or among the other players
    insurance: Fraction = Fraction(0)
    # Even money needs no chips: without them, the insurance is taken out of the winnings.
    insured_on_credit: bool = False

    @property
    def is_yours(self) -> bool:
        return self.seat is Seat.PLAYER

    @property
    def extra_bets(self) -> int:
        """The chips that doubles and splits have added to the first bet."""
        return sum([hand.bet for hand in self.hands]) - self.bet

    @property
    def staked(self) -> Fraction:
        insurance = Fraction(0) if self.insured_on_credit else self.insurance
        return insurance + (self.bet + self.extra_bets)

    def holding(self, hands: tuple[Hand, ...]) -> "Spot":
        return Spot(hands, self.bet, self.seat, self.number, self.insurance, self.insured_on_credit)


def seating(bets: Sequence[int], others: int) -> tuple[Spot, ...]:
    """Empty spots in the order of the deal. Half of the others, rounded up, come before you."""
    yours = [Spot((Hand(bet=bet),), bet, number=number) for number, bet in enumerate(bets)]
    theirs = [Spot(seat=Seat.OTHER, number=number) for number in range(others)]
    before = others_before_you(others)
    return (*theirs[:before], *yours, *theirs[before:])


def others_before_you(others: int) -> int:
    return (others + 1) // 2


def parse_spots(text: str) -> int:
    return whole_number("spots", text, 1, MAX_SPOTS)


def parse_others(text: str) -> int:
    return whole_number("others", text, 0, MAX_OTHERS)


def check_room(spots: int, others: int) -> None:
    """With no spots, you sit the round out."""
    if spots > MAX_SPOTS:
        raise BadInput(f"you can play at most {MAX_SPOTS} spots, not {spots}")
    if type(others) is not int or not 0 <= others <= MAX_OTHERS:
        raise BadInput(f"others must be a whole number from 0 to {MAX_OTHERS}")
    if not (spots or others):
        raise BadInput("you can sit out only when other players are at the table")
    if spots + others > SEATS:
        raise BadInput(
            f"the table has {SEATS} seats, and {spots} spots with {others} others "
            f"would need {spots + others}"
        )
