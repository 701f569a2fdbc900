"""The real clock and browser, as `app.outside` describes them."""

import asyncio
import io
import json
import sys
import time
import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import fetch
from pyscript.ffi import create_proxy, to_js

from blackjack.app.browser_api import Timer
from blackjack.web.dom import by_id, document, run, spawn, window

DOWNLOADS = json.loads(by_id("downloads").textContent)
_LOAD_SECONDS = 15
_LOCK = "pyscript-blackjack:leader"


def params_of(query: str) -> dict[str, str]:
    """The first value of each name counts."""
    params: dict[str, str] = {}
    for name, value in window.URLSearchParams.new(query).entries():
        params.setdefault(name, value)
    return params


def url(params: Mapping[str, str]) -> str:
    address = window.URL.new(window.location.href)
    query = window.URLSearchParams.new(to_js(list(params.items()))).toString()
    for code, sign in (("%2C", ","), ("%2F", "/"), ("%3A", ":")):  # safe, and easier to read
        query = query.replace(code, sign)
    address.search, address.hash = query, ""
    return str(address.href)


class Clock:
    def now(self) -> float:
        return time.time()

    def call_later(self, seconds: float, call: Callable[[], None]) -> Timer:
        return asyncio.get_event_loop().call_later(seconds, run, call)


class Browser:
    def __init__(self) -> None:
        self._loaded = "later" not in DOWNLOADS
        self._claims = 0  # to the lead
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    def show_address(self, params: Mapping[str, str], *, push: bool) -> None:
        (window.history.pushState if push else window.history.replaceState)(None, "", url(params))

    def load_rest(self, done: Callable[[bool], None]) -> None:
        async def load() -> None:
            for cache in ("default", "reload"):  # the browser's cache may hold a bad copy
                try:
                    async with asyncio.timeout(_LOAD_SECONDS):
                        archive = await fetch(DOWNLOADS["later"], cache=cache).arrayBuffer()
                    zipfile.ZipFile(io.BytesIO(archive)).extractall()
                except TimeoutError:
                    break
                except (JsException, zipfile.BadZipFile):
                    continue
                sys.path_importer_cache.clear()  # it remembers the folders without these files
                self._loaded = True
                break
            done(self._loaded)

        done(True) if self._loaded else spawn(load())

    def download(self, name: str, text: str, media_type: str) -> None:
        link = document.createElement("a")
        link.download = name
        link.href = window.URL.createObjectURL(window.Blob.new(to_js([text]), type=media_type))
        link.click()
        window.URL.revokeObjectURL(link.href)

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
        """Steal a Web Lock. Once it is stolen in turn, queue to get it back."""
        self._claims += 1
        claim = self._claims

        def hold(_: object) -> Any:
            if claim != self._claims:
                return None
            changed(True)
            return window.Promise.race(to_js([]))  # never settles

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
