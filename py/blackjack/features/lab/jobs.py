"""The only code that runs a visitor's strategy. It belongs in the Lab's own worker.

Each job yields its share done and what has been printed since. Its result holds either what was
asked for or the strategy's `error` and `line`, and the last of what was `printed`.
"""

import io
from collections.abc import Generator
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import asdict
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

from blackjack.formats.json_reader import JsonObject
from blackjack.play.decision import Decision
from blackjack.rules import Hand, Move

if TYPE_CHECKING:
    from blackjack.odds.strategy_files.loading import Loaded

PRINT_LIMIT = 10_000  # characters

Steps: TypeAlias = Generator[float, None, dict[str, object]]
LabJob: TypeAlias = Generator[tuple[float, str], None, dict[str, object]]


def grade_job(request: JsonObject) -> LabJob:
    return _listened_to(_grade(request))


def move_job(request: JsonObject) -> LabJob:
    return _listened_to(_move(request))


def _grade(request: JsonObject) -> Steps:
    from blackjack.odds.grading import grade_steps

    _load.cache_clear()  # each run starts the file afresh
    strategy, notes = _load(request.text("file"), request.text("text"))
    grade = yield from grade_steps(strategy, request.rules("rules"))
    return {
        "edge": grade.house_edge_percent,
        "best": grade.best_edge_percent,
        "cells": [(cell, move, cell in grade.better) for cell, move in grade.moves.items()],
        "mistakes": [{**asdict(mistake), "cell": mistake.cell} for mistake in grade.mistakes],
        "notes": notes,
    }


def _move(request: JsonObject) -> Steps:
    from blackjack.odds.situation import legal_moves
    from blackjack.odds.strategy_files.asking import as_function, ask

    yield 0.0
    strategy, _ = _load(request.text("file"), request.text("text"))
    decision = Decision.from_json(request.child("decision"), request.rules("rules"))
    hand = Hand(decision.cards, from_split=decision.hands > 1)
    up, legal = decision.up.value, decision.legal
    if decision.is_early_surrender:  # a strategy knows it only as one of its first moves
        legal = tuple(legal_moves(decision.rules, hand.values, up=up))
    move = ask(as_function(strategy, decision.rules), hand, up, legal)
    return {"move": move if move in decision.legal else Move.DECLINE}


@lru_cache(maxsize=1)
def _load(file: str, text: str) -> "Loaded":
    from blackjack.odds.strategy_files.loading import load

    return load(file, text.encode(errors="replace"))


class _Printed(io.TextIOBase):
    """Keeps the first of what is printed. A strategy is asked a great many times."""

    def __init__(self) -> None:
        self._new, self._room = "", PRINT_LIMIT

    def write(self, text: str) -> int:
        self._new += text[: self._room]
        self._room = max(0, self._room - len(text))
        return len(text)

    def take(self) -> str:
        new, self._new = self._new, ""
        return new


def _listened_to(work: Steps) -> LabJob:
    from blackjack.odds.strategy_files.errors import StrategyError

    printed = _Printed()
    while True:
        try:
            with redirect_stdout(printed), redirect_stderr(printed):
                done = next(work)
        except StopIteration as finished:
            return {**finished.value, "printed": printed.take()}
        except StrategyError as error:
            return {"error": str(error), "line": error.line, "printed": printed.take()}
        yield done, printed.take()
