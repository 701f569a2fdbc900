"""The `odds` and `chart` commands. Rich and the engine load only when one of them runs."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING

from blackjack.cli.options import Commands, add_rules, given_rules
from blackjack.cli.progress import progress_bar
from blackjack.rules import BadInput, Move, Rules, parse_cards
from blackjack.rules.cards import value_label, words
from blackjack.rules.hand import count
from blackjack.rules.reading import quote, whole_number

if TYPE_CHECKING:
    from rich.table import Table

    from blackjack.odds import Situation
    from blackjack.odds.chart import Chart
    from blackjack.odds.values import HandOdds

# By a code's first letter. Each sets both colours, so it reads on a light or a dark terminal.
_LOOKS = {
    "H": ("hit", "black on bright_white"),
    "S": ("stand", "black on bright_yellow"),
    "D": ("double", "black on bright_green"),
    "P": ("split", "black on bright_cyan"),
    "R": ("surrender", "black on bright_magenta"),
}
_KEY = """\
Value is the average gain for each chip of the first bet.
Costs is how much less that is than the best move's value.
A push is a tie, and a natural is a dealer's Blackjack."""


def add_commands(commands: Commands) -> None:
    about = "the exact value and chances of each move for one hand"
    odds = commands.add_parser("odds", help=about, description=f"Print {about}.")
    odds.add_argument(
        "--hand", required=True, nargs="+", metavar="CARD", help="your cards, such as T 6"
    )
    odds.add_argument("--up", required=True, metavar="CARD", help="the dealer's up card")
    shoe = odds.add_mutually_exclusive_group()
    shoe.add_argument(
        "--seen",
        nargs="+",
        metavar="CARD",
        help="other cards that have left the shoe, such as 5 5 K A; 12xT is twelve tens",
    )
    shoe.add_argument(
        "--unseen",
        metavar="COUNTS",
        help="ten counts of the cards not yet seen, hole card included: aces, twos, ... nines "
        "and tens (default: all the rest of the shoe)",
    )
    odds.add_argument(
        "--hands",
        default="1",
        metavar="N",
        help="your hands on the table; above 1, this one was split from its first card",
    )
    odds.set_defaults(run=run_odds)
    about = "the basic strategy chart and the house edge"
    chart = commands.add_parser("chart", help=about, description=f"Print {about}.")
    chart.set_defaults(run=run_chart)
    formats = chart.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="print a spreadsheet that grade reads")
    for options in (odds, formats):
        options.add_argument("--json", action="store_true", help="print JSON instead of a table")
    add_rules(odds)
    add_rules(chart)


def run_odds(options: argparse.Namespace) -> None:
    from blackjack.odds import hand_odds, insurance_value
    from blackjack.odds.situation import offers_insurance, unseen_and_discards

    situation = _read_situation(options)
    odds = hand_odds(situation)
    best = max(odds.values, key=odds.values.__getitem__)
    unseen, _ = unseen_and_discards(situation)
    insurance = insurance_value(unseen) if offers_insurance(situation) else None
    if options.json:
        print(json.dumps(odds._asdict() | {"best": best, "insurance": insurance}))
        return

    from rich.console import Console

    console = Console(highlight=False)
    cards_left = "1 card" if sum(unseen) == 1 else f"{sum(unseen)} cards"
    console.print(f"[bold]{_describe(situation)}: {best}[/], with {cards_left} unseen")
    console.print(situation.rules.in_words(), style="dim")
    console.print("", _moves_table(odds, best), "", _dealer_table(odds.dealer), sep="")
    if insurance is not None:
        advice = "take it" if insurance > 1e-9 else "decline"
        console.print(f"\nInsurance is worth {insurance:+.4f}: {advice}.")
    if Move.SURRENDER in odds.values and situation.rules.asks_surrender_first(situation.up):
        console.print("\nThe dealer may still have Blackjack, and the values allow for that.")
    if odds.split_is_estimate:
        console.print("\nThe shoe may run out, so the value of splitting is an estimate.")
    console.print(f"\n{_KEY}", style="dim")


