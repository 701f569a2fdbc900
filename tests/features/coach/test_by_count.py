"""Grading by the count."""

from dataclasses import replace

import pytest

from blackjack.app.actions import Choose
from blackjack.app.services.charts import Charts
from blackjack.app.services.counting_jobs import CountingJobs
from blackjack.app.table.actions import TypeBet
from blackjack.coaching.by_count import BetCheck
from blackjack.coaching.history import History
from blackjack.coaching.plan import PLAN, OwnPlan
from blackjack.counting import Bets, Indices
from blackjack.counting.count import true_count_of
from blackjack.counting.counting_odds import preset_counting_odds
from blackjack.features.review.panel import OpenRound
from blackjack.odds.chart import Cell, preset_chart
from blackjack.play.decision import Wager
from blackjack.rules import CASINO, Move, Rules
from tests.app.tab import SmallStorage, Tab
from tests.helpers import saved, sit


def after_small_cards(gone, cards, more=""):
    """A round from a shoe that has lost so many each of its twos to sixes."""
    discards = f"0,{gone},{gone},{gone},{gone},{gone},0,0,0,0"
    return Tab(f"table=casino&grading=count&cards={cards}&discards={discards}&{more}")


def advised(tab):
    [move] = [bar.move for bar in tab.finish_jobs().panels["coach"].bars if bar.advised]
    return move


def marks(tab):
    return [comment.right for comment in tab.controls.verdicts]


@pytest.mark.parametrize(("gone", "advice"), [(3, Move.DECLINE), (4, Move.INSURE)])
def test_by_the_count_insures_from_its_index_where_the_cards_left_do_sooner(gone, advice):
    tab = after_small_cards(gone, "5,A,8,9").press("deal hint")
    assert advised(tab) is advice
    assert "+3" in tab.controls.hint_reason


def test_the_review_shows_counting_errors_apart_from_playing_errors():
    tab = after_small_cards(3, "T,3,2,9,5,T").press("deal hit hit").finish_jobs()
    bet = "You bet 10 chips. At a Hi-Lo true count of +2, your plan bets 20 chips."
    index = "You hit 12 against a 3. At a Hi-Lo true count of +2, standing was better."
    assert marks(tab) == [False] * 3
    assert tab.controls.verdicts[0].text == bet
    review = tab.open("review").do(OpenRound(1)).panels["review"]
    assert [row.text for row in review.summary.counting_errors] == [index, bet]
    assert [row.text for row in review.summary.mistakes] == [review.opened.moves[2].text]
    assert (review.summary.totals.bet_errors, review.summary.totals.index_errors) == (1, 1)
    assert [remark.text for remark in review.opened.moves[:2]] == [bet, index]


def test_a_move_against_an_index_is_not_among_the_reviews_right_moves():
    tab = after_small_cards(3, "T,3,2,9,5,T").press("deal hit stand").finish_jobs()
    assert marks(tab)[1:] == [False, True]
    assert tab.open("review").panels["review"].summary.totals.accuracy == 0.5


def test_a_right_deviation_is_no_mistake_and_a_high_count_is_expected_to_win():
    tab = after_small_cards(6, "T,3,2,9,5", "bet=80").press("deal stand").finish_jobs()
    assert marks(tab) == [True, True]
    assert "+5" in tab.controls.verdicts[1].text
    totals = tab.open("review").panels["review"].summary.totals
    assert (totals.accuracy, totals.expected) == (1, pytest.approx(2.4, abs=0.05))


def test_a_saved_round_keeps_the_plan_and_the_grading_of_its_time():
    tab = Tab("table=casino&coach=off").do(Choose("grading", "count"))
    store = tab.app.visit.store
    store.put(PLAN, OwnPlan(bets=Bets(25)))
    tab.do(TypeBet("25")).play_rounds(2)
    assert (tab.controls.verdicts, tab.workers) == ((), [])
    store.put(PLAN, OwnPlan(bets=Bets(50)))
    tab.do(Choose("grading", "chart")).open("review").finish_jobs()
    summary = tab.reloaded().open("review").panels["review"].summary
    assert (summary.totals.bets_checked, summary.totals.bet_errors, summary.ungraded) == (2, 0, 0)


def test_other_rules_wait_for_their_indices_which_can_be_cancelled():
    tab = Tab("table=casino&grading=count&decks=1&max-hands=1&cards=T,7,6,T").press("deal stand")
    while not tab.app.visit.use(Charts).get(tab.table.table.rules):
        tab.workers[0].answer()
    tab.do(tab.panels["coach"].work.action).finish_jobs().open("review")
    assert marks(tab)[-1] is None
    assert tab.panels["review"].summary.ungraded == 1


