"""The starter as the built site serves it, and as a folder copied to another host."""

import pytest
from playwright.sync_api import expect

from blackjack.site import source
from tests.helpers import ROOT
from tests.web.driving import PHONE, press, ready, snapshot, state
from tests.web.hosting import Host
from tests.web.looking import audit
from tools.cdn import answer_from_npm

FOLDER = ROOT / source.STARTER
STACKED = "\ndef shuffled_deck(): return 'TS 9C 2H 8D 5H 4S'.split()\n"


def stack_the_deck(page):
    rules = (FOLDER / "rules.py").read_text(encoding="utf-8") + STACKED
    page.route("**/rules.py", lambda route: route.fulfill(body=rules))


def play_the_stacked_round(page):
    press(page, "deal hit")
    assert snapshot(page) == {
        "player": "TS 2H 5H",
        "dealer": "?? 8D",
        "play_points": "17",
        "deal_points": "?",
        "play_stood": False,
        "deal_stood": True,
        "message": None,
        "result": "",
        "started": True,
        "phase": "player",
    }
    page.keyboard.press("Enter")  # Hit has the focus
    expect(page.locator("#result[data-result=win]")).to_have_text("Player wins with 21 points!")
    expect(page.locator("#deal-first.show")).to_have_text("9♣")
    expect(page.locator("#play-stand")).to_be_visible()
    expect(page.locator("#playc-start")).to_be_focused()


def test_classic_leads_to_the_starter_which_plays_beside_its_source(visit, host):
    page, asked = visit("table=classic", viewport=PHONE), []
    page.on("request", lambda request: asked.append(request.url))
    stack_the_deck(page)
    page.get_by_role("link", name="How this page works").click()
    page.wait_for_url(f"{host.url}starter/")
    play_the_stacked_round(ready(page))
    assert all(url.startswith(host.url) for url in asked)
    shown = page.locator("#about pre").all_text_contents()
    assert {(FOLDER / name).read_text("utf-8") for name in ("main.py", "rules.py")} <= set(shown)
    audit(page)


@pytest.fixture
def copied_folder(tmp_path):
    """Serves a copy of the folder, with this `type` in its script tag."""
    files = {path.name: path.read_bytes() for path in FOLDER.iterdir() if path.is_file()}
    host = Host(tmp_path, files)

    def serve(kind):
        page = files["index.html"].replace(b'<script type="py"', f'<script type="{kind}"'.encode())
        host.deploy(files | {"index.html": page})
        return host

    yield serve
    host.stop()


@pytest.mark.parametrize("kind", [pytest.param("py", marks=pytest.mark.hosting), "mpy"])
def test_a_copy_of_the_folder_plays_with_no_build(copied_folder, new_page, errors, kind):
    errors.allowed = "404"  # the browser asks for an icon
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    answer_from_npm(page.context)
    stack_the_deck(page)
    page.goto(copied_folder(kind).url)
    play_the_stacked_round(ready(page))
    assert any("micropython.wasm" in url for url in asked) == (kind == "mpy")


def test_micropython_shuffles_anew_at_each_visit(copied_folder, new_page, errors):
    errors.allowed = "404"
    page, host, deals = new_page(), copied_folder("mpy"), set()
    answer_from_npm(page.context)
    for _ in range(3):
        page.goto(host.url)
        press(ready(page), "deal")
        deals.add(page.locator("#table").inner_text())
    assert len(deals) > 1


def test_the_page_says_that_it_is_loading_until_python_is_ready(copied_folder, new_page, errors):
    errors.allowed = "404"
    page, host = new_page(), copied_folder("mpy")
    host.faults["main.py"] = "stalled"
    answer_from_npm(page.context)
    page.goto(host.url, wait_until="commit")
    expect(page.locator("#loading")).to_be_visible()
    expect(page.locator("#playc-start")).to_be_disabled()
    host.released.set()
    state(page, "ready")
    expect(page.locator("#loading")).to_be_hidden()
