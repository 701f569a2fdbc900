"""The player's own plan: as it is saved, and as it stands in a link."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from blackjack.counting import Bets, plan_inputs
from blackjack.counting.bets import parse_planned_bet
from blackjack.formats.json_reader import JsonObject
from blackjack.play.link import Link
from blackjack.rules import chips
from blackjack.rules.reading import switch
from blackjack.saves.save import Save

# Each field's reader, for the form, a link and the save.
READERS: dict[str, Callable[[str], Any]] = {
    "counting": partial(switch, "counting"),
    "flat_bet": partial(parse_planned_bet, lowest=1),
    "bets": Bets.parse,
    "deviations": partial(switch, "deviations"),
    "bankroll": plan_inputs.parse_bankroll,
    "hours": plan_inputs.parse_hours,
    "rounds_per_hour": plan_inputs.parse_rounds_per_hour,
    "minimum": partial(parse_planned_bet, name="the table's minimum", lowest=1),
    "maximum": partial(parse_planned_bet, name="the table's maximum", lowest=1),
}
_IN_A_LINK = ("bets", "deviations", "bankroll", "hours", "rounds_per_hour")


class OwnPlan(NamedTuple):
    counting: bool = False
    flat_bet: int = 25
    bets: Bets = Bets(10, ((2, 20), (3, 40), (4, 80)))  # when counting
    deviations: bool = True
    bankroll: int = int(chips.BANKROLL)
    hours: float = plan_inputs.HOURS
    rounds_per_hour: int = plan_inputs.ROUNDS_PER_HOUR
    minimum: int = chips.DEFAULT_BET  # the table's limits
    maximum: int = chips.MAX_BET

    def to_outing(self) -> plan_inputs.PlanInputs:
        """Raises `BadInput` if the fields do not go together."""
        bets = self.bets if self.counting else Bets(self.flat_bet)
        deviations = self.counting and self.deviations
        return plan_inputs.PlanInputs(
            bets, deviations, self.bankroll, self.hours, self.rounds_per_hour
        )

    def texts(self) -> dict[str, str]:
        """Each field as its reader reads it."""
        return {
            name: f"{value:.8g}" if isinstance(value, bool | float) else str(value)
            for name, value in self._asdict().items()
        }

    def params(self) -> dict[str, str | None]:
        """For the address. Only a counter's names `deviations`."""
        flat = {} if self.counting else {"bets": str(self.flat_bet), "deviations": None}
        return {name.replace("_", "-"): self.texts()[name] for name in _IN_A_LINK} | flat

    def with_link(self, link: Link) -> "OwnPlan":
        read = {name: link.read(name.replace("_", "-"), READERS[name]) for name in _IN_A_LINK}
        given: dict[str, Any] = {name: value for name, value in read.items() if value is not None}
        bets = given.get("bets")
        if "deviations" in given or (bets and (bets.steps or not bets.base)):
            given = {"counting": True, "deviations": False} | given
        elif bets:
            given |= {"counting": False, "flat_bet": given.pop("bets").base}
        return self._replace(**given)


def _read(saved: JsonObject) -> OwnPlan:
    return OwnPlan(**{name: read(saved.text(name)) for name, read in READERS.items()})


PLAN = Save("plan", "your trip plan", OwnPlan, _read, OwnPlan.texts)
