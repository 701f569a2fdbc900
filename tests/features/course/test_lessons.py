"""What the lessons say, checked against the engine."""

from blackjack.counting import hi_lo, indices
from blackjack.features.course.lessons import counting
from blackjack.odds.chart import preset_chart
from blackjack.rules import Hand, Move, Rules, parse_cards


def test_the_lessons_count_their_cards_right():
    for step, before in zip(counting.RUNNING_COUNT.steps[2:5], (0, 0, 3), strict=True):
        assert int(step.answer.replace("−", "-")) == before + hi_lo(f"{step.hand} {step.dealer}")


def test_the_lessons_play_their_hands_by_the_indices():
    found, cells = indices(Rules()), preset_chart(Rules()).cells
    counts = (4, -2, found.in_cell(("hard", "12", 2))[0].index, 2)
    for step, count in zip(counting.INDICES.steps[1:5], counts, strict=True):
        hand, up = Hand(parse_cards(step.hand)).values, parse_cards(step.dealer)[0].value
        legal = (Move.INSURE, Move.DECLINE) if up == 1 else Rules().moves(hand)
        assert found.move(cells, hand, up, legal, count) == step.answer.lower()
