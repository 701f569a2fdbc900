"""Cards and chips as markup. The art is in index.html's shapes and in static/cards.css."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import ceil

from blackjack.formats.numbers import plain
from blackjack.play.narration import card_name
from blackjack.rules import Card
from blackjack.web.markup import Markup, join, tag

_CHIPS = (500, 100, 25, 5, 1)

# Where a rank's pips lie, on a card of 100 by 140. Those below the middle are upside down.
_CORNERS = ((36, 31), (64, 31), (36, 109), (64, 109))
_SIX = (*_CORNERS, (36, 70), (64, 70))
_EIGHT = (*_CORNERS, (36, 57), (64, 57), (36, 83), (64, 83))
_PIPS = {
    "A": ((50, 70),),
    "2": ((50, 31), (50, 109)),
    "3": ((50, 31), (50, 70), (50, 109)),
    "4": _CORNERS,
    "5": (*_CORNERS, (50, 70)),
    "6": _SIX,
    "7": (*_SIX, (50, 50)),
    "8": (*_SIX, (50, 50), (50, 90)),
    "9": (*_EIGHT, (50, 70)),
    "T": (*_EIGHT, (50, 44), (50, 96)),
}
_PIP_SIZES = {"A": 48, "2": 26, "3": 26, "9": 16, "T": 16}


@cache
def card(face: Card | None, *, turned: bool = False, id: str | None = None) -> Markup:
    """A card, or with None its back alone: a hidden card is nowhere in the page."""
    return tag(
        "div",
        tag("span", "?", class_="back") if face is None or turned else "",
        _front(face),
        id=id,
        class_="bj-card show" if face and turned else "bj-card",
        data_card=face,
        translate="no",  # or a browser's translation would take an ace for the word "a"
        role="img",
        aria_label=card_name(face),
    )


def labelled_cards(label: str, cards: Sequence[Card]) -> Markup:
    row = tag("div", *map(card, cards), class_="cards", data_count=len(cards))
    return tag("div", tag("p", label), row)


def _front(face: Card | None) -> Markup:
    if face is None or not face.suit:
        return tag("span", tag("b", face.index) if face else "", class_="front")
    art = tag("svg", _pips(face) if face.rank in _PIPS else _court(face), viewBox="0 0 100 140")
    corner = tag("b", face.index), tag("i", face.sign)
    return tag("span", *corner, art, class_="front", data_index=face.index)


def _pips(face: Card) -> Markup:
    size = _PIP_SIZES.get(face.rank, 18)
    return join(_pip(face.suit, x, y, size) for x, y in _PIPS[face.rank])


def _pip(suit: str, x: int, y: int, size: int) -> Markup:
    place = f"translate({x} {y}) scale({-size if y > 70 else size}) translate(-.5 -.5)"
    return tag("use", href=f"#pip-{suit}", transform=place)


def _court(face: Card) -> Markup:
    half = f"#court-{face.rank}"
    return join([tag("use", href=half), tag("use", href=half, transform="rotate(180 50 70)")])


@lru_cache(maxsize=64)
def chips(amount: Fraction | int) -> Markup:
    """A stack of the fewest chips that make the amount, which is written on the top one."""
    stack: list[int] = []
    left = ceil(amount)
    for chip in _CHIPS:
        count, left = divmod(left, chip)
        stack += [chip] * count
    if not stack:
        return Markup()
    below = (tag("span", class_=f"chip chip-{chip}") for chip in stack[:-1])
    top = tag("span", class_=f"chip chip-{stack[-1]}", data_amount=plain(amount))
    return tag("span", *below, top, class_="chips", aria_hidden="true")
