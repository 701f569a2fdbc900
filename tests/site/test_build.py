import gzip
import io
import os
import re
import shutil
import socket
import subprocess
import sys
import urllib.error
import urllib.request
import zipfile

import pytest

from benchmarks.harness import serving
from blackjack.cli import main
from blackjack.site import folder, source
from blackjack.site.build import build
from blackjack.site.cache import digest
from blackjack.site.compiler import Library, Unshippable
from blackjack.site.runtime import run
from tests.helpers import ROOT


def names_in(site, archive):
    data = next(site[name] for name in site if name.startswith(f"assets/{archive}-"))
    return set(zipfile.ZipFile(io.BytesIO(data)).namelist())


def test_python_ships_as_bytecode_and_the_first_round_loads_only_its_own(site):
    stdlib, first, later = (names_in(site, name) for name in ("stdlib", "first", "later"))
    assert all(name.endswith(".pyc") for name in stdlib | first)
    assert {"traceback.pyc", "encodings/utf_16.pyc"} <= stdlib
    assert not {"sqlite3/__init__.pyc", "unittest/__init__.pyc"} & stdlib
    assert not [name for name in first if re.search("odds|learn|casino|duel", name)]
    assert {"csv.pyc", "blackjack/learn/shipped.json", *source.later_stylesheets()} <= later


def test_the_labs_library_has_every_module_once_and_the_pages_as_bytecode(site, runtime):
    whole = zipfile.ZipFile(runtime / "pyodide/python_stdlib.zip").namelist()
    library = names_in(site, "lab-library")
    assert sorted(name.removesuffix("c") for name in library) == sorted(whole)
    assert names_in(site, "stdlib") | {"statistics.py"} <= library


@pytest.mark.hosting
def test_the_compiler_starts_from_a_folder_with_brackets_in_its_name(runtime, tmp_path):
    pyodide = shutil.copytree(runtime / "pyodide", tmp_path / "Ann (work)" / "pyodide")
    (tmp_path / "compiler.py").write_text("def main(_): open('archives.zip', 'w').close()")
    run("node", ROOT / "py/blackjack/site/compile.mjs", pyodide, "compiler.py", folder=tmp_path)
    assert (tmp_path / "archives.zip").exists()


def test_files_are_named_by_their_content(site):
    loose = [name for name in site if re.fullmatch("assets/[^/]+", name)]
    assert loose
    assert all(digest(site[name]) in name for name in loose)
    assert {name for name in site if "/" not in name} == {
        ".nojekyll",
        "index.html",
        "service-worker.js",
    }


def test_the_runtimes_licences_are_shipped(site):
    text = next(site[name] for name in site if "licenses" in name).decode()
    for licence in (
        "Mozilla Public License Version 2.0",
        "Apache License",
        "PSF LICENSE AGREEMENT",
        "Marijn Haverbeke",
    ):
        assert licence in text


def reach(main, **others):
    files = {f"{name}.py": text.encode() for name, text in {"main": main, **others}.items()}
    return Library(files, []).reach(["main"]) - {"main"}


def test_lazy_imports_and_error_paths_are_followed():
    main = "def f():\n try: import a\n except OSError: from b import x"
    a = "def g(): import c, pdb\nif __name__ == '__main__': import d"
    assert reach(main, a=a, b="", c="", d="", pdb="") == {"a", "b", "c"}
    assert reach("def f(): import pdb", pdb="") == {"pdb"}


def test_only_the_files_that_have_changed_are_compiled_again():
    before = Library({"main.py": b"import a", "a.py": b"", "b.py": b""}, [])
    before.reach(["main"])
    after = Library({"main.py": b"import a", "a.py": b"import b", "b.py": b""}, [])
    after.reuse(before.compiled)
    assert after.reach(["main"]) == {"main", "a", "b"}
    assert after.module("main") is before.module("main")


@pytest.mark.parametrize("main", ["import numpy", "def f(): __import__('a')"])
def test_an_import_that_cannot_be_shipped_stops_the_build(main):
    with pytest.raises(Unshippable):
        reach(main, a="")


def test_build_removes_only_its_own_files(tmp_path):
    folder.write(tmp_path, {"index.html": b"1", "assets/old/a.js": b""})
    (tmp_path / "CNAME").write_text("mine")
    folder.write(tmp_path, {"index.html": b"2"})
    assert {path.name for path in tmp_path.iterdir()} == {"CNAME", "index.html", folder.LEDGER}


def test_build_refuses_a_folder_that_it_did_not_make(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", "--out", str(tmp_path)]) == 2
    assert "did not write" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.mark.parametrize("broken", [False, True], ids=["no npm", "npm fails"])
def test_without_a_working_npm_the_build_says_so_and_uses_the_cdn(
    tmp_path, monkeypatch, capsys, broken
):
    if broken:
        for name, text in (("npm", "#!/bin/sh\nexit 1\n"), ("npm.cmd", "@exit 1\n")):
            (tmp_path / name).write_text(text)
            (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("BLACKJACK_CACHE", str(tmp_path / "cache"))
    assert main(["build", "--out", str(tmp_path / "out")]) == 0
    said = capsys.readouterr().err
    assert ("npm failed" if broken else "npm was not found") in said
    assert "Using the CDN runtime" in said
    assert (tmp_path / "out/py/blackjack/rules/round.py").exists()


def test_a_busy_port_gets_a_clear_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "is already in use: choose another with --port" in capsys.readouterr().err


def get(url, **headers):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    return direct.open(urllib.request.Request(url, headers=headers))


def test_serve_compresses_and_serves_nothing_but_the_site():
    with serving({"index.html": b"page", "assets/a.wasm": b"wasm" * 99}) as url:
        reply = get(f"{url}assets/a.wasm", **{"Accept-Encoding": "gzip"})
        assert gzip.decompress(reply.read()) == b"wasm" * 99
        assert reply.headers["Content-Type"] == "application/wasm"
        assert "immutable" in reply.headers["Cache-Control"]
        assert get(f"{url}?table=duel").read() == b"page"
        with pytest.raises(urllib.error.HTTPError, match="404"):
            get(f"{url}pyproject.toml")


@pytest.mark.hosting
def test_an_installed_wheel_serves_the_same_site_outside_the_checkout(tmp_path):
    def python(*arguments):
        subprocess.run([sys.executable, "-m", *arguments], check=True, capture_output=True)

    python("build", "--no-isolation", "--outdir", tmp_path, ROOT)  # the wheel comes from the sdist
    [wheel] = tmp_path.glob("*.whl")
    python("pip", "install", "--no-deps", "--no-index", "--target", tmp_path / "lib", wheel)
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "lib")}
    program = "from blackjack import cli, site; print(site.__file__); cli.main()"
    command = [sys.executable, "-c", program, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout.readline().startswith(str(tmp_path))
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert get(url).read() == build(print)["index.html"]
        finally:
            server.terminate()
