"""The counting drills."""

import pytest

from blackjack.app.actions import StorageChanged
from blackjack.app.services.chosen_system import ChooseSystem
from blackjack.counting import hi_lo, running_count
from blackjack.features.count_drills import wording
from blackjack.features.count_drills.panel import (
    ChooseDrill,
    ChooseLevel,
    GiveMove,
    NextCards,
    NextLevel,
    Start,
    Stop,
)
from blackjack.widgets.number_pad import GiveCount, TypeCount
from tests.app.tab import SmallStorage, Tab
from tests.helpers import DATA


def seen(tab):
    return tab.panels["count"]


def watch(tab):
    """The cards that are flashed, as a player sees them go by."""
    flashes = [seen(tab.do(Start())).flash]
    while seen(tab.wait(0.3)).step == "showing":
        assert seen(tab).question is None
        if seen(tab).flash != flashes[-1]:
            flashes.append(seen(tab).flash)
    return [card for flash in flashes for hand in flash for card in hand]


def give(tab, count):
    return seen(tab.do(TypeCount(str(count)), GiveCount()))


@pytest.mark.parametrize("cards", ["singly", "pairs", "rounds"])
def test_a_wrong_count_replays_the_cards_that_were_flashed(cards):
    tab = Tab("page=count").do(ChooseLevel((cards, "fast")))
    start, shown = tab.clock.time, watch(tab)
    assert tab.clock.time - start == pytest.approx(0.4 * len(shown) + 0.5, abs=0.31)
    view = give(tab, hi_lo(shown) + 1)
    assert not view.answer.right
    assert view.question.replay == tuple(
        (card, hi_lo(shown[: n + 1])) for n, card in enumerate(shown)
    )


def test_three_in_a_row_offer_the_next_level_and_the_best_is_kept():
    tab = Tab("page=count")
    offers = [give(tab, hi_lo(watch(tab))).next_level for _ in range(3)]
    assert offers == [None, None, ("pairs", "slow")]
    assert seen(tab.do(GiveCount())).streak == 3  # a double tap
    assert seen(tab.do(NextLevel())).level == seen(tab.reloaded()).level == ("pairs", "slow")
    tab.do(ChooseLevel(("singly", "slow")))
    give(tab, hi_lo(watch(tab)))
    view = give(tab, hi_lo(watch(tab)) - 1)
    assert (view.streak, view.best) == (0, 3)


def tap_through(tab, seconds_a_tap):
    cards = []
    tab.do(Start(), NextCards())  # a double tap on Start
    while seen(tab).flash:
        cards += seen(tab).flash[0]
        tab.wait(seconds_a_tap).do(NextCards())
    assert len(cards) == 51
    return cards


def count_down(tab, seconds_a_tap, error=0):
    cards = tap_through(tab, seconds_a_tap)
    return give(tab.wait(30), hi_lo(cards) + error)


def test_a_deck_is_timed_to_its_last_card_and_only_a_right_count_scores():
    tab = Tab("page=count").do(ChooseDrill("deck"), ChooseLevel(("2",)))
    slow = count_down(tab, 2)
    assert (slow.answer.seconds, slow.next_level) == (52, None)
    assert count_down(tab, 0.5, error=1).best == 52
    assert count_down(tab, 1).next_level == ("3",)
    assert count_down(tab, 1.5).best == 26
    assert seen(tab.do(Start()).wait(3.2)).seconds == 3


def test_stopping_or_leaving_ends_the_cards():
    tab = Tab("page=count").do(Start()).wait(2).go("page=play")
    assert not [timer for timer in tab.clock.timers if timer.call]
    assert seen(tab.back()).step == "ready"
    assert seen(tab.do(Start(), Stop()).wait(60)).step == "ready"
    assert seen(tab.do(Start(), ChooseDrill("tray")).wait(60)).step == "ready"


