"""The course's page: the list of lessons, a lesson on the table, or a lesson's end."""

from typing import NamedTuple

from blackjack.app.actions import Arrived, SavesReplaced
from blackjack.app.services.mastery import Mastery
from blackjack.app.table.actions import Pressable
from blackjack.app.table.owner import TableOwner
from blackjack.app.table.view import (
    Button,
    Buttons,
    Controls,
    move_buttons,
)
from blackjack.app.visit import Visit
from blackjack.coaching import coach, posed
from blackjack.coaching.reasons import Reason, preset_reasons
from blackjack.features.course.lesson import Ask, Lesson, PlayHand, Say, Step
from blackjack.features.course.lessons import LESSONS
from blackjack.features.course.progress import COURSE, Place, with_figures
from blackjack.play.decision import Decision
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import CASINO, Move, parse_cards


class Pick(NamedTuple):
    choice: str


class StepBack:
    """Show the step before."""


class ListView(NamedTuple):
    passed: tuple[str, ...]
    next: Lesson | None
    begun: bool


class StepView(NamedTuple):
    title: str
    step: int
    steps: int
    can_go_back: bool
    text: str
    right: bool | None
    reply: str  # to the player's answer or move
    choices: tuple[tuple[str, bool], ...]  # each, and whether it is yet to be tried
    picture: str
    sign: str


class EndView(NamedTuple):
    lesson: Lesson
    passed: bool
    score: str  # of a test
    to_practise: tuple[Lesson, ...]
    next: Lesson | None


