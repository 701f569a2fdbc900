"""Says what went wrong in someone's file, in one line, and on which line of the file."""

import inspect
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from io import StringIO
from types import FrameType

from blackjack.rules import BadInput

_LONGEST_REASON = 200


class StrategyError(BadInput):
    """A fault in a strategy or a way of betting. `line` is its line in the file, if that is known.

    >>> str(StrategyError("the move is missing", "mine.csv", 3))
    'mine.csv, line 3: the move is missing'
    """

    def __init__(self, reason: str, file: str = "", line: int | None = None) -> None:
        super().__init__(reason, file, line)  # all three, so that another process can raise it
        self.reason, self.file, self.line = reason, file, line

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return f"{place}: {self.reason}" if place else self.reason


def error_in(function: Callable[..., object], error: BaseException, when: str) -> StrategyError:
    """For an exception that someone's function raised. `when` is such as "in round 7"."""
    file, first_line = source_of(function)
    return StrategyError(f"{when}, {in_one_line(error)}", file, line_of(error, file) or first_line)


def bad_answer(
    function: Callable[..., object], arguments: Sequence[object], reason: str
) -> StrategyError:
    """For an answer that cannot be used. The function is called again, to see where it returns."""
    file, line = source_of(function)

    def note_return(frame: FrameType, event: str, _: object) -> None:
        nonlocal line
        if event == "return" and frame.f_code.co_filename == file:
            line = frame.f_lineno

    profiler = sys.getprofile()
    with silenced(), suppress(Exception, SystemExit):
        sys.setprofile(note_return)
        try:
            function(*arguments)
        finally:
            sys.setprofile(profiler)
    return StrategyError(reason, file, line)


@contextmanager
def silenced() -> Iterator[None]:
    """For asking a function something again, without its printing everything twice."""
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        yield


def source_of(function: Callable[..., object]) -> tuple[str, int | None]:
    """The file and line where a function is defined."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else ("", None)


def line_of(error: BaseException, file: str) -> int | None:
    """The last line of this file that the error passed through."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    return lines[-1] if lines else None


def in_one_line(error: BaseException) -> str:
    if isinstance(error, StrategyError):
        return error.reason
    text = " ".join(str(error).split())[:_LONGEST_REASON]
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
