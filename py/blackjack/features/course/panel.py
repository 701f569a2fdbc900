"""The course's page: the list of lessons, a lesson on the table, or a lesson's end."""

from typing import NamedTuple

from blackjack.app.actions import Arrived, SavesReplaced
from blackjack.app.services.mastery import Mastery
from blackjack.app.table.actions import Pressable
from blackjack.app.table.owner import TableOwner
from blackjack.app.table.view import Button, Buttons, Controls, move_buttons
from blackjack.app.visit import Visit
from blackjack.coaching import coach, posed
from blackjack.coaching.judging import Judged, judge
from blackjack.coaching.reasons import preset_reasons
from blackjack.features.course.figures import with_figures
from blackjack.features.course.lesson import Ask, Lesson, PlayHand, Say, Step
from blackjack.features.course.lessons import LESSONS
from blackjack.features.course.progress import COURSE, Place, TestResult
from blackjack.play.decision import Decision
from blackjack.play.sitting import Sitting
from blackjack.play.view import View
from blackjack.rules import CASINO, Move, Rules, parse_cards

# The lessons' words and figures are for these rules, whichever ones the site starts with.
_RULES = Rules()


class Pick(NamedTuple):
    choice: int  # from 0


class StepBack:
    """Show the step before."""


class StartAgain:
    """Go back to the start of the test, and forget its misses."""


class ListView(NamedTuple):
    passed: tuple[str, ...]
    next: Lesson | None
    begun: bool
    test: TestResult | None


class Reply(NamedTuple):
    """To the player's answer or move."""

    right: bool
    text: str


class StepView(NamedTuple):
    lesson: Lesson
    number: int  # of the step, from 0
    step: Step
    reply: Reply | None
    wrong_choices: tuple[int, ...]
    is_asking: bool
    marks: dict[int, bool]  # in a test, by step: whether each hand so far was played right


class EndView(NamedTuple):
    lesson: Lesson
    passed: bool
    test: TestResult | None  # if this lesson is the test
    next: Lesson | None


