"""Keeps the results of slow steps in the user's cache folder."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs

_KEPT = 6  # results of each step


def digest(*parts: bytes) -> str:
    """A short name for this content."""
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:12]


def cached(step: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made once for each key. It appears whole or not at all."""
    home = Path(
        os.environ.get("BLACKJACK_CACHE") or platformdirs.user_cache_dir("pyscript-blackjack")
    )
    home = home.resolve()
    folder = home / f"{step}-{key}"
    if not folder.is_dir():
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # or another build got there first
                    raise
        results = home.glob(f"{step}-{'[0-9a-f]' * len(key)}")
        for old in sorted(results, key=os.path.getmtime)[:-_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    return folder
