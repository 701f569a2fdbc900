"""Short ways to use the page as a player would."""

import json
from time import time
from urllib.parse import parse_qsl

from playwright.sync_api import expect

PREFIX = "pyscript-blackjack:"
PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}

SNAPSHOT = """() => {
  const $ = (id) => document.getElementById(id);
  const cards = (id) => [...$(id).querySelectorAll(".bj-card")].map((c) => c.dataset.card ?? "??");
  return {
    player: cards("play-cards").join(" "),
    dealer: cards("deal-cards").join(" "),
    play_points: $("play-points").textContent,
    deal_points: $("deal-points").textContent,
    play_stood: $("play-stand").classList.contains("stood"),
    deal_stood: $("deal-stand").classList.contains("stood"),
    message: $("result").textContent || null,
    result: $("result").dataset.result ?? null,
    started: $("play-control").classList.contains("started"),
    phase: $("play-control").dataset.phase,
  };
}"""


def state(page, name):
    expect(page.locator("html")).to_have_attribute("data-state", name)


def ready(page):
    state(page, "ready")
    return page


def reload(page):
    page.reload()
    return ready(page)


def follow(page, query):
    """Follow a link within the site, as if the page had it."""
    page.evaluate(
        """(query) => {
          const link = Object.assign(document.createElement("a"), { href: `?${query}` });
          link.dataset.page = "";
          document.body.append(link);
          link.click();
          link.remove();
        }""",
        query,
    )
    params = dict(parse_qsl(query))
    wanted = params.get("page", "play")
    expect(page.locator("html")).to_have_attribute("data-page", wanted)
    if wanted == "play" and "table" in params:  # the last table stays while this one's code loads
        expect(page.locator("html")).to_have_attribute("data-table", params["table"])
    return page


def tap_in_rhythm(page, selector, *, taps, seconds, by):
    """Tap one spot by "touch" or "mouse". The taps carry their times, so no test waits for them."""
    box, browser = page.locator(selector).bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] / 4, "y": box["y"] + 20}
    page.mouse.click(0, 0)  # or the first tap might count as a repeat of an earlier one
    start = time() - taps * seconds
    for tap in range(taps):
        at = {"timestamp": start + tap * seconds}
        if by == "touch":
            for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | at)
        else:
            click = {"button": "left", "clickCount": tap + 1 if seconds < 0.5 else 1} | spot | at
            for kind in ("mousePressed", "mouseReleased"):
                browser.send("Input.dispatchMouseEvent", {"type": kind} | click)
    page.evaluate("new Promise(requestAnimationFrame)")  # by which the clicks have been handled
    browser.detach()


def until(page, condition):
    """`wait_for_function` for a condition that awaits, which Playwright would try only once."""
    check = f"(async () => {{ window.met = {condition}; }})()"
    page.evaluate("window.met = false")
    page.wait_for_function(f"() => ({check}, window.met)", polling=50)


def phase(page, name):
    expect(page.locator("#play-control")).to_have_attribute("data-phase", name)


def press(page, moves):
    for move in moves.split():
        page.locator(f"#playc-{'start' if move == 'deal' else move}").click()


def double_click(page, move):
    box = page.locator(f"#playc-{move}").bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 4, box["y"] + 20)


def pause_clock(page):
    """From now on the page's timers run only when the test says."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def snapshot(page):
    return page.evaluate(SNAPSHOT)


def switch(page, table):
    link = page.locator(f"#tables [data-table={table}]")
    if not link.is_visible():  # a phone folds the small tables into a menu
        page.locator("#more-tables").click()
    link.click()
    expect(page.locator("#tables [aria-current]")).to_have_attribute("data-table", table)


def open_panel(page, name):
    tab = page.locator(f"#panel-tabs [data-panel={name}]")
    if not tab.is_visible():  # a phone shows the tabs only once the sheet is open
        page.locator("#panel-tabs [aria-pressed=true]").click()
    tab.click()


def play_a_round(page):
    press(page, "deal")
    for move in ("decline", "stand"):
        if page.locator(f"#playc-{move}").is_visible():
            press(page, move)
    phase(page, "resolved")


def stored(page):
    items = page.evaluate("() => ({ ...localStorage })")
    return {name.removeprefix(PREFIX): text for name, text in items.items()}


def rounds_saved(page, table):
    record = json.loads(stored(page)[table])["record"]
    return record["wins"] + record["losses"] + record["pushes"]


def storage_state(origin, saves):
    items = [{"name": PREFIX + name, "value": text} for name, text in saves.items()]
    return {"cookies": [], "origins": [{"origin": origin, "localStorage": items}]}


def upload(page, button, name, data):
    with page.expect_file_chooser() as chooser:
        page.locator(button).click()
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": data})


def download(page, button):
    with page.expect_download() as started:
        page.locator(button).click()
    return started.value.path().read_bytes()