def run_chart(options: argparse.Namespace) -> None:
    from rich.console import Console

    from blackjack.odds.strategy_files.spreadsheet import to_csv

    rules = Rules.parse(given_rules(options))
    chart = basic_chart(rules)
    if options.json:
        print(json.dumps(chart.to_json()))
        return
    if options.csv:
        print(to_csv(chart), end="")
        return
    console = Console(highlight=False)
    console.print(f"Basic strategy. House edge: {chart.house_edge_percent:.3f}%", style="bold")
    console.print(rules.in_words(), style="dim")
    console.print(_chart_table(chart), "")
    console.print("  ".join(f"[{look}] {code} [/] {name}" for code, (name, look) in _LOOKS.items()))
    console.print("A second letter is the move to make where the first is not allowed.")


def _read_situation(options: argparse.Namespace) -> Situation:
    from blackjack.odds import Situation
    from blackjack.odds.seen import parse_seen
    from blackjack.odds.situation import unseen_after

    rules = Rules.parse(given_rules(options))
    hand = tuple(card.value for card in parse_cards(" ".join(options.hand)))
    up = parse_cards(options.up)
    if len(up) != 1:
        raise BadInput(f"up must be one card, not {quote(options.up)}")
    unseen = None
    if options.seen:
        unseen = unseen_after(rules, (*hand, up[0].value), parse_seen(" ".join(options.seen)))
    elif options.unseen is not None:
        unseen = tuple(whole_number("an unseen count", n, 0, 128) for n in words(options.unseen))
    return Situation(rules, hand, up[0].value, unseen, whole_number("hands", options.hands, 1, 4))


def basic_chart(rules: Rules) -> Chart:
    from blackjack.odds.chart import preset_chart
    from blackjack.odds.steps import finish
    from blackjack.odds.strategy import chart_steps

    if chart := preset_chart(rules):
        return chart
    with progress_bar("Computing the chart", 1) as show:
        return finish(chart_steps(rules), show)


def _describe(situation: Situation) -> str:
    from blackjack.odds.values import is_natural

    total, soft = count(situation.hand)
    holding = f"{'soft' if soft else 'hard'} {total}"
    if situation.hands > 1:
        holding += ", after a split"
    elif is_natural(situation.hand):
        holding = "Blackjack"
    cards = " ".join(map(value_label, situation.hand))
    return f"{cards} ({holding}) against {value_label(situation.up)}"


def _moves_table(odds: HandOdds, best: Move) -> Table:
    from rich.table import Column, Table

    headings = [Column(name, justify="right") for name in ("Value", "Costs", "Win", "Push", "Lose")]
    table, values = Table("Move", *headings, box=None, pad_edge=False), odds.values
    for move in sorted(values, key=values.__getitem__, reverse=True):
        value = f"[{'red' if values[move] < 0 else 'green'}]{values[move]:+.4f}"
        cost = "best" if move is best else f"{values[best] - values[move]:.4f}"
        chances = [f"{chance:.1%}" for chance in odds.chances.get(move, {}).values()]
        table.add_row(move.value, value, cost, *chances, style="bold" if move is best else "")
    return table


def _dealer_table(chances: dict[str, float]) -> Table:
    from rich.table import Column, Table

    endings = [Column(ending, justify="right") for ending in chances]
    table = Table("Dealer", *endings, box=None, pad_edge=False)
    table.add_row("chance", *(f"{chance:.1%}" for chance in chances.values()))
    return table


def _chart_table(chart: Chart) -> Table:
    from rich.table import Table
    from rich.text import Text

    from blackjack.odds.chart import ROWS, UPS

    table = Table.grid()
    for section, rows in ROWS.items():
        table.add_row()
        table.add_row(
            f"{section.title():<6}", *(f" {value_label(up):<3}" for up in UPS), style="bold"
        )
        for row in rows:
            codes = [chart.cells[section, row, up].code for up in UPS]
            cells = [Text(f" {code:<3}", _LOOKS[code[0]][1]) for code in codes]
            table.add_row(f"{row} {row}" if section == "pairs" else row, *cells)
    return table
