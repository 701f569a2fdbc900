"""Finds the site's source: in the checkout, or inside an installed package."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
_PACKED = Path(__file__).parent / "page"
PAGE = _PACKED if _PACKED.is_dir() else PACKAGE.parent.parent

_IN_THE_BROWSER = (
    "rules",
    "formats",
    "odds",
    "simulation",
    "counting",
    "learn",
    "saves",
    "play",
    "coaching",
    "app",
    "web",
    "widgets",
    "features",
)


def read(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def package_files() -> dict[str, bytes]:
    """The modules and data that a browser may import, by their path under `py/`."""
    paths = [PACKAGE / "__init__.py"]
    for part in _IN_THE_BROWSER:
        paths += [p for p in (PACKAGE / part).rglob("*") if p.suffix in (".py", ".json")]
    named = {path.relative_to(PACKAGE.parent).as_posix(): path for path in paths}
    return {name: named[name].read_bytes() for name in sorted(named)}


def as_it_is() -> dict[str, bytes]:
    """The site with no build: the source, which takes its runtime from the CDN."""
    static = [p.relative_to(PAGE).as_posix() for p in (PAGE / "static").rglob("*") if p.is_file()]
    names = ["index.html", "pyscript.toml", "py/main.py", "py/worker.py", *static]
    files = {name: (PAGE / name).read_bytes() for name in names}
    return (
        files | {f"py/{name}": data for name, data in package_files().items()} | {".nojekyll": b""}
    )
