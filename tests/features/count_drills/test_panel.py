"""The counting drills."""

from pathlib import Path

import pytest

from blackjack.app.actions import StorageChanged
from blackjack.counting import hi_lo
from blackjack.features.count_drills.panel import (
    ChooseDrill,
    ChooseLevel,
    GiveMove,
    NextCards,
    NextLevel,
    Start,
    Stop,
)
from blackjack.widgets.number_pad import GiveCount, Pad, PressKey, TypeCount
from tests.app.tab import SmallStorage, Tab


def seen(tab):
    return tab.panels["count"]


def watch(tab):
    """The cards that are flashed, as a player sees them go by."""
    flashes = [seen(tab.do(Start())).flash]
    while seen(tab.wait(0.3)).step == "showing":
        assert (seen(tab).question, seen(tab).replay) == (None, ())
        flashes += [seen(tab).flash] * (seen(tab).flash != flashes[-1])
    return [card for flash in flashes for hand in flash for card in hand]


def give(tab, count):
    return seen(tab.do(TypeCount(str(count)), GiveCount()))


@pytest.mark.parametrize("cards", ["singly", "pairs", "rounds"])
def test_a_wrong_count_replays_the_cards_that_were_flashed(cards):
    tab = Tab("page=count").do(ChooseLevel((cards, "fast")))
    start, shown = tab.clock.time, watch(tab)
    assert tab.clock.time - start == pytest.approx(0.4 * len(shown) + 0.5, abs=0.31)
    view = give(tab, hi_lo(shown) + 1)
    assert not view.marked.right
    assert view.replay == tuple((card, hi_lo(shown[: n + 1])) for n, card in enumerate(shown))


def test_three_in_a_row_offer_the_next_level_and_the_best_is_kept():
    tab = Tab("page=count")
    offers = [give(tab, hi_lo(watch(tab))).next_level for _ in range(3)]
    assert offers == ["", "", "in pairs, slow"]
    assert seen(tab.do(GiveCount())).score == "In a row 3 · Goal 3 · Best 3"  # a double tap
    assert seen(tab.do(NextLevel())).level == seen(tab.reloaded()).level == ("pairs", "slow")
    tab.do(ChooseLevel(("singly", "slow")))
    give(tab, hi_lo(watch(tab)))
    assert give(tab, hi_lo(watch(tab)) - 1).score == "In a row 0 · Goal 3 · Best 3"


def count_down(tab, seconds_a_tap, error=0):
    cards = []
    tab.do(Start(), NextCards())  # a double tap on Start
    while seen(tab).flash:
        cards += seen(tab).flash[0]
        tab.wait(seconds_a_tap).do(NextCards())
    assert len(cards) == 51
    return give(tab.wait(30), hi_lo(cards) + error)


def test_a_deck_is_timed_to_its_last_card_and_only_a_right_count_scores():
    tab = Tab("page=count").do(ChooseDrill("deck"), ChooseLevel(("2",)))
    slow = count_down(tab, 2)
    assert (slow.marked.headline, slow.next_level) == ("Right, in 52.0 s.", "")
    assert count_down(tab, 0.5, error=1).score == "Goal under 40 s · Best 52.0 s"
    assert count_down(tab, 1).next_level == "three at a time"
    assert count_down(tab, 1.5).score == "Goal under 40 s · Best 26.0 s"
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
    assert give(tab, tray.running * 52 // (104 - tray.discards)).marked.right


def test_indices_are_asked_as_a_hand_and_a_count():
    tab = Tab("page=count").do(ChooseDrill("indices"))
    for _ in range(10):
        question = seen(tab.do(Start())).question
        tab.do(GiveMove(question.asked.move(question.true_count)))
    assert seen(tab).next_level == "the 12 best"
    question = seen(tab.do(Start())).question
    wrong = next(move for move in question.decision.legal if not question.accepts(move))
    assert not seen(tab.do(GiveMove(wrong))).marked.right
    assert tab.workers == []


def test_only_the_indices_wait_for_other_rules_to_be_worked_out():
    tab = Tab("page=count&decks=3")
    assert (seen(tab).work, tab.workers) == (None, [])
    waiting = seen(tab.do(ChooseDrill("indices"), Start()))
    assert (waiting.step, waiting.work.progress) == ("ready", 0)
    assert seen(tab.do(seen(tab).work.action)).work.progress is None


@pytest.mark.parametrize(
    ("keys", "number"),
    [("sign 3", -3), ("1 2 sign", -12), ("sign sign 4", 4), ("1 2 delete", 1), ("sign", None)],
)
def test_the_pad_has_a_minus(keys, number):
    pad = Pad()
    for key in keys.split():
        pad = pad.after(PressKey(key))
    assert pad.number == number


def test_a_count_is_read_as_people_type_it_or_asked_for_again():
    assert [Pad(text).number for text in ("+3", " − 2 ", "-0", "–11")] == [3, -2, 0, -11]
    tab = Tab("page=count").do(ChooseDrill("tray"), Start())
    view = give(tab, "2.5")
    assert (view.step, view.pad.text) == ("asking", "2.5")
    assert view.pad.problem == 'Enter a whole number, such as 3 or −2, not "2.5".'


def test_format_1_opens_and_another_tab_changes_no_drill_under_way():
    storage = SmallStorage()
    storage.write("count", (Path(__file__).parents[2] / "data/count-format-1.json").read_text())
    tab = Tab("page=count", storage).do(Start())
    tab.reloaded().do(ChooseDrill("flash"))
    view = seen(tab.do(StorageChanged()))
    assert (view.step, view.score) == ("showing", "Goal under 40 s · Best 31.5 s")


def test_each_step_has_its_own_controls():
    tab = Tab("page=count")
    assert (seen(tab).buttons, seen(tab).start_label) == ({"start"}, "Start")
    assert seen(tab.do(Start())).buttons == {"stop"}
    view = seen(tab.wait(60))
    assert (view.buttons, view.moves, view.takes_a_number) == (set(), {}, True)
    assert give(tab, 99).start_label == "Again"
    view = seen(tab.do(ChooseDrill("indices"), Start()))
    assert {move for move in view.moves if view.moves[move]} == set(view.question.decision.legal)
    assert not view.takes_a_number
