"""The Lab, with the real editor and the real worker."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.driving import PHONE, download, ready, until, upload
from tests.web.looking import audit

ENDLESS = "import statistics\n\nwhile statistics.mean([1]):\n    pass\n"


@pytest.fixture(scope="module")
def shared_lab(browser, host):
    """Starting the page and its worker takes seconds, so most of these tests share one."""
    context = browser.new_context(viewport=PHONE, service_workers="block", reduced_motion="reduce")
    page, complaints = context.new_page(), []
    context.on("weberror", lambda failure: complaints.append(failure.error))
    context.on("console", lambda line: line.type == "error" and complaints.append(line.text))
    page.goto(f"{host.url}?page=lab&pace=0")
    expect(ready(page).locator(".cm-content")).to_contain_text("def strategy")
    yield page, complaints
    context.close()


@pytest.fixture
def page(shared_lab):
    page, complaints = shared_lab
    complaints.clear()
    yield page
    assert not complaints  # so the page's security policy has refused nothing


def paste(page, text):
    page.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Backspace")
    page.keyboard.insert_text(text)


def open_starter(page, title):
    page.locator("#lab-starter").select_option(title)
    if page.get_by_role("button", name="Lose it").is_visible():
        page.get_by_role("button", name="Lose it").click()


def test_tab_passes_through_the_editor_for_someone_who_is_not_typing(page):
    page.locator("#lab-download").press("Tab")
    expect(page.locator(".cm-content")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("#lab-run")).to_be_focused()


def test_tab_indents_while_typing_until_escape(page):
    paste(page, "def strategy(*_):")
    page.keyboard.type("\nreturn 1")
    for key in ("Shift+Tab", "Tab", "Escape", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("#lab-run")).to_be_focused()
    assert download(page, "#lab-download") == b"def strategy(*_):\n    return 1"


def test_an_error_marks_its_line_and_what_is_printed_is_text(page):
    paste(page, "def strategy(*_):\n    print('<b>hi?')\n    return nope")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#lab-error")).to_contain_text(re.compile(r"^Line 3: on .*, NameError"))
    expect(page.locator(".cm-line.fault")).to_have_text("return nope")
    expect(page.locator("#lab-printed")).to_have_text("<b>hi?")


def test_input_is_explained(page):
    paste(page, "import os\nlimit = input()")
    page.locator("#lab-run").click()
    expect(page.locator("#lab-error")).to_contain_text("Line 2: input() does not work")


def test_a_paste_over_the_limit_is_refused_and_undo_still_works(page):
    paste(page, "first = 1")
    page.keyboard.insert_text("#" * 100_001)
    expect(page.locator("#lab-error")).to_contain_text("100 kB")
    expect(page.locator(".cm-content")).to_have_text("first = 1")
    page.keyboard.press("ControlOrMeta+z")
    expect(page.locator(".cm-content")).not_to_have_text("first = 1")


def test_python_pasted_over_a_chart_is_coloured_and_run_as_python(page):
    open_starter(page, "Never bust")
    upload(page, "#lab-load", "card.tsv", b"Hand\t2\t3")
    expect(page.locator("#lab-error")).to_contain_text("up cards")
    expect(page.locator(".cm-line span")).to_have_count(0)
    paste(page, "def strategy(*_): 1 / 0")
    expect(page.locator(".cm-line span").first).to_have_text("def")
    page.locator("#lab-run").click()
    expect(page.locator("#lab-error")).to_contain_text("ZeroDivisionError")


def test_a_grade_shows_its_edge_and_explains_a_wrong_cell(page):
    open_starter(page, "Copy the dealer")
    page.locator("#lab-run").click()
    expect(page.locator("#lab-result")).to_have_attribute("data-edge", "6.185524")
    page.locator("#lab-grids [data-cell='hard 11 6'].wrong").click()
    expect(page.locator("#lab-cell")).to_contain_text("better to double")
    page.locator(".cm-content").press_sequentially("#")
    expect(page.locator("#lab-result:not([data-edge]) #lab-stale")).to_be_visible()
    audit(page)


def test_back_leaves_a_watched_shoe_and_back_to_the_code_leaves_no_step_behind(page):
    page.locator("#tabs [data-page=course]").click()
    page.locator("#tabs [data-page=lab]").click()
    if not page.locator("#lab-watch").is_visible():
        open_starter(page, "Copy the dealer")
        page.locator("#lab-run").click()
    page.locator("#lab-watch").click()
    expect(page.locator("#verdicts [data-verdict]").first).to_be_visible()
    page.go_back()
    page.locator("#lab-watch").click()
    page.locator("#lab-back").click()
    expect(page.locator("#lab-run")).to_be_focused()
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-page", "course")
    page.locator("#tabs [data-page=lab]").click()


def test_trips_are_drawn_as_they_arrive_and_stop_keeps_them(page):
    open_starter(page, "Martingale: double after a loss")
    page.locator("#lab-trip-settings summary").click()
    page.locator("#lab-trips-field").fill("1m")
    page.locator("#lab-run").click()
    expect(page.locator("#lab-trips:not([data-mean]) svg").first).to_be_visible()
    page.locator("#lab-stop").click()
    assert 0.3 < float(page.locator("#lab-trips[data-mean]").get_attribute("data-broke")) < 0.9
    audit(page, within="#lab")


def test_an_endless_loop_gets_a_hint_and_stop_ends_its_worker(page):
    paste(page, ENDLESS)
    page.locator("#lab-run").click()
    expect(page.locator("#lab-stuck")).to_contain_text("endless loop")
    with page.workers[-1].expect_event("close"):
        page.locator("#lab-stop").click()
    expect(page.locator("#lab-stuck")).to_be_hidden()
    expect(page.locator("#lab-run")).to_be_enabled()


@pytest.mark.hosting
def test_the_editor_and_the_whole_library_work_offline(own_host, new_page, errors):
    page = new_page(service_workers="allow")
    page.goto(f"{own_host.url}?page=lab")
    paste(ready(page), ENDLESS.replace("pass", "1 / 0"))
    until(page, f"!!(await caches.match('{own_host.url}lab-opened'))")
    own_host.stop()
    errors.allowed = "Failed to load resource"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(ready(page).locator(".cm-content")).to_contain_text("1 / 0")
    page.locator("#lab-run").click()
    expect(page.locator("#lab-error")).to_contain_text("Line 4: ZeroDivisionError")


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
