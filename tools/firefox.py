"""Finds Firefox and geckodriver, or installs them on Debian: python -m tools.firefox"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.chromium import apt_install

_CONDA = Path(sys.prefix) / "geckodriver"


def browser() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def driver() -> str | None:
    return shutil.which("geckodriver", path=f"{os.environ['PATH']}{os.pathsep}{_CONDA / 'bin'}")


if __name__ == "__main__":
    if not browser() and not apt_install("firefox-esr"):
        raise SystemExit("Install Firefox, and put it on PATH.")
    if not driver():
        if not shutil.which("micromamba"):
            raise SystemExit("Install geckodriver, or micromamba to fetch it, and put it on PATH.")
        create = ["micromamba", "create", "-y", "-q", "-p", str(_CONDA), "-c", "conda-forge"]
        subprocess.run([*create, "geckodriver"], check=True)
