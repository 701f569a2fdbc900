"""Plays many trips, in batches that any process can play.

Each batch has a random source of its own, made from the seed and the batch's place. So a seed
gives the same result however many workers share the batches.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from blackjack.odds.chart import Chart, preset_chart
from blackjack.odds.strategy import compute_chart
from blackjack.odds.strategy_files.asking import as_function
from blackjack.odds.strategy_files.written_chart import WrittenChart
from blackjack.rules import BadInput, Hand, Rules
from blackjack.rules.chips import MAX_BET, MIN_BET
from blackjack.rules.reading import quote
from blackjack.simulation.chart_play import ChartTables
from blackjack.simulation.results import SAMPLE_TRIPS, Totals, Trips, path_step
from blackjack.simulation.setup import Player, PlayerFile, Setup
from blackjack.simulation.shoe import Shoe
from blackjack.simulation.table import Table
from blackjack.simulation.trip import TripPlayer

if TYPE_CHECKING:  # the page has no use for it, and importing it there takes time
    from concurrent.futures import Executor

ROUNDS_IN_A_BATCH = 50_000  # changing it changes what each seed gives
_MOST_BATCHES_AT_ONCE = 256  # that wait in an executor, so that memory stays flat


def simulate(
    bet: Callable[[Table], object],
    rules: Rules,
    *,
    strategy: Callable[..., object] | Chart | WrittenChart | None = None,
    insure: Callable[[Hand, Table], object] | None = None,
    bankroll: int,
    rounds: int,
    trips: int,
    min_bet: int = MIN_BET,
    max_bet: int = MAX_BET,
    seed: int | None = None,
    executor: "Executor | None" = None,
) -> Trips:
    """Play so many `trips`, each from this `bankroll` and for at most so many `rounds`.

    `bet(table)` is asked before each round. Without `strategy` the chart is followed, and without
    `insure` insurance is declined. With no `executor`, the trips are played in this process.
    A fault in one of the functions raises `BadInput`, which names its line and the round.
    """
    setup = Setup(
        rules, bankroll=bankroll, rounds=rounds, trips=trips, min_bet=min_bet, max_bet=max_bet
    )
    if not callable(bet):
        raise BadInput(f"bet must be a function, such as flat(10), not {quote(bet)}")
    player = Player(bet, None if strategy is None else as_function(strategy, rules), insure)
    return deque(simulation_steps(player, setup, seed=seed, executor=executor), maxlen=1)[0]


def simulation_steps(
    player: Player | PlayerFile,
    setup: Setup,
    *,
    chart: Chart | None = None,
    seed: int | None = None,
    executor: "Executor | None" = None,
) -> Generator[Trips, None, None]:
    """Yield the result so far after each batch. The last one holds all the trips.

    `chart` is the one for these rules. Left out, it may take a few seconds to compute.
    """
    chart = chart or preset_chart(setup.rules) or compute_chart(setup.rules)
    tables = ChartTables.of(chart, setup.rules)
    seed = Random().getrandbits(64) if seed is None else seed
    size = _trips_in_a_batch(setup)
    batches = (
        Batch(player, setup, tables, seed, range(first, min(first + size, setup.trips)))
        for first in range(0, setup.trips, size)
    )
    totals = Totals()
    with closing(_played(batches, executor)) as played:
        for more in played:
            totals.add(more)
            yield totals.result(setup.bankroll, setup.rounds)


def batch_count(setup: Setup) -> int:
    return len(range(0, setup.trips, _trips_in_a_batch(setup)))


def _trips_in_a_batch(setup: Setup) -> int:
    return max(1, ROUNDS_IN_A_BATCH // setup.rounds)


class Batch(NamedTuple):
    player: Player | PlayerFile
    setup: Setup
    tables: ChartTables
    seed: int
    trip_numbers: range


def play_batch(batch: Batch) -> Totals:
    setup, seed = batch.setup, f"{batch.seed} {batch.trip_numbers.start}"
    trips, paths = [], []
    with batch.player.ready(f"player {seed}") as player:
        trip_player = TripPlayer(player, setup, batch.tables, Shoe(setup.rules, Random(seed)))
        for number in batch.trip_numbers:
            if number < SAMPLE_TRIPS:
                path: list[float] = []
                trips.append(trip_player.play(path, every=path_step(setup.rounds)))
                paths.append(tuple(path))
            else:
                trips.append(trip_player.play())
    return Totals.of(trips, paths)


def _played(batches: Iterator[Batch], executor: "Executor | None") -> Generator[Totals, None, None]:
    """In order. `Executor.map` would not do, since it makes every batch before it plays one."""
    if executor is None:
        yield from map(play_batch, batches)
        return
    from concurrent.futures import BrokenExecutor

    futures = (executor.submit(play_batch, batch) for batch in batches)
    waiting = deque(islice(futures, _MOST_BATCHES_AT_ONCE))
    try:
        while waiting:
            yield waiting.popleft().result()
            waiting.extend(islice(futures, 1))
    except BrokenExecutor:
        waiting.clear()  # the executor is failing them all, and may hang if one is cancelled
        raise
    finally:
        for future in waiting:
            future.cancel()
