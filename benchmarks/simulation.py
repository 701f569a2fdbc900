"""The simulator against its targets: `python -m benchmarks.simulation`."""

import subprocess
import sys
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random
from statistics import median
from time import perf_counter, process_time

import gymnasium

from benchmarks.harness import Report
from benchmarks.played_edge import follow_chart
from blackjack.odds.strategy import compute_chart
from blackjack.rules import Hand, Move, Rules
from blackjack.simulation import Table, simulate

RULES = Rules()
RUNS = 5
TIMES_ROUND, TIMES_GYMNASIUM, ON_TWO_CORES, MEMORY_GROWTH = 30, 12, 1.7, 1.25
# So many chips that no trip ends early, and the rounds played are known.
play_trips = partial(simulate, rules=RULES, bankroll=10**9, seed=1)


def doubling(table: Table) -> int:
    return 2 * table.last_bet if table.last_net < 0 else 10


def counting(table: Table) -> int:
    return 80 if table.true_count >= 2 else 10


def like_the_dealer(hand: Hand, up: int, legal: tuple[Move, ...]) -> str:
    return "hit" if hand.total < 17 else "stand"


def through_round() -> Callable[[], int]:
    rounds = (now for now in follow_chart(compute_chart(RULES), Random(1)) if not now.in_progress)
    return lambda: sum(1 for _ in islice(rounds, 4000))


def through_gymnasium(rounds: int = 10_000) -> int:
    env = gymnasium.make("Blackjack-v1")
    env.reset(seed=1)
    for _ in range(rounds):
        (total, _, _), _ = env.reset()
        over = False
        while not over:
            (total, _, _), _, over, _, _ = env.step(int(total < 17))
    return rounds


def through_simulate(
    bet: Callable[[Table], int], strategy: Callable[..., str] | None = None
) -> int:
    played = play_trips(bet, strategy=strategy, rounds=400, trips=200 if strategy else 2000)
    return played.trips * played.rounds


def rounds_a_second(play: Callable[[], int]) -> float:
    start = process_time()
    return play() / (process_time() - start)


def one_core(report: Report) -> None:
    """The loops take turns, so that a busy moment slows them all alike."""
    loops: dict[str, Callable[[], int]] = {
        "Round": through_round(),
        "Gymnasium": through_gymnasium,
        "Doubling after a loss": partial(through_simulate, doubling),
        "Betting by the true count": partial(through_simulate, counting),
        "Own strategy": partial(through_simulate, doubling, like_the_dealer),
    }
    runs = [{name: rounds_a_second(play) for name, play in loops.items()} for _ in range(RUNS)]
    speeds = {name: median(run[name] for run in runs) for name in loops}
    by_round, by_gymnasium = speeds.pop("Round"), speeds.pop("Gymnasium")
    print(f"Rounds a second: {by_round:,.0f} through Round, {by_gymnasium:,.0f} in Blackjack-v1")
    own = speeds.pop("Own strategy")
    print(f"With a Python strategy as well: {own:,.0f} a second, {own / by_round:.0f} × Round")
    for name, speed in speeds.items():
        ratios = speed / by_round, speed / by_gymnasium
        figure = f"{speed:,.0f} a second: {ratios[0]:.0f} × Round, {ratios[1]:.0f} × Gymnasium"
        met = ratios[0] >= TIMES_ROUND and ratios[1] >= TIMES_GYMNASIUM
        report.line(name, figure, f"{TIMES_ROUND} and {TIMES_GYMNASIUM} times", met)


def command_seconds(workers: int) -> float:
    options = f"simulate martingale --bankroll 1e9 --trips 12000 --seed 1 --workers {workers}"
    start = perf_counter()
    command = [sys.executable, "-m", "blackjack", *options.split()]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - start


def two_cores(report: Report) -> None:
    runs = [(command_seconds(1), command_seconds(2)) for _ in range(3)]
    one, two = (median(seconds) for seconds in zip(*runs, strict=True))
    figure = f"{one:.1f} s on one, {two:.1f} s on two: {one / two:.2f} times"
    met = one / two >= ON_TWO_CORES
    report.line("The command on two cores, with its start", figure, f"{ON_TWO_CORES} times", met)


def peak_megabytes(trips: int) -> float:
    tracemalloc.start()
    play_trips(doubling, rounds=10, trips=trips)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def memory(report: Report) -> None:
    few, many = peak_megabytes(20_000), peak_megabytes(200_000)
    figure = f"{few:.2f} MB for 20,000 trips, {many:.2f} for 200,000"
    report.line("Memory at the peak", figure, "no more than 25% up", many <= MEMORY_GROWTH * few)


def main() -> int:
    report = Report()
    for measure in (one_core, two_cores, memory):
        measure(report)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
