"""The player's own plan: as it is saved, and as it stands in a link."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from blackjack.counting import Bets, plan_inputs
from blackjack.counting.bets import parse_planned_bet
from blackjack.counting.plan_inputs import FLAT, PlanInputs
from blackjack.formats.json_reader import JsonObject
from blackjack.play.link import Link
from blackjack.rules import BadInput, Rules, chips
from blackjack.rules.reading import switch
from blackjack.saves.save import Save

# The form, a link and the save all hold these fields as text, and read them in the same way.
READERS: dict[str, Callable[[str], Any]] = {
    "counting": partial(switch, "counting"),
    "betting": plan_inputs.parse_betting,
    "flat_bet": partial(parse_planned_bet, lowest=1),
    "bets": Bets.parse,
    "bets_before_sitting_out": lambda text: Bets.parse(text) if text else None,
    "deviations": partial(switch, "deviations"),
    "bankroll": plan_inputs.parse_bankroll,
    "hours": plan_inputs.parse_hours,
    "rounds_per_hour": plan_inputs.parse_rounds_per_hour,
    "min_bet": plan_inputs.parse_min_bet,
    "max_bet": plan_inputs.parse_max_bet,
}
_IN_A_LINK = "betting bets deviations bankroll hours rounds_per_hour min_bet max_bet".split()


class OwnPlan(NamedTuple):
    """It holds a flat bet and a counter's bets, so that switching between them loses neither."""

    counting: bool = False
    betting: str = FLAT  # when not counting
    flat_bet: int = 25
    bets: Bets = Bets(10, ((2, 20), (3, 40), (4, 80)))  # when counting
    bets_before_sitting_out: Bets | None = None  # to bring back when Sit out is turned off
    deviations: bool = True
    bankroll: int = int(chips.BANKROLL)
    hours: float = plan_inputs.HOURS
    rounds_per_hour: int = plan_inputs.ROUNDS_PER_HOUR
    min_bet: int | None = None
    max_bet: int | None = None
    rules: Rules | None = None  # None follows the Casino table's

    def inputs(self) -> PlanInputs:
        """Raises `BadInput` if the fields do not go together."""
        return PlanInputs(
            bets=self.bets if self.counting else Bets(self.flat_bet),
            betting=FLAT if self.counting else self.betting,
            deviations=self.counting and self.deviations,
            bankroll=self.bankroll,
            hours=self.hours,
            rounds_per_hour=self.rounds_per_hour,
            min_bet=self.min_bet,
            max_bet=self.max_bet,
        )

    def texts(self) -> dict[str, str]:
        """Each field as its reader reads it."""
        return {name: _text(getattr(self, name)) for name in READERS}

    def params(self) -> dict[str, str | None]:
        """For the address, without the rules. None leaves a parameter out."""
        texts = self.texts()
        if self.counting or self.betting == FLAT:
            texts["betting"] = ""
        if not self.counting:
            texts |= {"bets": texts["flat_bet"], "deviations": ""}
        return {name.replace("_", "-"): texts[name] or None for name in _IN_A_LINK}

    def with_link(self, link: Link) -> "OwnPlan":
        """A link that names its bets is a whole way of betting, and takes no limits from here."""
        read = {name: link.read(name.replace("_", "-"), READERS[name]) for name in _IN_A_LINK}
        given: dict[str, Any] = {name: value for name, value in read.items() if value is not None}
        bets = given.get("bets")
        if bets:
            given = {"min_bet": None, "max_bet": None} | given
        if "deviations" in given or (bets and (bets.steps or not bets.base)):
            link.read("betting", _refuse_progression)
            given.pop("betting", None)
            given = {"counting": True, "deviations": False} | given
        elif bets:
            given = {"betting": FLAT} | given | {"counting": False, "flat_bet": bets.base}
            del given["bets"]
        elif "betting" in given:
            given["counting"] = False
        if given.get("bets", self.bets) != self.bets:
            given["bets_before_sitting_out"] = None
        return self._replace(**given)


def _text(value: object) -> str:
    if value is None:
        return ""
    return f"{value:.8g}" if isinstance(value, bool | float) else str(value)


def _refuse_progression(text: str) -> None:
    if (betting := text.strip().lower()) != FLAT and betting in plan_inputs.BETTING:
        raise BadInput(f"{betting} starts from one flat bet, and does not go by the count")


def _read(saved: JsonObject) -> OwnPlan:
    fields = {name: read(saved.text(name)) for name, read in READERS.items()}
    return OwnPlan(**fields, rules=saved.rules("rules") if saved.has("rules") else None)


def _write(plan: OwnPlan) -> Mapping[str, object]:
    return plan.texts() | ({"rules": plan.rules.params()} if plan.rules else {})


def _limits_apply_to_trips(saved: JsonObject) -> Mapping[str, object]:
    """Format 1 always held limits, which served only Suggest bets. Now they also bound the bets.

    So limits that the player never changed become blank, which fits them to the plan.
    """
    limits = saved.text("minimum"), saved.text("maximum")
    min_bet, max_bet = ("", "") if limits == ("10", "500") else limits
    added = {"betting": FLAT, "bets_before_sitting_out": "", "min_bet": min_bet, "max_bet": max_bet}
    return {**saved.raw, **added}


PLAN = Save("plan", "your trip plan", OwnPlan, _read, _write, [_limits_apply_to_trips])
