"""The hand calculator's page, and the half of it that takes the question."""

from collections.abc import Sequence

from pyscript import when

from blackjack.features.hand import answer_dom
from blackjack.features.hand.panel import (
    ChooseField,
    ClearCards,
    Drawer,
    HandView,
    ToggleDrawer,
    ToggleSplit,
    TypeCards,
)
from blackjack.features.hand.question import MAX_LETTERS, Field, Question
from blackjack.play import phrases
from blackjack.rules import Card, Hand
from blackjack.web.dom import Event, add_section, by_id, send, set_attribute, write
from blackjack.web.markup import Markup, join, tag
from blackjack.web.table.cards import card
from blackjack.widgets.card_picker_dom import CardPicker
from blackjack.widgets.rules_form_dom import RulesForm

_MOST_CARDS_DRAWN = 22  # any more were bust already
_TEXT = (
    f'autocomplete="off" autocapitalize="characters" spellcheck="false" maxlength="{MAX_LETTERS}" '
    'aria-describedby="hand-problem"'
)
HTML = f"""
<h2>What should I do with this hand?</h2>
<div id="hand-parts">
<div id="hand-question">
  <div id="hand-felt">
    <div id="hand-places">
      <button id="hand-place-hand" data-place="hand"></button>
      <button id="hand-place-up" data-place="up"></button>
      <button id="hand-clear">Clear</button>
    </div>
    <div id="hand-picker" class="card-picker" role="group" aria-label="Add a card" tabindex="-1">
    </div>
  </div>
  <div id="hand-tools">
    <button id="hand-split">From a split</button>
    <button id="hand-open-typing" data-drawer="typing" aria-controls="hand-typing">Type</button>
    <button id="hand-open-seen" data-drawer="seen" aria-controls="hand-seen"></button>
    <button id="hand-open-rules" data-drawer="rules" aria-controls="hand-rules">Rules</button>
  </div>
  <div id="hand-seen">
    <label class="stacked">Other cards seen since the shuffle
      <input id="hand-text-seen" data-field="seen" placeholder="such as 5 K 3xA" {_TEXT}></label>
    <p class="hint">Tap or type them. 3xA means three aces, and T is any card worth 10.</p>
  </div>
  <form id="hand-rules" novalidate></form>
  <div id="hand-typing" class="fields">
    <label class="stacked">Your cards
      <input id="hand-text-hand" data-field="hand" placeholder="such as 10 6" {_TEXT}></label>
    <label class="stacked">Dealer's card
      <input id="hand-text-up" data-field="up" placeholder="such as K" {_TEXT}></label>
  </div>
</div>
{answer_dom.HTML}
</div>"""
add_section("hand", "page", "Hand calculator", HTML)

picker, rules_form = CardPicker("hand-picker"), RulesForm("hand-rules")
answer_box = answer_dom.AnswerBox()


@when("click", "#hand [data-place]")
def choose_field(event: Event) -> None:
    send(ChooseField(Field(event.target.closest("[data-place]").dataset.place)))


@when("click", "#hand [data-drawer]")
def toggle_drawer(event: Event) -> None:
    button = event.target.closest("[data-drawer]")
    drawer = Drawer(button.dataset.drawer)
    send(ToggleDrawer(drawer))
    if drawer is Drawer.TYPING and button.getAttribute("aria-expanded") == "true":
        by_id("hand-text-hand").focus()


@when("input", "#hand [data-field]")
def type_cards(event: Event) -> None:
    send(TypeCards(Field(event.target.dataset.field), event.target.value))


@when("click", "#hand-split")
def toggle_split() -> None:
    send(ToggleSplit())


@when("click", "#hand-clear")
def clear_cards() -> None:
    send(ClearCards())


def draw(view: HandView) -> None:
    question = view.question
    _draw_place(view, Field.HAND, _hand_label(question), question.cards, room_for=2)
    _draw_place(view, Field.UP, "Dealer", [question.up] if question.up else [], room_for=1)
    picker.draw(may_pick=view.may_pick, may_undo=view.may_undo)
    by_id("hand-split").setAttribute("aria-pressed", _as_aria(question.hands > 1))
    seen = sum(question.seen)
    write("hand-open-seen", f"{seen:,} seen" if seen else "Cards seen")
    for drawer in Drawer:
        by_id(f"hand-open-{drawer}").setAttribute("aria-expanded", _as_aria(drawer is view.drawer))
    set_attribute(by_id("hand-question"), "data-open", view.drawer and view.drawer.value)
    for field in Field:
        box, text = by_id(f"hand-text-{field}"), view.entry.text(field)
        if box.value != text:  # setting it would move the caret
            box.value = text
        set_attribute(box, "aria-invalid", "true" if field in question.problems else None)
    rules_form.draw(view.rules)
    answer_box.draw(view)


def _draw_place(
    view: HandView, field: Field, label: str, cards: Sequence[Card], room_for: int
) -> None:
    """The cards so far, and an outline for each that is still needed."""
    drawn: list[Markup] = [card(each) for each in cards[:_MOST_CARDS_DRAWN]]
    drawn += [tag("span", class_="bj-card card-needed")] * (room_for - len(cards))
    row = tag("div", *drawn, class_="cards", data_count=len(drawn))
    write(f"hand-place-{field}", join([tag("span", label), row]))
    place = by_id(f"hand-place-{field}")
    place.setAttribute("aria-pressed", _as_aria(field is view.field))
    place.toggleAttribute("data-wrong", field in view.question.problems)


def _hand_label(question: Question) -> str:
    hand = Hand(question.cards, from_split=question.hands > 1)
    if len(hand.cards) < 2:
        return "Your hand"
    return "Blackjack" if hand.natural else f"Your hand: {phrases.total(hand.total, hand.soft)}"


def _as_aria(state: bool) -> str:
    return "true" if state else "false"
