"""Serves a site on loopback, compressed and cached as a real host would."""

import errno
import gzip
import os
import sys
from collections.abc import Callable, Mapping
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from blackjack.rules import BadInput
from blackjack.site.cache import digest

# Not `mimetypes`: on Windows the registry may call JavaScript plain text.
_COMPRESSIBLE = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    **dict.fromkeys((".py", ".toml", ".txt"), "text/plain; charset=utf-8"),
}
_TYPES = _COMPRESSIBLE | {".png": "image/png", ".jpg": "image/jpeg", ".zip": "application/zip"}


@lru_cache(maxsize=256)
def compressed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # there it would let two servers share a port
    request_queue_size = 64

    def __init__(self, port: int, files: Callable[[], Mapping[str, bytes]]) -> None:
        """`files` is asked for the site at each visit to a page."""
        self._current_files = files
        self._files: Mapping[str, bytes] = {}
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            cause = "is already in use" if busy else f"cannot be used ({error.strerror})"
            raise BadInput(f"port {port} {cause}: choose another with --port") from None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def find(self, name: str) -> bytes | None:
        if name.endswith("index.html") or name not in self._files:
            self._files = self._current_files()
        return self._files.get(name)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        path = unquote(urlsplit(self.path).path)
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        body, suffix = self.server.find(name), PurePosixPath(name).suffix
        if body is None:
            self._send_missing(name)
            return b""
        headers = {
            "Content-Type": _TYPES.get(suffix, "application/octet-stream"),
            "Vary": "Accept-Encoding",
            "Access-Control-Allow-Origin": "*",  # a sandboxed frame has no origin of its own
        }
        if name.startswith("assets/"):
            headers["Cache-Control"] = "public, max-age=31536000, immutable"
        else:
            headers |= {"Cache-Control": "no-cache", "ETag": f'W/"{digest(body)}"'}
        unchanged = self.headers.get("If-None-Match", "") == headers.get("ETag")
        if suffix in _COMPRESSIBLE and "gzip" in self.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = compressed(body), "gzip"
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        for header in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(*header)
        self.end_headers()
        return b"" if unchanged else body

    def _send_missing(self, name: str) -> None:
        if self.server.find(f"{name}/index.html") is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:  # a folder's page needs the last slash, to find the files beside it
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/{quote(name)}/")
            self.send_header("Content-Length", "0")
            self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass
