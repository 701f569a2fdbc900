"""A key for each rank, and one to undo. The page that holds it decides where a card goes."""

from pyscript import when

from blackjack.rules import Card
from blackjack.rules.cards import RANKS, SUITS
from blackjack.web.dom import Event, by_id, keeping_focus, send, write
from blackjack.web.markup import Markup, join, tag
from blackjack.widgets.card_picker import PickRank, UndoPick

_SPOKEN = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}


class CardPicker:
    """Fills the empty element that has this id."""

    def __init__(self, name: str) -> None:
        self._name = name
        undo = tag("button", "Undo", id=f"{name}-undo", type="button", class_="undo")
        write(name, join([*map(self._key, RANKS), undo]))

        @when("click", f"#{name} [data-rank]")
        def pick(event: Event) -> None:
            send(PickRank(event.target.dataset.rank))

        @when("click", f"#{name}-undo")
        def undo_pick() -> None:
            send(UndoPick())

    def draw(self, *, may_pick: bool, may_undo: bool) -> None:
        name = self._name
        with keeping_focus(name, f"{name}-undo", f"{name}-A", name):
            by_id(f"{name}-undo").disabled = not may_undo
            for rank in RANKS:
                by_id(f"{name}-{rank}").disabled = not may_pick

    def _key(self, rank: str) -> Markup:
        return tag(
            "button",
            Card(rank, SUITS[0]).index,
            id=f"{self._name}-{rank}",
            type="button",
            data_rank=rank,
            aria_label=_SPOKEN.get(rank),
            translate="no",
        )
