"""Runs slow work in a worker, so that the page keeps answering clicks.

The page asks the worker for one slice at a time, of each job in turn. So it cancels a job by
not asking, and a quick job runs between two slices of a long one.
"""

import json
from collections.abc import Callable, Generator, Mapping
from functools import partial
from itertools import count
from typing import Any

from blackjack.app.actions import RunCallback
from blackjack.app.browser_api import Clock, Timer, Worker

WORKER_FAILED = "the worker failed"
# On a slow machine, a worker of the unbuilt page can take over 30 seconds to start.
PATIENCE = 90  # a worker that is silent for this many seconds counts as failed
_STEP_SECONDS = 5

_numbers = count(1)


class Job:
    """A job under way. `opening` is what the first message about it tells the worker."""

    def __init__(
        self,
        opening: dict[str, object],
        done: Callable[[Any], object],
        progress: Callable[[Any], object],
        failed: Callable[[str], object],
    ) -> None:
        self.number, self.opening = next(_numbers), opening
        self.done, self.progress, self.failed = done, progress, failed
        self.running = True

    def cancel(self) -> None:
        """After this, none of the job's callbacks is called."""
        self.running = False


class Jobs:
    """One worker, started on first need. One that fails, or is silent too long, is replaced."""

    def __init__(
        self,
        start_worker: Callable[[], Worker],
        clock: Clock,
        send: Callable[[object], None],
        patience: float | None = PATIENCE,
    ) -> None:
        self._start_worker, self._clock, self._send = start_worker, clock, send
        self._patience = patience
        self._worker: Worker | None = None
        self._jobs: list[Job] = []  # the next to run comes first
        self._job_in_worker: Job | None = None
        self._timeout: Timer | None = None
        self.failed = False  # it stays true until the player asks for another try

    def start(
        self,
        function: Callable[[Any], Generator[Any, None, object]],
        request: Mapping[str, object],
        *,
        done: Callable[[Any], object],
        failed: Callable[[str], object],
        progress: Callable[[Any], object] = lambda _: None,
    ) -> Job:
        """Run `function(JsonObject(request))` in the worker. `failed` gets the cause."""
        opening = {"module": function.__module__, "function": function.__name__, "request": request}
        job = Job(dict(opening), done=done, progress=progress, failed=failed)
        self._jobs.insert(0, job)
        self.failed = False
        self._ask_for_next_slice()
        return job

    def wake(self) -> Worker:
        """A worker takes a second to start, so call this as soon as a job is likely."""
        self._worker = self._worker or self._start_worker()
        return self._worker

    def stop(self) -> list[Job]:
        """End the worker, whatever it is doing, and give the jobs that this cancels."""
        if self._worker:
            self._worker.stop()
        if self._timeout:
            self._timeout.cancel()
        jobs = [job for job in self._jobs if job.running]
        self._worker, self._jobs, self._job_in_worker = None, [], None
        for job in jobs:
            job.cancel()
        return jobs

    def _ask_for_next_slice(self) -> None:
        self._jobs = [job for job in self._jobs if job.running]
        if self._job_in_worker or not self._jobs:
            return
        job = self._job_in_worker = self._jobs.pop(0)
        self._jobs.append(job)
        message = {"job": job.number, "wanted": [each.number for each in self._jobs], **job.opening}
        job.opening = {}

        def reply(text: str | None) -> None:
            self._send(RunCallback(partial(self._take_reply, job, text)))

        if self._patience:
            self._count_down(self._patience, partial(reply, None))
        self.wake().work(json.dumps(message), reply)

    def _count_down(self, seconds: float, give_up: Callable[[], None]) -> None:
        """Wait in short steps, so that time in which the computer sleeps is not counted."""
        if seconds <= 0:
            give_up()
        else:
            go_on = partial(self._count_down, seconds - _STEP_SECONDS, give_up)
            self._timeout = self._clock.call_later(_STEP_SECONDS, go_on)

    def _take_reply(self, job: Job, text: str | None) -> None:
        if job is not self._job_in_worker:
            return  # this reply is from a worker that was stopped
        if text is None:
            self.failed = True
            for each in self.stop():
                each.failed(WORKER_FAILED)
            return
        if self._timeout:
            self._timeout.cancel()
        reply = json.loads(text)
        for progress in reply["progress"]:
            if job.running:
                job.progress(progress)
        if job.running and reply.keys() & {"result", "error"}:
            job.running = False
            if "result" in reply:
                job.done(reply["result"])
            else:
                job.failed(reply["error"])
        self._job_in_worker = None
        self._ask_for_next_slice()
