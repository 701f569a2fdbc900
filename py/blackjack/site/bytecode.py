"""Has Pyodide compile the page's Python, since bytecode only suits the Python that made it."""

import io
import shutil
import zipfile
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from blackjack.rules import BadInput
from blackjack.site import source
from blackjack.site.cache import cached, digest, latest
from blackjack.site.runtime import Say, run

Files = dict[str, bytes]  # by path

_HERE = Path(__file__).parent
_TOOLS = ("compile.mjs", "compiler.py")
ARCHIVES = (
    "stdlib",  # as much of the standard library as a first round can reach
    "first",  # what a first round needs of ours
    "later",  # the rest of ours, and what only that needs of the standard library
    "lab-library",  # the whole standard library, for a visitor's own code
)


def compile_page(runtime: Path, sources: Files, say: Say) -> dict[str, bytes]:
    """Each of `ARCHIVES`, as a zip file. Those of `sources` that are not Python go in "later"."""
    scripts = runtime / "@pyscript/core/src/stdlib/pyscript"
    python = {
        **{name: data for name, data in sources.items() if name.endswith(".py")},
        **{name: source.read(f"py/{name}").encode() for name in ("main.py", "worker.py")},
        **{f"pyscript/{path.name}": path.read_bytes() for path in sorted(scripts.glob("*.py"))},
    }
    archives = _unpack(_compile(runtime, python, say))
    data_files = {name: data for name, data in sources.items() if name not in python}
    library = _library(runtime, archives)
    return {
        "stdlib": (library / "stdlib.zip").read_bytes(),
        "first": _zip(archives["first"]),
        "later": _zip(archives["later"] | data_files),
        "lab-library": (library / "lab-library.zip").read_bytes(),
    }


def _compile(runtime: Path, python: Files, say: Say) -> Path:
    """The folder of compiler.py's results. It goes on from the last build, if there is one."""
    tools = digest(_version(runtime), *((_HERE / name).read_bytes() for name in _TOOLS))

    def fill(folder: Path) -> None:
        say("Compiling to bytecode…")
        (folder / "sources.zip").write_bytes(_zip(python, zipfile.ZIP_STORED))
        script = [_HERE / "compile.mjs", runtime / "pyodide", _HERE / "compiler.py"]
        if earlier := latest("compiled", tools):
            shutil.copy(earlier / "modules.marshal", folder)
            # Pyodide starts faster on a library that is compiled already, and so short a run
            # would not repay Node's optimising of the WebAssembly.
            library = _library(runtime, _unpack(earlier)) / "lab-library.zip"
            run("node", "--liftoff-only", *script, library, folder=folder)
        else:
            run("node", *script, folder=folder)
        if (folder / "error.txt").exists():
            cause = (folder / "error.txt").read_text(encoding="utf-8")
            raise BadInput(f"the page cannot be built: {cause}")
        (folder / "sources.zip").unlink()

    return cached("compiled", tools + _digest_of(python), fill)


def _unpack(compiled: Path) -> dict[str, Files]:
    archives: dict[str, Files] = defaultdict(dict)
    with zipfile.ZipFile(compiled / "archives.zip") as everything:
        for entry in everything.namelist():
            archive, _, path = entry.partition("/")
            archives[archive][path] = everything.read(entry)
    return archives


def _library(runtime: Path, archives: Mapping[str, Files]) -> Path:
    """The folder that holds stdlib.zip and lab-library.zip, which are slow to compress.

    The Lab's has the page's bytecode, so that Python starts as fast, and the source of the rest.
    """
    compiled = archives["stdlib"] | archives["lab"]

    def fill(folder: Path) -> None:
        with zipfile.ZipFile(runtime / "pyodide/python_stdlib.zip") as whole:
            rest = {n: whole.read(n) for n in whole.namelist() if f"{n}c" not in compiled}
        (folder / "stdlib.zip").write_bytes(_zip(archives["stdlib"]))
        (folder / "lab-library.zip").write_bytes(_zip(compiled | rest))

    key = digest(_version(runtime), *(_digest_of(archives[n]).encode() for n in ("stdlib", "lab")))
    return cached("library", key, fill)


def _version(runtime: Path) -> bytes:
    return (runtime / "pyodide/package.json").read_bytes()


def _digest_of(files: Mapping[str, bytes]) -> str:
    return digest(" ".join(files).encode(), *files.values())


def _zip(files: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files give the same bytes, since no date is recorded."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path], compression, compresslevel=9)
    return buffer.getvalue()
