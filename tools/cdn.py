"""Answers a page's requests to the CDN from node_modules, so that a test needs no internet."""

import re
from pathlib import Path

from playwright.sync_api import BrowserContext, Route

NODE_MODULES = Path(__file__).parent.parent / "node_modules"
_TYPES = {".wasm": "application/wasm", ".js": "text/javascript", ".mjs": "text/javascript"}


def answer_from_npm(context: BrowserContext) -> None:
    context.route("https://cdn.jsdelivr.net/**", _answer)


def _answer(route: Route) -> None:
    path = route.request.url.removeprefix("https://cdn.jsdelivr.net/")
    # Left to itself, PyScript takes Pyodide from Pyodide's own folder of the CDN.
    path = re.sub(r"^pyodide/v[^/]+/full/", "pyodide/", path)
    file = NODE_MODULES / re.sub(r"^npm/(.+?)@[^/]+/", r"\1/", path)
    route.fulfill(path=file, content_type=_TYPES.get(file.suffix, "application/octet-stream"))
