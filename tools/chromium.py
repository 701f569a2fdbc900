"""Finds a Chromium for the tests, the benchmarks and the screenshots, or installs one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def find() -> str | None:
    """The browser named by BLACKJACK_CHROMIUM, or one on this machine. None means Playwright's."""
    if chosen := os.environ.get("BLACKJACK_CHROMIUM"):
        if not shutil.which(chosen):
            raise SystemExit(f"BLACKJACK_CHROMIUM is {chosen!r}, which is not a program")
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, (*_NAMES, *_PLACES))), None)


def launch_options() -> dict[str, Any]:
    return {"executable_path": find(), "args": ["--disable-quic"]}


@contextmanager
def launched() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


def install() -> None:
    release = Path("/etc/os-release")
    debian = release.exists() and "ID=debian" in release.read_text().split()
    if debian and os.geteuid() == 0:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True, env=quiet)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and find() is None:
    install()
