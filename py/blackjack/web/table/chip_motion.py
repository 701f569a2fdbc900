"""Casino's own motion: chips that are staked, won and lost, and the shoe at a shuffle."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from blackjack.app.table.motion import Cue, end_of
from blackjack.play.view import View
from blackjack.rules import Move
from blackjack.rules.events import Moved, RoundEnded, Seat, Shuffled
from blackjack.web.dom import by_id
from blackjack.web.table.cards import chips
from blackjack.web.table.motion import APPEAR, Frame, Motion, Point, at, centre, push_forward
from blackjack.web.table.stakes import circle


def motions(cues: Sequence[Cue], view: View) -> Iterator[Motion]:
    for event, start, seconds in cues:
        match event:
            case Shuffled():
                rocking: list[Frame] = [{"rotate": f"{angle}deg"} for angle in (0, -7, 6, -4, 0)]
                shoe = by_id("shoe").firstElementChild
                yield Motion(shoe, rocking, start, end_of(cues), "linear")
            case Moved(move=Move.INSURE):
                yield push_forward(by_id("insurance-stake"), start, seconds)
            case Moved(Seat.PLAYER, move=Move.DOUBLE | Move.SPLIT, spot=spot) if view.in_progress:
                yield push_forward(circle(spot).lastElementChild, start, seconds)
            case RoundEnded(net):
                yield from _settling(view, net, seconds)


def _settling(view: View, net: Fraction, seconds: float) -> Iterator[Motion]:
    for spot in range(len(view.bets)):
        hands = [hand for hand in view.hands if hand.spot == spot]
        bet, won = sum(hand.bet for hand in hands), sum(hand.winnings or 0 for hand in hands)
        if place := centre(circle(spot)):  # a spot that the chips no longer cover is gone
            yield from _paying(place, bet, won, seconds)
        for next_bet in circle(spot).children:  # it shows once these chips have gone
            yield Motion(next_bet, APPEAR, seconds * 0.75, seconds * 0.25)
    if view.insurance:
        won = net - sum(hand.winnings or 0 for hand in view.hands)
        yield from _paying(centre(by_id("insurance-stake")), view.insurance, won, seconds)


def _paying(
    place: Point, bet: Fraction | int, winnings: Fraction | int, seconds: float
) -> Iterator[Motion]:
    dealer, bank, home = (centre(by_id(name)) for name in ("deal-data", "bankroll", "payouts"))
    beside, lost = place - circle(0).offsetWidth * 0.7, max(-winnings, 0)
    for amount, stops in (
        (bet - lost, (place, place, place, bank)),
        (lost, (place, place, dealer, dealer)),
        (winnings, (dealer, beside, beside, bank)),
    ):
        if amount > 0:
            frames = [
                at(stop - home, offset=offset, opacity=int(offset < 1), easing="ease-in-out")
                for stop, offset in zip(stops, (0, 0.3, 0.65, 1), strict=True)
            ]
            yield Motion(chips(amount), frames, 0, seconds, "linear")
