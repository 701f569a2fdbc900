"""Today's hands, on the page."""

import json
from datetime import date, timedelta

import pytest

from blackjack.app.actions import Focused, StorageChanged
from blackjack.app.table.actions import Press, TableButton
from blackjack.coaching.reasons import preset_reasons
from blackjack.features.daily.hands import RULES
from blackjack.features.daily.panel import OpenToday, ShareDay
from blackjack.rules import Move
from tests.app.tab import NOON, Tab

DAY = 86_400
TODAY = date.fromtimestamp(NOON)


def best(decision):
    return preset_reasons(RULES).for_decision(decision).move


def timid(decision):
    return Move.DECLINE if decision.is_insurance else Move.STAND


def finish(tab, choose):
    dealt = []
    while not tab.panels["daily"].result:
        dealt.append(tab.cards())
        while tab.table.decision:
            tab.press(choose(tab.table.decision))
        tab.press("deal")
    return dealt


def test_the_hands_are_the_same_whatever_is_played_and_decisions_score():
    expert, beginner = Tab("page=daily&decks=1&seed=4"), Tab("page=daily", seed=2)
    assert finish(expert, best) == finish(beginner, timid)
    won, lost = expert.panels["daily"], beginner.panels["daily"]
    assert (won.right, won.result.mistakes, won.result.streak) == (won.decisions, (), 1)
    assert len(lost.result.mistakes) == lost.decisions - lost.right > 0
    assert (
        beginner.do(ShareDay()).browser.clipboard == f"{lost.result.line} page=daily&day={lost.day}"
    )
    assert beginner.go("page=drill").panels["drill"].mistakes == len(lost.result.mistakes)
    assert "casino" not in beginner.storage.texts


def test_there_is_no_hint():
    tab = Tab("table=casino&coach=before").go("page=daily").do(Press(TableButton.HINT))
    assert not tab.controls.hint
    assert "hint" not in tab.shown_buttons


def test_neither_a_reload_nor_a_second_tab_undoes_a_move():
    tab = Tab("page=daily&day=2027-01-31")
    other = tab.reloaded()
    tab.press(timid(tab.table.decision))
    view = tab.panels["daily"]
    assert tab.reloaded().panels["daily"] == view
    assert other.do(Press(Move.INSURE)).panels["daily"] == view
    finish(tab, best)
    assert other.do(StorageChanged()).panels["daily"].result == tab.panels["daily"].result


def test_the_streak_grows_by_the_day_and_earlier_days_are_outside_it():
    tab = Tab("page=daily")
    finish(tab, timid)
    finish(tab.wait(DAY).do(Focused()), timid)
    assert tab.panels["daily"].result.streak == 2
    finish(tab.go(f"page=daily&day={list(tab.panels['daily'].earlier)[1]}"), timid)
    assert (tab.panels["daily"].result.streak, tab.panels["daily"].counts) == (2, False)


def test_a_day_to_come_or_no_day_at_all_gives_today_and_says_why():
    for day, cause in (("2031-01-01", "open on that day"), ("soon", "must be a date")):
        tab = Tab(f"page=daily&day={day}")
        assert cause in tab.notice
        assert tab.panels["daily"].day == TODAY


def test_saved_moves_that_do_not_fit_are_reported():
    tab = Tab("page=daily&day=2027-01-30")
    days = {"2027-01-30": {"moves": [["deal"]], "finished": False, "on_the_day": False}}
    tab.storage.texts["daily"] = json.dumps({"format": 1, "days": days})
    assert "do not fit" in tab.reloaded().notice


def test_a_tab_left_open_overnight_lays_the_table_out_for_the_new_day():
    tab = Tab("page=daily")
    finish(tab, timid)
    tab.wait(DAY).do(Focused())
    assert (tab.panels["daily"].day, tab.game.lay_out_again) == (TODAY + timedelta(1), True)


@pytest.mark.parametrize("come_back", [Tab.reloaded, lambda tab: tab.do(Focused())])
def test_a_half_played_day_outlasts_midnight_and_keeps_the_streak(come_back):
    tab = Tab("page=daily").press("decline")
    tab = come_back(tab.wait(DAY))
    assert (tab.panels["daily"].day, tab.panels["daily"].decisions) == (TODAY, 1)
    finish(tab, timid)
    assert tab.do(Focused()).panels["daily"].result.streak == 1
    finish(tab.do(OpenToday()), timid)
    assert tab.panels["daily"].result.streak == 2


def test_hands_that_were_dealt_just_before_midnight_still_count():
    tab = Tab("page=daily").wait(DAY)
    finish(tab, timid)
    assert (tab.panels["daily"].counts, tab.panels["daily"].result.streak) == (True, 1)


def test_a_half_played_day_gives_way_once_it_can_no_longer_count():
    tab = Tab("page=daily").press("decline").wait(2 * DAY)
    assert tab.reloaded().panels["daily"].day == TODAY + timedelta(2)
    finish(tab, timid)
    assert (tab.panels["daily"].counts, tab.panels["daily"].result.streak) == (False, 0)


@pytest.mark.parametrize("wrong_time", [0, 4_000_000_000])
def test_a_wrong_clock_harms_neither_the_save_nor_the_streak(wrong_time):
    tab = Tab("page=daily")
    finish(tab, timid)
    finish(tab.reloaded(now=wrong_time), timid)
    assert tab.reloaded(now=wrong_time).panels["daily"].result.streak == 1
    tab = tab.reloaded()
    assert (tab.notice, tab.panels["daily"].result.streak) == ("", 1)


def test_a_move_that_beats_the_chart_with_these_cards_scores():
    tab = Tab("page=daily&day=2025-10-29")
    decision = tab.press("hit").table.decision
    assert (decision.hand.total, decision.up.value, best(decision)) == (16, 10, Move.HIT)
    view = tab.press("stand").panels["daily"]
    assert view.right == view.decisions


def test_every_page_knows_whether_todays_hands_are_still_to_play():
    tab = Tab("page=daily").press("decline")
    assert tab.go("page=play").view.place.daily_waiting
    finish(tab.go("page=daily"), timid)
    assert not tab.go("page=play").reloaded().view.place.daily_waiting
    assert tab.wait(DAY).do(Focused()).view.place.daily_waiting
