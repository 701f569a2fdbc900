"""What is to be simulated: who plays, and at what table."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from blackjack.odds.strategy_files.errors import StrategyError
from blackjack.odds.strategy_files.python_file import run_python
from blackjack.rules import BadInput, Hand, Rules
from blackjack.rules.chips import MAX_BET, MIN_BET
from blackjack.rules.reading import quote
from blackjack.simulation.table import Table

MAX_CHIPS = 10**12
LIMITS = {"rounds": 10**7, "trips": 10**12} | dict.fromkeys(
    ("bankroll", "min_bet", "max_bet"), MAX_CHIPS
)


@dataclass(frozen=True)
class Setup:
    """Each of so many `trips` starts with the `bankroll`, and lasts at most so many `rounds`."""

    rules: Rules
    _: KW_ONLY
    bankroll: int
    rounds: int
    trips: int
    min_bet: int = MIN_BET
    max_bet: int = MAX_BET

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            raise BadInput(f"rules must be a blackjack.rules.Rules, not {quote(self.rules)}")
        for name, most in LIMITS.items():
            value = getattr(self, name)
            if isinstance(value, bool) or not _is_whole(value) or not 1 <= value <= most:
                wanted = f"a whole number from 1 to {most:,}"
                raise BadInput(f"{name} must be {wanted}, not {quote(repr(value))}")
            object.__setattr__(self, name, int(value))  # it may be 1e6, or one of NumPy's numbers
        minimum = f"the table's minimum bet of {self.min_bet:,}"
        if self.min_bet > self.max_bet:
            raise BadInput(f"{minimum} is more than its maximum of {self.max_bet:,}")
        if self.min_bet > self.bankroll:
            raise BadInput(f"{minimum} is more than the bankroll of {self.bankroll:,}")


def _is_whole(value: object) -> bool:
    return hasattr(value, "__index__") or (isinstance(value, float) and value.is_integer())


class Player(NamedTuple):
    """Without `strategy` the chart is followed, and without `insure` insurance is declined."""

    bet: Callable[[Table], object]
    strategy: Callable[..., object] | None = None
    insure: Callable[[Hand, Table], object] | None = None

    @contextmanager
    def ready(self, seed: str) -> Iterator["Player"]:
        yield self


class PlayerFile(NamedTuple):
    """A Python file's text, which can be sent to another process, as its functions cannot."""

    text: str | bytes
    name: str
    default_bet: Callable[[Table], object] | None = None  # for a file that defines no `bet`

    @contextmanager
    def ready(self, seed: str) -> Iterator[Player]:
        """Run the file afresh, with `random` seeded, for one batch of trips.

        Then a batch ends the same way in any process, even if the file keeps notes in its
        variables or bets at random.
        """
        state = random.getstate()
        random.seed(seed)
        try:
            found = run_python(self.text, self.name)
            bet = found.bet or self.default_bet
            if bet is None:
                raise StrategyError("it must define a function bet(table)", self.name)
            yield Player(bet, found.strategy, found.insure)
        finally:
            random.setstate(state)
