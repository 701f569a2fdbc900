"""Motion and sound, as the browser runs them."""

from playwright.sync_api import expect

from tests.web.driving import pause_clock, press, snapshot

# Notes each animation and each sound. Animations stand still until the next event ends them.
WATCH = """
window.moved = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, timing) {
  const what = this.dataset.card ?? (this.id || this.className);
  const properties = frames.flatMap(Object.keys);
  moved.push({ what, properties, start: timing.delay, end: timing.delay + timing.duration });
  const animation = animate.call(this, frames, timing);
  animation.pause();
  return animation;
};
window.sounds = 0;
for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
  const { start } = prototype;
  prototype.start = function (when) { sounds++; start.call(this, when); };
}"""
FRAME = 20  # milliseconds
CHEAP = {"opacity", "transform", "translate", "rotate", "scale", "offset", "easing"}


def test_motion_tells_the_story_and_sound_waits_to_be_asked(visit):
    query = "table=casino&coach=off&pace=650&cards=9S,KH,8D,AC/8S,AH,8D,6C,3H,KD,TD,TS"
    page = visit(query, script=WATCH, reduced_motion="no-preference")
    pause_clock(page)
    press(page, "deal")
    page.clock.run_for(FRAME)
    moved = page.evaluate("moved")
    flights = sorted((m["start"], m["what"]) for m in moved if "scale" in m["properties"])
    assert [what for _, what in flights] == ["9S", "KH", "8D", "AC"]
    turned = max(m["end"] for m in moved if m["what"] == "AC")
    expect(page.locator("#deal-points")).to_have_css("opacity", "0")
    page.clock.run_for(int(turned) - 2 * FRAME)
    assert (snapshot(page)["message"], snapshot(page)["phase"]) == (None, "dealer")
    page.clock.run_for(3 * FRAME)
    assert snapshot(page)["message"] == "Dealer has Blackjack. You lose 10 chips."
    expect(page.locator("#payouts [data-amount]")).to_have_attribute("data-amount", "10")
    assert page.evaluate("sounds") == 0

    page.clock.run_for(1000)
    page.locator("#sound").click()
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    heard = page.evaluate("sounds")
    for move in ("deal", "insure", "split", "double"):  # whatever is still on its way
        press(page, move)
        page.clock.run_for(FRAME)
    assert page.evaluate("sounds") > heard > 0
    expect(page.locator("#insurance-stake [data-amount]")).to_have_attribute("data-amount", "5")
    expect(page.locator("#stake-1 [data-amount]")).to_have_attribute("data-amount", "30")
    press(page, "stand")
    page.clock.run_for(3000)
    assert snapshot(page)["message"] == "You win 25 chips."
    assert {name for m in page.evaluate("moved") for name in m["properties"]} <= CHEAP


def test_a_full_tables_deal_does_not_hold_up_your_turn(visit):
    query = "table=casino&coach=off&pace=650&spots=2&others=4&cards=T,T,5,T,T,T,7,T,T,4,T,T,T,T,2"
    page = visit(query, script=WATCH, reduced_motion="no-preference")
    press(page, "deal")
    page.wait_for_function("() => moved.length")
    flights = [m for m in page.evaluate("moved") if "scale" in m["properties"]]
    assert len(flights) == 14
    assert max(flight["end"] for flight in flights) < 1500
    press(page, "hit")  # while every card is still on its way
    expect(page.locator("#play-points")).to_have_text("11")
    expect(page.locator("#felt .bj-card:visible")).to_have_count(15)
