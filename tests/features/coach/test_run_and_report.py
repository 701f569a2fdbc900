"""The run of right moves, and the report at each shuffle."""

import json
from urllib.parse import urlencode

import pytest

from blackjack.app.actions import Choose, OpenDialog
from blackjack.coaching.charts import chart_move
from blackjack.coaching.drill_progress import name_of
from blackjack.coaching.round_grading import ROUND_GRADING
from blackjack.counting import running_count
from blackjack.features.coach.reporter import CloseReport
from blackjack.features.coach.run import RIGHT_MOVES
from blackjack.features.shoe_count.panel import AskForCount
from blackjack.odds.chart import preset_chart
from blackjack.play.view import ShoeNews
from blackjack.rules import Rules
from tests.app.tab import SmallStorage, Tab
from tests.helpers import DATA

CHART = preset_chart(Rules())


def run_and_best(tab):
    run = tab.panels["coach"].run
    return run.run, run.best


def follow_the_chart(tab, rounds):
    for _ in range(rounds):
        tab.press("deal")
        while decision := tab.table.decision:
            tab.press(chart_move(CHART, decision))
    return tab


def test_the_run_grows_with_each_right_move_win_or_lose_and_a_mistake_ends_it():
    tab = Tab("table=casino&cards=2,T,3,T,4,K/T,7,6,T/T,6,T,9").press("deal hit")
    assert run_and_best(tab) == (1, 1)
    assert run_and_best(tab.press("hit stand")) == (3, 3)
    assert run_and_best(tab.press("deal stand")) == (3, 3)  # until that move is priced
    assert run_and_best(tab.press("deal stand").finish_jobs()) == (1, 3)


def test_the_run_outlasts_a_reload_and_counts_no_move_twice():
    tab = follow_the_chart(Tab("table=casino"), 4)
    before = run_and_best(tab)
    assert before[0] > 0
    assert run_and_best(tab.reloaded().finish_jobs()) == before


def test_mistakes_made_with_the_coach_off_end_the_run_too():
    tab = Tab("table=casino&cards=T,6,T,9/T,7,6,T").play_rounds(1).do(Choose("coach", "off"))
    assert tab.play_rounds(1).panels["coach"].run is None
    assert run_and_best(tab.do(Choose("coach", "after")).finish_jobs()) == (0, 1)


def test_an_older_history_gives_the_first_best_run():
    storage, fixture = SmallStorage(), json.loads((DATA / "history-format-2.json").read_bytes())
    storage.texts = {name: json.dumps(save) for name, save in fixture["saves"].items()}
    assert run_and_best(Tab("table=casino", storage)) == (1, 3)


def test_the_first_formats_of_the_coachs_saves_open():
    saves = json.loads((DATA / "coach-format-1.json").read_bytes())
    assert RIGHT_MOVES.from_json(saves["run"]) == (12, 31, 40)
    assert ROUND_GRADING.from_json(saves["grading"]).bets.at(3) == 40


def play_out_the_shoe(tab):
    rounds = 0
    while not rounds or tab.table.shoe.news is not ShoeNews.SHUFFLE_NEXT:
        assert not rounds or tab.panels["coach"].report is None
        tab.play_rounds(1)
        rounds += 1
    return rounds


def test_each_shoe_gets_a_report_on_its_own_rounds_which_the_next_deal_puts_away():
    tab = Tab("table=casino&preset=single-deck-6-5&seed=1")
    play_out_the_shoe(tab)
    chips, rounds = tab.table.bankroll, play_out_the_shoe(tab)
    report = tab.finish_jobs().panels["coach"].report
    totals = report.totals
    assert (totals.rounds, totals.graded, totals.won) == (
        rounds,
        rounds,
        tab.table.bankroll - chips,
    )
    assert totals.right_moves == totals.decisions - totals.mistakes < totals.decisions
    assert report.costliest
    assert report.final_count is None
    assert tab.press("deal").panels["coach"].report is None


@pytest.mark.parametrize("grading", ["chart", "cards"])
@pytest.mark.parametrize("seed", range(1, 5))
def test_the_drill_asks_the_reports_costliest_mistake_first(seed, grading):
    tab = Tab(f"table=casino&preset=downtown&seed={seed}&grading={grading}")
    play_out_the_shoe(tab)
    mistake = tab.finish_jobs().panels["coach"].report.costliest
    tab.go(urlencode(mistake.drill_link)).finish_jobs()
    assert tab.panels["drill"].mistakes > 1
    assert name_of(tab.table.decision) == name_of(mistake.decision)


def test_the_report_can_be_closed():
    tab = Tab("table=casino&preset=single-deck-6-5&seed=1")
    play_out_the_shoe(tab)
    assert tab.do(CloseReport()).panels["coach"].report is None


@pytest.mark.parametrize("system", ["ko", "zen"])
def test_the_final_count_is_in_the_players_own_system(system):
    tab, seen = Tab(f"table=casino&preset=single-deck-6-5&seed=1&system={system}"), []
    while not tab.panels["coach"].report:
        tab.play_rounds(1)
        seen += [card for hand in (tab.table.dealer, *tab.table.hands) for card in hand.cards]
    assert tab.panels["coach"].report.final_count.running == running_count(seen, system, decks=1)


def test_the_report_does_not_give_away_the_count_that_the_table_is_asking_for():
    tab = Tab("table=casino&preset=single-deck-6-5&seed=1&others=3").do(Choose("ask_count", "3"))
    tab.press("sit-out sit-out sit-out")
    assert tab.panels["coach"].report.final_count is None
    assert tab.do(AskForCount()).panels["coach"].report.final_count is None
    assert tab.do(OpenDialog("")).panels["coach"].report.final_count


def test_a_shoe_that_is_only_watched_has_a_report_with_the_count_of_the_others_cards():
    tab, seen = Tab("table=casino&preset=single-deck-6-5&seed=1&others=3&system=zen"), []
    for _ in range(3):
        tab.press("sit-out")
        seen += [card for hand in (tab.table.dealer, *tab.table.others) for card in hand.cards]
    report = tab.panels["coach"].report
    assert (report.totals.rounds, report.totals.sat_out) == (0, 3)
    assert report.final_count.running == running_count(seen, "zen", decks=1)


def test_with_a_shuffle_every_round_there_is_a_report_every_25_rounds():
    tab = Tab("table=casino&preset=single-deck-6-5&penetration=0&seed=1")
    reports = [tab.play_rounds(1).panels["coach"].report for _ in range(26)]
    assert [report.totals.rounds for report in reports if report] == [25]
    assert reports[24]
