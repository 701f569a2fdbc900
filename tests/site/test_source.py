"""The repository as a site: its configuration must agree with itself."""

import json
import re

import pytest

from blackjack.rules import TABLES, BadInput
from blackjack.site import source
from tests.helpers import ROOT


def test_pyscript_toml_lists_every_file():
    assert source.read("pyscript.toml") == source.pyscript_toml(), "run `python -m tools.config`"


def test_a_file_that_was_saved_on_windows_reads_the_same_or_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "PAGE", tmp_path)
    (tmp_path / "marked.css").write_text("/* Café */\n", encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "ansi.css").write_text("/* Café */\n", encoding="cp1252")
    assert source.read("marked.css") == "/* Café */\n"
    with pytest.raises(BadInput, match=r"ansi\.css must be saved as UTF-8"):
        source.read("ansi.css")


def test_the_pinned_versions_agree():
    pins = json.loads(source.read("package.json"))["dependencies"]
    locked = json.loads(source.read("package-lock.json"))["packages"]
    assert {name: locked[f"node_modules/{name}"]["version"] for name in pins} == pins
    for file in ("index.html", "pyscript.toml", "static/interpreter.js"):
        named = set(re.findall(r"/npm/([^\"]+)@([^/]+)/", source.read(file)))
        assert named, file
        assert named <= set(pins.items()), file


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in source.read("package-lock.json")


def test_the_download_sizes_are_those_of_the_runtime(runtime):
    downloads = json.loads(re.search(r'id="downloads">(.*?)<', source.read("index.html"), re.S)[1])
    files = downloads["files"]
    assert files == {
        url: (runtime / "pyodide" / url.split("/")[-1]).stat().st_size for url in files
    }


def test_the_switcher_offers_every_table_with_its_layout():
    links = re.findall(r'<a .*data-table="(\w+)" data-layout="(\w+)"', source.read("index.html"))
    assert dict(links) == {table.name: table.layout for table in TABLES.values()}


def test_links_in_the_docs_lead_somewhere():
    for doc in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", doc.read_text(encoding="utf-8")):
            assert (doc.parent / target).exists(), f"{doc.name}: {target}"
