"""Every page, and every panel beside a table.

Each is a folder in `features`, which loads on first use. Its `panel.py` names its class as `PANEL`,
and its `dom.py` has a function `draw`, which takes that panel's view.
"""

from importlib import import_module
from typing import NamedTuple

from blackjack.app.panel import Panel
from blackjack.defaults import REMOVED_PAGES


class Page(NamedTuple):
    name: str  # its name in the address, and the id of its section
    feature: str  # its folder
    title: str
    tab: str


class SidePanel(NamedTuple):
    name: str  # the id of its section
    feature: str  # its folder
    title: str
    layout: str  # the layout of the tables that have this panel
    always: bool = False  # it keeps working even while another panel is on show


PLAY = Page("play", "", "Play", "Play")

# A tab opens its first page.
ALL_PAGES = (
    PLAY,
    Page("course", "course", "Course", "Learn"),
    Page("hand", "hand", "Hand calculator", "Learn"),
    Page("plan", "planner", "Trip planner", "Learn"),
    Page("daily", "daily", "Today's hands", "Practise"),
    Page("drill", "drill", "Strategy drill", "Practise"),
    Page("count", "count_drills", "Counting", "Practise"),
    Page("lab", "lab", "Write a strategy", "Lab"),
    Page("agents", "training", "Train agents", "Lab"),
)
PAGES = tuple(page for page in ALL_PAGES if page.name not in REMOVED_PAGES)

SIDE_PANELS = (
    SidePanel("coach", "coach", "Coach", "chips", always=True),
    SidePanel("chart", "chart", "Chart", "chips"),
    SidePanel("review", "review", "Review", "chips"),
    SidePanel("rules", "house_rules", "Rules", "chips"),
    SidePanel("hilo", "shoe_count", "Count", "chips", always=True),
    SidePanel("agent", "duel", "Agent", "agent"),
)

# This includes the removed pages, so that their saves are still exported, imported and wiped.
FEATURES = {each.name: each.feature for each in (*ALL_PAGES, *SIDE_PANELS) if each is not PLAY}


def panel_class(name: str) -> type[Panel]:
    kind: type[Panel] = import_module(f"blackjack.features.{FEATURES[name]}.panel").PANEL
    return kind


def declare_every_save() -> None:
    """Import every feature, because a save is declared when its module is imported."""
    for name in FEATURES:
        panel_class(name)
