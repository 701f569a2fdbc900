"""A real worker, which runs `app.services.worker`.

It is a `PyWorker`, since one of `pyscript.workers` can be neither ended nor started again.
"""

from collections.abc import Awaitable, Callable

import pyscript
from pyodide.ffi import JsException
from pyscript.ffi import create_proxy

from blackjack.web.browser import DOWNLOADS
from blackjack.web.dom import Element, run, spawn, window


class Worker:
    def __init__(self, name: str) -> None:
        files = dict(pyscript.config["files"])
        if "later" in DOWNLOADS:
            files[DOWNLOADS["later"]] = "./*"
        interpreter = DOWNLOADS.get(f"{name}Interpreter", DOWNLOADS["interpreter"])
        self._thread: Element = pyscript.PyWorker(
            DOWNLOADS["worker"],
            type="pyodide",
            version=window.URL.new(interpreter, window.location.href).href,
            config={"files": files, "sync_main_only": True},
        )
        self._reply: Callable[[str | None], None] | None = None
        self._ready = self._broken = False
        self._thread.onerror = on_error = create_proxy(lambda _: run(self._fail))
        self._thread.addEventListener("error", on_error)
        spawn(self._check_download())

    def work(self, request: str, reply: Callable[[str | None], None]) -> None:
        async def ask(sent: Awaitable[str] | None) -> None:
            try:
                if sent is None:
                    await self._thread.ready
                    self._ready = True
                    sent = self._thread.sync.work(request)
                answer: str | None = await sent
            except JsException as error:
                window.console.error(str(error))
                answer = None
            reply(answer)

        self._reply = reply
        if self._broken:
            reply(None)
        else:
            # A worker that is ready gets the request at once, and works while the page draws.
            spawn(ask(self._thread.sync.work(request) if self._ready else None))

    def stop(self) -> None:
        self._thread.terminate()

    async def _check_download(self) -> None:
        """A worker reports no error if its script fails to download, so fetch it here to check."""
        try:
            arrived = (await pyscript.fetch(DOWNLOADS["worker"])).ok
        except JsException:
            arrived = False
        if not arrived:
            self._fail()

    def _fail(self) -> None:
        self._broken = True
        if self._reply:
            self._reply(None)
