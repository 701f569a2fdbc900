"""The address bar and the Back button.

A "cover" is a dialog or a sheet, and a "sheet" is a side panel that lies over the table on a phone.

Back should close a cover before it leaves the page. So a cover gets an extra entry in the
browser's history, with the same address. Closing it with its own button leaves that entry in
place, and Back later passes over it: removing it would take a `history.back()`, which finishes at
some later time and could undo the player's next click.
"""

import asyncio
import json
from collections.abc import Mapping
from random import random
from typing import NamedTuple

from pyodide.ffi import JsException
from pyscript import when
from pyscript.ffi import to_js

from blackjack.app.actions import CloseOverlay, Opened, OpenPanel
from blackjack.web.dom import send, soon, window

DIALOG = "dialog"  # a cover that is not a side panel
_RETRY_SECONDS = 10


class Entry(NamedTuple):
    """What we keep with each entry of the history."""

    visit: float  # any number; it is the same for a page's own entry and for its extra one
    is_extra: bool = False
    cover: str = ""  # DIALOG, or the name of the side panel that is open as a sheet


def params_of(query: str) -> dict[str, str]:
    """The parameters in a query string. If a name is repeated, its first value is used."""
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


class History:
    _entry: Entry
    _url: str
    _sheet_to_reopen: str  # Back has come to an entry at which this side panel was open

    def __init__(self) -> None:
        self._adopt_current_entry()

    def show(self, params: Mapping[str, str], *, push: bool) -> None:
        self._url = url(params)
        if push:
            self._entry = _new_entry()
        self._write(push=push)

    def note_cover(self, cover: str) -> None:
        """Call this after each draw, with what now covers the page."""
        entry = self._entry
        if self._sheet_to_reopen:
            soon(send, OpenPanel(self._sheet_to_reopen))
            self._sheet_to_reopen = ""
        elif cover != entry.cover and window == window.top:  # a frame shares its host's history
            self._entry = entry._replace(is_extra=True, cover=cover)
            self._write(push=not entry.is_extra)

    def follow_browser(self) -> None:
        """The player has pressed Back or Forward."""
        previous, previous_url = self._entry, self._url
        self._adopt_current_entry()
        if self._entry.visit != previous.visit:
            send(Opened(params_of(window.location.search)))
            return
        self._url = previous_url  # choices made in the sheet may have changed it
        self._write(push=False)
        if previous.is_extra and not previous.cover:
            window.history.back()  # the cover was closed already
        else:
            send(CloseOverlay())

    def _adopt_current_entry(self) -> None:
        state = window.history.state
        self._entry = Entry(*json.loads(state)) if isinstance(state, str) else _new_entry()
        self._url = str(window.location.href)
        self._sheet_to_reopen = "" if self._entry.cover == DIALOG else self._entry.cover
        self._write(push=False)

    def _write(self, *, push: bool) -> None:
        write = window.history.pushState if push else window.history.replaceState
        try:
            write(json.dumps(self._entry), "", self._url)
        except JsException:
            # Safari refuses more than about a hundred changes in ten seconds. The game goes on.
            asyncio.get_event_loop().call_later(_RETRY_SECONDS, self._write_again, self._url)

    def _write_again(self, refused_url: str) -> None:
        if refused_url == self._url != window.location.href:
            self._write(push=False)


def _new_entry() -> Entry:
    return Entry(visit=random())


history = History()


@when("popstate", window)
def go_back_or_forward() -> None:
    history.follow_browser()
