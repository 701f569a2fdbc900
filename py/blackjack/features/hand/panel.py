"""The hand calculator's state: the cards entered so far, and the work on their odds."""

from collections.abc import Mapping
from enum import StrEnum
from random import Random
from typing import Any, NamedTuple

from blackjack.app.actions import Arrived
from blackjack.app.panel import Panel
from blackjack.app.services.charts import Charts
from blackjack.app.services.shared_jobs import ProgressView, SharedJobs
from blackjack.app.services.worker import JobFunction
from blackjack.app.visit import Visit
from blackjack.features.hand.answer import Answer, answer_for
from blackjack.features.hand.job import hand_odds_job
from blackjack.features.hand.practice import practice_params
from blackjack.features.hand.question import (
    Entry,
    Field,
    Question,
    address_of,
    read_question,
    with_card,
    without_last_card,
)
from blackjack.formats.records import read_record, write_record
from blackjack.odds import Situation
from blackjack.odds.values import HandOdds
from blackjack.rules.house import RULE_PARAMS
from blackjack.rules.reading import whole_number
from blackjack.widgets.card_picker import PickRank, UndoPick
from blackjack.widgets.rules_form import FormView, form_view, read_form

_PARAMS = (*Field, "hands", *RULE_PARAMS)


class Drawer(StrEnum):
    """The parts of the form that stay out of the way until they are asked for."""

    TYPING = "typing"
    SEEN = "seen"
    RULES = "rules"


class ChooseField(NamedTuple):
    """The next cards that are tapped go here."""

    field: Field


class TypeCards(NamedTuple):
    field: Field
    text: str


class ToggleDrawer(NamedTuple):
    drawer: Drawer


class ToggleSplit:
    """The hand did, or did not, come from a split."""


class ClearCards:
    """Start again with no cards. The rules stay."""


class ShareHand:
    """Copy the link to this question."""


class HandView(NamedTuple):
    entry: Entry
    question: Question
    field: Field  # where the next tapped card goes
    drawer: Drawer | None
    may_pick: bool
    may_undo: bool
    rules: FormView
    answer: Answer | None
    odds_work: ProgressView | None
    chart_work: ProgressView | None
    practice: Mapping[str, str] | None  # the URL parameters of "Play this hand"
    copied: bool


class HandOddsJobs(SharedJobs[Situation, HandOdds]):
    subject = "the odds"

    def job_for(self, question: Situation) -> tuple[JobFunction, dict[str, object]]:
        return hand_odds_job, write_record(question)

    def read(self, question: Situation, reply: Any) -> HandOdds:
        return read_record(HandOdds, reply)


class HandPanel(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._odds, self._charts = visit.use(HandOddsJobs), visit.use(Charts)
        self._entry, self._rules = Entry(), visit.rules
        self._question = read_question(self._entry, self._rules)
        self._earlier: list[Entry] = []  # for Undo
        self._field = Field.HAND
        self._drawer: Drawer | None = None
        self._rng = Random(visit.clock.now())  # not the visit's, whose seed fixes its deals
        self._practice: dict[str, str] | None = None

    def handle(self, message: object) -> None:
        if not self.shown:
            return
        match message:
            case Arrived():
                self._open_link()
            case PickRank(rank) if self._may_pick():
                self._change(with_card(self._entry, self._question, self._field, rank))
                self._move_on()
            case UndoPick() if self._earlier:
                self._enter(self._earlier.pop())
                self._move_on()
            case UndoPick():  # the cards were typed, or came in a link
                self._enter(without_last_card(self._entry, self._question))
                self._move_on()
            case TypeCards(field, text):
                self._earlier.clear()
                self._enter(self._entry.with_text(field, text))
                self._move_on()
            case ToggleSplit():
                self._change(self._entry._replace(hands=2 if self._entry.hands == 1 else 1))
            case ClearCards():
                self._change(Entry())
                self._show_drawer(None if self._drawer is Drawer.SEEN else self._drawer)
            case ChooseField(field):
                self._show_drawer(None if self._drawer is Drawer.SEEN else self._drawer)
                self._field = field
            case ToggleDrawer(drawer):
                self._show_drawer(None if drawer is self._drawer else drawer)
            case ShareHand():
                self.visit.copy_link(address_of(self._entry, self._question), "hand-share")
            case _ if rules := read_form(message, "hand-rules", self._rules, self.visit.notices):
                self._rules = rules
                self._enter(self._entry)

    def _open_link(self) -> None:
        link = self.visit.address.link
        hands = link.read("hands", lambda text: whole_number("hands", text, 1, 4)) or 1
        hand, up, seen = (link.params.get(field, "").replace(",", " ") for field in Field)
        self._rules, self._earlier = self.visit.rules, []
        self._enter(Entry(hand, up, seen, hands))
        if Field.SEEN in self._question.problems:
            self._show_drawer(Drawer.SEEN)
        else:
            self._show_drawer(Drawer.TYPING if self._question.unreadable else None)
        self.visit.jobs.wake()  # so that it is ready by the time the cards are in

    def _change(self, entry: Entry) -> None:
        """A change that Undo can take back."""
        if entry != self._entry:
            self._earlier.append(self._entry)
            self._enter(entry)

    def _enter(self, entry: Entry) -> None:
        self._entry, self._question = entry, read_question(entry, self._rules)
        self.update()  # so that the worker starts on the odds before the rest of this is done
        self._practice = practice_params(self._question, self._rng)
        self.visit.address.change(dict.fromkeys(_PARAMS) | address_of(entry, self._question))

    def _show_drawer(self, drawer: Drawer | None) -> None:
        self._drawer = drawer
        self._move_on()

    def _move_on(self) -> None:
        """Taps follow the order of a round: two cards, the dealer's, and then any hits."""
        if self._drawer is Drawer.SEEN:
            self._field = Field.SEEN
        elif len(self._question.cards) >= 2 and not self._question.up:
            self._field = Field.UP
        else:
            self._field = Field.HAND

    def _may_pick(self) -> bool:
        is_bust = sum(card.value for card in self._question.cards) > 21
        return not (is_bust and self._field is Field.HAND)

    def update(self) -> None:
        situation = self._question.situation if self.shown else None
        self._odds.want(self, [situation] if situation else [])
        self._charts.want(self, [self._rules] if situation else [])

    def view(self) -> HandView:
        situation, entry = self._question.situation, self._entry
        odds = self._odds.get(situation) if situation else None
        chart = self._charts.get(self._rules) if odds else None
        reasons = self._charts.reasons(chart) if chart else None
        return HandView(
            entry=entry,
            question=self._question,
            field=self._field,
            drawer=self._drawer,
            may_pick=self._may_pick(),
            may_undo=bool(self._earlier or entry.hand.strip() or entry.up.strip()),
            rules=form_view(self._rules),
            answer=answer_for(self._question, odds, reasons) if odds else None,
            odds_work=self._odds.progress_view(situation) if situation else None,
            chart_work=self._charts.progress_view(self._rules) if odds else None,
            practice=self._practice,
            copied=self.visit.copied == "hand-share",
        )


PANEL = HandPanel
