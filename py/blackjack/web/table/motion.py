"""Moves cards and chips as the cues say. The DOM already shows the end, so any of it can be cut."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from pyscript.ffi import create_proxy

from blackjack.app.table.motion import Cue, end_of
from blackjack.app.table.view import GameView
from blackjack.play.view import View
from blackjack.rules import Move
from blackjack.rules.events import (
    CardDealt,
    HandSettled,
    HoleCardTurned,
    Moved,
    RoundEnded,
    RoundStarted,
    Seat,
    Shuffled,
)
from blackjack.rules.terms import Ending
from blackjack.web.dom import Element, by_id, document, root, run, window
from blackjack.web.markup import Markup
from blackjack.web.table.cards import chips
from blackjack.web.table.moves import SIDES

# A place on the screen, as x + yj: complex numbers subtract like vectors.
Point: TypeAlias = complex
Chips: TypeAlias = Fraction | int
Frame: TypeAlias = dict[str, object]

_parse = window.JSON.parse  # one string crosses to JavaScript much faster than nested dictionaries
_GLIDE = "cubic-bezier(.2, .7, .3, 1)"
_APPEAR: list[Frame] = [{"opacity": 0, "offset": 0}]


class Motion(NamedTuple):
    """Where its frames leave off, the element is as the DOM has it."""

    element: Element  # or the markup of chips that are on the table for this motion alone
    frames: list[Frame]
    start: float
    seconds: float
    easing: str = _GLIDE
    pseudo_element: str | None = None

    def run(self) -> Element:
        element = self.element
        if isinstance(element, Markup):
            by_id("payouts").insertAdjacentHTML("beforeend", element)
            element = by_id("payouts").lastElementChild
        timing = {
            "delay": self.start * 1000,
            "duration": self.seconds * 1000,
            "easing": self.easing,
            "pseudoElement": self.pseudo_element,
            "fill": "backwards",
        }
        return element.animate(_parse(json.dumps(self.frames)), _parse(json.dumps(timing)))


@contextmanager
def following(game: GameView) -> Iterator[None]:
    """Draw the table inside this. What was dealt, turned or paid then travels to its place."""
    if not game.cards_changed:
        yield
        return
    _waiting.clear()
    for animation in _running:
        animation.finish()
    _running.clear()
    kinds = {type(cue.event) for cue in game.cues if game.tempo}
    joined = CardDealt in kinds and RoundStarted not in kinds
    lying = by_id("felt").querySelectorAll(".bj-card") if joined else ()
    before = [(card, _centre(card)) for card in lying]
    yield
    if kinds and not document.hidden:
        _waiting.append(_motions(game.cues, game.table, before))
        window.requestAnimationFrame(_on_frame)


def _start() -> None:
    """Just before the browser paints, when it has to lay the page out anyway."""
    # All is measured before anything moves, or each measure would cost another layout.
    for motion in list(_waiting.pop() if _waiting else ()):
        _running.append(motion.run())


_waiting: list[Iterator[Motion]] = []
_running: list[Element] = []
_on_frame = create_proxy(lambda _: run(_start))


def _motions(
    cues: Sequence[Cue], view: View, before: Sequence[tuple[Element, Point]]
) -> Iterator[Motion]:
    for card, was in before:  # they make room, or slide apart in a split
        if card.isConnected and abs(shift := was - _centre(card)) > 1:
            yield Motion(card, [_at(shift, offset=0)], 0, max(cue.seconds for cue in cues))
    yield from _dealing(cues, view)
    for cue in cues:
        yield from _result(cue)
        if view.table.betting and root.dataset.shows == "play":
            yield from _chips(cue, cues, view)


def _dealing(cues: Sequence[Cue], view: View) -> Iterator[Motion]:
    later: Counter[tuple[Seat, int]] = Counter()  # cards that a hand gets after this one
    counted: set[tuple[Seat, int]] = set()
    for event, start, seconds in reversed(cues):
        match event:
            case CardDealt(seat, hand, _, total):
                later[seat, hand] += 1
                cards = _hand(view, seat, hand).querySelectorAll(".bj-card")
                card = cards.item(cards.length - later[seat, hand])
                way = _shoe() - _centre(card)
                leaving = _at(way, offset=0, opacity=0, rotate="-40deg", scale=0.5)
                yield Motion(card, [leaving, {"opacity": 1, "offset": 0.3}], start, seconds)
            case HoleCardTurned(_, total):
                seat, hand, card = Seat.DEALER, 0, by_id("deal-cards").querySelector(".show")
                edge_on: Frame = {"transform": "scale(0, 1.08)", "offset": 0.5}
                yield Motion(card, [edge_on], start, seconds, "ease-in-out")
                yield Motion(card, [{"opacity": 1}] * 2, start, seconds / 2, "linear", "::after")
            case _:
                continue
        if total is not None and (seat, hand) not in counted:
            counted.add((seat, hand))
            for figure in _figures(view, seat, hand):
                yield Motion(figure, _APPEAR, start + seconds * 0.6, seconds * 0.4)


def _result(cue: Cue) -> Iterator[Motion]:
    match cue.event:
        case RoundEnded():
            rising: Frame = {"opacity": 0, "scale": 0.8, "offset": 0}
            yield Motion(by_id("result"), [rising], 0, cue.seconds / 4)
        case HandSettled(seat, _, Ending.NATURAL):
            cards = by_id(f"{SIDES[seat]}-cards").querySelectorAll(".bj-card")
            for card, lean in zip(cards, (-1, 1), strict=False):
                tilt = f"translate({lean * 8}%, -8%) rotate({lean * 7}deg) scale(1.14)"
                raised: list[Frame] = [{"transform": tilt, "offset": at} for at in (0.2, 0.75)]
                yield Motion(card, raised, 0, cue.seconds, "ease-in-out")


def _chips(cue: Cue, cues: Sequence[Cue], view: View) -> Iterator[Motion]:
    event, start, seconds = cue
    match event:
        case Shuffled():
            rocking: list[Frame] = [{"rotate": f"{angle}deg"} for angle in (0, -7, 6, -4, 0)]
            yield Motion(by_id("shoe").firstElementChild, rocking, start, end_of(cues), "linear")
        case Moved(move=Move.INSURE):
            yield push_forward(by_id("insurance-stake"), start, seconds)
        case Moved(_, hand, Move.DOUBLE | Move.SPLIT as move):
            stacks = _stake(view, hand + (move is Move.SPLIT)).querySelectorAll(".chips")
            yield push_forward(stacks.item(stacks.length - 1), start, seconds)
        case HandSettled(_, hand, _, winnings):
            yield from _paying(_centre(_stake(view, hand)), view.hands[hand].bet, winnings, seconds)
            # What is left there, a caption or the next bet, shows once the chips have gone.
            for left in _stake(view, hand).children:
                yield Motion(left, _APPEAR, seconds * 0.75, seconds * 0.25)
        case RoundEnded(net) if view.insurance:
            on_hands = sum(each.winnings for each, *_ in cues if isinstance(each, HandSettled))
            spot = _centre(by_id("insurance-stake"))
            yield from _paying(spot, view.insurance, net - on_hands, seconds)


def push_forward(stack: Element, start: float, seconds: float) -> Motion:
    """Chips come from the player's side of the table."""
    return Motion(stack, [_at(48j, offset=0, opacity=0)], start, seconds)


