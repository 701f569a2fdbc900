"""The real clock and browser, as `app.browser_api` describes them."""

import asyncio
import io
import json
import sys
import time
import zipfile
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import fetch
from pyscript.ffi import create_proxy, to_js

from blackjack.app.browser_api import Arrival, Timer
from blackjack.web.dom import by_id, document, run, spawn, window
from blackjack.web.history import history, url
from blackjack.web.styles import adopt_later_styles

DOWNLOADS = json.loads(by_id("downloads").textContent)
_LOAD_SECONDS = 15  # how long to wait for the rest of our code
_DOWNLOAD_SECONDS = 300  # how long the address of a file for the player stays valid
_LOCK = "pyscript-blackjack:leader"


async def _within_waking_seconds(seconds: int, work: Awaitable[bytes]) -> bytes:
    """Wait one second at a time, so that time in which the computer sleeps is not counted."""
    task = asyncio.ensure_future(work)
    for _ in range(seconds):
        await asyncio.wait([task], timeout=1)
        if task.done():
            return task.result()
    task.cancel()
    raise TimeoutError


class Clock:
    def now(self) -> float:
        return time.time()

    def call_later(self, seconds: float, call: Callable[[], None]) -> Timer:
        return asyncio.get_event_loop().call_later(seconds, run, call)


class Browser:
    def __init__(self) -> None:
        self._loaded = "later" not in DOWNLOADS
        self._claims = 0  # how often this tab has claimed the lead
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    def show_address(self, params: Mapping[str, str], *, push: bool) -> None:
        history.show(params, push=push)

    def arrival(self) -> Arrival:
        entries = window.performance.getEntriesByType("navigation")
        kind = entries[0].type if entries.length else ""
        return {"reload": Arrival.RELOAD, "back_forward": Arrival.BACK}.get(kind, Arrival.LINK)

    def load_rest(self, done: Callable[[bool], None]) -> None:
        def finish() -> None:
            if self._loaded:
                adopt_later_styles()
            done(self._loaded)

        async def load() -> None:
            for cache in ("default", "reload"):  # the browser's cache may hold a bad copy
                try:
                    download = fetch(DOWNLOADS["later"], cache=cache).arrayBuffer()
                    archive = await _within_waking_seconds(_LOAD_SECONDS, download)
                    zipfile.ZipFile(io.BytesIO(archive)).extractall()
                except TimeoutError:
                    break
                except (JsException, zipfile.BadZipFile):
                    continue
                sys.path_importer_cache.clear()  # or Python would not notice the new files
                self._loaded = True
                break
            finish()

        if self._loaded:
            finish()
        else:
            spawn(load())

    def download(self, name: str, text: str, media_type: str) -> None:
        link = document.createElement("a")
        link.download = name
        link.href = window.URL.createObjectURL(window.Blob.new(to_js([text]), type=media_type))
        link.click()
        # Safari reads the address later, after it has asked the player.
        asyncio.get_event_loop().call_later(
            _DOWNLOAD_SECONDS, window.URL.revokeObjectURL, link.href
        )

    def copy_link(
        self, params: Mapping[str, str], done: Callable[[str | None], None], caption: str
    ) -> None:
        text = f"{caption} {url(params)}".lstrip()

        async def copy() -> None:
            try:
                await window.navigator.clipboard.writeText(text)
            except (JsException, AttributeError):  # frames and plain HTTP have no clipboard
                done(text)
            else:
                done(None)

        spawn(copy())

    def lead(self, changed: Callable[[bool], None]) -> None:
        """Take a Web Lock from the other tabs. If another tab takes it, queue to get it back."""
        self._claims += 1
        claim = self._claims

        def hold(_: object) -> Any:
            if claim != self._claims:
                return None
            changed(True)
            return window.Promise.race(to_js([]))  # this never settles, so the lock is kept

        async def keep() -> None:
            steal, holder = True, create_proxy(hold)
            while claim == self._claims:
                try:
                    await window.navigator.locks.request(_LOCK, to_js({"steal": steal}), holder)
                except (JsException, AttributeError) as error:
                    if getattr(error, "name", "") != "AbortError":
                        break  # no locks here, so every tab leads
                    if claim == self._claims:
                        changed(False)
                steal = False
            holder.destroy()

        spawn(keep())

    def reduces_motion(self) -> bool:
        return bool(self._reduced_motion.matches)

    def keep_storage(self) -> None:
        async def ask() -> None:
            with suppress(JsException, AttributeError):  # it is only a request
                await window.navigator.storage.persist()

        spawn(ask())