class CoursePage(TableOwner):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._sitting: Sitting | None = None
        self._lesson: Lesson | None = None
        self._place = Place("")
        self._wrong: list[str] = []  # what has been tried in this question or decision
        self._reply = ""
        self._answered = False

    @property
    def _step(self) -> Step | None:
        steps = self._lesson.steps if self._lesson else ()
        return steps[self._place.step] if self._place.step < len(steps) else None

    @property
    def _is_done(self) -> bool:
        """Whether nothing is left to do in this step."""
        if isinstance(self._step, Ask):
            return self._answered
        return not self.visit.table.in_progress

    @property
    def sitting(self) -> Sitting | None:
        return self._sitting

    def handle(self, message: object) -> None:
        match message, self._step:
            case Arrived() | SavesReplaced(), _ if self.shown:
                self._open()
            case Pick(choice), Ask() as ask if not self._answered:
                self._answered, self._reply = choice == ask.answer, ask.why
                self._wrong = [] if self._answered else [*self._wrong, choice]
            case StepBack(), _ if self._place.step:
                self._turn(-1)

    def _open(self) -> None:
        link, course = self.visit.address.link, self.visit.store.get(COURSE)
        lesson = self._lesson = LESSONS.get(link.choice("lesson", LESSONS) or "")
        result = course.result_of(lesson) if lesson and "result" in link.params else None
        self._show(result or (course.place_in(lesson) if lesson else Place("")))

    def press(self, button: Pressable) -> None:
        decision = self.visit.table.decision
        if button is Move.DEAL:
            self._turn(+1)
        elif decision and isinstance(button, Move):
            self._try_move(decision, button)

    def _try_move(self, decision: Decision, move: Move) -> None:
        """Only the right move is played. A wrong one is explained, and the player tries again."""
        reason = preset_reasons(CASINO.rules).for_decision(decision, move)
        if move is reason.move:
            self._wrong, self._reply = [], ""
            self.play(move)
        else:
            self._note_miss(decision, move)
            self._wrong, self._reply = [*self._wrong, move], self._explained(reason)

    def _note_miss(self, decision: Decision, move: Move) -> None:
        if self._is_test and not self._wrong:
            self.visit.use(Mastery).note_mistake(decision, move)
        missed = tuple(sorted({*self._place.missed, self._place.step}))
        self._save(self._place._replace(missed=missed))

    @property
    def _is_test(self) -> bool:
        return self._lesson is not None and self._lesson.misses_allowed is not None

    def _explained(self, reason: Reason) -> str:
        """A rule of thumb is quoted once every move in it has been taught."""
        untaught = self._lesson.untaught if self._lesson else ()
        return reason.why if any(move in reason.rule for move in untaught) else str(reason)

    def _turn(self, steps: int) -> None:
        self._save(self._place._replace(step=self._place.step + steps))
        self._show(self._place)

    def _save(self, place: Place) -> None:
        self._place = place
        self.visit.store.put(COURSE, self.visit.store.get(COURSE).at(place))

    def _show(self, place: Place) -> None:
        self._place, self._wrong, self._reply, self._answered = place, [], "", False
        step = self._step
        # A reload or Back comes to the result, while a link to the lesson starts it again.
        self.visit.address.change({"result": "1" if self._lesson and not step else None})
        if isinstance(step, PlayHand):
            self._sitting = Sitting(CASINO, seed=0, stacks=[parse_cards(step.cards)])
            self._sitting.deal()
        else:
            self._sitting = posed.showing(step.hand, step.dealer) if step else None

    def controls(self, table: View, pausing: bool) -> Controls:
        step, untaught = self._step, self._lesson.untaught if self._lesson else ()
        go_on = Button("Continue", self._is_done and not table.in_progress, enabled=not pausing)
        buttons: Buttons = {**move_buttons(table, without=untaught), Move.DEAL: go_on}
        if isinstance(step, Say | Ask):
            return Controls(buttons, remark="", description=_cards_in_words(step))
        return Controls(buttons, table.remark, hint="Try again." if self._wrong else "")

    def view(self) -> ListView | StepView | EndView:
        lesson, step, place = self._lesson, self._step, self._place
        course = self.visit.store.get(COURSE)
        if lesson is None:
            return ListView(course.passed, course.next_lesson, bool(course.passed or course.places))
        if step is None:
            return self._end_view(lesson, course.passed)
        reply = self._reply
        if isinstance(step, PlayHand) and self._is_done:
            reply = step.after or self._first_reason()
        asked = step.choices if isinstance(step, Ask) and not self._answered else ()
        return StepView(
            lesson.title,
            place.step,
            len(lesson.steps),
            place.step > 0 and not self._is_test,
            with_figures(step.text),
            not self._wrong if reply else None,
            with_figures(f"Not quite. {reply}" if self._wrong else reply),
            tuple((choice, choice not in self._wrong) for choice in asked),
            "" if isinstance(step, PlayHand) else step.picture,
            "" if isinstance(step, PlayHand) else with_figures(step.sign),
        )

    def _first_reason(self) -> str:
        decision, move = self.visit.table.made[0]
        reason = preset_reasons(CASINO.rules).for_decision(decision)
        return f"{coach.describe_move(decision, move)} {reason.why}"

    def _end_view(self, lesson: Lesson, passed: tuple[str, ...]) -> EndView:
        place, names = self._place, list(LESSONS)
        hands = sum(isinstance(step, PlayHand) for step in lesson.steps)
        after = names.index(lesson.name) + 1
        ahead = [LESSONS[name] for name in names[after:] + names[:after] if name not in passed]
        return EndView(
            lesson,
            place.passes(lesson),
            f"{hands - len(place.missed)} of {hands} hands right." if self._is_test else "",
            tuple(place.to_practise(lesson)),
            ahead[0] if ahead else None,
        )


def _cards_in_words(step: Say | Ask) -> str:
    """For screen readers. A total would answer the question."""
    seats = {"You have": parse_cards(step.hand), "Dealer has": parse_cards(step.dealer)}
    named = {who: ", ".join(card.name for card in cards) for who, cards in seats.items()}
    return " ".join(f"{who} {cards}." for who, cards in named.items() if cards)


PANEL = CoursePage
