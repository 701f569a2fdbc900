"""What the counting drills put on the felt."""

from collections.abc import Sequence

from blackjack.counting.count import DECK_SIZE, signed
from blackjack.features.count_drills.index_questions import IndexQuestion
from blackjack.features.count_drills.questions import Flash, Tray, in_decks
from blackjack.rules import Card, parse_cards
from blackjack.web.markup import Markup, join, tag
from blackjack.web.table.cards import card
from blackjack.widgets import discard_tray

_TAGGED = {"+1": "2S 3H 4C 5D 6S", "0": "7H 8C 9D", "−1": "TS JH QC KD AS"}


def tags() -> Markup:
    rows = (
        tag("div", _row(parse_cards(cards)), tag("strong", value))
        for value, cards in _TAGGED.items()
    )
    return tag("div", *rows, class_="count-tags")


def flash(hands: Flash) -> Markup:
    first, *others = map(_row, hands)
    return tag("div", first, tag("div", *others) if others else "", class_="count-flash")


def replay(cards: Sequence[tuple[Card, int]]) -> Markup:
    items = (tag("li", card(face), tag("b", signed(count))) for face, count in cards)
    return tag("ol", *items, class_="count-replay", aria_label="The count after each card")


def hand(question: IndexQuestion) -> Markup:
    decision = question.decision
    dealer = tag("div", tag("p", "Dealer"), _row([decision.up]))
    player = tag("div", tag("p", "You"), _row(decision.cards))
    figure = _figure("True count", signed(question.true_count))
    return tag("div", dealer, figure, player, class_="count-hand")


def tray(question: Tray) -> Markup:
    size = question.decks * DECK_SIZE
    step = question.step if question.marked else size
    label = f"A discard tray that holds {in_decks(question.discards)}"
    picture = discard_tray.picture(question.discards, size, step, role="img", aria_label=label)
    figures = _figure("Running count", signed(question.running)), _figure("Shoe", in_decks(size))
    return tag("div", picture, tag("div", *figures), class_="count-tray")


def prompt(text: str, face: Card | None, hidden: bool) -> Markup:
    """A few words, under a deck's last card if there is one."""
    row = _row([None if hidden else face]) if face else ""
    return tag("div", row, tag("p", text), class_="count-prompt")


def example(text: str) -> Markup:
    return tag("p", text, class_="count-example")


def _row(cards: Sequence[Card | None]) -> Markup:
    return tag("div", join(map(card, cards)), class_="cards", data_count=len(cards))


def _figure(name: str, value: str) -> Markup:
    return tag("p", f"{name} ", tag("strong", value), class_="count-figure")
