"""What the lessons say, checked against the engine."""

import json

import pytest

from blackjack.coaching.judging import judge
from blackjack.coaching.reasons import preset_reasons
from blackjack.counting import hi_lo, indices
from blackjack.features.course.figures import FIGURES_PATH, with_figures
from blackjack.features.course.lesson import Ask, PlayHand, Right
from blackjack.features.course.lessons import LESSONS, counting
from blackjack.odds.chart import preset_chart
from blackjack.play.decision import decision_at
from blackjack.play.sitting import Sitting
from blackjack.rules import CASINO, PRESETS, Hand, Move, Rules, parse_cards
from tools.figures import FIGURES, QUICK


def test_the_lessons_count_their_cards_right():
    for step, before in zip(counting.RUNNING_COUNT.steps[2:5], (0, 0, 3), strict=True):
        assert int(step.choices[step.answer].replace("−", "-")) == before + hi_lo(
            f"{step.hand} {step.dealer}"
        )


def test_the_lessons_play_their_hands_by_the_indices():
    found, cells = indices(Rules()), preset_chart(Rules()).cells
    counts = (4, -2, found.in_cell(("hard", "12", 2))[0].index, 2)
    for step, count in zip(counting.INDICES.steps[1:5], counts, strict=True):
        hand, up = Hand(parse_cards(step.hand)).values, parse_cards(step.dealer)[0].value
        legal = (Move.INSURE, Move.DECLINE) if up == 1 else Rules().moves(hand)
        assert found.move(cells, hand, up, legal, count) == step.choices[step.answer].lower()


STEPS = [step for lesson in LESSONS.values() for step in lesson.steps]


def test_each_question_has_one_right_answer():
    for step in (step for step in STEPS if isinstance(step, Ask)):
        assert sum(isinstance(choice, Right) for choice in step.choices) == 1, step.text


def decisions_in(step):
    sitting = Sitting(CASINO, seed=0, stacks=[parse_cards(step.cards)])
    sitting.deal()
    while decision := decision_at(sitting.round):
        yield decision
        sitting.play(preset_reasons(CASINO.rules).for_decision(decision).move)


def test_each_hand_has_one_right_move_since_its_text_tells_what_follows():
    reasons = preset_reasons(CASINO.rules)
    for step in (step for step in STEPS if isinstance(step, PlayHand)):
        for decision in decisions_in(step):
            others = set(decision.legal) - {Move.SPLIT, reasons.for_decision(decision).move}
            assert not [move for move in others if judge(reasons, decision, move).right], step.cards


def test_every_move_that_depends_on_the_soft_17_rule_is_taught_with_that_rule():
    hits, stands = (preset_chart(rules).cells for rules in (Rules(), PRESETS["Atlantic City"]))
    assert PRESETS["Atlantic City"].soft17 == "stand"
    differ = {cell for cell in hits if hits[cell].code[0] != stands[cell].code[0]}
    phrases = {
        ("hard", "11", 1): "11 against an ace",
        ("soft", "18", 2): "soft 18 against a 2",
        ("soft", "19", 6): "soft 19 against a 6",
        ("hard", "15", 1): "against an ace: hard 15",
        ("hard", "17", 1): "hard 15, hard 17",
        ("pairs", "8", 1): "a pair of 8s",
    }
    assert differ == phrases.keys()
    texts = [
        text for step in STEPS if isinstance(step, PlayHand) for text in (step.text, step.after)
    ]
    for phrase in phrases.values():
        (text,) = (text for text in texts if phrase in text)
        assert "dealer hits soft 17" in text


@pytest.mark.parametrize("figures", [QUICK, pytest.param(FIGURES, marks=pytest.mark.slow)])
def test_the_figures_are_the_engines(figures):
    assert json.loads(FIGURES_PATH.read_bytes()).keys() == FIGURES.keys()
    for name, figure in figures.items():
        assert with_figures(f"{{{name}}}") == figure(), "run python -m tools.figures"
