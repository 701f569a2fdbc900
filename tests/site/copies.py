"""A copy of the repository that a test may edit, served as `make run` serves it."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from blackjack.site import source
from tests.helpers import ROOT

_BUILD_NEEDS = ("py", "static", source.STARTER)
_AT_THE_ROOT = ("index.html", "pyscript.toml", "package.json", "package-lock.json", "LICENSE")


def copy_of_the_site(folder):
    """It has the standard defaults, whatever this site's own are."""
    for name in _BUILD_NEEDS:
        shutil.copytree(ROOT / name, folder / name)
    for name in _AT_THE_ROOT:
        shutil.copy(ROOT / name, folder)
    shutil.copy(ROOT / "tests/standard_defaults.py", folder / "py/blackjack/defaults.py")
    return folder


def edit(path, change):
    text = path.read_text(encoding="utf-8")
    assert change(text) != text, f"nothing changed in {path.name}"
    path.write_text(change(text), encoding="utf-8")


@contextmanager
def running(copy):
    """Gives the site's address."""
    command = [sys.executable, "-m", "blackjack", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=copy / "py", stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()
