"""The page's side of its one worker, which starts on first need. The jobs are in `game.jobs`."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any

import pyscript
from pyodide.ffi import JsException
from pyscript.ffi import create_proxy

from blackjack.web.dom import Element, window
from blackjack.web.parts import DOWNLOADS

_SILENCE_SECONDS = 30  # far longer than a start or any slice of work


class WorkerFailed(Exception):
    """The worker is gone. The next job starts a new one."""


class Worker:
    def __init__(self) -> None:
        self._thread: Element = None
        self._turn = asyncio.Lock()
        self._broken = asyncio.Event()
        self._on_error = create_proxy(lambda _: self._broken.set())

    async def run(
        self, job: str, request: object, on_progress: Callable[[Any], None] = lambda _: None
    ) -> Any:
        """Run a job to its result. Cancelling the task that awaits this cancels the job."""
        reply = await self._slice(job, json.dumps(request))
        while "progress" in reply:
            on_progress(reply["progress"])
            reply = await self._slice(job, "")
        return reply["result"]

    async def _slice(self, job: str, request: str) -> Any:
        async with self._turn:
            self.wake()
            await self._wait(self._thread.ready)
            return json.loads(await self._wait(self._thread.sync.work(job, request)))

    def wake(self) -> None:
        """Start the worker, which takes a second, so call this as soon as a job is likely."""
        if self._thread is not None:
            return
        files = dict(pyscript.config["files"])
        if "later" in DOWNLOADS:
            files[DOWNLOADS["later"]] = "./*"
        self._broken.clear()
        self._thread = pyscript.PyWorker(
            DOWNLOADS["worker"],
            type="pyodide",
            version=window.URL.new(DOWNLOADS["interpreter"], window.location.href).href,
            config={"files": files, "sync_main_only": True},
        )
        self._thread.onerror = self._on_error
        self._thread.addEventListener("error", self._on_error)

    async def _wait(self, promise: Awaitable[Any]) -> Any:
        answer, broken = asyncio.ensure_future(promise), asyncio.ensure_future(self._broken.wait())
        try:
            await asyncio.wait(
                (answer, broken), timeout=_SILENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
            if answer.done():
                return answer.result()
        except JsException as error:
            window.console.error(str(error))
        finally:
            broken.cancel()
        self._thread.terminate()
        self._thread = None
        raise WorkerFailed


worker = Worker()
