"""The site that `blackjack serve` shows, which is built again whenever its source changes."""

import threading
import time
from collections import ChainMap
from collections.abc import Mapping
from contextlib import suppress
from html import escape

from blackjack.rules import BadInput
from blackjack.site import source
from blackjack.site.build import Site, build, unbuilt
from blackjack.site.page import swap
from blackjack.site.runtime import Say

_WATCH_SECONDS = 0.5
_BUILDS_KEPT = 5  # a tab that is still open asks for the files of its own build


class LiveSite:
    def __init__(self, say: Say) -> None:
        self._say = say
        self._lock = threading.Lock()
        self._builds: list[Site] = []  # the newest first
        self._stamps: object = None
        self._uses_the_cdn = False

    def files(self) -> Mapping[str, bytes]:
        """The site as its source is now. This waits for a build, if one is needed."""
        with self._lock:
            stamps = _stamps()
            if stamps != self._stamps:
                self._stamps = stamps
                self._builds = [self._build(), *self._builds][:_BUILDS_KEPT]
            return ChainMap(*self._builds)

    def watch(self) -> None:
        """Start each build as soon as a file is saved, so that a reload waits less for it."""
        while True:
            time.sleep(_WATCH_SECONDS)
            self.files()

    def _build(self) -> Site:
        try:
            if self._uses_the_cdn:
                return unbuilt()  # npm or Node has failed already, and may be slow to fail again
            site = build(self._say)
        except (BadInput, OSError, ValueError) as error:
            self._say(f"blackjack: {error}")
            return {"index.html": _error_page(str(error))}
        self._uses_the_cdn = "service-worker.js" not in site
        if not self._uses_the_cdn:
            # The stored copy must never stand in for a slow build.
            script = site["service-worker.js"].decode()
            script = swap(script, r"const PAGE_WAIT_MS = \d+;", "const PAGE_WAIT_MS = 600_000;")
            site["service-worker.js"] = script.encode()
        return site


def _stamps() -> dict[str, tuple[int, int]]:
    stamps = {}
    for name, path in source.paths().items():
        with suppress(FileNotFoundError):  # some editors save by replacing the file
            status = path.stat()
            stamps[name] = status.st_mtime_ns, status.st_size
    return stamps


def _error_page(message: str) -> bytes:
    return f"""<!doctype html>
<html lang="en" data-state="failed">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>The build failed</title>
<body style="font: 1.125rem/1.5 system-ui, sans-serif; margin: 2rem">
<h1>The build failed</h1>
<p id="failure-text"><code>{escape(message)}</code></p>
<p>Correct that, save the file, and reload this page.</p>
""".encode()
