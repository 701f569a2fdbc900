"""The browser's own storage, locks and files. What is saved is tested in tests/app."""

import json

import pytest
from playwright.sync_api import expect

from tests.helpers import DATA
from tests.web.driving import (
    download,
    open_panel,
    phase,
    play_a_round,
    ready,
    reload,
    rounds_saved,
    snapshot,
    stored,
    upload,
)

FIXTURE = (DATA / "saves-format-1.json").read_bytes()
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  const get = () => { throw new DOMException("denied", "SecurityError"); };
  Object.defineProperty(window, name, { get, configurable: true });
}"""
FULL = """for (let size = 1 << 22, n = 0; size; ) {
  try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""
PLAY_FAST_AND_RELOAD = """async (rounds) => {
  const $ = (id) => document.getElementById(id);
  while (rounds) {
    await new Promise((resolve) => setTimeout(resolve));
    ["start", "decline", "stand"].map((m) => $(`playc-${m}`)).find((b) => !b.disabled).click();
    if ($("play-control").dataset.phase === "resolved") rounds--;
  }
  location.reload();
}"""


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_on_and_says_so_once(visit, script):
    page = visit("table=minimal", script=script)
    play_a_round(page)
    expect(page.locator("#notice p")).to_contain_text(["can't save"])
    page.get_by_label("Dismiss").click()
    play_a_round(page)
    expect(page.locator("#score")).to_have_text("Round 2")
    expect(page.locator("#notice")).to_be_empty()


def test_two_tabs_show_one_game_and_each_round_reaches_the_history_once(visit):
    playing = visit("table=casino&coach=off")
    idle = playing.context.new_page()
    idle.goto(playing.url)
    open_panel(ready(idle), "review")
    play_a_round(idle)
    phase(playing, "resolved")
    with playing.expect_navigation():
        playing.evaluate(f"void ({PLAY_FAST_AND_RELOAD})(14)")  # its answer would race the reload
    ready(playing)
    expect(idle.locator("#review-summary dd").first).to_have_text("15")
    assert snapshot(idle) == snapshot(playing)
    assert rounds_saved(playing, "casino") == 15


def test_import_export_and_wipe(visit):
    page = visit(script="localStorage.setItem('another-project', 'theirs')")
    play_a_round(page)
    before = stored(page)
    page.locator("#open-settings").click()
    for data, cause in [
        (b"", "it is empty"),
        (b" " * 5_000_001, "over the limit of 5 MB"),
        (b"[" * 1_000_000, "nested more than"),
    ]:
        upload(page, "#import", "<i>mine.json", data)
        expect(page.locator("#settings .dialog-notice")).to_contain_text(cause)
        expect(page.locator("#notice")).to_contain_text('"<i>mine.json" was refused')
        assert stored(page) == before

    edited = json.dumps(json.loads(FIXTURE), indent="\t", sort_keys=True).replace("\n", "\r\n")
    for encoding, answer in (("utf-8-sig", "no"), ("utf-16-be", "no"), ("utf-16", "yes")):
        upload(page, "#import", "edited.json", edited.encode(encoding))
        page.locator(f"#question-{answer}").click()
    expect(page.locator("#notice")).to_have_text("Your saves are imported.")
    assert snapshot(page)["player"] == "TH 4S 3C"
    page.locator("#open-settings").click()
    assert json.loads(download(page, "#export")) == json.loads(FIXTURE)
    expect(reload(page).locator("html")).to_have_attribute("data-theme", "dark")

    page.locator("#open-settings").click()
    page.locator("#wipe").click()
    page.keyboard.press("Escape")
    assert "classic" in stored(page)
    page.locator("#wipe").click()
    page.locator("#question-yes").click()
    phase(page, "idle")
    assert stored(page) == {"another-project": "theirs"}
