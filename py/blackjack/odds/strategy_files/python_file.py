"""Runs someone's Python file, and finds the functions that it defines."""

import inspect
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

from blackjack.odds.strategy_files.errors import StrategyError, in_one_line, line_of

_MODULE = "blackjack_strategy"
_CALLS = {
    "strategy": "strategy(hand, up, legal)",
    "bet": "bet(table)",
    "insure": "insure(hand, table)",
}


class PythonFile(NamedTuple):
    """Each function is None if the file does not define it."""

    strategy: Callable[..., Any] | None = None
    bet: Callable[..., Any] | None = None
    insure: Callable[..., Any] | None = None


def run_python(text: str | bytes, name: str = "strategy.py") -> PythonFile:
    """The file runs with all the rights of this program. A fault raises `StrategyError`."""
    # It needs a real module, because dataclasses and the like look theirs up.
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = name
    try:
        exec(compile(text, name, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        if isinstance(error, SyntaxError) and error.filename == name:
            reason = f"{type(error).__name__}: {error.msg}"
            raise StrategyError(reason, name, error.lineno) from None
        raise StrategyError(in_one_line(error), name, line_of(error, name)) from error
    # A variable that happens to be called `bet` is not a way of betting.
    functions = {each: found for each in _CALLS if callable(found := vars(module).get(each))}
    if not functions:
        wanted = f"{_CALLS['strategy']} or {_CALLS['bet']}"
        raise StrategyError(f"it must define a function {wanted}", name)
    return PythonFile(**functions)


def takes_table(strategy: Callable[..., object]) -> bool:
    """Whether a simulation should pass the table to this strategy, as its fourth argument.

    >>> takes_table(lambda hand, up, legal, table=None: "hit")
    True
    >>> takes_table(lambda hand, up, legal, stand_on=17: "hit"), takes_table(lambda *_: "hit")
    (False, False)
    """
    fourth = _fourth_parameter(strategy)
    is_optional_table = fourth is not None and fourth.name == "table" and fourth.default is None
    return is_optional_table or needs_table(strategy)


def needs_table(strategy: Callable[..., object]) -> bool:
    """Whether the strategy cannot be called without a fourth argument."""
    fourth = _fourth_parameter(strategy)
    return fourth is not None and fourth.default is fourth.empty


def _fourth_parameter(function: Callable[..., object]) -> inspect.Parameter | None:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):  # some built-in functions have no signature
        return None
    positional = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    return positional[3] if len(positional) > 3 else None
