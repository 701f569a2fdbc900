"""A service has state and no view. Several panels can share one, through `visit.use`."""

from blackjack.app.visit import Visit


class Service:
    """Its state is its attributes. Override the methods that you need."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def handle(self, message: object) -> None:
        """Take any action, or any event of the table on show."""

    def update(self) -> None:
        """Ask for the jobs that the new state needs. This is called before each view is made."""
