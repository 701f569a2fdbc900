"""The counting drills and counting at the table, by touch on a phone."""

from playwright.sync_api import expect

from blackjack.counting import hi_lo
from tests.web.driving import PHONE, open_panel, pause_clock, press, snapshot
from tests.web.looking import audit


def give(page, pad, count):
    for key in ["sign"] * (count < 0) + list(str(abs(count))):
        page.locator(f"#{pad} [data-press='{key}']").tap()
    page.locator(f"#{pad}-check").tap()


def cards(page):
    return page.locator("#count-picture .bj-card").evaluate_all(
        "all => all.map(c => c.dataset.card)"
    )


def test_the_drills_and_then_the_table(visit):
    page = visit("page=count&seed=3", viewport=PHONE, has_touch=True)
    says = page.locator("#count-says")

    page.locator("[data-drill=tray]").tap()
    page.locator("#count-start").tap()
    expect(page.locator("#count-pad-field")).to_be_focused()
    audit(page)
    give(page, "count-pad", -12)
    expect(says).to_contain_text("Not −12.")

    page.locator("[data-drill=indices]").tap()
    page.locator("#count-start").tap()
    page.keyboard.press("h" if page.locator("#count-hit").is_visible() else "n")
    expect(says).to_contain_text("from a true count of")
    expect(page.locator("#count-start")).to_be_focused()

    page.locator("#tabs [data-page=play]").tap()
    page.locator("#tables [data-table=casino]").tap()
    open_panel(page, "hilo")
    for option in ("hide-totals", "hide-cards-left", "grade-by-count"):
        page.locator(f"#{option}").tap()
    page.locator("#ask-count").select_option("3")
    page.locator("#panel-close").tap()
    seen = []
    for _ in range(3):
        press(page, "deal")
        while (table := snapshot(page))["started"]:
            press(page, "decline" if page.locator("#playc-decline").is_visible() else "stand")
        seen += [table["player"], table["dealer"]]
        assert (table["play_points"], table["deal_points"]) == ("?", "?")
    assert not page.evaluate(r"/\d cards left|Cards unseen/.test(document.body.innerHTML)")
    expect(page.locator("#marked-tray svg")).to_be_visible()
    expect(page.locator("#verdicts")).to_contain_text("You bet 10")
    press(page, "deal")
    expect(page.locator("#table-pad-field")).to_be_focused()
    audit(page)
    give(page, "table-pad", hi_lo(" ".join(seen)))
    expect(page.locator("#count-check")).to_contain_text("Right.")
    page.locator("#count-play-on").tap()
    open_panel(page, "review")
    expect(page.locator("#review-counting dd").first).to_have_text("1 of 1")
    page.locator("#panel-close").tap()

    page.locator("#tabs [data-page=daily]").tap()
    page.locator("#pages [data-page=count]").tap()
    page.locator("[data-drill=deck]").tap()
    page.locator("#count-level select").select_option("3")
    pause_clock(page)
    page.locator("#count-start").tap()
    page.clock.run_for(1500)
    seen = []
    for _ in range(17):
        seen += cards(page)
        page.locator("#count-next").tap()
    assert cards(page) == [None]
    give(page, "count-pad", 5)
    assert cards(page) == seen
    expect(page.locator(".count-replay li > b").last).to_have_text(
        {-1: "−1", 0: "0", 1: "+1"}[hi_lo(" ".join(seen))]
    )
    expect(page.locator("#count-start")).to_be_in_viewport(ratio=1)
