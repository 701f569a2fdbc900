"""A discard tray from the side, so that the decks in it can be judged."""

from blackjack.counting.count import DECK_SIZE
from blackjack.web.markup import Markup, tag

_FLOOR = 156  # the y of the tray's floor
_HEIGHT_OF_A_WHOLE_SHOE = 150


def picture(discards: int, size: int, step: int, **attributes: str) -> Markup:
    """A tray that holds `discards` cards from a shoe of `size` cards.

    Its side has a mark every `step` cards. A mark at a whole number of decks shows that number.
    """

    def level(cards: int) -> float:
        return round(_FLOOR - _HEIGHT_OF_A_WHOLE_SHOE * cards / size, 1)

    top = level(discards)
    edges = (f"M16 {y}h84" for y in range(_FLOOR - 2, round(top), -2))
    shapes = [
        tag("path", d=f"M10 {level(size)}V{_FLOOR}H106V{level(size)}", class_="glass"),
        tag("path", d=f"M16 {top}h84V{_FLOOR}H16Z", class_="discards"),
        tag("path", d="".join(edges), class_="edges"),
        tag("path", d=f"M16 {top}h84", class_="top"),
        tag("rect", x=4, y=_FLOOR, width=108, height=7, rx=2, class_="base"),
    ]
    for cards in range(step, size + 1, step):
        decks, part = divmod(cards, DECK_SIZE)
        shapes.append(tag("path", d=f"M100 {level(cards)}h{10 if part else 17}", class_="mark"))
        if not part:
            shapes.append(tag("text", str(decks), x=120, y=level(cards) + 4))
    return tag("svg", *shapes, viewBox="0 -2 130 166", class_="tray-picture", **attributes)