class CoursePage(TableOwner):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._sitting: Sitting | None = None
        self._lesson: Lesson | None = None
        self._place = Place("")
        self._reply: Reply | None = None
        self._wrong_choices: tuple[int, ...] = ()

    @property
    def _step(self) -> Step | None:
        steps = self._lesson.steps if self._lesson else ()
        return steps[self._place.step] if self._place.step < len(steps) else None

    @property
    def _is_asking(self) -> bool:
        return isinstance(self._step, Ask) and not (self._reply and self._reply.right)

    @property
    def sitting(self) -> Sitting | None:
        return self._sitting

    def handle(self, message: object) -> None:
        match message, self._step:
            case Arrived() | SavesReplaced(), _ if self.shown:
                self._open()
            case Pick(choice), Ask() as ask if self._is_asking:
                self._reply = Reply(choice == ask.answer, with_figures(ask.why))
                if not self._reply.right:
                    self._wrong_choices += (choice,)
            case StepBack(), _ if self._place.step:
                self._go_to(self._place._replace(step=self._place.step - 1))
            case StartAgain(), _ if self._lesson:
                self._go_to(Place(self._lesson.name))

    def _open(self) -> None:
        link, course = self.visit.address.link, self.visit.store.get(COURSE)
        lesson = self._lesson = LESSONS.get(link.choice("lesson", LESSONS) or "")
        result = course.result_of(lesson) if lesson and "result" in link.params else None
        self._show(result or (course.place_in(lesson) if lesson else Place("")))

    def press(self, button: Pressable) -> None:
        decision = self.visit.table.decision
        if button is Move.DEAL:
            self._go_to(self._place._replace(step=self._place.step + 1))
        elif self._lesson and decision and isinstance(button, Move):
            self._try_move(self._lesson, decision, button)

    def _try_move(self, lesson: Lesson, decision: Decision, move: Move) -> None:
        """Only a right move is played. A wrong one is explained, and the player tries again."""
        judged = judge(preset_reasons(_RULES), decision, move)
        if judged.right:
            self._reply = None
            self.play(move)
            return
        is_first_try = self._reply is None
        if lesson.is_test and is_first_try:
            self.visit.use(Mastery).note_mistake(decision, move)
        missed = tuple(sorted({*self._place.missed, self._place.step}))
        self._save(self._place._replace(missed=missed))
        self._reply = Reply(False, _explanation(judged, lesson))

    def _go_to(self, place: Place) -> None:
        self._save(place)
        self._show(place)

    def _save(self, place: Place) -> None:
        self._place = place
        self.visit.store.put(COURSE, self.visit.store.get(COURSE).at(place))

    def _show(self, place: Place) -> None:
        self._place, self._reply, self._wrong_choices = place, None, ()
        step = self._step
        # A reload or Back comes to the result, while a link to the lesson starts it again.
        self.visit.address.change({"result": "1" if self._lesson and not step else None})
        if isinstance(step, PlayHand):
            self._sitting = Sitting(
                CASINO.with_rules(_RULES), seed=0, stacks=[parse_cards(step.cards)]
            )
            self._sitting.deal()
        elif step:
            self._sitting = posed.showing(step.hand, step.dealer, step.printed or _RULES)
        else:
            self._sitting = None

    def controls(self, table: View, pausing: bool) -> Controls:
        step, untaught = self._step, self._lesson.untaught if self._lesson else ()
        is_done = not (self._is_asking or table.in_progress)
        go_on = Button("Continue", shown=is_done, enabled=not pausing)
        buttons: Buttons = {**move_buttons(table, without=untaught), Move.DEAL: go_on}
        if isinstance(step, Say | Ask):
            return Controls(buttons, remark="", description=_cards_in_words(step))
        return Controls(buttons, table.remark, hint="Try again." if self._reply else "")

    def view(self) -> ListView | StepView | EndView:
        lesson, course = self._lesson, self.visit.store.get(COURSE)
        if lesson is None:
            begun = bool(course.passed or course.places or course.results)
            return ListView(course.passed, course.next_lesson, begun, course.test_result)
        if step := self._step:
            return self._step_view(lesson, step)
        test = course.test_result if lesson.is_test else None
        return EndView(lesson, self._place.passes(lesson), test, course.lesson_after(lesson))

    def _step_view(self, lesson: Lesson, step: Step) -> StepView:
        place, reply, table = self._place, self._reply, self.visit.table
        is_hand_over = isinstance(step, PlayHand) and not table.in_progress
        if isinstance(step, PlayHand) and is_hand_over:
            reply = Reply(True, with_figures(step.after) or _reason_for_first_move(table))
        decided = {*range(place.step + 1 if is_hand_over else place.step), *place.missed}
        hands = [number for number in lesson.hand_steps if number in decided and lesson.is_test]
        return StepView(
            lesson=lesson,
            number=place.step,
            step=step,
            reply=reply,
            wrong_choices=self._wrong_choices,
            is_asking=self._is_asking,
            marks={number: number not in place.missed for number in hands},
        )


def _explanation(judged: Judged, lesson: Lesson) -> str:
    """A rule of thumb is quoted only once all of its terms and moves have been taught."""
    is_taught = lesson.quotes_rules and judged.rule_moves.isdisjoint(lesson.untaught)
    return str(judged) if is_taught else judged.why


def _reason_for_first_move(table: View) -> str:
    decision, move = table.made[0]
    judged = judge(preset_reasons(_RULES), decision, move)
    return f"{coach.describe_move(decision, move)} {judged.why}"


def _cards_in_words(step: Say | Ask) -> str:
    """For screen readers. A total would answer the question."""
    seats = {"You have": parse_cards(step.hand), "Dealer has": parse_cards(step.dealer)}
    named = {who: ", ".join(card.name for card in cards) for who, cards in seats.items()}
    return " ".join(f"{who} {cards}." for who, cards in named.items() if cards)


PANEL = CoursePage
