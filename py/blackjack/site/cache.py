"""Keeps the results of slow steps in the user's cache folder. Several builds may share it."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

_KEPT = 6  # results of each step
_IN_USE_SECONDS = 600  # another build may still be reading a result that was used this recently


def digest(*parts: bytes) -> str:
    """A short name for this content."""
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:12]


def cached(step: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made once for each key. It appears whole or not at all."""
    folder = _home() / f"{step}-{key}"
    if folder.is_dir():
        with suppress(OSError):  # the cache may be read-only
            os.utime(folder)
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        make(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # or another build got there first
                raise
        for used, old in _results(step)[:-_KEPT]:
            if time.time() - used > _IN_USE_SECONDS:
                # Moved away first, so that no other build finds half of it.
                with suppress(OSError):
                    shutil.rmtree(old.rename(Path(scratch, old.name)))
    return folder


def latest(step: str, key_start: str) -> Path | None:
    """The result that was used last, of those whose key starts so."""
    found = [path for _, path in _results(step) if path.name.startswith(f"{step}-{key_start}")]
    return found[-1] if found else None


def _home() -> Path:
    chosen = os.environ.get("BLACKJACK_CACHE")
    return Path(chosen or platformdirs.user_cache_dir("pyscript-blackjack")).resolve()


def _results(step: str) -> list[tuple[float, Path]]:
    """Each result of a step, after the time of its last use, oldest first."""
    results = []
    for path in _home().glob(f"{step}-{'[0-9a-f]' * 12}*"):
        with suppress(FileNotFoundError):  # another build has just removed it
            results.append((path.stat().st_mtime, path))
    return sorted(results)
