"""The drill's page, and the reasons that the coach and the chart quote."""

import json
from datetime import date
from random import Random

import pytest

from blackjack.app.actions import Go
from blackjack.app.settings_dialog import Wipe
from blackjack.app.table.actions import Press
from blackjack.coaching.drill import Drill
from blackjack.coaching.drill_progress import PROGRESS, Progress
from blackjack.coaching.reasons import preset_reasons
from blackjack.features.drill.panel import ChooseKind
from blackjack.play.decision import Decision
from blackjack.rules import PRESETS, Move, Rules, parse_cards
from tests.app.tab import NOON, SmallStorage, Tab
from tests.helpers import DATA


def right_move(tab):
    return preset_reasons(Rules()).for_decision(tab.table.decision).move


def wrong_move(tab):
    return next(move for move in tab.table.legal if move is not right_move(tab))


def mend_mistakes(tab):
    while tab.panels["drill"].mistakes:
        tab.press(right_move(tab))


def mistakes_after(cards, moves):
    tab = Tab(f"table=casino&cards={cards}").press(f"deal {moves}")
    return tab.go("page=drill&kind=mistakes").finish_jobs()


def test_a_link_to_someone_elses_mistake_asks_your_own():
    tab = Tab("table=casino&cards=5,9,3,8").press("deal stand")
    tab.go("page=drill&kind=mistakes&first=soft 18 2").finish_jobs()
    assert (tab.table.decision.hand.total, tab.notice) == (8, "")


def test_a_miss_stops_with_the_same_cards_until_the_right_move():
    tab = Tab("page=drill")
    cards = tab.cards(), tab.cards("dealer")
    tab.press(wrong_move(tab)).press(wrong_move(tab))
    assert (tab.cards(), tab.cards("dealer")) == cards
    assert tab.panels["drill"].message.right is False
    assert right_move(tab) in tab.controls.hint
    tab.press(right_move(tab))
    view = tab.panels["drill"]
    assert (tab.cards(), tab.cards("dealer")) != cards
    assert (view.chart.mastered, view.mistakes) == (0, 1)
    assert view.chart.cost_of_mistakes > 0
    assert "casino" not in tab.storage.texts


def test_a_quick_second_answer_counts():
    tab = Tab("page=drill&seed=3")
    for _ in range(12):
        move, before = right_move(tab), tab.panels["drill"].chart.mastered
        twice = move is getattr(tab, "last", None)
        tab.tap(Press(move), twice=twice).last = move
        assert tab.panels["drill"].chart.mastered > before


def test_a_seed_gives_the_same_questions():
    def asked(query, seed):
        tab = Tab(query, seed=seed)
        return [tab.press(right_move(tab)).cards() for _ in range(4)]

    assert (
        asked("page=drill&seed=5", 1)
        == asked("page=drill&seed=5", 2)
        != asked("page=drill&seed=6", 1)
    )


def test_a_mistake_at_the_table_is_drilled_to_mastery_and_checked_the_next_day():
    tab = mistakes_after("T,2,2,9,9", "stand")
    assert (tab.table.decision.hand.total, tab.panels["drill"].mistakes) == (12, 1)
    assert "8 more hands" in tab.press("hit").controls.remark
    mend_mistakes(tab)
    assert tab.view.place.shows == "page"
    assert tab.panels["drill"].chart.grid.cell_styles["hard", "12", 2].text == "H"
    assert Tab("page=drill", tab.storage, now=NOON + 86_400).table.decision.hand.total == 12


@pytest.mark.parametrize(
    ("cards", "moves", "hand", "buttons"),
    [
        ("T,7,2,9,4", "hit stand", "TS 2S 4S", {"hit", "stand"}),
        ("8,T,8,9,7,T", "split stand stand", "8S 7S", {"hit", "stand", "double"}),
        ("T,A,T,9", "insure stand", "TS TH", {"insure", "decline"}),
    ],
)
def test_the_decision_that_was_missed_comes_with_its_own_buttons(cards, moves, hand, buttons):
    tab = mistakes_after(cards, moves)
    usable = tab.enabled_moves
    assert (tab.cards(), usable) == (hand, buttons)


def test_practice_neither_empties_the_drill_nor_loses_its_answers():
    real = Tab("page=drill")
    real.press(wrong_move(real))
    saved = dict(real.storage.texts)
    tab = Tab("table=casino&cards=T,2,2,9,9", real.storage).press("deal stand").finish_jobs()
    assert tab.storage.texts["drill"] == saved["drill"]
    assert tab.go("page=drill").panels["drill"].mistakes == 2
    tab.press(right_move(tab))
    assert Tab("page=drill", tab.storage).app.visit.store.get(PROGRESS).answers == 2


@pytest.mark.slow
def test_it_waits_for_the_chart_of_rules_with_no_splitting():
    tab = Tab("page=drill&decks=1&max-hands=1&double=10-11")
    assert tab.view.place.shows == "page"
    assert tab.finish_jobs().table.decision.rules.decks == 1
    assert tab.do(ChooseKind("pairs")).table.decision.hand.values == (1, 1)


