"""Reloads, full storage, other tabs, and export, import and wipe."""

import json

import pytest

from blackjack.app.actions import Choose, Focused, OpenDialog, StorageChanged
from blackjack.app.leading_tab import HANDOVER_SECONDS, QUIET_SECONDS
from blackjack.app.settings_dialog import Export, Import, Wipe
from blackjack.app.table.actions import Press
from blackjack.coaching.history import PAGE_SIZE, History
from blackjack.rules import TABLES, Phase
from blackjack.saves.store import Store
from tests.app.tab import SmallStorage, Tab
from tests.helpers import DATA, saved, sit

EXPORT = (DATA / "saves-format-1.json").read_bytes()
CASINO = "table=casino&coach=off"


def assert_history_matches_chips(storage, rounds):
    tab = Tab(CASINO, storage).open("review")
    entries = [e for page in History(Store(storage, pytest.fail)).pages() for e in page.entries]
    assert sorted(entry.number for entry in entries) == list(range(1, rounds + 1))
    assert tab.table.record.rounds == rounds
    staked = tab.table.bet * tab.table.in_progress
    assert tab.table.bankroll + staked == 1000 + sum(entry.net for entry in entries)


def test_a_reload_in_the_task_of_the_last_click_loses_no_round():
    tab = Tab(CASINO).play_rounds(2)
    while tab.table.record.rounds < 3:
        tab.app.dispatch(Press(tab.table.legal[-1]))  # and the clock never runs
    assert_history_matches_chips(tab.storage, 3)


def test_rounds_played_while_the_storage_is_full_are_saved_once_there_is_room():
    tab = Tab(CASINO).wait(HANDOVER_SECONDS).play_rounds(20)
    tab.storage.fill()
    tab.play_rounds(8)
    tab.storage.room = 10**9
    assert_history_matches_chips(tab.play_rounds(2).storage, 30)


@pytest.mark.parametrize("spare", [0, 300, 1500, 4000])
@pytest.mark.parametrize("seconds_open", [0, HANDOVER_SECONDS])
def test_a_storage_that_stays_full_keeps_history_and_chips_together(spare, seconds_open):
    tab = Tab(CASINO).wait(seconds_open).play_rounds(20)
    tab.storage.fill()
    tab.storage.room += spare
    storage = tab.play_rounds(10).storage
    storage.room = 10**9
    assert_history_matches_chips(storage, Tab(CASINO, storage).table.record.rounds)


def test_a_round_that_another_tabs_stale_write_dropped_is_filed_again():
    tab = Tab(CASINO).wait(HANDOVER_SECONDS).play_rounds(3)
    stale = tab.storage.texts["history-0"]
    tab.play_rounds(1).storage.texts["history-0"] = stale
    assert_history_matches_chips(tab.play_rounds(1).storage, 5)


@pytest.mark.parametrize("rounds_before", [3, PAGE_SIZE - 2])
def test_no_round_is_lost_when_the_tab_that_led_before_writes_late(rounds_before):
    tab = Tab(CASINO).wait(HANDOVER_SECONDS).play_rounds(rounds_before)
    stale = {name: tab.storage.texts[name] for name in ("history", "history-0")}
    tab.browser.lead_changed(False)  # the player has been to another tab, and now comes back
    tab.play_rounds(4).storage.texts.update(stale)
    assert_history_matches_chips(tab.do(StorageChanged()).storage, rounds_before + 4)


def test_after_the_handover_the_table_saves_only_its_latest_round():
    tab = Tab(CASINO).play_rounds(3).wait(HANDOVER_SECONDS).play_rounds(1)
    assert len(json.loads(tab.storage.texts["casino"])["finished"]) == 1


def test_only_the_tab_in_use_writes_the_history():
    idle = Tab("table=casino").open("review")
    playing = Tab(CASINO, idle.storage)
    idle.browser.lead_changed(False)
    before = dict(playing.play_rounds(3).storage.texts)
    idle.do(StorageChanged()).finish_jobs()
    assert idle.panels["review"].summary.totals.rounds == 3
    assert idle.storage.texts == before
    assert idle.do(Focused()).finish_jobs().panels["review"].summary.ungraded == 0


def test_a_tab_that_takes_over_writes_nothing_while_the_other_tabs_saves_still_arrive():
    idle = Tab("table=casino").open("review")
    playing = Tab(CASINO, idle.storage)
    idle.browser.lead_changed(False)
    before = dict(playing.play_rounds(3).storage.texts)
    idle.browser.lead_changed(True)  # the other tab has closed
    for _ in range(4):
        idle.do(StorageChanged()).finish_jobs().wait(QUIET_SECONDS / 2)
    assert idle.storage.texts == before
    assert idle.wait(QUIET_SECONDS).finish_jobs().panels["review"].summary.ungraded == 0


def test_a_tab_that_does_not_lead_gives_the_dealers_step_to_the_one_that_does():
    one = Tab("table=minimal&pace=100").press("deal stand")
    two = one.reloaded()
    two.browser.lead_changed(False)
    one.wait(0.1)
    saved = dict(one.storage.texts)
    assert two.do(StorageChanged()).wait(0.5).storage.texts == saved
    assert two.wait(30).table.phase is Phase.RESOLVED


