"""The `simulate` command. Rich and the simulator load only when it runs."""

from __future__ import annotations

import argparse
import json
import sys
from contextlib import closing, redirect_stdout
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from blackjack.cli.odds import basic_chart
from blackjack.cli.options import Commands, add_rules, given_rules
from blackjack.cli.progress import progress_bar
from blackjack.formats.numbers import counted
from blackjack.rules import BadInput, Rules, chips
from blackjack.rules.reading import amount, parse_seed, quote

if TYPE_CHECKING:
    from blackjack.simulation import Trips
    from blackjack.simulation.setup import Player, PlayerFile, Setup

_MOST_WORKERS = 1024
# Each flag's default, and its help.
_NUMBERS = {
    "bankroll": (int(chips.BANKROLL), "the chips that each trip starts with"),
    "rounds": (400, "the most rounds in a trip"),
    "trips": (10_000, "how many trips to play"),
    "min-bet": (chips.MIN_BET, "the table's minimum bet"),
    "max-bet": (chips.MAX_BET, "the table's maximum bet"),
}


def add_commands(commands: Commands) -> None:
    about = "play many trips by any way of betting, and say how they end"
    parser = commands.add_parser("simulate", help=about, description=f"{about.capitalize()}.")
    parser.add_argument(
        "betting",
        metavar="FILE|flat|martingale|paroli",
        help="a betting system's name, or a .py file that defines bet(table), which is run",
    )
    parser.add_argument(
        "--bet",
        metavar="N",
        default=str(chips.DEFAULT_BET),
        help="a system's first bet, or the bet for a file with no bet(table) (default: 10)",
    )
    for name, (default, text) in _NUMBERS.items():
        text = f"{text} (default: {default:,})"
        parser.add_argument(f"--{name}", metavar="N", default=str(default), help=text)
    parser.add_argument("--seed", metavar="N", help="the same seed gives the same trips")
    parser.add_argument("--workers", metavar="N", help="processes to use (default: all the cores)")
    parser.add_argument("--json", action="store_true", help="print JSON instead of words")
    add_rules(parser)
    parser.set_defaults(run=run_simulate)


def run_simulate(options: argparse.Namespace) -> None:
    from blackjack.cli.pool import core_count, process_pool
    from blackjack.simulation.running import batch_count, simulation_steps

    setup, player = _setup(options), _player(options)
    seed = Random().randrange(10**9) if options.seed is None else parse_seed(options.seed)
    workers = amount("workers", options.workers or str(core_count()), 1, _MOST_WORKERS)
    chart, so_far = basic_chart(setup.rules), None
    steps_on = partial(simulation_steps, player, setup, chart=chart, seed=seed)
    try:
        with (
            redirect_stdout(sys.stderr),  # whatever the file prints must not spoil the result
            process_pool(min(workers, batch_count(setup))) as pool,
            closing(steps_on(executor=pool)) as steps,
            progress_bar("Playing trips", setup.trips) as show,
        ):
            for so_far in steps:
                show(so_far.trips)
    except KeyboardInterrupt:
        done = so_far.trips if so_far else 0
        print(f"Stopped after {done:,} of {counted(setup.trips, 'trip')}.", file=sys.stderr)
        if so_far:
            _print(so_far, setup, seed, as_json=options.json)
        raise
    assert so_far
    _print(so_far, setup, seed, as_json=options.json)


def _setup(options: argparse.Namespace) -> Setup:
    from blackjack.simulation.setup import LIMITS, Setup

    numbers = {
        name: amount(name.replace("_", "-"), getattr(options, name), 1, most)
        for name, most in LIMITS.items()
    }
    return Setup(Rules.parse(given_rules(options)), **numbers)


def _player(options: argparse.Namespace) -> Player | PlayerFile:
    from blackjack.odds.strategy_files.loading import read_file
    from blackjack.simulation.setup import MAX_CHIPS, Player, PlayerFile
    from blackjack.simulation.systems import SYSTEMS, flat

    name, first_bet = options.betting, amount("bet", options.bet, 1, MAX_CHIPS)
    if system := SYSTEMS.get(name.lower()):
        return Player(system(first_bet))
    if Path(name).suffix.lower() != ".py":
        raise BadInput(f"simulate takes {', '.join(SYSTEMS)} or a .py file, not {quote(name)}")
    return PlayerFile(read_file(name), name, default_bet=flat(first_bet))


def _print(trips: Trips, setup: Setup, seed: int, *, as_json: bool) -> None:
    if as_json:
        limits = {"min_bet": setup.min_bet, "max_bet": setup.max_bet}
        print(json.dumps(trips.to_json() | limits | {"seed": seed, "rules": setup.rules.params()}))
        return
    from rich.console import Console

    from blackjack.cli.trips import trip_tables
    from blackjack.simulation import wording

    console = Console(highlight=False)
    console.print(wording.summary(trips), style="bold")
    console.print(trip_tables({"": trips}))
    console.print(
        f"Each trip starts with {setup.bankroll:,} chips and has up to "
        f"{counted(setup.rounds, 'round')}, at a table that takes bets from {setup.min_bet:,} to "
        f"{setup.max_bet:,}. {wording.about_rules(setup.rules)} "
        f"{wording.about_margins(trips)} To repeat them, add --seed {seed}.",
        style="dim",
    )
