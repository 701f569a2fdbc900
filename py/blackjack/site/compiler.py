"""Finds every module that the page and its worker can reach, and compiles them.

This runs inside Pyodide, started by compile.mjs. It follows each import statement, those in
functions and in error handlers too, from our own modules, PyScript and Pyodide's own start.
A module that has not changed since the last build is neither read for imports nor compiled again.
"""

import ast
import encodings.aliases
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from importlib.machinery import FrozenImporter
from pathlib import Path, PurePosixPath
from typing import NamedTuple

# The standard library imports these only in functions and error handlers that a page never
# reaches. If our own code imports one, it is still shipped.
NOT_IN_A_PAGE = {
    # Consoles, debuggers, and modules' own command lines and self-tests.
    *("_pyrepl", "rlcompleter", "pydoc", "pdb", "tracemalloc", "py_compile"),
    *("argparse", "getopt", "pprint", "doctest", "unittest", "statistics"),
    # Other processes and interpreters, and what is sent to them.
    *("multiprocessing", "concurrent.futures.process", "concurrent.futures.interpreter", "pickle"),
    # Sockets and certificates.
    *("email", "http", "urllib", "calendar", "secrets"),
    # Installing packages.
    *("importlib.metadata", "tarfile"),
    # The stand-in for a C module that Pyodide has.
    "_pydatetime",
}
# asyncio, zipfile and shutil import these if they can. A page starts sooner without them.
OPTIONAL = {"ssl", "_ssl", "bz2", "lzma", "compression"}
BROWSER_ONLY = {"js", "polyscript", "_pyscript", "pyodide_js"}
OURS = ("blackjack", "main", "worker")
SHOWN = ("blackjack.learn.methods.", "blackjack.learn.values")  # a page shows their source


