"""A page, or a panel beside the table. It has state, as a service does, and also a view."""

from blackjack.app.services.service import Service


class Panel(Service):
    shown = False  # the app keeps this true while the panel is on show
    covers_page = False  # while this is true, Back sends `CloseOverlay` and stays on the page
    # True if only the player's first answer is scored. An unintended second click would then cost
    # a point, so the double-tap guard is stricter.
    scores_first_try = False

    def view(self) -> object:
        """What the feature's `dom.draw` shows. Calling this changes nothing."""

    def situation(self) -> object:
        """Whatever the player is answering now, such as the question of a drill.

        If the first tap of a double tap changes this value, the second tap is dropped.
        """
