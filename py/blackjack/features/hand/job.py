"""The worker's part of the hand calculator."""

from collections.abc import Generator

from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import read_record, write_record
from blackjack.odds import Situation, hand_odds


def hand_odds_job(request: JsonObject) -> Generator[None, None, object]:
    yield from ()  # a job is a generator, even if it has only one step
    return write_record(hand_odds(read_record(Situation, request)))
