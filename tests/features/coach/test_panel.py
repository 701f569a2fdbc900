"""The coach at the table, with the worker's jobs."""

import pytest

from blackjack.app.actions import Choose
from blackjack.app.services import worker
from blackjack.app.services.mastery import Mastery
from blackjack.app.services.shared_jobs import Retry
from blackjack.coaching.history import History
from blackjack.odds import Situation, move_chances, move_values
from blackjack.rules import Rules
from blackjack.widgets.grid import Point
from tests.app.tab import Tab


def values(tab):
    return {bar.move: bar.value for bar in tab.panels["coach"].bars}


def advised(tab):
    return [bar.move for bar in tab.panels["coach"].bars if bar.advised]


def test_a_mistake_is_priced_on_the_table_and_opens_in_the_calculator():
    tab = Tab("table=casino&bet=25&cards=T,7,6,T").press("deal stand").finish_jobs()
    said = "You stood on 16. Hitting was better, by 1.70 chips on average."
    assert [(each.right, each.text) for each in tab.controls.verdicts] == [(False, said)]
    assert values(tab) == pytest.approx(move_values(Situation(Rules(), (10, 6), 7)), abs=1e-9)
    link = tab.panels["coach"].hand_link
    assert (link["page"], link["hand"], link["up"]) == ("hand", "TS,6S", "7S")
    assert tab.controls.verdicts[0].hand_link == link


def marks(tab):
    return [comment.right for comment in tab.controls.verdicts]


def test_the_charts_move_is_marked_at_once_and_any_other_once_it_is_priced():
    tab = Tab("table=casino&cards=T,6,2,T,8,5/2,3,4,5").press("deal hit stand")
    assert marks(tab) == [None, True]
    assert marks(tab.finish_jobs()) == [False, True]
    assert marks(tab.press("deal")) == []


def test_standing_on_4_4_8_against_a_ten_is_never_marked_wrong():
    tab = Tab("table=casino&cards=4,T,4,9,8").press("deal hit stand")
    assert marks(tab) == [True, None]
    assert marks(tab.finish_jobs()) == [True, True]
    assert tab.panels["coach"].reason == (
        "The chart's move is hitting, but with these cards standing is better. "
        "Of the cards left, 22.7% would give you 19 to 21, against 23.1% in a full shoe."
    )
    assert History(tab.app.visit.game_store).entry(1).totals.mistakes == 0
    assert not tab.app.visit.use(Mastery).progress.marks


def test_a_right_hit_that_busts_is_said_to_be_right_even_so():
    [comment] = Tab("table=casino&cards=T,9,4,9,T").press("deal hit").controls.verdicts
    assert comment.right
    assert comment.text == "Hitting 14 was the right move, even though you bust."


def test_the_hint_the_coach_and_the_chart_quote_the_same_rule():
    rule = "Hard 13 to 16: stand against 2 to 6, otherwise hit."
    tab = Tab("table=casino&cards=T,6,6,9,9").press("deal hint")
    assert rule == tab.controls.hint_reason
    assert tab.press("hit").finish_jobs().panels["coach"].reason.startswith(rule)
    chart = tab.open("chart").do(Point("chart-grids", ("hard", "16", 6))).panels["chart"]
    assert rule in map(str, chart.rules_of_thumb)


def test_the_bars_give_each_moves_chance_of_winning():
    tab = Tab("table=casino&coach=before&cards=T,7,6,T").press("deal").finish_jobs()
    wins = {bar.move: bar.chances["win"] for bar in tab.panels["coach"].bars if bar.chances}
    exact = move_chances(Situation(Rules(), (10, 6), 7))
    assert wins == pytest.approx({move: chances["win"] for move, chances in exact.items()})


def test_the_coach_prices_from_every_card_in_view():
    tab = Tab("table=casino&coach=before&spots=2&others=1&cards=T,T,5,7,9,6,4,K")
    unseen = (24, 24, 24, 23, 23, 23, 23, 24, 23, 94)  # the king is face down
    exact = move_values(Situation(Rules(), (10, 6), 7, unseen))
    assert values(tab.press("deal").finish_jobs()) == pytest.approx(exact, abs=1e-9)


def test_a_hint_is_for_one_decision_and_leaves_the_worker_asleep():
    tab = Tab("table=casino&coach=off&cards=2,7,3,T,4").press("deal hint")
    assert tab.controls.hint.startswith("With 5 against a 7, hit.")
    assert (tab.press("hit").controls.hint, tab.controls.verdicts, tab.workers) == ("", (), [])


