"""`make run` shows an edit at the next reload, even in a browser that has stored the site."""

import pytest
from playwright.sync_api import expect

from tests.site.copies import copy_of_the_site, edit, running
from tests.web.driving import play_a_round, press, ready, reload, state

pytestmark = pytest.mark.hosting


@pytest.fixture
def copy(tmp_path):
    return copy_of_the_site(tmp_path)


@pytest.fixture
def page(copy, new_page):
    with running(copy) as url:
        page = new_page(service_workers="allow")
        page.set_default_timeout(120_000)  # a reload waits for the build
        page.goto(f"{url}?table=classic&cards=T,6,T,7,5&pace=0")
        ready(page).wait_for_function("() => navigator.serviceWorker.controller")
        yield page
        page.context.close()


def add_to(path, code):
    """Gives the number of the last line."""
    edit(path, lambda text: f"{text}{code}\n")
    return path.read_text(encoding="utf-8").count("\n")


def test_an_edit_to_a_stylesheet_shows_at_the_next_reload(copy, page):
    add_to(copy / "static/page.css", "h1 { letter-spacing: 7px !important }")
    expect(reload(page).locator("header h1")).to_have_css("letter-spacing", "7px")


def test_an_edit_to_python_shows_at_the_next_reload(copy, page):
    add_to(copy / "py/blackjack/rules/wording.py", "print('edited')")
    with page.expect_console_message(lambda line: line.text == "edited"):
        page.reload()
    play_a_round(ready(page))


def test_an_error_names_its_file_and_line(copy, page, errors):
    errors.allowed = "ZeroDivisionError"
    line = add_to(copy / "py/blackjack/rules/round.py", "Round.deal = lambda *_, **__: 1 / 0")
    press(reload(page), "deal")
    state(page, "failed")
    assert f'File "py/blackjack/rules/round.py", line {line}' in str(errors[-1])


def test_a_syntax_error_is_shown_in_place_of_the_game_until_it_is_mended(copy, page):
    cards = copy / "py/blackjack/rules/cards.py"
    line = add_to(cards, "def broken(")
    page.reload()
    expect(page.locator("#failure-text")).to_contain_text(f"rules/cards.py, line {line}")
    edit(cards, lambda text: text.replace("def broken(", ""))
    play_a_round(reload(page))
