"""The wait for Python, what can go wrong in it, and both ways of hosting."""

import base64
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from blackjack import defaults
from blackjack.site import source
from tests.helpers import ROOT
from tests.web.driving import open_panel, phase, play_a_round, press, ready, state, switch
from tests.web.hosting import Host
from tools import icons
from tools.cdn import answer_from_npm
from tools.chromium import in_python

pytestmark = pytest.mark.hosting

ANY = ".*"  # each failure sets off complaints of its own, in Chromium's and Pyodide's words


def test_the_table_shows_progress_and_keeps_a_press_on_play(own_host, new_page):
    own_host.faults[".wasm"] = "stalled"
    page = new_page()
    page.goto(f"{own_host.url}?cards=2S,3S,4S,5S", wait_until="commit")
    expect(page.locator("#loading-text")).to_have_text(re.compile(r"Loading Python… 5\d%"))
    page.locator("#playc-start").dblclick()
    expect(page.locator("#loading-text")).to_contain_text("Your deal is next")
    own_host.released.set()
    phase(ready(page), "player")
    expect(page.locator("#play-points")).to_have_text("6")
    files = [path for path in own_host.requests if "/assets/" in path]
    assert len(files) == len(set(files))
    assert not [path for path in files if "later" in path or "worker" in path]


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        (".wasm", "missing", "missing"),
        (".wasm", "cut", "cut off"),
        (".wasm", "stalled", "stalled"),
        (".wasm", "front page", "a web page in place of pyodide.asm.wasm"),
        ("stdlib", "short", "cut off"),
        ("asm.js", "short", "damaged"),
        ("core-", "missing", "missing"),
    ],
)
def test_a_bad_download_ends_in_a_message(own_host, new_page, errors, file, fault, cause):
    own_host.faults[file] = fault
    page = new_page()
    page.clock.install()
    page.goto(f"{own_host.url}?pace=0", wait_until="commit")
    if fault == "stalled":
        expect(page.locator("#loading-text")).to_have_text(re.compile(r"5\d%"))
        while page.locator("#failure").is_hidden():
            page.clock.run_for(16_000)
    state(page, "failed")
    expect(page.locator("#failure-text")).to_contain_text(cause)
    expect(page.locator("#playc-start")).to_be_disabled()
    errors.allowed = ANY


def test_time_asleep_does_not_count_as_a_stalled_download(own_host, new_page):
    own_host.faults[".wasm"] = "stalled"
    page = new_page()
    page.clock.install()
    page.goto(own_host.url, wait_until="commit")
    expect(page.locator("#loading-text")).to_have_text(re.compile(r"5\d%"))
    page.clock.fast_forward("08:00:00")  # each timer that is due fires once, as after a sleep
    own_host.released.set()
    ready(page)


def test_a_retry_gets_past_the_bad_copies_that_the_browser_has_cached(own_host, new_page, errors):
    own_host.faults |= dict.fromkeys((".wasm", "stdlib", "first", "asm.js", "core-"), "short")
    page = new_page()
    page.goto(f"{own_host.url}?pace=0", wait_until="networkidle")
    state(page, "failed")
    own_host.faults.clear()
    with page.expect_navigation():
        page.locator("#retry").click()
    play_a_round(ready(page))
    errors.allowed = ANY


def test_a_script_of_the_wrong_type_is_named(own_host, new_page, errors):
    own_host.types[".js"] = "text/plain"
    page = new_page()
    page.goto(own_host.url)
    expect(page.locator("#failure-text")).to_contain_text("does not send it as JavaScript")
    expect(page.locator("#failure-text")).to_contain_text(re.compile(r"interpreter-\w+\.js"))
    errors.allowed = ANY


@pytest.mark.parametrize(
    ("file", "cause"), [(".wasm", "refused Python"), ("first-", "missing or damaged")]
)
def test_a_file_that_arrives_whole_but_is_of_no_use_needs_no_wait(
    own_host, site, new_page, errors, file, cause
):
    name = next(name for name in site if file in name)
    own_host.deploy(site | {name: bytes(len(site[name]))})
    page = new_page()
    page.goto(own_host.url)
    expect(page.locator("#failure-text")).to_contain_text(cause)
    errors.allowed = ANY


def test_a_browser_without_webassembly_is_told_so(host, new_page):
    page = new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    expect(page.locator("#failure-text")).to_contain_text("needs WebAssembly")


def test_a_later_part_that_does_not_load_is_named_and_can_be_retried(own_host, new_page, errors):
    own_host.faults["later"] = "short"
    page = new_page()
    page.goto(f"{own_host.url}?pace=0")
    ready(page).locator("#tables [data-table=casino]").click()
    expect(page.locator("#notice")).to_contain_text("did not load")
    play_a_round(page)
    own_host.faults.clear()
    switch(page, "casino")
    expect(page.locator("#notice")).to_be_empty()