def test_the_tray_follows_the_rules_in_the_address():
    tab = Tab("page=count&decks=2").do(ChooseDrill("tray"), Start())
    tray = seen(tab).question
    assert give(tab, tray.running * 52 // (104 - tray.discards)).answer.right


def test_indices_are_asked_as_a_hand_and_a_count():
    tab = Tab("page=count").do(ChooseDrill("indices"))
    for _ in range(10):
        question = seen(tab.do(Start())).question
        tab.do(GiveMove(question.asked.move(question.true_count)))
    assert seen(tab).next_level == ("12",)
    question = seen(tab.do(Start())).question
    wrong = next(move for move in question.decision.legal if not question.accepts(move))
    assert not seen(tab.do(GiveMove(wrong))).answer.right
    assert tab.workers == []


def test_only_the_indices_wait_for_other_rules_to_be_worked_out():
    tab = Tab("page=count&decks=3")
    assert (seen(tab).work, tab.workers) == (None, [])
    waiting = seen(tab.do(ChooseDrill("indices"), Start()))
    assert (waiting.step, waiting.work.progress) == ("ready", 0)
    assert seen(tab.do(seen(tab).work.action)).work.progress is None


def test_a_count_that_cannot_be_right_is_asked_for_again():
    view = give(Tab("page=count").do(ChooseDrill("tray"), Start()), "2.5")
    assert (view.step, view.pad.text) == ("asking", "2.5")
    assert view.pad.problem == 'Enter a whole number, such as 3 or −2, not "2.5".'


def test_format_1_opens_and_another_tab_changes_no_drill_under_way():
    storage = SmallStorage()
    storage.write("count", (DATA / "count-format-1.json").read_text())
    tab = Tab("page=count", storage).do(Start())
    tab.reloaded().do(ChooseDrill("flash"))
    view = seen(tab.do(StorageChanged()))
    assert (view.step, view.best) == ("showing", 31.5)


@pytest.mark.parametrize("system", ["ko", "zen", "halves", "0,0,0,0,1,0,0,0,0,0"])
def test_flashed_cards_and_a_deck_are_counted_in_the_chosen_system(system):
    tab = Tab(f"page=count&system={system}")
    assert give(tab, running_count(watch(tab), system, decks=6)).answer.right
    tab.do(ChooseDrill("deck"))
    assert give(tab, running_count(tap_through(tab, 1), system, decks=1)).answer.right


def test_each_system_has_its_own_best_score_and_a_new_system_ends_the_question():
    tab = Tab("page=count")
    assert give(tab, hi_lo(watch(tab))).best == 1
    view = seen(tab.do(Start(), ChooseSystem("zen")))
    assert (view.step, view.streak, view.best) == ("ready", 0, None)
    assert seen(tab.do(ChooseSystem("hi-lo"))).best == 1


def test_a_system_with_no_true_count_has_no_drill_for_one():
    view = seen(Tab("page=count&system=ko&drill=tray").do(Start()))
    assert (view.is_available, view.step) == (False, "ready")
    assert "has none, as a deck adds up to +4" in wording.instruction(view)


def test_indices_are_the_same_in_every_system_and_say_that_they_are_hi_lo():
    hi_lo_view, zen_view = (
        seen(Tab(f"page=count&drill=indices&system={system}").do(Start()))
        for system in ("hi-lo", "zen")
    )
    assert hi_lo_view.question == zen_view.question
    assert wording.score(zen_view).startswith("Hi-Lo")


@pytest.mark.parametrize("rhythm", [0.35, 0.5, 1])
def test_taps_that_run_on_after_the_last_card_never_reach_the_number_pad(rhythm):
    tab = Tab("page=count&drill=deck&pace=650")
    cards = tap_through(tab, rhythm)
    for _ in range(3):
        assert seen(tab.wait(1.2 * rhythm)).step == "deck_ended"
        tab.do(NextCards())
    answer = give(tab.wait(2), hi_lo(cards)).answer
    assert (answer.right, answer.seconds) == (True, pytest.approx(51 * rhythm, abs=0.4))
