"""Casino's hands, yours and the other players'. Each has a caption with its total and result."""

from dataclasses import dataclass

from blackjack.app.table import seat_layout
from blackjack.app.table.seat_layout import Cell, OtherCell, Span
from blackjack.formats.numbers import signed_chips
from blackjack.play.narration import hand_name
from blackjack.play.phrases import outcome_word
from blackjack.play.view import HandView, View
from blackjack.rules import Phase
from blackjack.rules.events import Seat
from blackjack.rules.terms import Ending
from blackjack.web.dom import Element, by_id, set_attribute, write
from blackjack.web.markup import Markup, join, tag


@dataclass
class _Drawn:
    """A hand's element, and what it shows, so that a click redraws only the hands that change."""

    element: Element
    caption: Element
    shows: object = None
    style: str = ""


_spots: dict[tuple[Seat, int], list[_Drawn]] = {}


def forget() -> None:
    """The table has been swept."""
    _spots.clear()


def element(seat: Seat, spot: int, place: int) -> Element:
    return _spots[seat, spot][place].element


def deal(seat: Seat, spot: int, place: int, card: str) -> Element:
    """Add a card to a hand, and give the card's element."""
    hands = _spots.setdefault((seat, spot), [])
    if place == len(hands):
        row = by_id("play-cards" if seat is Seat.PLAYER else "other-cards")
        row.insertAdjacentHTML("beforeend", _empty_hand(seat, spot))
        hands.append(_drawn(row.lastElementChild))
    hands[place].caption.insertAdjacentHTML("beforebegin", card)
    return hands[place].caption.previousElementSibling


def split(seat: Seat, spot: int, place: int) -> None:
    first = element(seat, spot, place)
    first.insertAdjacentHTML("afterend", _empty_hand(seat, spot))
    second = first.nextElementSibling
    _spots[seat, spot].insert(place + 1, _drawn(second))
    second.prepend(first.children.item(1))


def _empty_hand(seat: Seat, spot: int) -> Markup:
    number = {"data_spot" if seat is Seat.PLAYER else "data_seat": spot}
    return tag("div", tag("p"), class_="bj-hand", role="group", **number)


def _drawn(hand: Element) -> _Drawn:
    return _Drawn(hand, hand.lastElementChild)


def arrange(view: View) -> None:
    """Put each hand in its place, and write its caption."""
    others, layout = seat_layout.other_hands(view), seat_layout.lay_out(view)
    crowded = bool(others) or len(view.hands) > 1 or len(layout.circles) > 1
    felt = by_id("felt")
    felt.toggleAttribute("data-crowded", crowded)
    felt.toggleAttribute("data-others", bool(others))
    felt.toggleAttribute("data-sat-out", view.sat_out)
    felt.toggleAttribute("data-in-round", view.in_progress and not view.sat_out)
    felt.toggleAttribute("data-your-turn", view.phase is Phase.PLAYER)
    for name in ("play-cards", "circles"):
        by_id(name).style.setProperty("--band", f"{layout.band:.3f}")
    for number, middle in enumerate(layout.circles, 1):
        by_id(f"stake-{number}").style.setProperty("--along", f"{middle:.3f}")
    playing = seat_layout.hand_in_play(view) if len(view.hands) > 1 else 0
    for place, (hand, cell) in enumerate(zip(view.hands, layout.yours, strict=True)):
        if hand.cards:
            _place(Seat.PLAYER, hand, _style(cell), stacked=cell.rows > 1)
            _label(view, Seat.PLAYER, hand, active=place == playing, crowded=crowded)
    empty_seats = []
    for hand, other_cell in zip(others, layout.others, strict=True):
        if hand.cards:
            _place(Seat.OTHER, hand, _other_style(other_cell))
            _label(view, Seat.OTHER, hand, active=False, crowded=True)
        else:
            empty_seats.append(_other_style(other_cell))
    write("empty-seats", join(tag("div") for _ in empty_seats))
    for marker, style in zip(by_id("empty-seats").children, empty_seats, strict=True):
        marker.style.cssText = style


def _place(seat: Seat, hand: HandView, style: str, *, stacked: bool = False) -> None:
    drawn = _spots[seat, hand.spot][hand.place]
    if drawn.style != style:
        drawn.element.style.cssText = drawn.style = style
        drawn.element.toggleAttribute("data-stacked", stacked)


def _style(cell: Cell) -> str:
    return f"{_span('', cell.span)} --row: {cell.row}; --rows: {cell.rows};"


def _other_style(cell: OtherCell) -> str:
    return f"{_style(cell.in_row)} {_span('arc-', cell.in_arc)}"


def _span(prefix: str, span: Span) -> str:
    return f"--{prefix}left: {span.left:.4f}; --{prefix}width: {span.width:.4f};"


def _label(view: View, seat: Seat, hand: HandView, *, active: bool, crowded: bool) -> None:
    drawn, name = _spots[seat, hand.spot][hand.place], hand_name(view, seat, hand.spot, hand.place)
    if drawn.shows == (hand, name, active):
        return
    drawn.shows = hand, name, active
    in_play = active and len(view.hands) > 1
    drawn.element.className = "bj-hand active" if active else "bj-hand"
    drawn.element.setAttribute("data-count", len(hand.cards))
    drawn.element.setAttribute("aria-label", f"{name}, in play" if in_play else name)
    set_attribute(drawn.element, "data-result", hand.result or ("bust" if hand.bust else None))
    drawn.caption.innerHTML = _caption(hand, crowded)


def _caption(hand: HandView, crowded: bool) -> Markup:
    """Where room is short, the stylesheet leaves out what is in <span> and <i>."""
    if hand.ending is Ending.NATURAL and not hand.bet:  # another player's
        return tag("strong", "Blackjack")
    word = outcome_word(hand.ending, hand.bust)
    won = (tag("i", f"{word} "), signed_chips(hand.winnings)) if hand.winnings else (word,)
    outcome = tag("strong", *won)
    if not crowded:  # its total is in the heading
        return join([tag("span", f"Bet {hand.bet} "), outcome])
    total = tag("b", tag("i", "soft ") if hand.reads_as_soft else "", hand.points)
    return join([total, tag("span", f" · bet {hand.bet}") if hand.bet else "", " ", outcome])
