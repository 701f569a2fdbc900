"""The `indices` and `plan` commands. Rich and the engine load only when one of them runs."""

from __future__ import annotations

import argparse
import json
from dataclasses import asdict
from typing import TYPE_CHECKING

from blackjack.cli.options import Commands, add_rules, given_rules
from blackjack.cli.progress import progress_bar
from blackjack.rules import Rules
from blackjack.rules.cards import value_label

if TYPE_CHECKING:
    from rich.table import Table

    from blackjack.counting import Plan
    from blackjack.counting.counting_odds import CountingOdds

_OUTING = {
    "bankroll": ("N", "the chips that you bring (default: 100 of the largest bet)"),
    "hours": ("H", "the length of the trip (default: 4)"),
    "rounds-per-hour": ("N", "with those that you sit out (default: 100)"),
}


def add_commands(commands: Commands) -> None:
    about = "the Hi-Lo true counts at which the best move changes"
    indices = commands.add_parser("indices", help=about, description=f"Print {about}.")
    indices.set_defaults(run=run_indices)
    about = "what a trip should cost or win, betting flat or by the count"
    plan = commands.add_parser("plan", help=about, description=f"Print {about}.")
    plan.add_argument(
        "--bets",
        default="10",
        help="a flat bet, or the bet below every named true count and then COUNT:BET from each "
        "count up, such as 10,2:40,4:120. A bet of 0 sits out (default: 10)",
    )
    plan.add_argument("--deviations", action="store_true", help="follow the 18 best indices")
    for name, (metavar, text) in _OUTING.items():
        plan.add_argument(f"--{name}", dest=name, metavar=metavar, help=text)
    plan.set_defaults(run=run_plan)
    for parser in (indices, plan):
        parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
        add_rules(parser)


def run_indices(options: argparse.Namespace) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    from blackjack.counting.compute import RANKING_BETS
    from blackjack.counting.count import signed
    from blackjack.counting.index import BEST
    from blackjack.counting.wording import hand_label

    rules = Rules.parse(given_rules(options))
    found = _figures(rules).indices
    if options.json:
        print(json.dumps({"insurance": found.insurance, "indices": list(map(asdict, found.plays))}))
        return
    up, index, worth = (Column(name, justify="right") for name in ("Up", "Index", "Worth"))
    table = Table("Hand", up, index, "At or above", "Below", worth, box=None, pad_edge=False)
    table.add_row("any", "A", signed(found.insurance), "insure", "decline", style="bold")
    for rank, play in enumerate(found.plays, 2):
        place = hand_label(play), value_label(play.up)
        row = *place, signed(play.index), play.at_or_above, play.below, f"{100 * play.worth:.2f}"
        table.add_row(*row, style="bold" if rank <= BEST else "")
        if rank == BEST:
            table.add_row()
    console = Console(highlight=False)
    console.print(f"Hi-Lo indices: the {BEST} best, then the rest", style="bold")
    console.print(rules.in_words(), style="dim")
    console.print("", table, "", sep="")
    console.print(f"Worth is chips for each 10,000 rounds, with --bets {RANKING_BETS}", style="dim")


def run_plan(options: argparse.Namespace) -> None:
    from rich.console import Console

    from blackjack.counting import Plan, wording
    from blackjack.counting.plan_inputs import PlanInputs

    rules = Rules.parse(given_rules(options))
    inputs = PlanInputs.parse(vars(options), options.deviations)
    plan = Plan.of(inputs, _figures(rules), rules.penetration)
    if options.json:
        print(json.dumps(plan.to_json()))
        return
    console = Console(highlight=False)
    console.print(wording.trip_in_words(plan), style="bold")
    pace = f"Bankroll {inputs.bankroll:,}, {inputs.rounds_per_hour:,} rounds an hour."
    console.print(f"{pace} {rules.in_words()}, {rules.penetration:.0%} dealt.", style="dim")
    if not (inputs.bets.steps or inputs.deviations):
        console.print(wording.FLAT_ASSUMES, style="dim")
        return
    console.print("", _counts_table(plan), "", sep="")
    for name, value in wording.long_run(plan).items():
        console.print(f"{name}: [bold]{value}")
    if reason := wording.no_edge(plan):
        console.print(reason)
    console.print(wording.COUNTING_ASSUMES, style="dim")


def _figures(rules: Rules) -> CountingOdds:
    from blackjack.counting.compute import figures_for

    with progress_bar("Pricing each count", 1) as show:
        return figures_for(rules, show)


def _counts_table(plan: Plan) -> Table:
    from rich.table import Column, Table

    from blackjack.counting.wording import count_label
    from blackjack.formats.numbers import signed

    numbers = [Column(name, justify="right") for name in ("Rounds", "Your edge", "Bet")]
    table = Table("True count", *numbers, box=None, pad_edge=False)
    for at in plan.counts:
        bet = plan.inputs.bets.at(at.count)
        edge = f"[{'red' if at.edge_percent < 0 else 'green'}]{signed(at.edge_percent)}%"
        table.add_row(count_label(at.count), f"{at.share:.2%}", edge, f"{bet:,}" if bet else "out")
    return table
