"""Slow answers from the worker, such as charts and prices, shared by the panels that want them.

Every such answer is working, ready, cancelled or failed. It is looked up by its question, so a
late answer can never be shown for another hand or other rules.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from blackjack.app.services.jobs import WORKER_FAILED, Job
from blackjack.app.services.service import Service
from blackjack.app.services.worker import JobFunction
from blackjack.app.visit import Visit

Q = TypeVar("Q", bound=Hashable)
A = TypeVar("A")


@dataclass(frozen=True)
class Working:
    progress: float = 0.0  # from 0 to 1


@dataclass(frozen=True)
class Ready(Generic[A]):
    answer: A


@dataclass(frozen=True)
class Cancelled:
    """The player has stopped the work."""


@dataclass(frozen=True)
class Failed:
    cause: str


Status: TypeAlias = Working | Ready[A] | Cancelled | Failed


class Cancel(NamedTuple):
    jobs: object  # the service that is asked
    question: Hashable


class Retry(NamedTuple):
    """Start the worker again, and take up all that was cancelled or has failed."""


class ProgressView(NamedTuple):
    """What to show in place of an answer that is not ready."""

    status: str
    progress: float | None  # None while no work is under way
    action: Cancel | Retry  # what the button beside it sends


class SharedJobs(Service, Generic[Q, A]):
    """Runs one job for each question that some panel wants answered, and none for any other.

    A subclass gives `subject`, `job_for` and `read`.
    """

    subject = "the answer"  # for sentences such as "Working out the answer…"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._answers: dict[Q, A] = {}
        self._unanswered: dict[Q, Working | Cancelled | Failed] = {}
        self._jobs: dict[Q, Job] = {}
        self._wanted: dict[Service, list[Q]] = {}

    def job_for(self, question: Q) -> tuple[JobFunction, dict[str, object]]:
        """The function that the worker runs, and its request."""
        raise NotImplementedError

    def read(self, question: Q, reply: Any) -> A:
        """The answer in the JSON that the job returned."""
        raise NotImplementedError

    def simplest(self, question: Q) -> Q:
        """The question without the details that cannot change its answer, to share a job."""
        return question

    def get(self, question: Q) -> A | None:
        return self._answers.get(self.simplest(question))

    def keep(self, question: Q, reply: Any) -> None:
        """Remember a new answer, and forget the ones that nobody wants any more."""
        self._answers = {q: self._answers[q] for q in self._all_wanted() if q in self._answers}
        self._answers[question] = self.read(question, reply)

    def status(self, question: Q) -> Status[A]:
        """A question that nobody has asked yet counts as working: it starts once it is wanted."""
        if (answer := self.get(question)) is not None:
            return Ready(answer)
        if self.visit.jobs.failed:
            return Failed(WORKER_FAILED)
        return self._unanswered.get(self.simplest(question), Working())

    def is_coming(self, question: Q) -> bool:
        return isinstance(self.status(question), Working)

    def progress_view(self, question: Q) -> ProgressView | None:
        """None once the answer is ready."""
        match self.status(question):
            case Working(progress):
                cancel = Cancel(self, self.simplest(question))
                return ProgressView(f"Working out {self.subject}…", round(progress, 3), cancel)
            case Cancelled():
                return ProgressView(f"You stopped the work on {self.subject}.", None, Retry())
            case Failed(cause):
                text = f"The work on {self.subject} did not finish: {cause}."
                return ProgressView(text, None, Retry())
        return None

    def want(self, asker: Service, questions: Iterable[Q]) -> None:
        """Replace the questions that `asker` wants answered. The last one is answered first."""
        self._wanted[asker] = [self.simplest(question) for question in questions]
        wanted = self._all_wanted()
        for question in [each for each in self._jobs if each not in wanted]:
            self._end(question)
        for question in self._wanted[asker]:
            if question not in self._jobs and self.is_coming(question):
                self._jobs[question] = self.visit.jobs.start(
                    *self.job_for(question),
                    done=partial(self._done, question),
                    failed=partial(self._failed, question),
                    progress=partial(self._progressed, question),
                )

    def handle(self, message: object) -> None:
        match message:
            case Cancel(jobs, asked) if jobs is self:
                for question in [each for each in self._jobs if each == asked]:
                    self._end(question)
                    self._unanswered[question] = Cancelled()
            case Retry():
                self.visit.jobs.failed = False
                self._unanswered = {q: s for q, s in self._unanswered.items() if q in self._jobs}

    def _all_wanted(self) -> list[Q]:
        return [question for questions in self._wanted.values() for question in questions]

    def _end(self, question: Q) -> None:
        self._jobs.pop(question).cancel()
        self._unanswered.pop(question, None)

    def _progressed(self, question: Q, progress: float) -> None:
        self._unanswered[question] = Working(progress)

    def _done(self, question: Q, reply: Any) -> None:
        self._end(question)
        self.keep(question, reply)

    def _failed(self, question: Q, cause: str) -> None:
        self._end(question)
        if not self.visit.jobs.failed:  # only this job has failed, and the worker still runs
            self._unanswered[question] = Failed(cause)
