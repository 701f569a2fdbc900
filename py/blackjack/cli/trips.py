"""Simulated trips as tables in the terminal, for `simulate` and `plan`."""

from collections.abc import Mapping

from rich.console import Group
from rich.table import Column, Table

from blackjack.simulation import Trips, wording


def trip_tables(columns: Mapping[str, Trips]) -> Group:
    """`columns` names each way of betting. Several are set side by side."""

    def table(title: str, rows: Mapping[str, list[str]]) -> Table:
        figures = [Column(name, justify="right") for name in columns]
        found = Table(Column(title, min_width=28), *figures, box=None, pad_edge=False)
        for name, cells in rows.items():
            found.add_row(name, *cells)
        return found

    shares = wording.ending_rows(columns.values())
    endings = {end.name: [share.text for share in row] for end, row in shares.items()}
    figures = wording.figure_rows(columns.values())
    return Group("", table(wording.ENDINGS, endings), "", table(wording.FIGURES, figures), "")
