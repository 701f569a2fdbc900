"""How the round on the Casino table is graded.

It is saved apart from the settings and the plan, so that changing either of those cannot alter a
verdict that has already been given.
"""

from functools import partial
from typing import Annotated, NamedTuple

from blackjack.counting import Bets
from blackjack.formats.records import Codec, OneOf, read_record, write_record
from blackjack.play.settings import CHOICES
from blackjack.saves.save import Save

Grading = Annotated[str, OneOf(CHOICES["grading"])]
_BetsAsText = Annotated[Bets, Codec(lambda saved, key: Bets.parse(saved.text(key)), str)]


class RoundGrading(NamedTuple):
    deal: str = ""  # which round this is for
    grading: Grading = "chart"  # as chosen when the round's first move was made
    bets: _BetsAsText | None = None  # the counter's plan when the round was dealt


ROUND_GRADING = Save(
    "grading", "the Casino game", RoundGrading, partial(read_record, RoundGrading), write_record
)