def test_the_advice_is_the_same_whatever_the_hole_card():
    tabs = [Tab(f"table=casino&coach=before&cards=TS,9H,6S,{hole}") for hole in ("2D", "KD", "AD")]
    seen = [(tab.press("deal").finish_jobs().open("hilo").panels, tab.table) for tab in tabs]
    assert seen == [seen[0]] * 3
    assert values(tabs[0])


@pytest.mark.parametrize(("grading", "right"), [("chart", True), ("cards", False)])
def test_the_charts_move_is_wrong_only_by_the_cards_left(grading, right):
    tab = Tab(f"table=casino&grading={grading}&cards=4,T,5,9,7,K").press("deal hit hit")
    assert values(tab.finish_jobs())["stand"] > values(tab)["hit"]
    assert marks(tab)[-1] is right
    assert bool(tab.app.visit.use(Mastery).progress.marks) is not right


def test_a_round_keeps_the_grading_of_its_first_move():
    tab = Tab("table=casino&cards=4,T,5,9,7,K/4,T,5,9,7,K").press("deal hit")
    tab.do(Choose("grading", "cards")).press("hit").finish_jobs()
    assert (marks(tab), tab.panels["coach"].grading_waits) == ([True, True], True)
    assert History(tab.app.visit.game_store).entry(1).grading == "chart"
    assert marks(tab.press("deal hit hit").finish_jobs()) == [True, False]


@pytest.mark.parametrize("silent", [False, True])
def test_a_failed_worker_is_reported_and_one_press_starts_it_again(silent):
    tab = Tab("table=casino&cards=T,7,6,T/2,7,3,T").press("deal stand deal")
    tab.wait(90) if silent else tab.workers[0].answer(fail=True)
    assert tab.panels["coach"].failed
    assert [each.stopped for each in tab.wait(60).workers] == [True]
    assert values(tab.do(Retry()).press("hit").finish_jobs())
    assert tab.open("review").panels["review"].summary.ungraded == 0


def test_other_rules_are_worked_out_with_progress_and_cancel_and_are_remembered(monkeypatch):
    monkeypatch.setattr(worker, "SLICE_SECONDS", 0)
    tab = Tab("table=casino&decks=1&max-hands=1&payout=1:1")
    tab.workers[0].answer()
    assert tab.panels["coach"].work.progress > 0
    assert (
        tab.do(tab.panels["coach"].work.action).finish_jobs().panels["coach"].work.progress is None
    )
    assert tab.do(tab.panels["coach"].work.action).finish_jobs().panels["coach"].work is None
    again = tab.do(Choose("coach", "off")).reloaded().open("chart")
    assert again.panels["chart"].grid
    assert not again.workers


def test_early_surrender_is_asked_first_and_coached():
    tab = (
        Tab("table=casino&early-surrender=any&cards=T,A,4,9,7/A,A,K,9").press("deal").finish_jobs()
    )
    assert tab.table.legal == ("surrender", "decline")
    assert advised(tab.press("hint")) == ["surrender"]
    assert values(tab)["decline"] < values(tab)["surrender"] == pytest.approx(-0.5)
    tab.press("decline decline").finish_jobs()
    assert marks(tab) == [False, True]
    # The dealer has no natural, so late surrender is another question.
    assert tab.controls.buttons["surrender"].enabled
    assert advised(tab.press("hint").finish_jobs()) == ["hit"]
    assert tab.press("hit deal").table.decision.is_even_money


def test_the_question_of_early_surrender_outlasts_a_reload():
    tab = Tab("table=casino&early-surrender=any&coach=off").press("deal")
    while "decline" not in tab.table.legal:
        tab.press("stand deal" if tab.table.in_progress else "deal")
    again = tab.reloaded()
    assert again.table.legal == ("surrender", "decline")
    assert again.press("decline").table.legal == again.reloaded().table.legal != tab.table.legal


def test_the_bars_price_even_money_as_it_is_offered():
    tab = Tab("table=casino&coach=before&cards=A,A,K,9").press("deal").finish_jobs()
    gains = {bar.move: bar.gain for bar in tab.panels["coach"].bars}
    assert gains == pytest.approx({"insure": 1, "decline": 1.5 * (1 - 95 / 309)})
    assert tab.panels["coach"].bars[1].value == 0  # as a page's script reads it
    assert "insurance" not in tab.panels["coach"].note


def test_the_bars_price_insurance_apart_from_the_hand():
    tab = Tab("table=casino&coach=before&cards=9,A,7,9").press("deal").finish_jobs()
    gains = {bar.move: bar.gain for bar in tab.panels["coach"].bars}
    assert gains == pytest.approx({"insure": 1.5 * 96 / 309 - 0.5, "decline": 0})
    assert "the insurance alone" in tab.panels["coach"].note
