"""Counting at the Casino table."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app.actions import Choose, OpenDialog, StorageChanged
from blackjack.app.services.charts import Charts
from blackjack.app.services.counting_jobs import CountingJobs
from blackjack.app.table.actions import Press, TableButton, TypeBet
from blackjack.coaching.by_count import BetCheck
from blackjack.coaching.entry import Totals
from blackjack.coaching.plan import PLAN, OwnPlan
from blackjack.counting import Bets, Indices, hi_lo
from blackjack.counting.count import signed
from blackjack.counting.counting_odds import preset_counting_odds
from blackjack.features.review.panel import OpenRound
from blackjack.features.shoe_count.panel import DIALOG, ShowCount
from blackjack.formats.json_reader import JsonObject
from blackjack.odds.chart import Cell, preset_chart
from blackjack.play.decision import Wager
from blackjack.rules import Move, Rules
from blackjack.widgets.number_pad import GiveCount, TypeCount
from tests.app.tab import Tab


def after_small_cards(gone, cards, more=""):
    """A round from a shoe that has lost so many each of its twos to sixes."""
    discards = f"0,{gone},{gone},{gone},{gone},{gone},0,0,0,0"
    return Tab(f"table=casino&grading=count&cards={cards}&discards={discards}&{more}")


def on_table(tab):
    return [card for hand in (tab.table.dealer, *tab.table.hands) for card in hand.cards if card]


def test_hidden_totals_are_in_no_words_of_the_table_or_the_coach():
    tab = Tab("table=casino&coach=before&cards=8,9,6,8,2&pace=650").do(Choose("hide_totals", True))
    tab.open("chart").press("deal").wait(2).finish_jobs()
    assert tab.controls.hint == "With 8-6 against a 9, hit."
    assert tab.panels["chart"].grid.marked is None
    tab.press("hit").wait(2).finish_jobs().press("stand").wait(5).finish_jobs()
    words = [tab.panels["coach"].says, tab.panels["coach"].reason]
    for game in (view.game for view in tab.views if view.game.table.dealer.cards):
        controls = game.controls
        words += [game.said or "", controls.hint, controls.hint_reason, game.table.banner]
        words += [comment.text for comment in controls.verdicts]
        assert {hand.points for hand in (game.table.dealer, *game.table.hands)} == {"?"}
    assert "Dealer turns eight" in " ".join(words)
    assert not re.search(r"(?<![.\d])1[467]\b", " ".join(words))
    tab.do(Choose("hide_totals", False))
    assert (tab.table.hands[0].points, tab.game.lay_out_again) == ("16", True)


def test_only_casino_hides_anything():
    tab = Tab("table=casino").do(Choose("hide_totals", True), Choose("hide_cards_left", True))
    assert tab.go("table=minimal").press("deal").table.hands[0].points != "?"
    assert tab.go("page=daily").table.shows_totals
    assert Tab("table=casino&embed=1", tab.storage).table.shoe.exact


def test_hidden_cards_left_leave_only_the_tray_and_the_count_shows_on_request():
    tab = Tab("table=casino&cards=2,5,3,T").do(Choose("hide_cards_left", True)).press("deal")
    assert (tab.table.shoe.left, tab.table.shoe.exact) == (312, False)
    assert (tab.panels["hilo"].figures, tab.panels["hilo"].note) == ({}, "")
    assert list(tab.do(ShowCount()).panels["hilo"].figures.values()) == ["+3", "+0.5", "309"]
    assert tab.press("hit").panels["hilo"].figures == {}


def asked(storage=None):
    tab = Tab("table=casino", storage).do(Choose("ask_count", "3")).play_rounds(3)
    assert tab.controls.buttons["deal"].label == "Give the count"
    assert tab.press("deal").view.dialog == DIALOG
    assert tab.table.number == 3
    return tab


def test_the_count_is_asked_before_a_deal_once_and_a_wrong_one_is_a_counting_error():
    tab = asked()
    running = tab.do(ShowCount()).panels["hilo"].figures["Running count"]
    tab.do(TypeCount("40"), GiveCount(), TypeCount(running), GiveCount())
    said = f"You counted +40. The running count was {running}."
    assert str(tab.panels["hilo"].check) == said
    tab = tab.reloaded().open("review").finish_jobs()
    assert tab.controls.buttons["deal"].label == "Deal"
    summary = tab.panels["review"].summary
    assert summary.counting == {"Counts right": "0 of 1"}
    assert summary.counting_errors == ((3, said, "#3"),)


def test_the_question_can_be_skipped_and_goes_with_its_round():
    assert asked().do(OpenDialog("")).press("deal").table.number == 4
    assert asked().go("page=count").view.dialog == ""
    tab = asked()
    tab.reloaded().do(Choose("ask_count", "never")).play_rounds(1)
    assert tab.do(StorageChanged()).view.dialog == ""


@pytest.mark.parametrize(("gone", "advice"), [(3, "decline"), (4, "take")])
def test_by_the_count_insures_from_its_index_where_the_cards_left_do_sooner(gone, advice):
    tab = after_small_cards(gone, "5,A,8,9").press("deal").do(Press(TableButton.HINT))
    assert tab.panels["hilo"].figures["True count"] == {3: "+2.7", 4: "+3.6"}[gone]
    assert f"{advice} insurance" in tab.controls.hint
    assert "From a true count of +3 up, insure." in tab.controls.hint_reason


def test_the_review_shows_counting_errors_apart_from_playing_errors():
    tab = after_small_cards(3, "T,3,2,9,5,T").press("deal hit hit").finish_jobs()
    bet = "You bet 10. At a true count of +2, the plan is 20."
    index = "You hit 12 against a 3. At a true count of +2, standing was better."
    assert [right for right, _ in tab.controls.verdicts] == [False] * 3
    assert tab.controls.verdicts[0][1] == bet
    review = tab.open("review").do(OpenRound(1)).panels["review"]
    assert review.rounds[0].text.endswith("· 1 mistake · 2 counting errors")
    assert [row.text for row in review.summary.counting_errors] == [index, bet]
    assert [row.text[:10] for row in review.summary.mistakes] == ["You hit 17"]
    assert review.summary.counting == {"Bets to plan": "0 of 1", "Index errors": "1"}
    assert [text for _, text in review.opened.moves[:2]] == [bet, index]


def test_a_right_deviation_is_no_mistake_and_a_high_count_is_expected_to_win():
    tab = after_small_cards(6, "T,3,2,9,5", "bet=80").press("deal stand").finish_jobs()
    assert tab.controls.verdicts == (
        (True, "You bet 80, as planned."),
        (True, "You stood on 12. Right, at a true count of +5."),
    )
    figures = tab.open("review").panels["review"].summary.figures
    assert (figures["Accuracy"], figures["Expected"]) == ("100.0%", "+2.4")


def test_a_saved_round_keeps_the_plan_and_the_grading_of_its_time():
    tab = Tab("table=casino&coach=off").do(Choose("grading", "count"))
    store = tab.app.visit.store
    store.put(PLAN, OwnPlan(bets=Bets(25)))
    tab.do(TypeBet("25")).play_rounds(2)
    assert (tab.controls.verdicts, tab.workers) == ((), [])
    store.put(PLAN, OwnPlan(bets=Bets(50)))
    tab.do(Choose("grading", "chart")).open("review").finish_jobs()
    summary = tab.reloaded().open("review").panels["review"].summary
    assert (summary.counting["Bets to plan"], summary.ungraded) == ("2 of 2", 0)


def test_other_rules_wait_for_their_indices_which_can_be_cancelled():
    tab = Tab("table=casino&grading=count&decks=1&max-hands=1&cards=T,7,6,T").press("deal stand")
    while "chart" in tab.panels["coach"].work.status:
        tab.workers[0].answer()
    assert tab.panels["coach"].work.status == "Working out these rules at each count…"
    tab.do(tab.panels["coach"].work.action).finish_jobs().open("review")
    assert tab.panels["coach"].says == "The coach needs these rules' indices."
    assert tab.panels["review"].summary.ungraded == 1


@pytest.mark.parametrize(
    ("bets", "bet", "bankroll", "planned"),
    [("0,2:20", 10, 900, 10), ("0,2:20", 50, 900, 20), ("900", 500, 900, 500), ("80", 37, 37, 37)],
)
def test_the_planned_bet_is_one_that_the_table_takes(bets, bet, bankroll, planned):
    assert BetCheck.of(Wager(bet, bankroll, (4,) * 9 + (16,)), Bets.parse(bets)).planned == planned


def test_older_totals_have_no_counting():
    old = {"rounds": 2, "won": "5", "decisions": 3, "mistakes": 1, "cost": 1, "graded": 2}
    totals = Totals.from_json(JsonObject(old | {"expected": 0, "luck": 5}))
    assert (totals.mistakes, totals.counting_errors) == (1, 0)


@pytest.mark.parametrize("hole_card", ["1", "0"])
@pytest.mark.parametrize("move", ["hit", "surrender"])
def test_after_a_bust_or_a_surrender_the_counted_cards_stay_to_be_read(move, hole_card):
    rules = f"hole-card={hole_card}&early-surrender=any"
    tab = Tab(f"table=casino&pace=650&{rules}&cards=T,9,6,K,Q").press("deal").wait(2)
    shown = on_table(tab.press(move))
    assert len(shown) == 312 - int(tab.panels["hilo"].figures["Cards unseen"])
    assert on_table(tab.wait(0.8).do(Press(TableButton.RESET), Press(Move.DEAL))) == shown
    assert on_table(tab.wait(60)) == shown
    assert tab.press("reset").panels["hilo"].figures["Running count"] == signed(hi_lo(shown))


@settings(max_examples=8, deadline=None)
@given(st.booleans(), st.randoms(use_true_random=True))
def test_the_count_is_that_of_the_cards_that_were_on_show(hole_card, rng):
    tab = Tab(f"table=casino&coach=off&hole-card={hole_card:d}&seed={rng.randrange(999)}")
    gone = []
    for _ in range(25):
        move = rng.choice([*tab.table.legal, *["reset"] * tab.table.in_progress])
        gone += on_table(tab) if move in ("deal", "reset") else []
        tab.press(move)
        if move == "reset":
            tab.answer(True)
        assert tab.panels["hilo"].figures["Running count"] == signed(hi_lo(gone + on_table(tab)))


@pytest.mark.parametrize(("cards", "advice"), [("T,A,4,9", "hit"), ("T,A,6,9", "surrender")])
def test_a_late_surrender_does_not_follow_the_early_ones_index(monkeypatch, cards, advice):
    # The real chart takes seconds. Like it, this one surrenders both hands early.
    chart = preset_chart(Rules())
    early = Cell.of({Move.HIT: -0.6, Move.STAND: -0.7, Move.SURRENDER: -0.5})
    chart = replace(chart, cells=chart.cells | {("hard", "14", 1): early})
    figures = replace(preset_counting_odds(Rules()), indices=Indices(3, ()))
    monkeypatch.setattr(Charts, "get", lambda *_: chart)
    monkeypatch.setattr(CountingJobs, "get", lambda *_: figures)
    tab = after_small_cards(0, cards, "early-surrender=any&coach=off").press("deal decline decline")
    assert (
        f"{advice}." in tab.do(Press(TableButton.HINT)).finish_jobs().controls.hint.splitlines()[0]
    )


def test_the_panel_says_that_a_flat_bet_is_not_what_it_checks():
    tab = Tab("table=casino&coach=off")
    tab.app.visit.store.put(PLAN, OwnPlan(flat_bet=50))
    assert tab.open("hilo").panels["hilo"].plan.endswith("80 from +4, not its flat bet of 50")
