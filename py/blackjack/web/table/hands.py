"""Casino's hands, side by side, each with its own bet and result."""

from blackjack.play.view import HandView, View
from blackjack.web.dom import by_id, set_attribute
from blackjack.web.markup import Markup, join, tag
from blackjack.web.table.cards import chips

_HAND = tag("div", tag("p"), class_="bj-hand", role="group")


def deal(place: int, card: str) -> None:
    holder = by_id("play-cards")
    if place == holder.childElementCount:
        holder.insertAdjacentHTML("beforeend", _HAND)
    holder.children.item(place).lastElementChild.insertAdjacentHTML("beforebegin", card)


def split(place: int) -> None:
    hand = by_id("play-cards").children.item(place)
    hand.insertAdjacentHTML("afterend", _HAND)
    hand.nextElementSibling.prepend(hand.children.item(1))


def label(view: View) -> None:
    count = len(view.hands)
    set_attribute(by_id("table"), "data-split", {1: None, 2: "two"}.get(count, "many"))
    for place, hand in enumerate(view.hands if view.table.betting and view.hands[0].cards else ()):
        element = by_id("play-cards").children.item(place)
        active = place == view.active and (view.in_progress or count == 1)
        element.dataset.count = len(hand.cards)
        element.classList.toggle("active", active)
        element.setAttribute("aria-label", f"Hand {place + 1}{', in play' if active else ''}")
        set_attribute(element, "data-result", hand.result)
        element.lastElementChild.innerHTML = _caption(view, hand)


def stake(view: View, hand: HandView) -> Markup:
    """A double is a second stack beside the first."""
    return join([chips(view.bet)] * (hand.bet // view.bet))


def _caption(view: View, hand: HandView) -> Markup:
    outcome = tag("strong", hand.outcome)
    if len(view.hands) == 1:  # its chips are in the betting circle
        return join([tag("span", f"Bet {hand.bet} "), outcome])
    staked = stake(view, hand) if view.in_progress else ""
    return join([staked, tag("b", hand.points), tag("span", f" · bet {hand.bet} "), outcome])
