"""What the player has entered, and the situation that it describes or the problem with it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import StrEnum
from typing import NamedTuple

from blackjack.coaching.hand_link import question_params
from blackjack.odds import Situation
from blackjack.odds.seen import NONE_SEEN, parse_seen, write_seen
from blackjack.odds.situation import check_not_bust, unseen_after
from blackjack.odds.values import check_has_a_move
from blackjack.rules import BadInput, Card, Rules, parse_cards
from blackjack.rules.cards import SUITS, words
from blackjack.rules.reading import quote

MAX_LETTERS = 3000  # in one field: enough to list a whole shoe, card by card


class Field(StrEnum):
    """A place for cards. Its value names a URL parameter, and a field of `Entry`."""

    HAND = "hand"
    UP = "up"
    SEEN = "seen"


class Entry(NamedTuple):
    """Cards are kept as text, so that nothing is lost while it has a mistake in it."""

    hand: str = ""
    up: str = ""
    seen: str = ""
    hands: int = 1  # on the table; more than 1 after a split

    def text(self, field: Field) -> str:
        return {Field.HAND: self.hand, Field.UP: self.up, Field.SEEN: self.seen}[field]

    def with_text(self, field: Field, text: str) -> "Entry":
        hand, up, seen = (text if each is field else self.text(each) for each in Field)
        return Entry(hand, up, seen, self.hands)


class Question(NamedTuple):
    """As much of an entry as could be read."""

    rules: Rules
    cards: tuple[Card, ...]
    up: Card | None
    seen: tuple[int, ...]
    hands: int
    unreadable: frozenset[Field]
    problems: Mapping[Field, str]
    situation: Situation | None  # once there are cards enough, and no problem


def read_question(entry: Entry, rules: Rules) -> Question:
    problems: dict[Field, str] = {}

    @contextmanager
    def checking(field: Field) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            problems.setdefault(field, str(error))

    cards: tuple[Card, ...] = ()
    up, seen, situation = None, NONE_SEEN, None
    with checking(Field.HAND):
        cards = _read_hand(_within_limit(entry.hand))
    with checking(Field.UP):
        up = _read_up_card(_within_limit(entry.up), beside=entry.hand if cards else "")
    with checking(Field.SEEN):
        seen = parse_seen(_within_limit(entry.seen))
    unreadable = frozenset(problems)

    # Cards are counted in one field at a time, so that the field which goes too far is blamed.
    hand = tuple(card.value for card in cards)
    shown = (*hand, up.value) if up else hand
    with checking(Field.HAND):
        unseen_after(rules, hand, NONE_SEEN)
        check_not_bust(hand)
    if not problems:
        with checking(Field.UP):
            unseen_after(rules, shown, NONE_SEEN)
    if not problems:
        with checking(Field.SEEN):
            unseen = unseen_after(rules, shown, seen)
    if not problems and up and len(hand) > 1:
        with checking(Field.HAND):
            asked = Situation(rules, hand, up.value, unseen, entry.hands)
            check_has_a_move(asked)
            situation = asked
    return Question(rules, cards, up, seen, entry.hands, unreadable, problems, situation)


def address_of(entry: Entry, question: Question) -> dict[str, str]:
    """Text that cannot be read goes in as it is, so that a reload keeps it."""
    rules, cards, up = question.rules, question.cards, question.up
    params = question_params(rules, cards, up, seen=question.seen, hands=question.hands)
    return params | {field.value: entry.text(field)[:MAX_LETTERS] for field in question.unreadable}


def with_card(entry: Entry, question: Question, field: Field, rank: str) -> Entry:
    """The entry with one more card in this field. The dealer's card is replaced instead."""
    if field is Field.SEEN:
        text = f"{entry.seen} {rank}"
        with suppress(BadInput):
            text = write_seen(parse_seen(text), between=" ")
        return entry.with_text(field, text)
    card = _with_a_fresh_suit(rank, [*question.cards, *filter(None, [question.up])])
    before = entry.hand if field is Field.HAND else ""
    return entry.with_text(field, f"{before} {card.index}{card.sign}".strip())


def without_last_card(entry: Entry, question: Question) -> Entry:
    """Cards go in the reverse of the order of a deal: any hits, the dealer's, and the first two."""
    if entry.up.strip() and len(question.cards) <= 2:
        return entry._replace(up="")
    if Field.HAND in question.unreadable:
        return entry._replace(hand=" ".join(words(entry.hand)[:-1]))
    return entry._replace(hand=" ".join(card.index + card.sign for card in question.cards[:-1]))


def _within_limit(text: str) -> str:
    if len(text) > MAX_LETTERS:
        raise BadInput(f"a list of cards may be at most {MAX_LETTERS:,} letters long")
    return text


def _read_hand(text: str) -> tuple[Card, ...]:
    if re.fullmatch(r"(hard|soft) ?[0-9]+|1[2-9]|2[01]", text.strip().lower()):
        raise BadInput(
            f"{quote(text.strip())} is a total, but the odds depend on the cards that make it. "
            "Enter each card, such as 9\N{NO-BREAK SPACE}7"
        )
    return parse_cards(text)


def _read_up_card(text: str, beside: str) -> Card | None:
    cards = parse_cards(text)
    if len(cards) > 1:
        raise BadInput(f"the dealer shows one card, but {quote(text)} is {len(cards)} cards")
    # Read after the hand, a rank with no suit does not become a copy of one of the hand's cards.
    return parse_cards(f"{beside} , {text}")[-1] if cards else None


def _with_a_fresh_suit(rank: str, on_table: list[Card]) -> Card:
    """Suits change no odds. They take turns only so that the hand looks like a real one."""
    first = len(on_table) % len(SUITS)
    return min((Card(rank, suit) for suit in SUITS[first:] + SUITS[:first]), key=on_table.count)
