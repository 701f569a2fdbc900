"""Back, and where a new visit starts."""

import pytest

from blackjack.app.actions import CloseOverlay, Dismiss, OpenDialog
from blackjack.app.browser_api import Arrival
from blackjack.app.settings_dialog import Wipe
from tests.app.tab import Tab


def test_going_back_to_an_old_link_leaves_the_saved_rules_and_shoe_alone():
    old_link = "table=casino&coach=off&decks=2&bet=25"
    storage = Tab(old_link).storage
    later = Tab("table=casino&coach=off&decks=8&bet=50", storage).play_rounds(1)
    back = Tab(old_link, storage, arrival=Arrival.BACK)
    assert (back.table.table.rules.decks, back.table.shoe) == (8, later.table.shoe)
    assert back.reloaded().table.table.rules.decks == 8


def test_back_closes_whatever_covers_the_page():
    tab = Tab("table=casino&coach=off").open("chart").do(OpenDialog("settings"), Wipe())
    view = tab.do(CloseOverlay()).view
    assert (view.dialog, view.question, view.place.opened) == ("", None, False)


def test_a_new_visit_opens_the_page_and_lesson_of_the_last():
    again = Tab("", Tab().go("page=course&lesson=double").storage)
    assert again.view.place.page.name == "course"
    assert again.address == {"pace": "0", "page": "course", "lesson": "double"}


def test_after_a_return_to_play_a_new_visit_opens_the_last_table():
    place = Tab("", Tab("page=drill").go("table=duel").storage).view.place
    assert (place.page.name, place.table) == ("play", "duel")


@pytest.mark.parametrize("query", ["table=classic", "page=play", "seed=1", "embed=1", "decks=2"])
def test_a_link_to_a_table_opens_that_table_whatever_the_last_page_was(query):
    assert Tab(query, Tab("page=drill").storage).view.place.page.name == "play"


def test_a_reload_stays_on_its_page_though_another_tab_has_moved_on():
    tab = Tab()
    Tab("page=drill", tab.storage)
    assert tab.reloaded().view.place.page.name == "play"


def test_a_bad_value_that_holds_for_the_visit_is_reported_once():
    tab = Tab("theme=plaid")
    assert "plaid" in tab.notice
    assert not tab.do(Dismiss()).go("table=minimal").notice
