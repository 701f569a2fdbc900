"""Decides when the report on the shoe is on show, and whether it gives the count."""

from blackjack.app.actions import OpenPanel
from blackjack.app.services.chosen_system import ChosenSystem
from blackjack.app.services.service import Service
from blackjack.app.table.owner import Commentator
from blackjack.app.visit import Visit
from blackjack.coaching.entry import deal_of
from blackjack.coaching.history import History
from blackjack.counting.systems import HI_LO
from blackjack.features.coach.adviser import round_on_table
from blackjack.features.coach.shoe_report import FinalCount, ShoeReport, ran_out, report_after


class CloseReport:
    """Put the report away. Dealing again does that too."""


class Reporter(Service):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._history, self._chosen = History(visit.game_store), visit.use(ChosenSystem)
        self._closed_after = ""  # a deal
        self._has_opened_count = False

    def handle(self, message: object) -> None:
        match message:
            case CloseReport():
                self._closed_after = deal_of(round_on_table(self.visit))
            case OpenPanel("hilo"):
                self._has_opened_count = True

    def report(self) -> ShoeReport | None:
        round = round_on_table(self.visit)
        if deal_of(round) == self._closed_after:
            return None
        report = report_after(round, self._history)
        if report and report.is_one_shoe and self._may_tell_count() and not ran_out(round):
            system = self._chosen.system
            running = system.count_of_shoe(self.visit.table.unseen, round.table.rules.decks)
            return report._replace(final_count=FinalCount(system.title, running))
        return report

    def _may_tell_count(self) -> bool:
        """Only to a player who counts, and not while the table is asking for the count."""
        settings = self.visit.settings
        is_counter = (
            self._has_opened_count
            or self._chosen.system != HI_LO
            or settings.grading == "count"
            or settings.ask_count != "never"
            or settings.hide_cards_left
        )
        panels = (each for each in self.visit.services.values() if isinstance(each, Commentator))
        is_about_to_ask = any(panel.task_before_deal() for panel in panels)
        # The question is asked in a dialog, and the report can be read behind it.
        return is_counter and not (is_about_to_ask or self.visit.dialog)
