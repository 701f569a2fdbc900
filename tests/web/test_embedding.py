import re

import pytest
from playwright.sync_api import expect

from tests.helpers import ROOT
from tests.web.driving import phase, press, ready
from tests.web.hosting import Host
from tests.web.looking import SPOILT_TEXT, audit, boxes
from tests.web.test_saves import BLOCKED

OVERFLOW = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


@pytest.fixture
def portfolio(tmp_path, own_host):
    """Someone else's site, holding the very line that the docs give."""
    [line] = re.findall("<iframe .*", (ROOT / "docs/embedding.md").read_text(encoding="utf-8"))
    line = line.replace("https://YOUR-SITE/", own_host.url)
    line = line.replace("<iframe ", '<iframe sandbox="allow-scripts allow-same-origin" ')
    html = f'<!doctype html><link rel="icon" href="data:,"><input autofocus><p style="height: 500px"></p>{line}<p style="height: 2000px"></p>'  # noqa: E501
    host = Host(tmp_path / "portfolio", {"index.html": html.encode()})
    yield host.url.replace("127.0.0.1", "localhost")
    host.stop()


@pytest.mark.parametrize("script", ["", BLOCKED], ids=["with storage", "storage denied"])
def test_the_documented_line_works_across_origins(portfolio, own_host, new_page, script):
    page = new_page()
    page.add_init_script(script)
    page.goto(portfolio)
    frame = page.frame_locator("iframe")
    expect(frame.locator("#playc-start")).to_be_visible()
    expect(frame.locator("header")).to_be_hidden()
    assert [path for path in own_host.requests if "assets" in path and "icon" not in path] == []

    box = page.locator("iframe").bounding_box()
    page.mouse.move(box["x"] + 50, box["y"] + 50)
    ready(frame)
    expect(page.locator("input")).to_be_focused()
    assert page.evaluate("scrollY") == 0

    press(frame, "deal stand")
    page.locator("input").focus()  # the visitor moves on while the dealer draws
    scrolled = page.evaluate("scrollY")
    phase(frame, "resolved")
    expect(page.locator("input")).to_be_focused()
    assert page.evaluate("scrollY") == scrolled
    assert page.frames[1].evaluate(OVERFLOW) == [320, 360]

    frame.locator("#playc-reset").press("?")
    frame.get_by_role("link", name="Licences").click()
    expect(frame.locator("#help")).to_contain_text("Mozilla Public License")
    frame.locator("#help [data-close]").click()
    expect(frame.locator("#help")).to_be_hidden()
    press(frame, "deal")


@pytest.mark.parametrize(("table", "height"), [("classic", 360), ("duel", 460), ("casino", 460)])
def test_a_table_fits_its_smallest_frame_and_wakes_on_focus(host, new_page, table, height):
    page = new_page(viewport={"width": 320, "height": height})
    page.goto(f"{host.url}?table={table}&embed=1&seed=1&pace=0&theme=plaid")
    page.keyboard.press("Tab")
    ready(page)
    for move in ("deal", "stand"):
        press(page, move)
        assert page.evaluate(OVERFLOW) == [320, height]
        assert page.evaluate(SPOILT_TEXT) == []
    [buttons], [notice] = boxes(page, "#play-control"), boxes(page, "#notices")
    assert buttons["y"] + buttons["height"] <= notice["y"] < height
    assert "Not saved" in page.locator("#score").aria_snapshot()
    audit(page)