@pytest.mark.parametrize(
    ("bets", "bet", "bankroll", "planned"),
    [("0,2:20", 10, 900, 10), ("0,2:20", 50, 900, 20), ("900", 500, 900, 500), ("80", 37, 37, 37)],
)
def test_the_planned_bet_is_one_that_the_table_takes(bets, bet, bankroll, planned):
    assert BetCheck.of(Wager(bet, bankroll, (4,) * 9 + (16,)), Bets.parse(bets)).planned == planned


@pytest.mark.parametrize(
    ("plan", "placed", "others", "right"),
    [
        ("0,2:20", (0,), 2, True),
        ("0,2:20", (10,), 2, False),
        ("10", (0,), 2, False),
        ("10", (10, 10), 0, True),
        ("10", (10, 25), 0, False),
    ],
)
def test_the_plan_is_for_every_spot_and_its_zero_means_sitting_out(plan, placed, others, right):
    wager = Wager(placed[0], 900, (4,) * 9 + (16,), placed[1:])
    assert BetCheck.of(wager, Bets.parse(plan), others).right is right


@pytest.mark.parametrize(("plan", "errors"), [("0,3:40", 0), ("0,2:40", 1)])
def test_review_checks_a_round_that_was_sat_out_against_the_plan(plan, errors):
    tab = after_small_cards(3, "T,7,9,T", "others=1")
    tab.app.visit.store.put(PLAN, OwnPlan(counting=True, bets=Bets.parse(plan)))
    assert marks(tab.press("sit-out")) == [not errors]
    totals = tab.open("review").finish_jobs().panels["review"].summary.totals
    assert (totals.bets_checked, totals.bet_errors) == (1, errors)


def test_with_several_spots_the_bet_that_is_quoted_is_said_to_be_one_spots():
    def said(*placed):
        return str(BetCheck.of(Wager(placed[0], 900, (4,) * 9 + (16,), placed[1:]), Bets(10)))

    assert said(10, 10) == "You bet 10 chips on each spot, as planned."
    assert said(10, 100).startswith("You bet 100 chips on a spot.")


def test_a_bet_made_for_want_of_other_players_is_not_called_planned():
    check = BetCheck.of(Wager(10, 900, (4,) * 9 + (16,)), Bets.parse("0,2:20"))
    assert (check.right, check.could_not_sit_out) == (True, True)
    assert str(check) != str(check._replace(could_not_sit_out=False))


@pytest.mark.parametrize(("cards", "advice"), [("T,A,4,9", "hit"), ("T,A,6,9", "surrender")])
def test_a_late_surrender_does_not_follow_the_early_ones_index(monkeypatch, cards, advice):
    # The real chart takes seconds. Like it, this one surrenders both hands early.
    chart = preset_chart(Rules())
    early = Cell.of({Move.HIT: -0.6, Move.STAND: -0.7, Move.SURRENDER: -0.5})
    chart = replace(chart, cells=chart.cells | {("hard", "14", 1): early})
    figures = replace(preset_counting_odds(Rules()), indices=Indices(3, ()))
    monkeypatch.setattr(Charts, "get", lambda *_: chart)
    monkeypatch.setattr(CountingJobs, "get", lambda *_: figures)
    tab = after_small_cards(0, cards, "early-surrender=any")
    assert advised(tab.press("deal decline decline hint")) == advice


def test_only_the_18_best_indices_grade_a_move():
    indices = preset_counting_odds(Rules()).indices
    [rare] = [index for index in indices.plays if index.cell == ("hard", "8", 5)]
    assert rare not in indices.best().plays
    tab = after_small_cards(9, "5,5,3,9").press("deal hint")
    assert true_count_of(tab.table.unseen) >= rare.index
    assert advised(tab) is Move.HIT


def test_editing_the_plan_changes_no_verdict_on_a_bet_already_made():
    storage = SmallStorage()
    storage.texts["casino"] = saved(sit(CASINO, "T 6 T 9"))
    tab = Tab("table=casino&grading=count", storage)
    tab.app.visit.store.put(PLAN, OwnPlan(bets=Bets(50)))
    tab = tab.reloaded()
    assert tab.controls.verdicts[0].right
    assert tab.press("stand").controls.verdicts[0].right
    assert History(tab.app.visit.store).entry(1).bet_check.right
    assert not tab.press("deal").controls.verdicts[0].right