def test_a_press_meant_for_cards_that_are_gone_does_nothing():
    one = Tab("table=minimal").press("deal")
    two = one.reloaded().press("stand deal")
    assert one.press("hit").cards() == two.cards()
    assert one.game.lay_out_again


def test_a_reload_resumes_the_round_and_counts_its_result_once():
    tab = Tab("table=minimal&pace=5000").press("deal stand")
    again = tab.reloaded()
    assert again.table == tab.table
    assert again.wait(60).reloaded().table.record.rounds == 1


def test_what_the_first_release_stored_opens_whole():
    storage = SmallStorage()
    storage.texts = json.loads((DATA / "storage-format-1.json").read_bytes())
    tab = Tab("", storage)
    assert (tab.cards(), tab.table.bankroll) == ("8S 3H 8D", 955)
    assert (tab.view.settings.grading, tab.view.settings.coach) == ("cards", "before")
    assert "−0.024%" in tab.open("chart").panels["chart"].caption
    summary = tab.open("review").finish_jobs().panels["review"].summary
    assert (summary.totals.rounds, summary.ungraded, len(summary.mistakes)) == (2, 0, 2)
    tab.go("table=duel")
    assert tab.table.weighing[0] == "Hits 5: a coin toss"  # by the saved opponent, who finishes
    assert (tab.cards("agent")[:8], tab.table.phase) == ("2H 3H 4D", Phase.RESOLVED)
    assert tab.notice == ""


def test_import_into_a_new_browser_does_not_speak_of_replacing():
    question = Tab().do(Import("mine.json", EXPORT)).view.question
    assert (question.yes, question.no) == ("Import", "Cancel")
    assert question.text.count(" and ") == 1  # before the last save in the list


def test_import_asks_first_and_says_what_it_would_replace():
    tab = Tab().play_rounds(1).do(OpenDialog("settings"))
    before = dict(tab.storage.texts)
    tab.do(Import("mine.json", EXPORT))
    assert "all that is saved here: the Classic game." in tab.view.question.text
    assert tab.answer(False).storage.texts == before
    tab.do(Import("mine.json", EXPORT)).answer(True)
    assert (tab.cards(), tab.view.settings.theme, tab.view.dialog) == ("TH 4S 3C", "dark", "")
    tab.do(Export(), OpenDialog("settings"))
    assert json.loads(tab.browser.downloads["blackjack-saves-2027-01-31.json"]) == json.loads(
        EXPORT
    )
    assert tab.view.settings_dialog.exported == "Last exported on 2027-01-31."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (
            b'{"format": 1, "kind": "pyscript-blackjack saves", "saves": {}, "aside": {}}',
            "no saves",
        ),
        (b'{"format": 1}', "not an export"),
        (b'{"format": "1', "(line 1: Unterminated string)"),
        (EXPORT.replace(b'"wins": 1', b'"wins": -1').replace(b'"wins":1', b'"wins":-1'), '"wins"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_import_is_refused_inside_the_dialog(data, cause):
    tab = Tab().play_rounds(1).do(OpenDialog("settings"))
    before = dict(tab.storage.texts)
    [said] = tab.do(Import("mine.json", data)).view.dialog_notices
    assert said.startswith('"mine.json" was refused')
    assert cause in said
    assert (tab.view.question, tab.storage.texts) == (None, before)


def test_on_a_practice_link_settings_show_the_record_that_a_wipe_erases():
    storage = Tab("table=minimal").play_rounds(2).storage
    tab = Tab("table=minimal&seed=1", storage).play_rounds(5).do(OpenDialog("settings"))
    assert tab.view.settings_dialog.record["Rounds"] == "2"
    assert tab.do(Wipe()).answer(False).storage.texts
    assert tab.do(Wipe()).answer(True).storage.texts == {}


def test_sound_is_off_until_chosen_and_then_remembered():
    assert not Tab().game.sound
    assert Tab().do(Choose("sound", True)).reloaded().game.sound


def test_lasting_storage_is_asked_for_once_there_is_something_to_lose():
    tab = Tab("table=minimal").play_rounds(19)
    assert not tab.browser.keeps_storage
    assert tab.play_rounds(1).browser.keeps_storage
    tab = Tab("page=daily")
    assert not tab.browser.keeps_storage
    assert tab.press(tab.table.legal[1]).browser.keeps_storage


def test_a_round_that_ends_in_the_background_is_filed_on_return():
    storage = SmallStorage()
    storage.texts["casino"] = saved(sit(TABLES["casino"], "T 6 T 6 9", ""))
    tab = Tab(f"{CASINO}&pace=650", storage).press("stand")
    tab.browser.lead_changed(False)
    history = History(tab.wait(30).app.visit.store)
    assert (tab.table.record.rounds, history.count) == (1, 0)
    tab.browser.lead_changed(True)
    tab.wait(QUIET_SECONDS)
    assert history.count == 1


def test_an_import_keeps_the_date_of_the_last_export():
    tab = Tab().do(Export(), Import("saves.json", EXPORT)).answer(True).do(OpenDialog("settings"))
    assert "Last exported on 2027" in tab.view.settings_dialog.exported
