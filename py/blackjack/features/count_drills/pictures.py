"""What the counting drills put on the felt."""

from collections.abc import Sequence

from blackjack.counting.count import DECK_SIZE, signed_count
from blackjack.counting.systems import System
from blackjack.features.count_drills.index_questions import IndexQuestion
from blackjack.features.count_drills.questions import Flash, TrueCountQuestion
from blackjack.features.count_drills.wording import in_decks
from blackjack.rules import Card, parse_cards
from blackjack.web.markup import Markup, join, tag
from blackjack.web.table.cards import card
from blackjack.widgets import discard_tray

_EVERY_RANK = parse_cards("2S 3H 4C 5D 6S 7H 8C 9D TS JH QC KD AS")


def tags(system: System) -> Markup:
    """The thirteen ranks, in a group for each tag."""
    groups = []
    for value in sorted(set(system.tags), reverse=True):
        faces = (card(each) for each in _EVERY_RANK if system.count_of_cards([each]) == value)
        groups.append(tag("div", tag("div", *faces), tag("strong", signed_count(value))))
    return tag("div", *groups, class_="count-tags")


def flash(hands: Flash) -> Markup:
    first, *others = map(_row, hands)
    return tag("div", first, tag("div", *others) if others else "", class_="count-flash")


def replay(cards: Sequence[tuple[Card, float]]) -> Markup:
    items = (tag("li", card(face), tag("b", signed_count(count))) for face, count in cards)
    return tag(
        "ol",
        *items,
        class_="count-replay",
        aria_label="The count after each card",
        data_fractions="" if any(count % 1 for _, count in cards) else None,
    )


def hand(question: IndexQuestion) -> Markup:
    decision = question.decision
    dealer = tag("div", tag("p", "Dealer"), _row([decision.up]))
    player = tag("div", tag("p", "You"), _row(decision.cards))
    figure = _figure("Hi-Lo true count", signed_count(question.true_count))
    return tag("div", dealer, figure, player, class_="count-hand")


def tray(question: TrueCountQuestion) -> Markup:
    size = question.decks * DECK_SIZE
    step = question.step if question.has_marks else size
    label = f"A discard tray that holds {in_decks(question.discards)}"
    picture = discard_tray.picture(question.discards, size, step, role="img", aria_label=label)
    figures = (
        _figure("Running count", signed_count(question.running)),
        _figure("Whole shoe", in_decks(size)),
    )
    return tag("div", picture, tag("div", *figures), class_="count-tray")


def prompt(text: str, face: Card | None, *, face_up: bool) -> Markup:
    """A few words, under a deck's last card if there is one."""
    row = _row([face if face_up else None]) if face else ""
    return tag("div", row, tag("p", text), class_="count-prompt")


def example(text: str) -> Markup:
    return tag("p", text, class_="count-example")


def _row(cards: Sequence[Card | None]) -> Markup:
    return tag("div", join(map(card, cards)), class_="cards", data_count=len(cards))


def _figure(name: str, value: str) -> Markup:
    return tag("p", f"{name} ", tag("strong", value), class_="count-figure")