def test_early_surrender_is_asked_as_it_was_missed():
    rules = "decks=1&double=10-11&early-surrender=any&surrender=0"
    tab = Tab(f"table=casino&{rules}&cards=8,A,8,9").press("deal decline decline stand")
    tab.go("page=drill&kind=mistakes").finish_jobs()
    asked = set()
    for _ in range(2):
        usable = tab.enabled_moves
        asked.add(usable)
        assert (
            tab.press("surrender" if "surrender" in usable else "split")
            .panels["drill"]
            .message.right
        )
    assert asked == {frozenset({"surrender", "decline"}), frozenset({"hit", "stand", "split"})}


def test_progress_of_format_1_carries_over():
    old = json.loads((DATA / "saves-format-1.json").read_bytes())["saves"]["drill"]
    old["cells"] |= {
        "hard 20 5": {"streak": 0, "code": ""},
        "hard 16 9": {"streak": 2, "code": "Rh"},
    }
    storage = SmallStorage()
    storage.texts["drill"] = json.dumps(old)
    tab = Tab("page=drill", storage).do(ChooseKind("mistakes"))
    cell_styles = tab.panels["drill"].chart.grid.cell_styles
    assert [cell_styles["hard", "16", up].text for up in (7, 9)] == ["✕", "Rh"]
    mend_mistakes(tab)
    assert tab.notice == ""


def test_a_double_tap_does_not_answer_the_next_question():
    tab = Tab("page=drill&pace=650&seed=3")
    move = right_move(tab.wait(1))
    cards, saved = tab.tap(Press(move)).cards(), tab.storage.texts["drill"]
    assert move in tab.table.legal
    tab.wait(0.3).tap(Press(move), twice=True)
    assert (tab.cards(), tab.storage.texts["drill"]) == (cards, saved)
    assert tab.wait(0.5).tap(Press(move)).storage.texts["drill"] != saved


@pytest.mark.parametrize(
    ("then", "cards", "hands", "legal", "asked"),
    [
        (Rules(early_surrender="any"), "T 4 T", 1, "surrender decline", None),
        (Rules(resplit_aces=True), "A A 6", 2, "stand split", None),
        (Rules(), "8 8 6", 4, "hit stand double", None),
        (Rules(), "7 A 4", 2, "hit stand double", {"hit", "stand"}),
    ],
)
def test_a_mistake_is_asked_only_as_the_present_rules_allow(then, cards, hands, legal, asked):
    *hand, up = parse_cards(cards)
    missed = Decision(then, tuple(hand), up, (), hands, tuple(map(Move, legal.split())))
    drill = Drill(preset_reasons(PRESETS["European"]))
    question = drill.ask(
        "mistakes", Progress().after_mistake(missed, Move.STAND), date.min, Random(1)
    )
    assert (question and set(question.decision.legal)) == asked


def test_a_wipe_takes_a_practice_rounds_mistakes_too():
    tab = mistakes_after("T,2,2,9,9", "stand")
    assert tab.do(Wipe()).answer(True).panels["drill"].mistakes == 0


def test_a_missed_third_card_leaves_the_total_as_it_is():
    view = mistakes_after("T,7,2,9,4", "hit stand").panels["drill"]
    assert (view.mistakes, view.chart.decisions) == (1, 331)


def test_the_kind_of_hand_is_in_the_address():
    tab = Tab("page=drill&kind=Pairs")
    assert tab.table.decision.hand.pair
    assert tab.do(ChooseKind("soft")).reloaded().table.decision.hand.soft
    assert "kind" not in tab.do(ChooseKind("all")).address
    assert 'not "odd"' in Tab("page=drill&kind=odd").notice


def test_a_miss_links_to_its_odds_and_back_returns_to_it():
    tab = Tab("page=drill&kind=hard")
    assert tab.panels["drill"].missed_hand is None
    view, cards = tab.press(wrong_move(tab)).panels["drill"], tab.cards()
    assert view.missed_hand["hand"] == cards.replace(" ", ",")
    tab.do(Go(view.missed_hand)).back()
    assert (tab.panels["drill"], tab.cards()) == (view, cards)


def test_a_move_that_beats_the_chart_with_these_cards_is_right():
    tab = mistakes_after("4,T,4,9,8,K", "hit hit")
    assert tab.panels["drill"].mistakes == 0
    *hand, up = parse_cards("4 4 8 T")
    missed = Decision(Rules(), tuple(hand), up, (), 1, (Move.HIT, Move.STAND))
    tab.app.visit.store.put(PROGRESS, Progress().after_mistake(missed, Move.STAND))
    message = tab.do(ChooseKind("mistakes")).press("stand").panels["drill"].message
    assert message.right
    assert "chart" in message.detail


def test_a_mistake_by_the_cards_left_is_asked_with_the_cards_that_were_left():
    shoe = "cards=T,3,2,9,9&discards=0,20,20,20,20,20,0,0,0,0"
    tab = Tab(f"table=casino&grading=cards&{shoe}").press("deal hit").finish_jobs()
    view = tab.go("page=drill&kind=mistakes").finish_jobs().panels["drill"]
    assert (view.mistakes, tab.cards()) == (1, "TS 2S")
    assert "209 cards" in view.message.detail
    assert tab.press("hit").panels["drill"].message.right is False
    assert tab.press("stand").panels["drill"].message.right
