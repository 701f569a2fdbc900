"""Follows every recipe of docs/make-it-yours.md, on a copy of the site that is being served."""

import re

import pytest
from playwright.sync_api import expect

from blackjack.rules import BadInput, chips
from blackjack.site.own_defaults import checked_defaults
from tests.app.tab import Tab
from tests.helpers import ROOT
from tests.site.copies import copy_of_the_site, running
from tests.web.driving import open_panel, press, ready
from tests.web.looking import audit
from tools.smoke import smoke_test

GUIDE = (ROOT / "docs/make-it-yours.md").read_text(encoding="utf-8")
STANDARD = (ROOT / "tests/standard_defaults.py").read_text(encoding="utf-8")


def recipes():
    """Each new line of the guide, with the file that the guide last named for editing."""
    pattern = r"\]\(\.\./(index\.html|static/kit\.css|py/\S+\.py)\)|^\+(.*)"
    for named, line in re.findall(pattern, GUIDE, re.M):
        if named:
            file = named
        else:
            yield file, line


def followed(text, line):
    """The line is found by its start, because this site may have changed its value already."""
    start = re.match(r"<title>|\s*--[\w-]+:|\w+\b", line)[0]
    changed, places = re.subn(rf"^{start}.*", lambda _: line, text, flags=re.M)
    assert places == 1, f"{start} must be in one place"
    return changed


def test_each_recipe_names_a_line_that_is_in_one_place():
    for file, line in recipes():
        assert line in followed((ROOT / file).read_text(encoding="utf-8"), line)
    assert len(list(recipes())) == GUIDE.count("\n+") > 0


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    copy = copy_of_the_site(tmp_path_factory.mktemp("copy"))
    with running(copy) as url:
        for file, line in recipes():
            text = (copy / file).read_text(encoding="utf-8")
            (copy / file).write_text(followed(text, line), encoding="utf-8")
        yield url


@pytest.fixture
def open_own_site(own_site, new_page):
    def open_page(query):
        page = new_page()
        page.goto(f"{own_site}?pace=0&{query}", timeout=120_000)  # the first waits for the build
        return ready(page)

    return open_page


@pytest.mark.hosting
def test_the_site_has_its_own_name_and_colours(open_own_site):
    page = open_own_site("table=classic&cards=T,6,T,7")
    press(page, "deal")
    expect(page.locator("header h1")).to_have_text("Lucky Seven")
    expect(page).to_have_title(re.compile("^Lucky Seven"))
    expect(page.locator("[property='og:title']")).to_have_attribute("content", "Lucky Seven")
    manifest = page.request.get(page.locator("[rel=manifest]").evaluate("(a) => a.href")).json()
    assert (manifest["name"], manifest["theme_color"]) == ("Lucky Seven", "#1d4f91")
    expect(page.locator("#felt")).to_have_css("background-image", re.compile(r"\(27, 74, 128\)"))
    back = page.locator("#deal-first .back")
    expect(back).to_have_css("background-image", re.compile(r"\(107, 63, 160\)"))
    audit(page)


@pytest.mark.hosting
def test_a_new_visitor_gets_the_sites_own_table_chips_limits_and_rules(open_own_site):
    page = open_own_site("seed=1")
    expect(page.locator("html")).to_have_attribute("data-table", "casino")
    expect(page.locator("#bankroll")).to_have_attribute("data-chips", "5000")
    expect(page.locator("#bet")).to_have_value("25")
    open_panel(page, "rules")
    expect(page.locator("#rules [name=decks]")).to_have_value("2")
    page.locator("#bet").fill("2001")
    press(page, "deal")
    expect(page.locator("#notice")).to_contain_text(re.compile("25 to 2,?000"))


@pytest.mark.hosting
def test_no_link_leads_to_a_removed_page(open_own_site):
    page = open_own_site("page=lab&table=duel")
    expect(page.locator("html")).to_have_attribute("data-page", "play")
    expect(page.locator("#tabs a")).to_have_text(["Play", "Learn", "Practise"])
    expect(page.locator("#agent a[data-page=agents]")).to_be_attached()
    expect(page.locator("#agent a[data-page=agents]")).to_have_css("display", "none")


@pytest.mark.hosting
def test_the_changed_site_passes_the_check_that_a_deploy_waits_for(own_site, browser):
    smoke_test(browser, own_site)


def test_a_round_that_was_saved_under_other_limits_still_opens(monkeypatch):
    tab = Tab("table=casino", seed=1).press("deal")
    assert tab.table.in_progress
    monkeypatch.setattr(chips, "TABLE_LIMITS", range(25, 2001))  # the round's bet was 10
    again = tab.reloaded()
    assert (again.cards(), again.notice) == (tab.cards(), "")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('FIRST_TABLE = "vegas"', "FIRST_TABLE cannot have 'vegas'. Choose from: classic"),
        ("FIRST_TABLE = casino", "name 'casino' is not defined"),
        ("STARTING_CHIPS = 5,000", "STARTING_CHIPS must be a whole number"),
        ("STARTING_CHIPS = 20", "at least 10 times MIN_BET"),
        ("MIN_BET = 0", "MIN_BET must be a whole number from 1"),
        ("MAX_BET = 2", "MAX_BET must be at least MIN_BET"),
        ("MAX_BET = $500", r"defaults\.py, line \d+"),
        ('HOUSE_RULES = {"deck": 2}', "cannot have 'deck'. Choose from: decks"),
        ('HOUSE_RULES = {"decks": 9}', "decks must be"),
        ('REMOVED_PAGES = "lab"', "must be a list"),
        ('REMOVED_PAGES = ["planner"]', "cannot have 'planner'. Choose from: .*plan"),
        ('REMOVED_PAGES = ["play"]', "cannot have 'play'"),
        ("del MIN_BET", "must set MIN_BET"),
    ],
)
def test_a_slip_in_the_defaults_is_named(line, message):
    with pytest.raises(BadInput, match=message):
        checked_defaults(f"{STANDARD}\n{line}".encode())