def _paying(spot: Point, bet: Chips, winnings: Chips, seconds: float) -> Iterator[Motion]:
    dealer, bank, home = (_centre(by_id(name)) for name in ("deal-data", "bankroll", "payouts"))
    beside, lost = spot - by_id("stake").offsetWidth * 0.85, max(-winnings, 0)
    for amount, stops in (
        (bet - lost, (spot, spot, spot, bank)),
        (lost, (spot, spot, dealer, dealer)),
        (winnings, (dealer, beside, beside, bank)),
    ):
        if amount > 0:
            frames = [
                _at(stop - home, offset=offset, opacity=int(offset < 1), easing="ease-in-out")
                for stop, offset in zip(stops, (0, 0.3, 0.65, 1), strict=True)
            ]
            yield Motion(chips(amount), frames, 0, seconds, "linear")


def _hand(view: View, seat: Seat, hand: int) -> Element:
    row = by_id(f"{SIDES[seat]}-cards")
    return row.children.item(hand) if seat is Seat.PLAYER and view.table.betting else row


def _stake(view: View, hand: int) -> Element:
    return _hand(view, Seat.PLAYER, hand).lastElementChild if view.hands[1:] else by_id("stake")


def _figures(view: View, seat: Seat, hand: int) -> list[Element]:
    """What would tell of a card before it is seen."""
    told = _hand(view, seat, hand).querySelectorAll("p > b, p > strong")
    return [by_id(f"{SIDES[seat]}-points"), by_id(f"{SIDES[seat]}-stand"), *told]


def _centre(element: Element) -> Point:
    box = element.getBoundingClientRect()
    return complex(box.x + box.width / 2, box.y + box.height / 2)


def _shoe() -> Point:
    """Only Casino shows its shoe. Elsewhere the cards come from where it would be."""
    return _centre(by_id("shoe")) or _centre(by_id("deal-data")) + by_id("felt").offsetWidth / 2


def _at(shift: Point, **more: object) -> Frame:
    return {"translate": f"{shift.real:.0f}px {shift.imag:.0f}px", **more}
