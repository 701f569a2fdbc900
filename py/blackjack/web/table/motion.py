"""Moves the cards as the cues say. The DOM already shows the end, so a motion can be cut short."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from pyscript.ffi import create_proxy

from blackjack.app.table.motion import Cue
from blackjack.app.table.view import GameView
from blackjack.rules.events import (
    CardDealt,
    HandSettled,
    HoleCardTurned,
    RoundEnded,
    RoundStarted,
    Seat,
)
from blackjack.rules.terms import Ending
from blackjack.web.dom import Element, after_paint, by_id, document, run, window
from blackjack.web.markup import Markup
from blackjack.web.table.moves import SIDES

# A place on the screen, as x + yj: complex numbers subtract like vectors.
Point: TypeAlias = complex
Frame: TypeAlias = dict[str, object]
Places: TypeAlias = Sequence[tuple[Element, Point]]

APPEAR: list[Frame] = [{"opacity": 0, "offset": 0}]
_GLIDE = "cubic-bezier(.2, .7, .3, 1)"
# A full table has too many cards to measure at each click, so only these make room smoothly.
_MAY_MAKE_ROOM = "#felt :is(.cards, .bj-hand.active) > .bj-card"
_parse = window.JSON.parse  # one string crosses to JavaScript much faster than nested dictionaries

_waiting: list[Iterable["Motion"]] = []
_running: list[Element] = []


class Motion(NamedTuple):
    """An animation that ends with the element as the DOM has it."""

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


def stop(game: GameView) -> Places:
    """End all motion before new cards are drawn, and note where the old cards lie."""
    _waiting.clear()
    by_id("felt").removeAttribute("data-dealing")
    kinds = {type(cue.event) for cue in game.cues if game.tempo}
    makes_room = CardDealt in kinds and RoundStarted not in kinds
    # Measuring comes first, because after any change it would make the browser lay out again.
    cards = document.querySelectorAll(_MAY_MAKE_ROOM) if makes_room else ()
    places = [(card, centre(card)) for card in cards]
    for animation in _running:
        animation.finish()
    _running.clear()
    return places


def start(motions: Iterable[Motion], *, many_cards: bool = False) -> None:
    """Run these just before the next paint, when the browser has to lay the page out anyway.

    Laying out a full table's deal takes a cheap phone several frames. So with `many_cards`, the
    cleared table and the new buttons are painted first, and the cards follow.
    """
    if document.hidden:
        return
    _waiting.append(motions)
    if many_cards:
        by_id("felt").setAttribute("data-dealing", "")
        after_paint(window.requestAnimationFrame, _on_frame)
    else:
        window.requestAnimationFrame(_on_frame)


def _run_waiting() -> None:
    by_id("felt").removeAttribute("data-dealing")
    # All is measured before anything moves, or each measure would cost another layout.
    motions = [motion for each in _waiting for motion in each]
    _waiting.clear()
    _running.extend(motion.run() for motion in motions)


_on_frame = create_proxy(lambda _: run(_run_waiting))


def of_cards(cues: Sequence[Cue], dealt: Mapping[int, Element], before: Places) -> Iterator[Motion]:
    """`dealt` has the element of each new card, by the number of its cue."""
    for card, was in before:  # they make room, or slide apart in a split
        if card.isConnected and abs(shift := was - centre(card)) > 1:
            yield Motion(card, [at(shift, offset=0)], 0, max(cue.seconds for cue in cues))
    yield from _dealing(cues, dealt)
    for cue in cues:
        yield from _result(cue)


def _dealing(cues: Sequence[Cue], dealt: Mapping[int, Element]) -> Iterator[Motion]:
    shoe = _shoe() if dealt else 0
    last_cards: dict[tuple[Seat, int, int], tuple[Element, float, float]] = {}
    for number, (event, start, seconds) in enumerate(cues):
        match event:
            case CardDealt(seat, hand, _, total, spot):
                card = dealt[number]
                leaving = at(shoe - centre(card), offset=0, opacity=0, rotate="-40deg", scale=0.5)
                yield Motion(card, [leaving, {"opacity": 1, "offset": 0.3}], start, seconds)
                if total is not None:
                    last_cards[seat, spot, hand] = card, start, seconds
            case HoleCardTurned():
                card = by_id("deal-cards").querySelector(".show")
                edge_on: Frame = {"transform": "scale(0, 1.08)", "offset": 0.5}
                yield Motion(card, [edge_on], start, seconds, "ease-in-out")
                yield Motion(card, [{"opacity": 1}] * 2, start, seconds / 2, "linear", "::after")
                last_cards[Seat.DEALER, 0, 0] = card, start, seconds
    # A total would tell of a card before it is seen, so it waits for its hand's last card.
    for (seat, _, _), (card, start, seconds) in last_cards.items():
        for figure in _figures(seat, card):
            yield Motion(figure, APPEAR, start + seconds * 0.6, seconds * 0.4)


def _figures(seat: Seat, card: Element) -> list[Element]:
    if seat is Seat.OTHER or (seat is Seat.PLAYER and by_id("felt").hasAttribute("data-crowded")):
        return [card.parentElement.lastElementChild]  # the hand's caption
    heading = [by_id(f"{SIDES[seat]}-{part}") for part in ("points", "soft", "stand")]
    return [*heading, *card.parentElement.querySelectorAll("p > strong")]


def _result(cue: Cue) -> Iterator[Motion]:
    match cue.event:
        case RoundEnded():
            rising: Frame = {"opacity": 0, "scale": 0.8, "offset": 0}
            yield Motion(by_id("result"), [rising], 0, cue.seconds / 4)
        case HandSettled(Seat.PLAYER | Seat.AGENT as seat, _, Ending.NATURAL, _, spot):
            row = f"#{SIDES[seat]}-cards"
            cards = document.querySelectorAll(f':is({row}, {row} [data-spot="{spot}"]) > .bj-card')
            for card, lean in zip(cards, (-1, 1), strict=False):
                tilt = f"translate({lean * 8}%, -8%) rotate({lean * 7}deg) scale(1.14)"
                raised: list[Frame] = [{"transform": tilt, "offset": time} for time in (0.2, 0.75)]
                yield Motion(card, raised, 0, cue.seconds, "ease-in-out")


def push_forward(stack: Element, start: float, seconds: float) -> Motion:
    """Chips come from the player's side of the table."""
    return Motion(stack, [at(48j, offset=0, opacity=0)], start, seconds)


def centre(element: Element) -> Point:
    """0 for an element that is not shown."""
    box = element.getBoundingClientRect()
    return complex(box.x + box.width / 2, box.y + box.height / 2)


def at(shift: Point, **more: object) -> Frame:
    return {"translate": f"{shift.real:.0f}px {shift.imag:.0f}px", **more}


def _shoe() -> Point:
    """Only Casino shows its shoe. Elsewhere the cards come from where it would be."""
    return centre(by_id("shoe")) or centre(by_id("deal-data")) + by_id("felt").offsetWidth / 2
