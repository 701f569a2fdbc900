"""Where the hands and the betting circles lie."""

from itertools import combinations
from random import Random

from hypothesis import given

from blackjack.app.table.seat_layout import lay_out
from blackjack.play.sitting import Sitting
from blackjack.play.view import view_of
from blackjack.rules import CASINO, Move, Phase, parse_cards
from tests.strategies import seatings, seeds


def overlap(one, other):
    across = min(c.span.left + c.span.width for c in (one, other)) - max(one.span, other.span).left
    cells = one, other
    down = min((c.row + 1) / c.rows for c in cells) - max(c.row / c.rows for c in cells)
    return min(across, down) > 1e-9


@given(seatings(), seeds)
def test_no_hands_overlap_and_the_hand_in_play_has_the_most_room(seating, seed):
    sitting, rng = Sitting(CASINO, seed, [parse_cards("8 " * 16)]), Random(seed)
    sitting.seat(*seating)
    sitting.deal()
    while sitting.round.phase is Phase.PLAYER:
        view = view_of(sitting)
        layout = lay_out(view)
        for cells in (layout.yours, [other.in_row for other in layout.others]):
            assert not any(overlap(*pair) for pair in combinations(cells, 2))
        in_play = layout.yours.pop(view.active)
        assert in_play.rows == 1
        assert all(cell.span.width < in_play.span.width for cell in layout.yours)
        assert layout.circles == sorted(layout.circles)
        sitting.play(Move.SPLIT if Move.SPLIT in view.legal else rng.choice(view.legal))
