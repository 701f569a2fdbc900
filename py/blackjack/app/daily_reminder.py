"""Whether today's hands are still to play, for the dot on the links that lead to them.

This looks into their save directly, so that the first page need not load their feature.
"""

from functools import lru_cache

from blackjack.app.visit import Visit
from blackjack.formats.json_reader import JsonObject, read_json
from blackjack.rules import BadInput


def hands_are_waiting(visit: Visit) -> bool:
    return not _is_finished(visit.store.read("daily") or "", str(visit.today))


@lru_cache(maxsize=1)  # this is asked for every view, and the save grows by the day
def _is_finished(save: str, day: str) -> bool:
    try:
        return JsonObject(read_json(save)).child("days").child(day).flag("finished")
    except BadInput:
        return False
