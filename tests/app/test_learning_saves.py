"""The saves of the course, the drill and today's hands."""

import json
from datetime import datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app.services.chosen_system import OWN_TAGS, ChooseSystem
from blackjack.app.settings_dialog import Import
from blackjack.coaching.drill_progress import PROGRESS
from blackjack.features.drill.panel import ChooseKind
from tests.app.tab import Tab
from tests.helpers import DATA

EXPORT = (DATA / "learning-export.json").read_bytes()
JUNK = (None, -1, 10**9, "", "AS AS", "KS KS KS", "hard", "deal", [], ["deal"], [[]], {}, True)


def paths(value, path=()):
    inner = value.items() if isinstance(value, dict) else ()
    return [path, *(each for key, item in inner for each in paths(item, (*path, key)))]


def imported(data):
    tab = Tab(now=datetime(2027, 1, 31, 12).timestamp()).do(Import("saves.json", data))
    return tab.answer(True) if tab.view.question else tab


def test_an_export_brings_back_the_course_todays_hands_and_the_drill():
    tab = imported(EXPORT)
    course = tab.go("page=course").panels["course"]
    assert (course.passed, course.next.name) == (("cards",), "test")
    daily = tab.go("page=daily").panels["daily"]
    assert (daily.right, daily.decisions, daily.result.streak) == (3, 12, 1)
    assert tab.go("page=drill").panels["drill"].mistakes == 10


def test_an_export_brings_back_the_counting_system_and_a_mistake_by_the_cards_left():
    tab = imported((DATA / "counting-systems-export.json").read_bytes())
    drills = tab.go("page=count").panels["count"]
    assert (drills.system.system.name, drills.best) == ("halves", 1)
    own = tab.do(ChooseSystem(OWN_TAGS)).panels["count"].system.system
    assert own.tags == (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0)
    marks = tab.app.visit.store.get(PROGRESS).marks
    assert sum(marks["hard 12 3: cards left"].miss.cards_left.unseen) == 209
    assert marks["hard 12 2"].known_before == "hit"


@settings(max_examples=40)
@given(st.sampled_from(paths(json.loads(EXPORT)["saves"])[1:]), st.sampled_from(JUNK))
def test_damage_is_refused_or_leaves_every_page_playable(path, junk):
    damaged = json.loads(EXPORT)
    holder = damaged["saves"]
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = junk
    tab = imported(json.dumps(damaged).encode())
    if "refused" in tab.notice:
        assert not tab.storage.texts.keys() & {"course", "daily", "drill"}
        return
    assert tab.go("page=course&lesson=test").panels["course"].step.text
    assert tab.go("page=daily").panels["daily"].day.day == 31
    tab.go("page=drill").do(ChooseKind("mistakes"))
    assert tab.press(tab.table.legal[0]).panels["drill"].message.right is not None
