"""The worker's side of a job. JSON comes in and goes out."""

import json
import time
from collections.abc import Callable, Generator
from importlib import import_module
from typing import Any, TypeAlias

from blackjack.formats.json_reader import JsonObject
from blackjack.rules import BadInput

# A job is any generator function in a module of ours. It yields progress and returns its result.
JobFunction: TypeAlias = Callable[[JsonObject], Generator[Any, None, object]]

SLICE_SECONDS = 0.04

_running: dict[int, Generator[Any, None, object]] = {}


def work(message: str) -> str:
    """Run one slice of a job, and forget the jobs that the page no longer wants."""
    asked = json.loads(message)
    progress: list[object] = []
    for number in _running.keys() - asked["wanted"]:
        del _running[number]
    end = time.monotonic() + SLICE_SECONDS
    try:
        if "request" in asked:
            function: JobFunction = getattr(import_module(asked["module"]), asked["function"])
            _running[asked["job"]] = function(JsonObject(asked["request"]))
        while not progress or time.monotonic() < end:
            progress.append(next(_running[asked["job"]]))
    except StopIteration as finished:
        return json.dumps({"progress": progress, "result": finished.value})
    except Exception as error:  # the worker must go on running the other jobs
        cause = str(error) if isinstance(error, BadInput) else repr(error)
        return json.dumps({"progress": progress, "error": cause})
    return json.dumps({"progress": progress})
