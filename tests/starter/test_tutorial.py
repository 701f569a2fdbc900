"""Follows docs/tutorial.md from an empty folder. Its session at the Python prompt is a doctest."""

import re
import subprocess
import sys
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from blackjack.site import source
from tests.helpers import ROOT
from tests.web.driving import press, ready
from tests.web.hosting import Host
from tools.cdn import answer_from_npm

STARTER = ROOT / source.STARTER
TUTORIAL = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")


class Edit(NamedTuple):
    """A block of code whose opening fence names a file, such as ```python main.py."""

    language: str
    file: str
    appended: str
    code: str

    def applied_to(self, text):
        if self.language != "diff":
            return f"{text}\n\n{self.code}" if self.appended else self.code
        lines = self.code.splitlines(keepends=True)
        old = "".join(line[1:] for line in lines if not line.startswith("+"))
        new = "".join(line[1:] for line in lines if not line.startswith("-"))
        assert text.count(old) == 1, f"{self.file} has no one place for:\n{self.code}"
        return text.replace(old, new)


def edits_in(step):
    [section] = re.findall(rf"^## {step}\. .*?(?=^## )", TUTORIAL, re.S | re.M)
    blocks = re.findall(r"^```(\w+) (\S+)( \(add to the end\))?\n(.*?)^```", section, re.S | re.M)
    return [Edit(*block) for block in blocks]


def edited(folder, edits):
    folder = dict(folder)
    for edit in edits:
        folder[edit.file] = edit.applied_to(folder.get(edit.file))
    return folder


def folder_after(last_step):
    folder = edited({}, [edit for step in range(1, last_step + 1) for edit in edits_in(step)])
    if last_step >= 5:  # which has the reader copy this file
        folder["style.css"] = (STARTER / "style.css").read_text(encoding="utf-8")
    return folder


def test_six_steps_give_exactly_the_starter():
    files = [path for path in STARTER.glob("*.*") if path.is_file() and path.suffix != ".md"]
    starter = {path.name: path.read_text("utf-8") for path in files if path.name[0] != "."}
    assert folder_after(6) == starter


def run_pytest(folder, place):
    place.mkdir()
    for name, text in folder.items():
        (place / name).write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--disable-plugin-autoload"]
    return subprocess.run(command, cwd=place, capture_output=True, text=True).stdout


def test_the_new_test_fails_until_the_rule_is_added(tmp_path):
    new_test, new_rule = edits_in(7)
    folder = edited(folder_after(6), [new_test])
    assert " 1 failed, 4 passed " in run_pytest(folder, tmp_path / "before")
    assert " 5 passed " in run_pytest(edited(folder, [new_rule]), tmp_path / "after")


@pytest.fixture
def open_folder(tmp_path, new_page, errors):
    errors.allowed = "404"  # the browser asks for an icon
    host = Host(tmp_path, {})

    def open_page(folder):
        host.deploy({name: text.encode() for name, text in folder.items()})
        page = new_page()
        answer_from_npm(page.context)
        page.goto(host.url)
        return page

    yield open_page
    host.stop()


@pytest.mark.hosting
def test_the_first_step_says_hello(open_folder):
    page = open_folder(folder_after(1))
    expect(page.locator("#result")).to_have_text("Hello from Python. Ten and an ace make 21.")


@pytest.mark.hosting
@pytest.mark.parametrize(
    ("step", "two_cards"), [(2, r"^\w \w$"), (3, r"^\w[SHDC] \w[SHDC] makes \d+$")]
)
def test_each_click_draws_a_card(open_folder, step, two_cards):
    page = open_folder(folder_after(step))
    expect(page.locator("#result")).to_have_text("Click Hit to draw a card.")
    page.get_by_role("button", name="Hit").click(click_count=2)
    expect(page.locator("#result")).to_have_text(re.compile(two_cards))


@pytest.mark.parametrize("step", [pytest.param(7, marks=pytest.mark.hosting), 8])
def test_the_page_plays_by_the_changed_rule(open_folder, step):
    folder = folder_after(step)
    folder["rules.py"] += "\ndef shuffled_deck(): return '2S TC 3H KD 2D 4C 3S'.split()\n"
    page = ready(open_folder(folder))
    press(page, "deal hit hit hit")
    expect(page.locator("#result[data-result=win]")).to_have_text("Player wins with five cards!")