class Unshippable(Exception):
    pass


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(node: ast.AST, package: str, lazy: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether only a function or an error imports it."""
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{base}.{alias.name}", lazy) for alias in node.names)
    elif isinstance(node, ast.If) and _never_true(node.test):
        children = node.orelse
    lazy = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ExceptHandler)
    for child in children:
        if not isinstance(child, ast.expr):
            yield from imports(child, package, lazy)


def _never_true(test: ast.expr) -> bool:
    simple = isinstance(test, ast.Name | ast.Compare)
    never = ("__name__ == '__main__'", "sys.platform == 'win32'", "TYPE_CHECKING")
    return simple and ast.unparse(test) in never


def named_codecs(tree: ast.AST, name: str) -> Iterator[str]:
    """Codecs load by name, so any string of ours that names one counts as an import."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            codec = node.value.lower().replace("-", "_")
            yield f"encodings.{encodings.aliases.aliases.get(codec, codec)}"
        called = getattr(node, "attr", None) or getattr(node, "id", None)
        if called == "__import__":
            raise Unshippable(f"{name} uses {called}, which the build cannot follow")


def drop_function_annotations(tree: ast.AST) -> None:
    """They are a tenth of our bytecode, and only mypy reads them. A class keeps its fields'."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


class Module(NamedTuple):
    source: bytes
    imports: list[tuple[str, bool]]  # as `imports` gives them
    codecs: list[str]
    bytecode: bytes


def compile_module(path: str, source: bytes) -> Module:
    name = module_name(path)
    ours = name.startswith(OURS)
    # An error then names the file as an editor knows it.
    filename = f"py/{path}" if ours else path
    tree = ast.parse(source, filename)
    # Docstrings and asserts go, but Pyodide's core reads its own docstrings as it starts.
    optimize = 0 if name.startswith("_pyodide") else 2
    if ours:
        drop_function_annotations(tree)
    code = compile(tree, filename, "exec", dont_inherit=True, optimize=optimize)
    unchecked = (1).to_bytes(4, "little") + bytes(8)  # never compared with a source file
    return Module(
        source=source,
        imports=list(imports(tree, package=".".join(PurePosixPath(path).parts[:-1]))),
        codecs=list(named_codecs(tree, name)) if ours else [],
        bytecode=importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code),
    )


class Library:
    """Source files by path, and what they import."""

    def __init__(self, files: Mapping[str, bytes], loaded: Iterable[str]) -> None:
        self.files = files
        self.paths = {module_name(path): path for path in files if path.endswith(".py")}
        self.compiled: dict[str, Module] = {}  # by path
        self._present = {*self.paths, *loaded, *sys.builtin_module_names, *BROWSER_ONLY}

    def reuse(self, earlier: Mapping[str, Module]) -> None:
        """Keep the work of an earlier build, for each file that has not changed since."""
        for path, module in earlier.items():
            if self.files.get(path) == module.source:
                self.compiled[path] = module

    def module(self, name: str) -> Module:
        path = self.paths[name]
        if path not in self.compiled:
            self.compiled[path] = compile_module(path, self.files[path])
        return self.compiled[path]

    def reach(self, roots: Iterable[str], *, eager_only: bool = False) -> set[str]:
        """These modules, and all that they import."""
        found: set[str] = set()
        waiting = list(roots)
        while waiting:
            name = waiting.pop()
            if "." in name:
                waiting.append(name.rpartition(".")[0])
            if name in self.paths and name not in found:
                found.add(name)
                waiting += [n for n, lazy in self.imported_by(name) if not (lazy and eager_only)]
        return found

    def imported_by(self, name: str) -> list[tuple[str, bool]]:
        module = self.module(name)
        if not name.startswith(OURS):
            return [(n, lazy) for n, lazy in module.imports if not (lazy and _not_in_a_page(n))]
        for wanted, _ in module.imports:
            if not {wanted, wanted.rpartition(".")[0]} & self._present:
                path = self.paths[name]
                raise Unshippable(f"py/{path} imports {wanted}, which the browser does not have")
        return module.imports + [(codec, True) for codec in module.codecs]


def _not_in_a_page(name: str) -> bool:
    return any(f"{name}.".startswith(f"{unwanted}.") for unwanted in NOT_IN_A_PAGE)


def archives(
    library: Library, src: Mapping[str, bytes], started_with: list[str]
) -> dict[str, dict[str, bytes]]:
    """The files of each archive. `src` is the part of the library that is ours or PyScript's."""
    first = library.reach(["main"], eager_only=True)
    # PyScript writes its files with pathlib, and Python's C code imports the last three.
    roots = [*started_with, "pathlib", "traceback", "warnings", "encodings.cp437"]
    # json.detect_encoding names these.
    roots += [f"encodings.utf_{name}" for name in "8_sig 16 16_le 16_be 32 32_le 32_be".split()]
    # The first round may run any function of its modules, and so any import of the library.
    roots += [
        imported
        for name in first
        for imported, _ in library.imported_by(name)
        if not imported.startswith(OURS)
    ]
    # A package must be all in one archive, or Python would find only a part of it.
    packages_at_start = {name.partition(".")[0] for name in library.reach(roots)}
    ours = [name for name in library.paths if name.startswith(OURS)]
    we_import = {n.partition(".")[0] for name in ours for n, _ in library.imported_by(name)}
    unused = set() if OPTIONAL & we_import else OPTIONAL
    # Panels and jobs load by name.
    roots += ours
    packed: dict[str, dict[str, bytes]] = {"stdlib": {}, "first": {}, "later": {}, "lab": {}}
    for name in sorted(library.reach(roots) - {"worker"}):
        path, bytecode = library.paths[name], library.module(name).bytecode
        package = name.partition(".")[0]
        if FrozenImporter.find_spec(name):
            continue  # it is inside the interpreter already
        if name.startswith("pyscript"):
            # PyScript writes its own source at start; Python then finds this beside it.
            packed["first"][importlib.util.cache_from_source(path)] = bytecode
        elif name.startswith(SHOWN):
            packed["later"][path] = src[path]
            packed["later"][importlib.util.cache_from_source(path)] = bytecode
        elif path in src:
            packed["first" if name in first else "later"][f"{path}c"] = bytecode
        elif package in unused:
            packed["lab"][f"{path}c"] = bytecode
        else:
            packed["stdlib" if package in packages_at_start else "later"][f"{path}c"] = bytecode
    return packed


def _read_zip(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def main(started_with: list[str]) -> None:
    """Write archives.zip, which has a folder for each archive, or else error.txt."""
    src, memo = _read_zip("sources.zip"), Path("modules.marshal")
    library = Library(_read_zip("python_stdlib.zip") | src, started_with)
    if memo.exists():
        earlier = marshal.loads(memo.read_bytes())
        library.reuse({path: Module(*fields) for path, fields in earlier.items()})
    try:
        packed = archives(library, src, started_with)
    except Unshippable as error:
        Path("error.txt").write_text(str(error))
    except SyntaxError as error:
        Path("error.txt").write_text(f"{error.filename}, line {error.lineno}: {error.msg}")
    else:
        memo.write_bytes(marshal.dumps({p: tuple(m) for p, m in library.compiled.items()}))
        with zipfile.ZipFile("archives.zip", "w") as archive:
            for name, files in packed.items():
                for path, data in files.items():
                    archive.writestr(f"{name}/{path}", data)
