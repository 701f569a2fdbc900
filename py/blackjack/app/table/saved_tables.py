"""The player's sitting at each of the five tables: where it is kept, and what a link does to it."""

from blackjack.app.actions import HistoryChanged
from blackjack.app.leading_tab import LeadingTab
from blackjack.app.visit import Visit
from blackjack.play.link import SEATING_PARAMS
from blackjack.play.saved_sitting import SITTINGS, round_to_json
from blackjack.play.sitting import Finished, Sitting
from blackjack.rules import TABLES, Round, Table
from blackjack.rules.house import RULE_PARAMS

# The most rounds that wait in a table's save for the history. More would slow every move.
_MOST_FINISHED = 100


class SavedTables:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._store = visit, visit.game_store

    def get(self, name: str) -> Sitting:
        visit, link = self._visit, self._visit.first_link
        if visit.practice and self._store.read(name) is None:
            stacks = link.stacks if name == link.table.name else ()
            discards = link.discards if stacks else ()
            self.put(Sitting(TABLES[name], visit.seed, stacks, discards, link.chips))
        return self._store.get(SITTINGS[name])

    def put(self, sitting: Sitting) -> None:
        self._store.put(SITTINGS[sitting.table.name], sitting)

    def follow_link(self) -> None:
        link, notices = self._visit.first_link, self._visit.notices
        sitting = self.get(link.table.name)
        table = link.applied_to(sitting.table)
        seated = sitting.bets, sitting.others
        seating = link.seating(*seated) if table.betting else seated
        if table != sitting.table and sitting.round.in_progress:
            notices.show("The link's rules begin when this round is over.", "link")
        elif table.rules != sitting.table.rules and sitting.record.rounds:
            notices.show("The link has changed your table's rules, with a fresh shoe.", "link")
        if table != sitting.table or seating != seated:
            sitting.change_table(table)
            sitting.seat(*seating)
            self.put(sitting)
        if not link.practice:
            self._visit.address.change(dict.fromkeys(SEATING_PARAMS))

    def show_rules(self, table: Table) -> None:
        """Keep the address true, or a reload would bring other rules back."""
        address = self._visit.address
        usual = TABLES[table.name].rules
        if table.betting and (table.rules != usual or address.link.params.keys() & RULE_PARAMS):
            address.change({"table": table.name})
            address.set_rules(table.rules)

    # A Casino round is saved with its chips, in one write, and stays there until the history is
    # seen to keep it. So no reload, full storage or other tab can part the two.

    def finish(self, sitting: Sitting, round: Round) -> None:
        from blackjack.coaching.history import History

        visit = self._visit
        may_be_overwritten = visit.use(LeadingTab).is_taking_over
        kept = not may_be_overwritten and History(self._store).keeps(sitting.finished)
        latest = Finished(
            round_to_json(round), visit.time("%Y-%m-%d %H:%M:%S"), visit.settings.grading
        )
        sitting.finished = [latest] if kept else [*sitting.finished, latest][-_MOST_FINISHED:]
        visit.later(0, self.file)

    def file(self) -> None:
        from blackjack.coaching.history import History
        from blackjack.coaching.plan import PLAN

        finished, bets = self.get("casino").finished, self._visit.store.get(PLAN).bets
        if self._visit.leads and (added := History(self._store).file(finished, bets)):
            self._visit.send(HistoryChanged(tuple(added)))
