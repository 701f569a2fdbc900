"""Today's hands, on the page."""

import json
from datetime import date

from blackjack.app.actions import Focused, StorageChanged
from blackjack.app.table.actions import Press, TableButton
from blackjack.coaching.reasons import preset_reasons
from blackjack.features.daily.hands import RULES
from blackjack.features.daily.panel import ShareDay
from blackjack.rules import Move
from tests.app.tab import NOON, Tab

DAY = 86_400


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
    score = tab.panels["daily"][3:6]
    assert tab.reloaded().panels["daily"][3:6] == score
    assert other.do(Press(Move.INSURE)).panels["daily"][3:6] == score
    finish(tab, best)
    assert other.do(StorageChanged()).panels["daily"].result == tab.panels["daily"].result


def test_the_streak_grows_by_the_day_and_earlier_days_are_outside_it():
    tab = Tab("page=daily")
    finish(tab, timid)
    finish(tab.wait(DAY).do(Focused()), timid)
    assert tab.panels["daily"].result.streak == 2
    finish(tab.go(f"page=daily&day={tab.panels['daily'].earlier[1][0]}"), timid)
    assert tab.panels["daily"].result[1:3] == (2, False)


def test_a_day_to_come_or_no_day_at_all_gives_today_and_says_why():
    for day, cause in (("2031-01-01", "open on that day"), ("soon", "must be a date")):
        tab = Tab(f"page=daily&day={day}")
        assert cause in tab.notice
        assert tab.panels["daily"].day == date.fromtimestamp(NOON)


def test_saved_moves_that_do_not_fit_are_reported():
    tab = Tab("page=daily&day=2027-01-30")
    days = {"2027-01-30": {"moves": [["deal"]], "finished": False, "on_the_day": False}}
    tab.storage.texts["daily"] = json.dumps({"format": 1, "days": days})
    assert "do not fit" in tab.reloaded().notice
