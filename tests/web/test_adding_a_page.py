"""Follows the worked example in docs/architecture.md, on a copy of the site's source."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers import ROOT
from tests.site.copies import copy_of_the_site, running
from tests.web.driving import ready

GUIDE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")


def follow_the_guide(copy):
    for path, code in re.findall(
        r"```\w+\n(?:#|/\*) ((?:py|static)/\S+).*?\n(.*?)```", GUIDE, re.S
    ):
        (copy / path).parent.mkdir(exist_ok=True)
        (copy / path).write_text(code, encoding="utf-8")
    (copy / "py/blackjack/features/bust/__init__.py").touch()
    [line] = re.findall(r' +Page\("bust".*\n', GUIDE)
    pages = copy / "py/blackjack/app/pages.py"
    listed = pages.read_text(encoding="utf-8").replace("    PLAY,\n", f"    PLAY,\n{line}")
    pages.write_text(listed, encoding="utf-8")


@pytest.mark.hosting
def test_the_worked_example_gives_a_page_that_works(tmp_path, new_page):
    copy, page = copy_of_the_site(tmp_path), new_page()
    with running(copy) as url:
        follow_the_guide(copy)
        page.goto(f"{url}?page=bust", timeout=120_000)  # it waits for the build
        ready(page).locator("#bust-total").fill("12")
        expect(page.locator("#bust-answer")).to_contain_text("31%")
        expect(page.locator("#bust-answer")).to_have_css("font-size", "24px")
