"""Installs the pinned PyScript and Pyodide with npm."""

import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from blackjack.site import source
from blackjack.site.cache import cached, digest

Say = Callable[[str], None]

_PINS = ("package.json", "package-lock.json")
_PATIENCE_SECONDS = 600


class ToolFailed(Exception):
    """npm or Node is missing, or did not do its job."""


def run(tool: str, *arguments: str | Path, folder: Path) -> None:
    program = shutil.which(tool)
    if program is None:
        raise ToolFailed(f"{tool} was not found")
    try:
        done = subprocess.run(
            [program, *arguments],
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ToolFailed(f"{tool} failed: {error}") from None
    if done.returncode:
        lines = [line for line in done.stderr.splitlines() if "error" in line.lower()]
        cause = lines[0][:200] if lines else f"exit status {done.returncode}"
        raise ToolFailed(f"{tool} failed: {cause}")


def install(say: Say) -> Path:
    """The `node_modules` folder that holds the runtime."""

    def fill(folder: Path) -> None:
        say("Installing the runtime with npm…")
        for name in _PINS:
            shutil.copy(source.PAGE / name, folder)
        run("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)
        if not (folder / "node_modules" / "pyodide").is_dir():
            raise ToolFailed("npm installed nothing")

    key = digest(*(source.read(name).encode() for name in _PINS))
    return cached("runtime", key, fill) / "node_modules"
