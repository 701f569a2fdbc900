"""The strategy chart, by mouse and on paper."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.driving import open_panel


def printed(page):
    pdf = PdfReader(io.BytesIO(page.pdf(format="A4")))
    return [" ".join(sheet.extract_text().split()) for sheet in pdf.pages]


def test_print_gives_the_whole_chart_on_one_page(visit):
    page = visit("table=casino&coach=off", reduced_motion="no-preference")
    open_panel(page, "chart")
    expect(page.locator("#chart-grids td")).to_have_count(360)
    [text] = printed(page)
    assert "S S S S S H H Rh Rh Rh" in text  # the row of hard 16
    assert "Rules of thumb" in text
    page.locator("#chart-indices").select_option("best")
    expect(page.locator("#indices-ranked li")).to_have_count(18)
    [text] = printed(page)
    assert "Insure from +3" in text


def test_a_clicked_cell_stays_chosen_on_the_way_to_its_link(visit):
    page = visit("table=casino&coach=off")
    open_panel(page, "chart")
    page.locator('[data-cell="hard 10 6"]').click()
    page.keyboard.press("ArrowUp")
    page.locator('[data-cell="hard 11 7"]').hover()
    expect(page.locator("#chart-cell")).to_contain_text("Hard 9 against a 6")
    page.locator("#chart-cell a").click()
    expect(page.locator("#hand-result [data-move=double]")).to_be_visible()
    page.go_back()
    expect(page.locator("#chart-cell")).to_be_in_viewport()
    expect(page.locator("#chart-cell")).to_contain_text("Hard 9 against a 6")
