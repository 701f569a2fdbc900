"""The one kind of panel. A page is a panel too, and so is work that several panels share."""

from blackjack.app.table.view import GameView
from blackjack.app.visit import Visit
from blackjack.play.sitting import Sitting
from blackjack.rules import Move


class Panel:
    """Its state is its attributes. Override what you need."""

    shown = False  # the app keeps this true while it is on show
    sitting: Sitting | None = None  # a page that sets this has it played on the real table

    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def handle(self, message: object) -> None:
        """Take any action, or any event of the table on show."""

    def update(self) -> None:
        """Before each view: ask for the jobs that the new state calls for."""

    def view(self) -> object:
        """What its widget draws. This changes nothing."""

    def allows(self, move: Move) -> bool:
        """Asked of each panel on show when a button is pressed, before the move is made."""
        return True

    def amend(self, game: GameView) -> GameView:
        """Change what the table shows: its buttons, its hint, its verdicts or its words."""
        return game
