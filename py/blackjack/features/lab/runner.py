"""The page's side of the Lab's worker, which is the only place where a visitor's code runs.

The worker is the Lab's own, so that Stop can end it without harm to the coach's.
"""

from collections.abc import Callable, Mapping
from functools import partial

from blackjack.app.browser_api import Timer
from blackjack.app.services.jobs import WORKER_FAILED, Job, Jobs
from blackjack.app.services.worker import JobFunction
from blackjack.app.visit import Visit
from blackjack.features.lab.jobs import ready_job
from blackjack.features.lab.messages import Fault, Update
from blackjack.formats.records import read_record

SILENT_SECONDS = 5  # after which the page suggests that the code is in an endless loop
NO_PYTHON = (
    "The Lab's Python did not load, or has crashed. Check your connection, and that the code "
    "neither fills the memory nor calls itself without end. Then run it again."
)


class Runner:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        # No run is too long: it is the visitor's to stop.
        self._jobs = Jobs(partial(visit.start_worker, "lab"), visit.clock, visit.send, None)
        self._job: Job | None = None
        self._silence: Timer | None = None
        self.busy = False
        self.is_ready = False  # the worker has loaded Python, and has answered once
        self.seems_stuck = False

    def wake(self) -> None:
        self._jobs.wake()

    def start(
        self, job: JobFunction, request: Mapping[str, object], take: Callable[[Update], None]
    ) -> None:
        """`take` gets each update. If the job fails, the last one holds the fault."""

        def progress(update: object) -> None:
            self._listen()
            take(read_record(Update, update))

        def failed(cause: str) -> None:
            self._end()
            self.is_ready = cause != WORKER_FAILED
            take(Update(fault=Fault(cause if self.is_ready else NO_PYTHON)))

        def begin(_: object = None) -> None:
            self.is_ready = True
            self._listen()
            self._job = self._jobs.start(
                job, request, done=self._end, failed=failed, progress=progress
            )

        if self._job:
            self._job.cancel()  # its answer is in, and a late word of its end must not end this one
        self.busy = True
        if self.is_ready:
            begin()
        else:
            self._jobs.start(ready_job, {}, done=begin, failed=failed)

    def stop(self) -> None:
        """Code that never answers can be stopped only by ending its worker."""
        if self.busy:
            self._jobs.stop()
            self.is_ready = False
            self._end()

    def _listen(self) -> None:
        self._forget_silence()
        self._silence = self._visit.later(SILENT_SECONDS, self._note_silence)

    def _note_silence(self) -> None:
        self.seems_stuck = True

    def _forget_silence(self) -> None:
        if self._silence:
            self._silence.cancel()
        self._silence, self.seems_stuck = None, False

    def _end(self, _: object = None) -> None:
        self.busy = False
        self._forget_silence()
