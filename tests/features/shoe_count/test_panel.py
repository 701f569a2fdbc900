"""Counting at the Casino table."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app.actions import Choose, OpenDialog, StorageChanged
from blackjack.app.table.actions import Press, TableButton
from blackjack.coaching.plan import PLAN, OwnPlan
from blackjack.counting import hi_lo
from blackjack.counting.count import signed
from blackjack.features.shoe_count.panel import DIALOG, ShowCount
from blackjack.rules import Move
from blackjack.widgets.number_pad import GiveCount, TypeCount
from tests.app.tab import Tab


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


def test_the_panel_says_that_a_flat_bet_is_not_what_it_checks():
    tab = Tab("table=casino&coach=off")
    tab.app.visit.store.put(PLAN, OwnPlan(flat_bet=50))
    assert tab.open("hilo").panels["hilo"].plan.endswith("80 from +4, not its flat bet of 50")
