"""Finds the site's source: in the checkout, or inside an installed package."""

import os
from pathlib import Path

from blackjack.rules import BadInput

PACKAGE = Path(__file__).parent.parent
_PACKED = Path(__file__).parent / "page"
PAGE = _PACKED if _PACKED.is_dir() else PACKAGE.parent.parent
STARTER = "examples/classic"

_NOT_IN_THE_BROWSER = {"cli", "site", "gym.py", "__main__.py"}
_ENTRY_POINTS = ("index.html", "pyscript.toml", "py/main.py", "py/worker.py")


def read(name: str) -> str:
    try:
        # Some editors on Windows start a file with a byte order mark, which this drops.
        return (PAGE / name).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(f"{name} must be saved as UTF-8") from None


def _files_in(folder: Path, root: Path) -> dict[str, Path]:
    """By their path under `root`, without what editors and Python leave behind."""
    found: dict[str, Path] = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        prefix = Path(parent).relative_to(root).as_posix()
        found |= {f"{prefix}/{n}": Path(parent, n) for n in names if not n.startswith(".")}
    return dict(sorted(found.items()))


def _package_paths() -> dict[str, Path]:
    return {
        name: path
        for name, path in _files_in(PACKAGE, PACKAGE.parent).items()
        if path.suffix in (".py", ".json") and name.split("/")[1] not in _NOT_IN_THE_BROWSER
    }


def package_files() -> dict[str, bytes]:
    """The modules and data that a browser may import, by their path under `py/`."""
    return {name: path.read_bytes() for name, path in _package_paths().items()}


def later_stylesheets() -> list[str]:
    """Those that index.html does not link to, since they load with the features."""
    widgets = _files_in(PAGE / "static/widgets", PAGE)
    features = _files_in(PAGE / "static/features", PAGE)
    return ["static/seats.css", *(name for name in (*widgets, *features) if name.endswith(".css"))]


def pyscript_toml() -> str:
    """pyscript.toml, with a list of the files that there are now."""
    files = {f"py/{name}": name for name in _package_paths()}
    files |= {name: name for name in later_stylesheets()}
    head = read("pyscript.toml").partition("[files]\n")[0]
    return f"{head}[files]\n" + "".join(f'"{url}" = "{path}"\n' for url, path in files.items())


def paths() -> dict[str, Path]:
    """Every file that the site is made from, by its address in the unbuilt site."""
    return {
        **{name: PAGE / name for name in _ENTRY_POINTS},
        **_files_in(PAGE / "static", PAGE),
        **_files_in(PAGE / STARTER, PAGE),
        **{f"py/{name}": path for name, path in _package_paths().items()},
    }


def as_it_is() -> dict[str, bytes]:
    """The site with no build: the source, which takes its runtime from the CDN."""
    files = {name: path.read_bytes() for name, path in paths().items()}
    return files | {"pyscript.toml": pyscript_toml().encode(), ".nojekyll": b""}
