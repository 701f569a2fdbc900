"""The drill's choice of question, and what it remembers."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from blackjack.coaching.drill import ALL, MISTAKES, Drill
from blackjack.coaching.drill_progress import Progress, name_of
from blackjack.coaching.drill_topics import cost_of
from blackjack.coaching.reasons import Reasons
from blackjack.odds.chart import basic_move, preset_chart
from blackjack.play.decision import decision_at
from blackjack.rules import CASINO, PRESETS, Move, Rules
from tests.helpers import play

TODAY = date(2027, 1, 31)
DRILL = Drill(Reasons(preset_chart(Rules())))


class Student:
    def __init__(self, progress=None, drill=DRILL, seed=1):
        self.progress, self.drill, self.today = progress or Progress(), drill, TODAY
        self.rng, self.asked = Random(seed), []

    @property
    def report(self):
        return self.drill.report(self.progress, self.today)

    def answer(self, kind=ALL, knows=lambda question: True):
        last = self.asked[-1] if self.asked else ""
        question = self.drill.ask(kind, self.progress, self.today, self.rng, last)
        self.asked.append(question.name)
        if knows(question):
            self.progress = self.progress.after_right_answer(
                question.name, question.right, self.today
            )
        else:
            wrong = next(move for move in question.decision.legal if move is not question.right)
            self.progress = self.progress.after_wrong_answer(
                question.name, question.missed_by(wrong)
            )
        return question


def missed(cards, moves, made):
    return Progress().after_mistake(decision_at(play(CASINO, cards, moves)), made)


@pytest.mark.parametrize("name", PRESETS)
def test_whoever_knows_the_chart_proves_it_in_about_100_answers(name):
    chart = preset_chart(PRESETS[name])
    student = Student(drill=Drill(Reasons(chart)))
    while student.report.unproved:
        question = student.answer()
        decision = question.decision
        assert name_of(decision) == question.name
        assert question.right is basic_move(
            chart.cells, decision.hand.values, decision.up.value, decision.legal
        )
    assert 70 <= len(student.asked) <= 110
    assert len(student.report.mastered) == 331  # every first hand, and insurance


def test_a_beginner_who_learns_from_each_miss_gets_there_too():
    student, coin = Student(), Random(2)
    while student.report.unproved or student.report.missed:
        student.answer(knows=lambda q: q.name in student.progress.marks or coin.random() < 0.6)
    assert len(student.asked) < 260


def test_costly_hands_are_asked_first():
    student = Student()
    before = sum(map(cost_of, student.report.unproved))
    for _ in range(25):
        student.answer()
    assert sum(map(cost_of, student.report.unproved)) < before / 5


def test_a_miss_is_priced_by_the_move_that_was_made():
    slight, gross = (missed("T,2,2,9", "", move) for move in (Move.STAND, Move.SURRENDER))
    costs = [cost_of(DRILL.report(progress, TODAY).missed) for progress in (slight, gross)]
    assert 0 < 3 * costs[0] < costs[1]


def test_a_miss_comes_back_at_growing_gaps_and_then_across_days():
    student = Student()
    name = student.answer(knows=lambda _: False).name
    for _ in range(40):
        student.answer()
    assert [n for n, asked in enumerate(student.asked) if asked == name] == [0, 4, 13]
    days = []
    for day in range(1, 60):
        student.today, student.asked = TODAY + timedelta(day), []
        if student.report.due:
            assert student.answer().name == name
            days.append(day)
    assert days == [1, 4, 11, 32]


def test_mistakes_keep_their_gaps_with_other_hands_between_and_then_run_out():
    student = Student(missed("T,2,2,9", "", Move.STAND))
    student.answer(MISTAKES, knows=lambda _: False)
    while student.report.mistakes:
        student.answer(MISTAKES)
    assert [n for n, name in enumerate(student.asked) if name == "hard 12 2"] == [0, 4, 13]
    assert DRILL.ask(MISTAKES, student.progress, TODAY, Random(1)) is None


def test_a_right_answer_that_comes_too_soon_mends_nothing():
    progress = missed("T,2,2,9", "", Move.STAND)
    for _ in range(3):
        progress = progress.after_right_answer("hard 12 2", Move.HIT, TODAY)
    assert [topic.name for topic in DRILL.report(progress, TODAY).missed] == ["hard 12 2"]


def test_a_slip_costs_only_its_own_cell_and_a_neighbour_is_asked_to_make_sure():
    expert = Student()
    while expert.report.unproved:
        expert.answer()
    neighbours_asked = 0
    for seed in range(20):
        student = Student(expert.progress, seed=seed)
        slip = student.answer(knows=lambda _: False)
        assert len(student.report.mastered) == 330
        for neighbour in student.report.to_confirm:
            assert (student.answer().name, neighbour.right) == (neighbour.name, slip.right)
            neighbours_asked += 1
        assert not student.report.to_confirm
    assert neighbours_asked


def test_a_check_set_by_a_clock_that_ran_years_ahead_is_due_at_once():
    student = Student(missed("T,2,2,9", "", Move.STAND))
    student.today = date(2099, 1, 1)
    while student.report.mistakes:
        student.answer(MISTAKES)
    student.today = TODAY
    assert [topic.name for topic in student.report.due] == ["hard 12 2"]


def test_a_hand_that_one_deck_cannot_hold_waits_for_a_larger_shoe():
    progress = missed("A,A,2,9,A,A,A", "decline hit hit hit", Move.STAND)
    one_deck = Drill(Reasons(preset_chart(PRESETS["Single deck 6:5"])))
    assert DRILL.report(progress, TODAY).mistakes
    assert not one_deck.report(progress, TODAY).mistakes


def test_a_mistake_by_the_cards_left_is_asked_with_those_cards_and_leaves_the_chart_alone():
    decision = decision_at(play(CASINO, "T,3,2,9", ""))._replace(unseen=(0,) * 8 + (5, 40))
    known = Progress().after_right_answer("hard 12 3", Move.HIT, TODAY)
    student = Student(known.after_mistake(decision, Move.HIT, best=Move.STAND))
    assert ("hard", "12", 3) in student.report.mastered_cells
    question = student.answer(MISTAKES)
    assert (question.decision, question.right) == (decision, Move.STAND)
    downtown = Drill(Reasons(preset_chart(PRESETS["Downtown"])))
    assert not downtown.report(student.progress, TODAY).mistakes


@pytest.mark.parametrize(
    ("cards", "moves", "made", "hand", "right"),
    [
        ("T,T,2,9,4", "hit", Move.STAND, (10, 2, 4), Move.HIT),
        ("8,T,8,9,7", "split", Move.STAND, (8, 7), Move.HIT),
        ("A,4,2,9,5", "hit", Move.HIT, (1, 2, 5), Move.STAND),
        ("T,A,T,9", "", Move.INSURE, (10, 10), Move.DECLINE),
    ],
)
def test_it_asks_the_decision_that_was_missed_with_its_moves(cards, moves, made, hand, right):
    question = Student(missed(cards, moves, made)).answer(MISTAKES)
    assert (question.decision.hand.values, question.right) == (hand, right)
    assert set(question.decision.legal) == set(play(CASINO, cards, moves).legal_moves)


def test_a_miss_is_never_mastered_by_its_rule():
    student = Student(missed("T,4,4,9", "", Move.HIT))
    student.progress = student.progress.after_right_answer("hard 13 2", Move.STAND, TODAY)
    mastered = {topic.name for topic in student.report.mastered}
    assert "hard 15 4" in mastered
    assert "hard 14 4" not in mastered


def test_other_rules_call_for_a_cell_to_be_mastered_again():
    progress = Progress().after_right_answer("hard 16 9", Move.SURRENDER, TODAY)
    downtown = Drill(Reasons(preset_chart(PRESETS["Downtown"])))
    assert DRILL.report(progress, TODAY).mastered
    assert not downtown.report(progress, TODAY).mastered


@pytest.mark.parametrize("section", ["hard", "soft", "pairs"])
def test_a_section_keeps_to_its_hands_even_once_mastered(section):
    student = Student()
    for _ in range(60):
        student.answer(section)
    assert Counter(name.split()[0] for name in student.asked) == {section: 60}
