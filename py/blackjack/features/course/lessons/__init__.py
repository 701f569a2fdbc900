"""The course, in order."""

from blackjack.features.course.lessons import casino, counting, first_hands, moves

TEST = casino.TEST
PARTS = {
    "First hands": (first_hands.CARDS, first_hands.HIT_OR_STAND, first_hands.UP_CARD),
    "Every move": (moves.SOFT, moves.DOUBLE, moves.SPLIT, moves.SURRENDER),
    "At the casino": (casino.TABLES, casino.COST, casino.SIGNALS, TEST),
    "Counting cards": (
        counting.RUNNING_COUNT,
        counting.TRUE_COUNT,
        counting.BETTING,
        counting.INDICES,
    ),
}
LESSONS = {lesson.name: lesson for part in PARTS.values() for lesson in part}
