"""What the planner's page shows."""

from typing import NamedTuple

from blackjack.app.services.shared_jobs import ProgressView
from blackjack.counting import Plan
from blackjack.counting.trips import Compared
from blackjack.widgets.rules_form import FormView


class PlanView(NamedTuple):
    way: str  # of betting: one of `plan_wording.TITLES`
    fields: dict[str, str]
    faults: dict[str, str]  # as `PlanForm.faults` gives them
    rows: range  # the true counts in the table of bets
    rules: FormView
    has_own_rules: bool  # which are not the Casino table's
    from_link: bool  # the plan on show is not the saved one
    plan: Plan | None  # None while a field is wrong, or the odds for the rules are not ready
    trips: Compared | None
    trips_are_rough: bool
    work: ProgressView | None
    suggestion: str
    copied: bool


class CountRow(NamedTuple):
    share: float  # of all rounds
    edge_percent: float


def count_row(plan: Plan, row: int, rows: range) -> CountRow | None:
    """The first and the last row take in all beyond them. None if no round starts there."""
    counts = [at for at in plan.counts if min(max(at.count, rows[0]), rows[-1]) == row]
    if not (share := sum(at.share for at in counts)):
        return None
    return CountRow(share, sum(at.share * at.edge_percent for at in counts) / share)
