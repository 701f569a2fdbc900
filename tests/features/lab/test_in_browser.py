"""Write a strategy, with the real editor and the real worker."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.driving import PHONE, download, ready, reload, until, upload
from tests.web.looking import audit

ENDLESS = b"import statistics\n\nwhile statistics.mean([1]):\n    pass\n"


def test_type_fail_loop_stop_and_then_grade_offline(own_host, new_page, errors):
    page = new_page(service_workers="allow", viewport=PHONE)
    page.goto(f"{own_host.url}?page=lab&pace=0")
    editor, run, error = (page.locator(each) for each in (".cm-content", "#lab-run", "#lab-error"))
    expect(editor).to_contain_text("def strategy(hand, up, legal):")

    # Tab passes through for someone who only passes by. While typing it indents, until Escape.
    ready(page).locator("#lab-download").press("Tab")
    expect(editor).to_be_focused()
    page.keyboard.press("Tab")
    expect(run).to_be_focused()
    editor.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Backspace")
    page.keyboard.type("def strategy(*_):\nprint('<b>hi?')\nreturn nope")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(run).to_be_focused()
    typed = b"def strategy(*_):\n    print('<b>hi?')\n    return nope"
    assert download(page, "#lab-download") == typed
    editor.press("Control+Enter")
    expect(error).to_have_text(
        re.compile(r"^Line 3: on .*, NameError: name 'nope' is not defined$")
    )
    expect(page.locator(".cm-line.fault")).to_have_text("return nope")
    expect(page.locator("#lab-printed")).to_have_text("<b>hi?")
    assert not errors  # so the page's security policy has refused nothing

    until(page, f"!!(await caches.match('{own_host.url}lab-opened'))")
    own_host.stop()
    errors.allowed = "Failed to load resource"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    expect(reload(page).locator(".cm-content")).to_contain_text("return nope")

    upload(page, "#lab-load", "broken.py", ENDLESS.replace(b"pass", b"1 / 0"))
    expect(editor).to_contain_text("1 / 0")
    run.click()
    expect(error).to_contain_text("Line 4: ZeroDivisionError")  # the import and the loop work
    upload(page, "#lab-load", "endless.py", ENDLESS)
    expect(editor).to_contain_text("pass")
    run.click()
    with page.workers[0].expect_event("close"):
        page.locator("#lab-stop").click()
    expect(page.locator("#lab-status")).to_have_text("Stopped.")

    page.locator("#lab-starter").select_option("Copy the dealer")
    run.click()
    expect(page.locator("#lab-result")).to_have_attribute("data-edge", "6.185524")
    page.locator("#lab-grids [data-cell='hard 11 6'].wrong").click()
    expect(page.locator("#lab-cell")).to_contain_text("Better: double")
    page.locator("#lab-watch").click()
    expect(page.locator("#lab-says")).to_contain_text(re.compile(r"after \d+ rounds"))
    expect(page.locator("#verdicts [data-verdict]").first).to_be_visible()
    page.locator("#lab-back").click()
    expect(run).to_be_focused()

    editor.press_sequentially("print(1 / 2); 1 / 0\n")
    run.click()
    expect(error).to_contain_text("ZeroDivisionError")
    expect(page.locator("#lab-result:not([data-edge])")).to_contain_text("have changed since")
    audit(page)


@pytest.mark.hosting
def test_an_editor_and_a_library_that_do_not_arrive_are_named(own_host, new_page, errors):
    own_host.faults |= dict.fromkeys(("codemirror_view", "lab-library"), "missing")
    errors.allowed = ".*"  # in Chromium's and Pyodide's words
    page = new_page()
    page.goto(f"{own_host.url}?page=lab")
    expect(page.locator("#lab-no-editor")).to_be_visible()
    page.locator("#lab-run").click()
    expect(page.locator("#lab-error")).to_contain_text("Python did not load")


def test_run_stays_put_when_the_editor_arrives(host, new_page):
    page, held = new_page(viewport=PHONE), []
    page.route("**/codemirror_view*", lambda route: held.append(route))
    with page.expect_request("**/codemirror_view*"):
        page.goto(f"{host.url}?page=lab")
    before = ready(page).locator("#lab-run").bounding_box()
    held[0].continue_()
    expect(page.locator(".cm-content")).to_contain_text("def strategy")
    assert page.locator("#lab-run").bounding_box() == before
