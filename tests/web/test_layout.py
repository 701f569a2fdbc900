"""Every table on every kind of screen."""

from playwright.sync_api import expect

from blackjack.rules import TABLES
from tests.web.driving import phase, press, switch
from tests.web.looking import SPOILT_TEXT, boxes

SMALLEST = {"width": 320, "height": 568}
SCREENS = [(320, 568), (568, 320), (667, 375), (844, 390), (1280, 800)]
FRAME = """() => ["table", "play-control"].map((id) => {
  const { top, bottom, left, right } = document.getElementById(id).getBoundingClientRect();
  return [top + scrollY, bottom + scrollY, left, right].map(Math.round);
})"""


def look_at(page, fonts=("200%", "100%")):
    """Check each screen, also with the font doubled, and give where the table and buttons are."""
    places, faults = {}, {}
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for font in fonts:
            page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", font)
            faults[width, font] = page.evaluate(SPOILT_TEXT)
        places[width] = table, _ = page.evaluate(FRAME)
        faults[width, "fit"] = ["below the fold"] if table[1] > height else []
    found = {screen: sorted(set(each)) for screen, each in faults.items() if each}
    assert not found, str(found)
    return places


def test_every_table_fits_every_screen_and_never_jumps(visit):
    page = visit("seed=1")
    for table in TABLES:
        switch(page, table)
        idle = look_at(page, ["100%"])
        press(page, "deal")
        assert page.evaluate(FRAME) == idle[1280], table
        press(page, "stand")
        assert look_at(page) == idle, table


def test_three_spots_split_to_four_hands_fit_and_the_buttons_stay(visit):
    splits = "8,8,T,9,T,9"
    cards = f"T,9,8,8,8,T,6,T,T,8,8,8,7,T,{splits},{splits},{splits},T"
    page = visit(f"table=casino&spots=3&others=3&coach=off&cards={cards}")
    idle = look_at(page, ["100%"])
    for key in "d" + "pppssss" * 2 + "pppsss":
        page.keyboard.press(key)
    expect(page.locator("#play-cards .bj-hand")).to_have_count(12)
    assert look_at(page, ["100%"]) == idle

    page.set_viewport_size(SMALLEST)
    heights = [card["height"] for card in boxes(page, "#felt .bj-hand:not(.active) .bj-card")]
    assert 18 <= min(heights) <= max(heights) < boxes(page, ".active .bj-card")[0]["height"]
    press(page, "stand")
    phase(page, "resolved")
    assert look_at(page, ["100%"]) == idle


def test_a_notice_covers_no_button_on_a_phone_held_sideways(visit):
    page = visit("table=casino&spots=2&others=1&bet=3", viewport={"width": 568, "height": 320})
    notice = page.locator("#notices").bounding_box()
    assert notice["height"] >= 44
    for button in boxes(page, "#table :is(button, input):visible"):
        is_beside = button["x"] + button["width"] <= notice["x"]
        is_above = button["y"] + button["height"] <= notice["y"]
        assert is_beside or is_above or button["y"] >= notice["y"] + notice["height"]


def test_the_fullest_tables_stay_readable(visit):
    cards = "8S,AH,8D,9C,8H,8C,2S,2H,2D,TS,TH,3S,TD/A,T,A,9,A,A,2,2,2,2,3,3,3"
    page = visit(f"table=casino&bet=100&cards={cards}")
    press(page, "deal hint")
    look_at(page)
    press(page, "insure split split split hit hit")
    expect(page.locator(".bj-hand.active > p")).to_have_text("14 · bet 100")
    look_at(page)
    page.set_viewport_size(SMALLEST)
    hands = boxes(page, ".bj-hand")
    assert len({hand["y"] for hand in hands}) == 1
    assert [hand["x"] for hand in hands] == sorted(hand["x"] for hand in hands)
    press(page, "stand stand stand double")
    phase(page, "resolved")
    look_at(page)

    page.set_viewport_size(SMALLEST)
    press(page, "deal" + " hit" * 9)
    cards, corners = boxes(page, "#play-cards .bj-card"), boxes(page, "#play-cards .front b")
    assert len(cards) == 11
    assert 0 <= cards[0]["x"] < cards[-1]["x"] + cards[-1]["width"] <= 320
    for corner, cover in zip(corners, cards[1:], strict=False):
        assert corner["x"] + corner["width"] <= cover["x"] + 1
