"""The planner's fields: what has been typed, what is wrong with it, and the plan that it gives."""

from blackjack.coaching.plan import READERS, OwnPlan
from blackjack.counting import Bets
from blackjack.counting.bets import parse_planned_bet
from blackjack.counting.planner import LAST_RAISE
from blackjack.rules import BadInput

_FIRST_ROW = -2  # of the table of bets, unless the bets change lower down


class PlanForm:
    """A field is one of `READERS`, or a true count, such as "-1", for the bet at that count."""

    def __init__(self, plan: OwnPlan) -> None:
        self.plan = plan  # its fields may conflict, as when the bet is more than the bankroll
        self.rows = _rows(plan.bets)
        self._typed: dict[str, str] = {}  # kept as typed, so that the caret stays where it is
        self._refused: dict[str, str] = {}  # why, by field
        self._field = ""  # the one that is being typed in
        self._before_typing = self._last_playable = plan

    def type(self, field: str, text: str) -> None:
        """Each text is read afresh, so a refused 1500 does not leave the 150 that led up to it."""
        if field != self._field:
            self.finish_typing()
        self._field, self._typed[field] = field, text
        self._refused.pop(field, None)
        self.plan = self._before_typing
        try:
            if field in READERS:
                self.plan = self.plan._replace(**{field: READERS[field](text)})
            else:
                bets = Bets.of(self._bet_by_row() | {int(field): parse_planned_bet(text)})
                self.plan = self.plan._replace(bets=bets)
        except BadInput as error:
            self._refused[field] = as_sentence(error)

    def finish_typing(self) -> None:
        self._field, self._before_typing, self._last_playable = "", self.plan, self.playable_plan

    def change(self, plan: OwnPlan) -> None:
        """For a change that is not typed."""
        self.finish_typing()
        if plan.bets != self.plan.bets:
            self._typed = {name: text for name, text in self._typed.items() if name in READERS}
            self._refused = {name: why for name, why in self._refused.items() if name in READERS}
        self.plan = plan
        self.finish_typing()

    def sit_out_below(self, count: int) -> None:
        bets = Bets.of({row: bet if row >= count else 0 for row, bet in self._bet_by_row().items()})
        self.change(self.plan._replace(bets=bets, bets_before_sitting_out=self.plan.bets))

    def stop_sitting_out(self) -> None:
        """Each count that was sat out gets its earlier bet back, or else the smallest one."""
        now, before = self._bet_by_row(), self.plan.bets_before_sitting_out or Bets(0)
        smallest = min(filter(None, now.values()), default=self.plan.flat_bet)
        bets = Bets.of({row: bet or before.at(row) or smallest for row, bet in now.items()})
        self.change(self.plan._replace(bets=bets, bets_before_sitting_out=None))

    @property
    def playable_plan(self) -> OwnPlan:
        """The plan or, while its fields conflict, the last one that was finished without that."""
        return self._last_playable if _conflict(self.plan) else self.plan

    def texts(self) -> dict[str, str]:
        bets = {str(row): str(bet) for row, bet in self._bet_by_row().items()}
        sits_out = "0" if self.plan.bets.base else "1"
        return self.plan.texts() | bets | {"sit_out": sits_out} | self._typed

    def faults(self) -> dict[str, str]:
        """By field, and under "plan" for fields that conflict. One out of sight does not count."""
        hidden = ["flat_bet"] if self.plan.counting else list(map(str, self.rows))
        faults = {name: why for name, why in self._refused.items() if name not in hidden}
        return faults | ({"plan": conflict} if (conflict := _conflict(self.plan)) else {})

    def _bet_by_row(self) -> dict[int, int]:
        return {row: self.plan.bets.at(row) for row in self.rows}


def as_sentence(error: BadInput) -> str:
    return f"{str(error)[0].upper()}{str(error)[1:]}."


def _conflict(plan: OwnPlan) -> str:
    try:
        plan.inputs()
    except BadInput as error:
        return as_sentence(error)
    return ""


def _rows(bets: Bets) -> range:
    counts = [count for count, _ in bets.steps]
    return range(min([_FIRST_ROW + 1, *counts]) - 1, max([LAST_RAISE, *counts]) + 1)
