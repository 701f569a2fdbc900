"""The table without the help that no casino gives: the totals, and the number of cards left."""

from blackjack.play.decision import Decision
from blackjack.play.view import HandView, View

_BY_EYE = 13  # cards: a tray can be read to a quarter of a deck


class ByItsCards(Decision):
    """The same decision, but whoever words it names the cards and not their total."""

    @property
    def holding(self) -> str:
        return "-".join(card.index for card in self.cards)


def hiding(view: View, totals: bool, cards_left: bool) -> View:
    view = _without_totals(view) if totals else view
    return _without_cards_left(view) if cards_left else view


def _without_totals(view: View) -> View:
    return view._replace(
        dealer=_without_total(view.dealer),
        hands=tuple(map(_without_total, view.hands)),
        others=tuple(map(_without_total, view.others)),
        decision=view.decision and ByItsCards(*view.decision),
        made=tuple((ByItsCards(*decision), move) for decision, move in view.made),
        shows_totals=False,
    )


def _without_total(hand: HandView) -> HandView:
    return hand._replace(total=None, soft=False)


def _without_cards_left(view: View) -> View:
    left = _BY_EYE * round(view.shoe.left / _BY_EYE)
    return view._replace(shoe=view.shoe._replace(left=left, exact=False))
