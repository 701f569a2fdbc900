"""What the Lab keeps: the visitor's drafts, the rules and trips they chose, and the last runs."""

from functools import partial
from typing import Annotated, NamedTuple

from blackjack.features.lab.draft import Draft
from blackjack.features.lab.starters import STARTERS
from blackjack.features.lab.trip_settings import TripSettings
from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import Count, Key, read_record, write_record
from blackjack.rules import Rules
from blackjack.saves.save import Save

RUNS_KEPT = 6


class PastRun(NamedTuple):
    number: Count
    label: str
    rules: Rules
    house_edge_percent: Annotated[float, Key("edge")]


class Lab(NamedTuple):
    draft: Draft
    earlier: Draft | None = None  # the last typed work that another draft replaced
    runs: tuple[PastRun, ...] = ()  # the newest first
    rules: Rules | None = None  # until some are chosen here, the Lab follows the Casino table's
    trips: TripSettings = TripSettings()

    @classmethod
    def new(cls) -> "Lab":
        return cls(Draft.starter(next(iter(STARTERS))))

    def lost_by_opening(self, draft: Draft) -> Draft | None:
        """Only one earlier draft is kept, so typed work in the editor pushes it out."""
        kept = (draft.text, self.draft.text)
        lost = self.draft.edited and self.earlier and self.earlier.text not in kept
        return self.earlier if lost else None

    def opened(self, draft: Draft) -> "Lab":
        earlier = None if draft == self.earlier else self.earlier
        return self._replace(draft=draft, earlier=self.draft if self.draft.edited else earlier)

    def after_run(self, draft: Draft, rules: Rules, house_edge_percent: float) -> "Lab":
        number = self.runs[0].number + 1 if self.runs else 1
        run = PastRun(number, draft.label, rules, house_edge_percent)
        return self._replace(runs=(run, *self.runs)[:RUNS_KEPT])


def _add_trip_settings(saved: JsonObject) -> dict[str, object]:
    """Format 1 had no settings for trips. It had no rules either, but those may be missing."""
    return saved.raw | {"trips": write_record(TripSettings())}


LAB = Save(
    name="lab",
    about="your code in the Lab",
    default=Lab.new,
    read=partial(read_record, Lab),
    write=write_record,
    migrations=[_add_trip_settings],
)