def test_when_python_raises_the_page_says_so_in_plain_words(visit, errors):
    page = visit()
    in_python(page, "import blackjack.play.sitting as s; s.Sitting.deal = lambda *_: 1 / 0")
    press(page, "deal")
    state(page, "failed")
    assert "Something went wrong" in page.locator("body").inner_text()
    assert "Traceback" not in page.locator("body").inner_text()
    assert "ZeroDivisionError" in errors.pop()
    with page.expect_navigation():
        page.locator("#retry").click()
    play_a_round(ready(page))


def test_when_main_raises_the_page_says_so(host, new_page, errors):
    page = new_page()
    page.add_init_script("delete window.matchMedia")  # main.py needs it at once
    page.goto(host.url)
    expect(page.locator("#failure-text")).to_contain_text("Python stopped with an error")
    assert any('File "py/main.py", line' in str(error) for error in errors)
    errors.allowed = ANY


def test_opened_from_disk_it_says_how_to_serve_it(new_page):
    page = new_page()
    page.goto((ROOT / "index.html").as_uri())
    expect(page.locator("#failure-text")).to_contain_text("make run")


def test_the_repository_as_it_is_plays_under_a_sub_path(tmp_path, new_page):
    files = source.as_it_is() | {"py/blackjack/defaults.py": Path(defaults.__file__).read_bytes()}
    host, page = Host(tmp_path, files), new_page()
    answer_from_npm(page.context)
    page.goto(f"{host.url}?table=casino&pace=0&cards=T,7,6,T")
    press(ready(page), "deal stand")
    expect(page.locator("#verdicts")).to_contain_text("by 0.68 chips")
    assert page.evaluate("document.adoptedStyleSheets[1].cssRules.length")
    switch(page, "duel")
    play_a_round(page)
    page.locator("#tabs [data-page=lab]").click()
    expect(page.locator(".cm-content")).to_contain_text("def strategy")
    host.stop()


def test_the_built_site_asks_no_other_host_and_its_policy_allows_none(host, new_page, errors):
    page, asked = new_page(), []
    page.add_init_script("delete Navigator.prototype.serviceWorker")  # as over plain HTTP
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{host.url}?table=casino&pace=0&cards=T,7,6,T")
    press(ready(page), "deal stand")
    expect(page.locator("#coach [data-move]")).to_have_count(4)
    open_panel(page, "chart")
    assert all(url.removeprefix("blob:").startswith(host.origin) for url in asked)
    assert not errors
    policy = page.locator("[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"https?:|\*|unsafe-inline|frame-ancestors", policy)
    with page.expect_console_message(lambda line: "Content Security Policy" in line.text):
        page.evaluate(
            "document.body.append(Object.assign(document.createElement('script'), {text: 'x = 1'}))"
        )
    assert page.evaluate("window.x") is None
    errors.allowed = "Content Security Policy"


@pytest.mark.parametrize("size", icons.SIZES)
def test_the_icons_are_current(browser, page, size):
    pictures = [icons.icon(browser, size), (ROOT / f"static/icon-{size}.png").read_bytes()]
    difference = page.evaluate(
        """async (pictures) => {
          const [a, b] = await Promise.all(pictures.map(async (data) => {
            const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
            await image.decode();
            const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
            canvas.drawImage(image, 0, 0);
            return canvas.getImageData(0, 0, image.width, image.height).data;
          }));
          return a.reduce((sum, value, place) => sum + Math.abs(value - b[place]), 0) / a.length;
        }""",
        [base64.b64encode(picture).decode() for picture in pictures],
    )
    assert difference < 0.2, "run `make generate`"


# The first Python traps at its first call, as WebKit's now and then does.
TRAP_ONCE = """
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (...given) => {
  const { instance, module } = await instantiateStreaming(...given);
  window.starts = (window.starts ?? 0) + 1;
  if (starts > 1) return { instance, module };
  const unreachable = Uint8Array.fromBase64("AGFzbQEAAAABBAFgAAADAgEABwUBAWYAAAoFAQMAAAs=");
  const { f } = (await WebAssembly.instantiate(unreachable)).instance.exports;
  return { instance: { exports: { ...instance.exports, _pyproxy_apply: f } }, module };
};"""


def test_a_start_that_traps_is_tried_again(visit, errors):
    errors.allowed = ANY
    page = visit("table=classic&cards=T,6,T,7,5", script=TRAP_ONCE)
    assert page.evaluate("window.starts") == 2
    press(page, "deal stand")
    expect(page.locator("#result")).to_contain_text("Player wins with 20")
