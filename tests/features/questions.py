"""Helpers for the browser tests of the pages that ask the player questions."""

from blackjack.coaching.reasons import preset_reasons
from blackjack.rules import Card, Move, Rules
from tests.web.looking import SPOILT_TEXT, audit

FACING = """() => [
  [...document.querySelectorAll("#play-cards .active .bj-card")].map((card) => card.dataset.card),
  document.querySelector("#deal-cards .bj-card").dataset.card,
  ["hit", "stand", "double", "split", "surrender", "insure", "decline"].filter((move) =>
    document.getElementById(`playc-${move}`).matches(":enabled:not([hidden])"),
  ),
]"""


def right_and_wrong_move(page):
    cards, up, buttons = page.evaluate(FACING)
    legal, hand = list(map(Move, buttons)), [Card.parse(card).value for card in cards]
    right = preset_reasons(Rules()).for_hand(hand, Card.parse(up).value, legal).move
    return right, next(move for move in legal if move is not right)


def look_over(page):
    audit(page)
    assert page.evaluate(SPOILT_TEXT) == []


def give_count(page, pad, count):
    keys = [{"-": "sign", ".": "point"}.get(letter, letter) for letter in str(count)]
    for key in keys:
        page.locator(f"#{pad} [data-press='{key}']").tap()
    page.locator(f"#{pad}-check").tap()
