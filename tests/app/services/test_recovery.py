from blackjack.app.actions import OpenDialog
from blackjack.app.services.recovery import BringBack
from tests.app.tab import Tab


def storage_with_a_game_set_aside(rounds):
    storage = Tab().play_rounds(rounds).storage
    storage.texts["aside:classic:1"] = storage.texts.pop("classic")
    return storage


def storage_with_both():
    storage = Tab().play_rounds(1).storage
    storage.texts["aside:classic:1"] = storage_with_a_game_set_aside(3).texts["aside:classic:1"]
    return storage


def test_a_save_that_can_be_read_again_comes_back_if_nothing_is_in_its_place():
    tab = Tab("", storage_with_a_game_set_aside(3))
    assert tab.table.record.rounds == 3
    assert "aside:classic:1" not in tab.storage.texts


def test_a_newer_save_is_replaced_only_if_the_player_says_so():
    tab = Tab("", storage_with_both()).do(OpenDialog("settings"))
    assert tab.view.settings_dialog.can_bring_back
    assert tab.do(BringBack()).answer(False).table.record.rounds == 1
    assert tab.do(BringBack()).answer(True).reloaded().table.record.rounds == 3


def test_the_player_is_told_once_that_there_is_a_choice():
    tab = Tab("", storage_with_both())
    assert tab.notice
    assert not tab.reloaded().notice


def test_a_save_that_still_cannot_be_read_stays_aside():
    storage = Tab().storage
    storage.texts["aside:classic:1"] = '{"format": 99}'
    tab = Tab("", storage).do(OpenDialog("settings"))
    assert not tab.notice
    assert not tab.view.settings_dialog.can_bring_back
    assert storage.texts["aside:classic:1"] == '{"format": 99}'
