"""Watch a graded strategy play at the table."""

import json

import pytest

from blackjack.app.actions import CloseOverlay
from blackjack.app.table.actions import Press
from blackjack.features.lab.actions import (
    BackToCode,
    PauseOrPlay,
    Type,
    WatchIt,
)
from blackjack.features.lab.draft import PYTHON, Draft
from blackjack.features.lab.jobs import judge, move_job
from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import write_record
from blackjack.odds.situation import unseen_after
from blackjack.play.decision import Decision
from blackjack.rules import Card, Move, Rules, parse_cards
from tests.app.tab import Tab
from tests.features.lab.driving import QUICK, lab, run


def saves(tab):
    return {name: text for name, text in tab.storage.texts.items() if ":" not in name}


def test_it_plays_a_shoe_by_itself_and_saves_nothing():
    tab = Tab(f"{QUICK}&pace=500&early-surrender=any")
    code = "def strategy(hand, up, legal):\n  if up == 10 and 'surrender' in legal:\n"
    run(tab, Type(code + "    return 'surrender'\n  return 'stand' if hand.total > 16 else 'hit'"))
    saved = saves(tab)
    tab.do(WatchIt(), PauseOrPlay()).finish_jobs()
    assert tab.view.place.shows == "lesson"
    table = tab.table
    assert tab.do(Press(Move.STAND), Press(Move.DEAL)).wait(60).table.made == table.made

    tab.do(PauseOrPlay())
    made, marks = set(), set()
    while lab(tab).watch.button == "Pause":
        tab.wait(0.5).finish_jobs()
        made |= set(tab.table.made)
        marks |= {verdict.right for verdict in tab.controls.verdicts}
    for decision, move in made:
        if decision.up.value == 10 and Move.SURRENDER in decision.legal:
            assert move is Move.SURRENDER or decision.hand.natural
        elif Move.HIT in decision.legal:
            assert move is (Move.STAND if decision.hand.total > 16 else Move.HIT)
    assert {move for _, move in made} >= {Move.HIT, Move.STAND, Move.SURRENDER}
    assert marks == {True, False}
    assert f"after {tab.table.record.rounds} rounds" in lab(tab).watch.says
    assert tab.do(PauseOrPlay()).table.record.rounds <= 1
    assert tab.do(BackToCode()).view.place.shows == "page"
    assert saves(tab) == saved


@pytest.mark.parametrize("leaving", [BackToCode(), CloseOverlay()])
def test_watching_covers_the_code_and_adds_no_address(leaving):
    tab = Tab(QUICK)
    run(tab, Type("strategy = lambda *_: 'stand'"))
    history = list(tab.browser.history)
    assert tab.do(WatchIt()).view.panels["lab"].covers_page
    assert not tab.do(leaving).view.panels["lab"].covers_page
    assert lab(tab).watch is None
    assert tab.browser.history == history


def against_a_ten(cards, hands=1):
    hand, rules = parse_cards(cards), Rules()
    unseen = unseen_after(rules, [*(card.value for card in hand), 10], [0] * 10)
    return Decision(rules, hand, Card.parse("TS"), unseen, hands, (Move.HIT, Move.STAND))


@pytest.mark.parametrize(("cards", "right"), [("4 4 8", True), ("2 3 9", False)])
def test_a_move_is_wrong_only_if_it_is_worth_less_than_the_charts(cards, right):
    assert judge(against_a_ten(cards), Move.STAND) == (Move.STAND, Move.HIT, right)


@pytest.mark.parametrize(("hands", "values"), [(1, (2, 5, 8)), (2, (8, 2, 5))])
def test_the_cards_come_in_the_order_that_grading_shows(hands, values):
    code = "def strategy(hand, up, legal):\n  print(hand.values)\n  return 'hit'"
    request = {
        "draft": write_record(Draft("Mine", PYTHON, code)),
        "rules": Rules().params(),
        "decision": against_a_ten("8 5 2", hands).to_json(),
    }
    [update] = move_job(JsonObject(json.loads(json.dumps(request))))
    assert update["printed"] == f"{values}\n"
