"""The `indices` and `plan` commands. Rich and the engine load only when one of them runs."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING

from blackjack.cli.odds import basic_chart
from blackjack.cli.options import Commands, add_rules, given_rules
from blackjack.cli.progress import progress_bar
from blackjack.formats.records import write_record
from blackjack.rules import Rules
from blackjack.rules.cards import value_label

if TYPE_CHECKING:
    from rich.table import Table

    from blackjack.counting import Plan
    from blackjack.counting.counting_odds import CountingOdds
    from blackjack.odds.chart import Chart

# Each flag's placeholder, and its help.
_PLAN_FLAGS = {
    "betting": ("NAME", "flat, or martingale or paroli from the flat bet (default: flat)"),
    "bankroll": ("N", "the chips that you bring (default: 100 times the largest of --bets)"),
    "hours": ("H", "the length of the trip (default: 4)"),
    "rounds-per-hour": ("N", "including those that you sit out (default: 100)"),
    "min-bet": ("N", "the table's minimum (default: your smallest bet)"),
    "max-bet": ("N", "the table's maximum (default: your largest bet, or 500 with --betting)"),
}


def add_commands(commands: Commands) -> None:
    about = "the Hi-Lo true counts at which the best move changes"
    indices = commands.add_parser("indices", help=about, description=f"Print {about}.")
    indices.set_defaults(run=run_indices)
    about = "what a trip should cost or win, betting flat, by a system or by the count"
    plan = commands.add_parser("plan", help=about, description=f"Print {about}.")
    plan.add_argument(
        "--bets",
        default="10",
        help="a flat bet, or the bet below every named true count and then COUNT:BET from each "
        "count up, such as 10,2:40,4:120. A bet of 0 sits out (default: 10)",
    )
    plan.add_argument("--deviations", action="store_true", help="follow the 18 best indices")
    for name, (metavar, text) in _PLAN_FLAGS.items():
        plan.add_argument(f"--{name}", metavar=metavar, help=text)
    plan.set_defaults(run=run_plan)
    for parser in (indices, plan):
        parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
        add_rules(parser)


def run_indices(options: argparse.Namespace) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    from blackjack.counting.compute import RANKING_BETS
    from blackjack.counting.count import signed_count
    from blackjack.counting.index import BEST
    from blackjack.counting.wording import hand_label

    rules = Rules.parse(given_rules(options))
    found = _counting_odds(rules).indices
    if options.json:
        print(json.dumps(write_record(found)))
        return
    up, index, worth = (Column(name, justify="right") for name in ("Up", "Index", "Worth"))
    table = Table("Hand", up, index, "At or above", "Below", worth, box=None, pad_edge=False)
    table.add_row("any", "A", signed_count(found.insurance), "insure", "decline", style="bold")
    for rank, play in enumerate(found.plays, 2):
        place = hand_label(play), value_label(play.up)
        row = (
            *place,
            signed_count(play.index),
            play.at_or_above,
            play.below,
            f"{100 * play.worth:.2f}",
        )
        table.add_row(*row, style="bold" if rank <= BEST else "")
        if rank == BEST:
            table.add_row()
    console = Console(highlight=False)
    console.print(f"Hi-Lo indices: the {BEST} best, then the rest", style="bold")
    console.print(rules.in_words(), style="dim")
    console.print("", table, "", sep="")
    console.print(
        "An index is the true count at which the best move changes. Worth is the chips that it "
        f"wins in 10,000 rounds, for a counter who plays --bets {RANKING_BETS}",
        style="dim",
    )


def run_plan(options: argparse.Namespace) -> None:
    from blackjack.counting import Plan
    from blackjack.counting.plan_inputs import PlanInputs

    rules = Rules.parse(given_rules(options))
    inputs = PlanInputs.parse(vars(options))
    chart = basic_chart(rules)
    if inputs.counts_cards or options.json:  # the JSON gives the edge at each count for any plan
        plan = Plan.of(inputs, rules, _counting_odds(rules))
    else:
        plan = Plan.from_chart(inputs, rules, chart)
    if options.json:
        print(json.dumps(plan.to_json()))
    else:
        _print_plan(plan, chart)


def _print_plan(plan: Plan, chart: Chart) -> None:
    from rich.console import Console

    from blackjack.cli.trips import trip_tables
    from blackjack.counting import plan_wording as words
    from blackjack.counting.trips import compared_steps
    from blackjack.odds.steps import finish
    from blackjack.simulation.wording import about_margins

    inputs = plan.inputs
    indices = _counting_odds(plan.rules).indices if inputs.deviations else None
    with progress_bar("Playing trips", 1) as show:
        compared = finish(compared_steps(plan, chart, indices), show)
    console = Console(highlight=False)
    console.print(words.trip_in_words(inputs, compared.own), style="bold")
    console.print(trip_tables(words.columns(inputs, compared)))
    figures, notes = words.by_the_hour(plan), [about_margins(compared.own), words.ABOUT_SWING]
    if inputs.counts_cards:
        console.print(_counts_table(plan), "", sep="")
        figures |= words.long_run(plan)
        notes.append(words.about_long_run(inputs))
    for name, value in figures.items():
        console.print(f"{name}: [bold]{value}")
    if lesson := words.lesson(plan):
        console.print(f"\n{lesson}")
    console.print(f"\n{' '.join(notes)}\n{words.assumptions(plan)}", style="dim")


def _counting_odds(rules: Rules) -> CountingOdds:
    from blackjack.counting.compute import counting_odds

    with progress_bar("Pricing each count", 1) as show:
        return counting_odds(rules, show)


def _counts_table(plan: Plan) -> Table:
    from rich.table import Column, Table

    from blackjack.counting.wording import count_label
    from blackjack.formats.numbers import signed

    numbers = [Column(name, justify="right") for name in ("Rounds", "Your edge", "Bet")]
    table = Table("True count", *numbers, box=None, pad_edge=False)
    for at in plan.counts:
        bet = plan.inputs.placed_bets.at(at.count)
        edge = f"[{'red' if at.edge_percent < 0 else 'green'}]{signed(at.edge_percent)}%"
        table.add_row(count_label(at.count), f"{at.share:.2%}", edge, f"{bet:,}" if bet else "out")
    return table
