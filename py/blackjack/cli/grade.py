"""The `grade` command. Rich and the engine load only when it runs."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from textwrap import fill
from typing import TYPE_CHECKING

from blackjack.cli.odds import basic_chart
from blackjack.cli.options import Commands, add_rules, given_rules
from blackjack.cli.progress import progress_bar
from blackjack.formats.numbers import percent
from blackjack.play import phrases
from blackjack.rules import Rules
from blackjack.rules.cards import value_label

if TYPE_CHECKING:
    from rich.table import Table

    from blackjack.odds.grading import Grade, Mistake
    from blackjack.odds.strategy_files.loading import Loaded

_SHOWN = 15  # mistakes
_LEAST_COST_SHOWN = 0.00005  # percentage points; a smaller cost would be printed as 0.0000%


def add_commands(commands: Commands) -> None:
    about = "the house edge of any strategy, and what its mistakes cost"
    grade = commands.add_parser("grade", help=about, description=f"Print {about}.")
    grade.add_argument(
        "file",
        metavar="FILE|basic",
        help="a chart as .csv, .tsv, .txt or .json, or a .py file that defines "
        "strategy(hand, up, legal), which is run",
    )
    grade.add_argument("--json", action="store_true", help="print JSON, with every mistake")
    add_rules(grade)
    grade.set_defaults(run=run_grade)


def run_grade(options: argparse.Namespace) -> None:
    from blackjack.odds.grading import grade_steps
    from blackjack.odds.steps import finish

    rules = Rules.parse(given_rules(options))
    with redirect_stdout(sys.stderr):  # whatever the strategy prints must not spoil the result
        strategy, notes = _open(options.file, rules)
        with progress_bar("Grading", 1) as show:
            grade = finish(grade_steps(strategy, rules), show)
    if options.json:
        print(json.dumps(_as_json(grade) | {"rules": rules.params(), "assumed": notes}))
    else:
        _print(grade, rules, notes)


def _open(name: str, rules: Rules) -> Loaded:
    from blackjack.odds.strategy_files.loading import Loaded, load, read_file

    return Loaded(basic_chart(rules)) if name == "basic" else load(name, read_file(name))


def _as_json(grade: Grade) -> dict[str, object]:
    fields = ("hand", "up", "move", "best", "cost_percent", "hands", "example")
    return {
        "house_edge_percent": grade.house_edge_percent,
        "best_edge_percent": grade.best_edge_percent,
        "sd": grade.sd,
        "mistakes": [{name: getattr(each, name) for name in fields} for each in grade.mistakes],
    }


def _print(grade: Grade, rules: Rules, notes: Sequence[str]) -> None:
    from rich.console import Console

    console, edge = Console(highlight=False, markup=False), grade.house_edge_percent
    console.print(
        f"House edge: {percent(edge, 3)}. That {phrases.cost_of_play(edge)}.", style="bold"
    )
    console.print(rules.in_words(), style="dim")
    console.print(f"With the best play for each exact hand: {percent(grade.best_edge_percent, 3)}.")
    console.print(f"A round's standard deviation: {grade.sd:.3f} bets.")
    if notes:
        console.print("\nAssumed:")
        for note in notes:
            console.print(fill(note, console.width, initial_indent="- ", subsequent_indent="  "))
    shown = [each for each in grade.mistakes[:_SHOWN] if each.cost_percent >= _LEAST_COST_SHOWN]
    if not shown:
        that_matter = " that cost as much as 0.0001%" if grade.mistakes else ""
        console.print(f"\nIt makes no mistakes{that_matter}.")
        return
    console.print("", _mistakes_table(shown), sep="")
    if rest := grade.mistakes[len(shown) :]:
        cost = sum(each.cost_percent for each in rest)
        amount = f"{cost:.4f}%" if cost >= _LEAST_COST_SHOWN else "under 0.0001%"
        console.print(f"And {len(rest)} more, costing {amount}.")
    console.print("\nA mistake's cost is what it adds to the house edge.", style="dim")


def _mistakes_table(mistakes: Sequence[Mistake]) -> Table:
    from rich.table import Column, Table

    costs = Column("Costs", justify="right")
    table = Table("Hand", "Against", "Plays", "Best", costs, "", box=None, pad_edge=False)
    for each in mistakes:
        cost = f"{each.cost_percent:.4f}%"
        table.add_row(each.hand, value_label(each.up), each.move, each.best, cost, each.exception)
    return table
