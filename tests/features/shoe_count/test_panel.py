"""Counting at the Casino table."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app.actions import Choose, OpenDialog, StorageChanged
from blackjack.app.services.chosen_system import OWN_TAGS, ChooseSystem, GiveTags
from blackjack.app.table.actions import Press, TableButton
from blackjack.coaching.history import History
from blackjack.coaching.plan import OwnPlan
from blackjack.counting import SYSTEMS, running_count
from blackjack.features.shoe_count import wording
from blackjack.features.shoe_count.panel import DIALOG, ShowCount
from blackjack.rules import Move
from blackjack.widgets.number_pad import GiveCount, TypeCount
from tests.app.tab import Tab


def count(tab):
    return tab.panels["hilo"].shoe_count


def system(tab):
    return tab.panels["hilo"].system.system.name


def last_check(tab):
    history = History(tab.app.visit.game_store)
    return history.entry(history.count).count_check


def on_table(tab):
    hands = (tab.table.dealer, *tab.table.hands, *tab.table.others)
    return [card for hand in hands for card in hand.cards if card]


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
    assert count(tab) is None
    assert count(tab.do(ShowCount()))[:3] == (3, 309, 0.5)
    assert count(tab.press("hit")) is None


def asked(storage=None):
    tab = Tab("table=casino", storage).do(Choose("ask_count", "3")).play_rounds(3)
    assert tab.controls.buttons["deal"].label == "Give the count"
    assert tab.press("deal").view.dialog == DIALOG
    assert tab.table.number == 3
    return tab


def test_the_count_is_asked_before_a_deal_once_and_a_wrong_one_is_a_counting_error():
    tab = asked()
    running = count(tab.do(ShowCount())).running
    tab.do(TypeCount("40"), GiveCount(), TypeCount(str(running)), GiveCount())
    assert tab.panels["hilo"].check == (40, running)
    tab = tab.reloaded().open("review").finish_jobs()
    assert tab.controls.buttons["deal"].label == "Deal"
    assert last_check(tab) == (40, running)
    assert len(tab.panels["review"].summary.counting_errors) == 1


def test_every_count_that_is_given_while_sitting_out_reaches_review():
    tab = Tab("table=casino&others=2").do(Choose("ask_count", "3"))
    for _ in range(2):
        tab.press("sit-out sit-out sit-out sit-out")  # the fourth press asks for the count
        tab.do(TypeCount("40"), GiveCount(), OpenDialog(""))
    totals = tab.open("review").panels["review"].summary.totals
    assert (totals.sat_out, totals.counts_checked, totals.count_errors) == (6, 2, 2)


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
    assert len(shown) == 312 - count(tab).unseen
    assert on_table(tab.wait(0.8).do(Press(TableButton.RESET), Press(Move.DEAL))) == shown
    assert on_table(tab.wait(60)) == shown
    assert count(tab.press("reset")).running == running_count(shown)


@settings(max_examples=8, deadline=None)
@given(
    st.booleans(),
    st.sampled_from(list(SYSTEMS)),
    st.integers(0, 4),
    st.randoms(use_true_random=True),
)
def test_the_count_is_that_of_the_cards_that_were_on_show(hole_card, system, others, rng):
    table = f"decks=8&hole-card={hole_card:d}&others={others}&seed={rng.randrange(999)}"
    tab = Tab(f"table=casino&system={system}&coach=off&{table}")
    gone = []
    for _ in range(25):
        move = rng.choice([*tab.table.legal, "reset"] if tab.table.in_progress else tab.table.legal)
        gone += on_table(tab) if move in ("deal", "reset") else []
        tab.press(move)
        if move == "reset":
            tab.answer(True)
        assert count(tab).running == running_count(gone + on_table(tab), system, decks=8)


def test_the_panel_says_that_a_flat_bet_is_not_what_it_checks():
    assert "for a counter" in wording.bets_of(OwnPlan(counting=False))
    assert "for a counter" not in wording.bets_of(OwnPlan(counting=True))


def test_a_true_count_is_never_shown_above_the_whole_number_that_it_counts_as():
    tab = Tab("table=casino&cards=T,T,T,9&discards=3,0,0,0,0,0,0,0,0,0").press("deal")
    assert count(tab)[:3] == (-6, 306, -1.1)  # it is −1.02
    assert "rounded down: −2" in wording.about_count(count(tab), SYSTEMS["hi-lo"])


def test_ko_starts_below_zero_and_has_no_true_count():
    tab = Tab("system=ko&decks=2&cards=7,5,T,9")
    assert count(tab)[:3] == (-4, 104, None)
    assert count(tab.press("deal")).running == -3


def test_a_chosen_system_is_saved_and_a_links_holds_only_for_the_visit():
    own = Tab("table=casino").do(ChooseSystem("zen"))
    linked = Tab("table=casino&system=halves", own.storage).go("page=count").go("page=play")
    assert (system(own.reloaded()), system(linked)) == ("zen", "halves")
    assert system(linked.do(ChooseSystem("ko")).reloaded()) == "ko"


def test_a_bad_system_in_a_link_is_named_once_and_the_game_goes_on():
    tab = Tab("table=casino&system=1,2,3")
    assert "ten tags" in tab.notice
    assert (system(tab.press("deal")), "system" in tab.address) == ("hi-lo", False)


def test_typed_tags_are_kept_through_a_slip_and_through_another_system():
    aces = "-1,0,0,0,0,0,0,0,0,0"
    tab = Tab("table=casino").do(ChooseSystem(OWN_TAGS), GiveTags(aces), GiveTags("1 2 x"))
    assert (system(tab), tab.panels["hilo"].system.refused.text) == (aces, "1 2 x")
    assert system(tab.do(ChooseSystem("ko")).reloaded().do(ChooseSystem(OWN_TAGS))) == aces


def test_the_count_is_checked_in_the_chosen_system_and_the_check_is_saved():
    tab = Tab("table=casino").do(ChooseSystem("halves"))
    tab = asked(tab.storage)
    running = count(tab.do(ShowCount())).running
    assert tab.do(TypeCount(str(running + 0.5)), GiveCount()).panels["hilo"].check == (
        running + 0.5,
        running,
    )
    assert last_check(tab.reloaded()) == (running + 0.5, running)


def test_grading_by_the_count_stays_with_hi_lo():
    def hint(system):
        shoe = "cards=5,A,8,9&discards=0,3,3,3,3,3,9,0,0,0"
        tab = (
            Tab(f"table=casino&grading=count&system={system}&{shoe}")
            .press("deal hint")
            .finish_jobs()
        )
        return tab.controls.hint, count(tab).true_count

    (by_hi_lo, low), (by_zen, high) = hint("hi-lo"), hint("zen")
    assert low < 3 < high  # insurance's index
    assert by_zen == by_hi_lo
    assert "decline" in by_zen
