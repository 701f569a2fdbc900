"""The course, played through as a reader would."""

from operator import attrgetter

import pytest

from blackjack.app.table.actions import Press
from blackjack.coaching.reasons import preset_reasons
from blackjack.features.course import lesson as steps
from blackjack.features.course.figures import with_figures
from blackjack.features.course.hand_signals import NAMES
from blackjack.features.course.lessons import LESSONS
from blackjack.features.course.panel import Pick, StartAgain, StepBack
from blackjack.rules import Move, Rules, parse_cards
from tests.app.tab import Tab

FITS_A_PHONE = 200  # characters


def right_move(tab):
    return preset_reasons(Rules()).for_decision(tab.table.decision).move


def take(tab, step, careless=False):
    """One step, up to its Continue. Whoever is careless gets everything wrong first."""
    if isinstance(step, steps.Ask):
        assert not tab.controls.buttons["deal"].shown
        if careless:
            assert (
                not tab.do(Pick(step.answer - 1 if step.answer else 1)).panels["course"].reply.right
            )
        assert tab.do(Pick(step.answer)).panels["course"].reply.right
    while tab.table.decision:
        if careless:
            cards = tab.cards()
            tab.press(next(move for move in tab.table.legal if move is not right_move(tab)))
            assert (tab.cards(), tab.panels["course"].reply.right) == (cards, False)
            view = tab.panels["course"]
            assert "%" in view.reply.text
            assert view.lesson.quotes_rules or "hard" not in view.reply.text.lower()
        tab.press(right_move(tab))


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_each_lesson_plays_through(lesson):
    tab = Tab(f"page=course&lesson={lesson.name}")
    for step in lesson.steps:
        take(tab, step, careless=not lesson.is_test)
        view = tab.panels["course"]
        assert len(with_figures(step.text)) <= FITS_A_PHONE
        assert view.reply is None or len(view.reply.text) <= FITS_A_PHONE
        assert getattr(step, "picture", "") in ("", *NAMES)
        if isinstance(step, steps.PlayHand):
            # The text tells of these very cards, so the hand must use them all and no other.
            on_table = f"{tab.cards()} {tab.cards('dealer')}".split()
            assert sorted(on_table) == sorted(map(str, parse_cards(step.cards)))
        tab.press("deal")
    assert tab.panels["course"].passed
    assert tab.go("page=course").panels["course"].passed == (lesson.name,)
    assert "casino" not in tab.storage.texts


def test_a_reload_keeps_the_place_and_the_list_continues_there():
    tab = Tab("page=course")
    assert tab.panels["course"].next.name == "cards"
    tab.go("page=course&lesson=real-table").press("deal deal").do(StepBack())
    assert tab.reloaded().panels["course"].number == 1
    assert tab.back().panels["course"].next.name == "real-table"


def test_a_double_click_turns_one_step():
    tab = Tab("page=course&lesson=real-table")
    tab.tap(Press(Move.DEAL)).tap(Press(Move.DEAL), twice=True)
    assert tab.panels["course"].number == 1


def test_moves_that_are_not_taught_yet_are_left_off():
    tab = Tab("page=course&lesson=double")
    assert tab.shown_buttons == ["hit", "stand", "double"]


def finish(tab, name, careless=()):
    tab.go(f"page=course&lesson={name}")
    for number, step in enumerate(LESSONS[name].steps):
        take(tab, step, careless=number in careless)
        tab.press("deal")
    return tab.panels["course"]


@pytest.mark.parametrize(("missed", "passed"), [((2, 4), True), ((2, 4, 10), False)])
def test_the_test_names_what_to_practise_and_its_result_can_be_come_back_to(missed, passed):
    tab = Tab()
    end = finish(tab, "test", careless=missed)
    assert (end.passed, end.test.right) == (passed, 12 - len(missed))
    assert list(end.test.to_practise) == ["soft", "split"]
    assert tab.go("page=course&lesson=soft").press("deal").back().panels["course"] == end
    assert tab.reloaded().panels["course"] == end
    assert tab.go("page=course").panels["course"].test == end.test
    assert tab.go("page=course&lesson=test").panels["course"].number == 0
    assert tab.go("page=drill").panels["drill"].mistakes >= len(missed)


def test_a_failed_test_leads_through_its_lessons_and_back_to_the_test():
    tab = Tab()
    assert finish(tab, "test", careless=(2, 4, 10)).next.name == "soft"
    assert finish(tab, "soft").next.name == "split"
    listed = tab.go("page=course").panels["course"]
    assert (listed.next.name, listed.test.to_practise) == ("split", {"soft": True, "split": False})
    assert finish(tab, "split").next.name == "test"
    assert finish(tab, "test").next.name == "running-count"


def test_the_test_shows_its_marks_so_far_and_can_be_started_again():
    tab = Tab("page=course&lesson=test").press("deal")
    for number in (1, 2):
        take(tab, LESSONS["test"].steps[number], careless=number == 2)
        tab.press("deal")
    assert tab.reloaded().panels["course"].marks == {1: True, 2: False}
    view = tab.do(StartAgain()).reloaded().panels["course"]
    assert (view.number, view.marks) == (0, {})


def test_continue_never_returns_to_a_lesson_that_was_passed():
    tab = Tab()
    finish(tab, "cards")
    tab.go("page=course&lesson=cards").press("deal")
    assert tab.go("page=course").panels["course"].next.name == "hit-or-stand"


def test_the_felt_prints_the_payout_that_the_question_is_about():
    tab = Tab("page=course&lesson=tables").press("deal")
    assert "6 to 5" in tab.panels["course"].step.text
    assert tab.table.table.rules.payout == "6:5"


@pytest.mark.parametrize(
    "lesson", [each for each in LESSONS.values() if each.try_it], ids=attrgetter("name")
)
def test_a_lessons_link_opens_its_page_with_no_complaint(lesson):
    tab = Tab(f"page={lesson.try_it.page}&{lesson.try_it.more_params}")
    assert (tab.view.place.page.name, tab.notice) == (lesson.try_it.page, "")


def test_an_unknown_lesson_is_named_over_the_list():
    tab = Tab("page=course&lesson=<b>")
    assert "lesson" in tab.notice
    assert tab.view.place.shows == "page"


def test_each_lesson_keeps_its_own_place():
    tab = Tab("page=course&lesson=test").press("deal")
    tab.go("page=course&lesson=real-table").press("deal deal")
    assert tab.go("page=course&lesson=test").panels["course"].number == 1
    assert tab.go("page=course&lesson=real-table").panels["course"].number == 2
