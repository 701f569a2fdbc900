"""The parts of the game that a first round does not need. The built site fetches them later."""

import asyncio
import io
import json
import sys
import zipfile

from pyodide.ffi import JsException

from blackjack.web import notice
from blackjack.web.dom import by_id, window

DOWNLOADS = json.loads(by_id("downloads").textContent)
_WAIT_SECONDS = 15

_missing = "later" in DOWNLOADS


async def arrived() -> bool:
    """Make those parts importable, or say in the notice why not."""
    global _missing
    for cache in ("default", "reload"):  # the browser's cache may hold a bad copy
        if not _missing:
            break
        try:
            async with asyncio.timeout(_WAIT_SECONDS):
                response = await window.fetch(DOWNLOADS["later"], cache=cache)
                archive = (await response.arrayBuffer()).to_bytes()
            zipfile.ZipFile(io.BytesIO(archive)).extractall()
        except TimeoutError:
            break
        except (JsException, zipfile.BadZipFile):
            continue
        sys.path_importer_cache.clear()  # it remembers the folders without these files
        _missing = False
    if _missing:
        notice.show("That part of the game did not load. Check your connection and retry.", "parts")
    else:
        notice.clear("parts")
    return not _missing
