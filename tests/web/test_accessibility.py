"""Keys, focus, screen readers and themes. Each page's own test audits it with axe too."""

from playwright.sync_api import expect

from blackjack.app.pages import SIDE_PANELS
from blackjack.rules import TABLES
from tests.web.driving import PHONE, open_panel, phase, press, reload, snapshot, switch
from tests.web.looking import audit

FOUR_HANDS = "8H,6C,8S,TD,8C,8D,2H,3S,4D,TS,9C,AH,5D,KH"


def test_axe_finds_nothing_on_any_table_or_dialog(visit):
    page = visit("seed=1&bet=x", viewport=PHONE)
    audit(page)
    page.get_by_label("Dismiss").click()
    expect(page.locator("#playc-start")).to_be_focused()
    for table in TABLES:
        switch(page, table)
        press(page, "deal stand" if table != "casino" else "deal")
        audit(page)
    press(page, "reset")
    audit(page)
    page.locator("#question-yes").click()
    expect(page.locator("#playc-start")).to_be_focused()
    for opener in ("#open-help", "#open-settings"):
        page.keyboard.press("Escape")
        page.locator(opener).click()
        audit(page)


def test_axe_finds_nothing_in_any_panel(visit):
    page = visit(f"table=casino&cards={FOUR_HANDS}", viewport=PHONE)
    press(page, "deal split split split hit hit stand stand stand stand")
    open_panel(page, "review")
    page.locator("#review-mistakes button").first.click()
    expect(page.locator("#review .plot")).to_be_visible()
    for panel in SIDE_PANELS:
        switch(page, "casino" if panel.layout == "chips" else "duel")
        open_panel(page, panel.name)
        audit(page, "#panels")
    page.keyboard.press("Escape")
    expect(page.locator("#panel-body")).to_be_hidden()
    expect(page.locator("#panel-tabs [aria-pressed=true]")).to_be_focused()


def test_keys(visit):
    page = visit("cards=2S,TH,3S,9H,4S,5S/2C,3C,4C,5C")
    assert page.evaluate(
        "getComputedStyle(document.getElementById('playc-start').parentElement, '::after').content"
    ).startswith('"D"')
    page.keyboard.press("d")
    page.keyboard.down("h")
    page.keyboard.down("h")  # held down
    page.keyboard.up("h")
    page.keyboard.press("Alt+h")
    page.keyboard.press("d")
    assert snapshot(page)["player"] == "2S 3S 4S"
    page.keyboard.press("?")
    expect(page.locator("#help")).to_be_visible()
    page.keyboard.press("s")
    page.keyboard.press("Escape")
    phase(page, "player")
    page.locator("body").dispatch_event("keydown", {"key": "ы", "code": "KeyS"})  # in Russian
    phase(page, "resolved")
    page.keyboard.press("d")
    page.keyboard.press("r")
    phase(page, "idle")
    expect(page.locator("#score")).to_contain_text("Lost 2")

    switch(page, "casino")
    page.locator("#bet").press("d")
    phase(page, "idle")
    switch(page, "classic")
    page.locator("#ways-on [data-table=casino]").press("Enter")
    expect(page.locator("#playc-start")).to_be_focused()
    switch(page, "classic")
    page.locator("#open-settings").click()
    page.locator("#keys").uncheck()
    page.keyboard.press("Escape")
    page.keyboard.press("d")
    phase(page, "idle")
    expect(page.locator("[aria-keyshortcuts]")).to_have_count(0)


def test_enter_alone_plays_and_each_event_is_announced_once(visit):
    page = visit("pace=30&cards=TH,6C,4S,7D,3C,5H,9C")
    page.evaluate(
        """() => {
          window.heard = [];
          const regions = "#table :is([role=status], [aria-live])";
          for (const region of document.querySelectorAll(regions)) {
            const listen = () => region.textContent && heard.push(region.textContent);
            new MutationObserver(listen).observe(region, { childList: true });
          }
        }"""
    )
    page.locator("#playc-start").focus()
    for focused in ("#playc-hit", "#playc-hit", "#playc-start"):
        page.keyboard.press("Enter")
        expect(page.locator(focused)).to_be_focused()
    expect(page.get_by_role("img", name="ten of hearts")).to_be_visible()
    heard = page.evaluate("heard")
    heard.remove(page.locator("#classic-note").text_content())
    assert heard[1:] == [
        "You draw three of clubs: 17.",
        "Dealer draws five of hearts.",
        "You draw nine of clubs: 26. Dealer turns six of clubs: 18.",
        "Player has gone bust - Dealer wins!",
    ]


def test_the_theme_follows_the_system_unless_overridden(visit):
    page = visit(color_scheme="dark")
    dark, light = "rgb(15, 19, 18)", "rgb(244, 242, 236)"
    expect(page.locator("body")).to_have_css("background-color", dark)
    page.locator("#open-settings").click()
    page.locator("#theme").select_option("light")
    expect(reload(page).locator("body")).to_have_css("background-color", light)
    page.goto(f"{page.url}&theme=dark")
    expect(page.locator("body")).to_have_css("background-color", dark)
