"""Every page, and every panel beside a table.

Each NAME is two files, which load on first use: `app/NAME.py`, whose `PANEL` is its class, and
`web/NAME.py`, whose `draw` takes its view.
"""

from importlib import import_module
from typing import NamedTuple

from blackjack.app.panel import Panel


class Page(NamedTuple):
    name: str
    title: str
    tab: str


class SidePanel(NamedTuple):
    name: str
    title: str
    layout: str  # of the tables that have it
    always: bool = False  # at work even while another is on show


# A tab opens its first page.
PAGES = (
    Page("play", "Play", "Play"),
    # Learn
    Page("course", "Course", "Learn"),
    Page("plan", "Trip planner", "Learn"),
    # Practise
    Page("daily", "Today's hands", "Practise"),
    Page("drill", "Strategy drill", "Practise"),
    Page("count", "Counting", "Practise"),
    # Lab
    Page("lab", "Write a strategy", "Lab"),
    Page("agents", "Train agents", "Lab"),
)

SIDE_PANELS = (
    SidePanel("coach", "Coach", "chips", always=True),
    SidePanel("chart", "Chart", "chips"),
    SidePanel("review", "Review", "chips"),
    SidePanel("rules", "Rules", "chips"),
    SidePanel("hilo", "Count", "chips", always=True),
    SidePanel("agent", "Agent", "agent"),
)


def panel_class(name: str) -> type[Panel]:
    kind: type[Panel] = import_module(f"blackjack.app.{name}").PANEL
    return kind


def declare_every_save() -> None:
    """A save is declared when its module loads."""
    for name, *_ in (*PAGES[1:], *SIDE_PANELS):
        panel_class(name)
