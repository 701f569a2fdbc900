"""The course, played through as a reader would."""

import json

import pytest

from blackjack.app.table.actions import Press
from blackjack.coaching.reasons import preset_reasons
from blackjack.features.course import lesson as steps
from blackjack.features.course.hand_signals import NAMES
from blackjack.features.course.lessons import LESSONS
from blackjack.features.course.panel import EndView, Pick, StepBack
from blackjack.features.course.progress import FIGURES_PATH, with_figures
from blackjack.rules import Move, Rules, parse_cards
from tests.app.tab import Tab
from tools.figures import FIGURES, QUICK

FITS_A_PHONE = 200  # characters


def right_move(tab):
    return preset_reasons(Rules()).for_decision(tab.table.decision).move


def take(tab, step, careless=False):
    """One step, up to its Continue. Whoever is careless gets everything wrong first."""
    if isinstance(step, steps.Ask):
        assert not tab.controls.buttons["deal"].shown
        if careless:
            tab.do(Pick(next(choice for choice in step.choices if choice != step.answer)))
            assert tab.panels["course"].right is False
        assert tab.do(Pick(step.answer)).panels["course"].right
    while tab.table.decision:
        if careless:
            cards = tab.cards()
            tab.press(next(move for move in tab.table.legal if move is not right_move(tab)))
            assert (tab.cards(), tab.panels["course"].right) == (cards, False)
            assert "%" in tab.panels["course"].reply
        tab.press(right_move(tab))


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_each_lesson_plays_through(lesson):
    tab = Tab(f"page=course&lesson={lesson.name}")
    for step in lesson.steps:
        take(tab, step, careless=lesson.misses_allowed is None)
        view = tab.panels["course"]
        assert max(len(view.text), len(view.reply)) <= FITS_A_PHONE
        assert view.picture in ("", *NAMES)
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
    assert tab.reloaded().panels["course"].step == 1
    assert tab.back().panels["course"].next.name == "real-table"


def test_a_double_click_turns_one_step():
    tab = Tab("page=course&lesson=real-table")
    tab.tap(Press(Move.DEAL)).tap(Press(Move.DEAL), twice=True)
    assert tab.panels["course"].step == 1


def test_moves_that_are_not_taught_yet_are_left_off():
    tab = Tab("page=course&lesson=double")
    assert tab.shown_buttons == ["hit", "stand", "double"]


@pytest.mark.parametrize(("missed", "passed"), [((2, 4), True), ((2, 4, 10), False)])
def test_the_test_names_what_to_practise(missed, passed):
    tab = Tab("page=course&lesson=test")
    for number, step in enumerate(LESSONS["test"].steps):
        take(tab, step, careless=number in missed)
        tab = (tab.reloaded() if number == 0 else tab).press("deal")
    end = tab.panels["course"]
    assert isinstance(end, EndView)
    assert (end.passed, end.score) == (passed, f"{12 - len(missed)} of 12 hands right.")
    assert [lesson.name for lesson in end.to_practise] == ["soft", "split"]
    assert tab.go("page=course&lesson=soft").press("deal").back().panels["course"] == end
    assert tab.reloaded().panels["course"] == end
    assert tab.go("page=course&lesson=test").panels["course"].step == 0
    assert tab.go("page=drill").panels["drill"].mistakes >= len(missed)


def test_an_unknown_lesson_is_named_over_the_list():
    tab = Tab("page=course&lesson=<b>")
    assert "lesson" in tab.notice
    assert tab.view.place.shows == "page"


@pytest.mark.parametrize("figures", [QUICK, pytest.param(FIGURES, marks=pytest.mark.slow)])
def test_the_figures_are_the_engines(figures):
    assert json.loads(FIGURES_PATH.read_bytes()).keys() == FIGURES.keys()
    for name, figure in figures.items():
        assert with_figures(f"{{{name}}}") == figure(), "run python -m tools.figures"


def test_each_lesson_keeps_its_own_place():
    tab = Tab("page=course&lesson=test").press("deal")
    tab.go("page=course&lesson=real-table").press("deal deal")
    assert tab.go("page=course&lesson=test").panels["course"].step == 1
    assert tab.go("page=course&lesson=real-table").panels["course"].step == 2
