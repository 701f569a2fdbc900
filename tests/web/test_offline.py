"""The service worker: offline play and updates."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from blackjack.site.build import assemble
from blackjack.site.bytecode import ARCHIVES
from tests.web.driving import play_a_round, press, ready, reload, snapshot, switch, until

OWN_CACHES = "(await caches.keys()).filter((name) => name.startsWith('pyscript-blackjack'))"


def installed(new_page, host):
    page = new_page(service_workers="allow")
    page.goto(f"{host.url}?pace=0")
    ready(page).wait_for_function("() => navigator.serviceWorker.controller")
    return page


def wait_for_extras(page, host):
    """The service worker stores this entry last."""
    until(page, f"!!(await caches.match('{host.url}lab-opened'))")


def as_a_careless_host_serves_it(host, site):
    """With links rewritten, a script added that fails, and the types that old servers give."""
    page = site["index.html"].replace(b'href="./"', b"href='/games/blackjack/'")
    page = page.replace(b"</body>", b'<script src="/added.js"></script></body>')
    (host.root / "added.js").write_text("Promise.reject(new Error('added by the host'))")
    host.deploy(site | {"index.html": page})
    host.types = {".mjs": "text/plain", ".wasm": "application/octet-stream"}


def test_after_one_visit_everything_plays_offline_whatever_the_host_and_its_neighbours_do(
    own_host, site, new_page, errors
):
    as_a_careless_host_serves_it(own_host, site)
    errors.allowed = "added by the host|Failed to load resource"
    page = installed(new_page, own_host)

    # Another project on the origin deletes every cache, and the next visit fills ours again.
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    wait_for_extras(reload(page), own_host)

    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    own_host.stop()
    devtools.send("Network.clearBrowserCache")

    page.goto(f"{own_host.url}?table=casino&pace=0&cards=T,7,6,T")
    press(ready(page), "deal stand")
    expect(page.locator("#verdicts")).to_contain_text("by 0.68 chips")
    switch(page, "duel")
    play_a_round(page)


@pytest.mark.hosting
def test_the_lab_and_the_starter_open_offline_after_one_visit_to_the_table(
    own_host, new_page, errors
):
    page = installed(new_page, own_host)
    wait_for_extras(page, own_host)
    own_host.stop()
    errors.allowed = "Failed to load resource"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{own_host.url}?page=lab")
    expect(ready(page).locator(".cm-content")).to_contain_text("def strategy")
    page.locator("#lab-run").click()
    expect(page.locator("#lab-result[data-edge]")).to_be_visible()
    page.goto(f"{own_host.url}starter/")
    press(ready(page), "deal")
    expect(page.locator("#play-cards .bj-card")).to_have_count(2)


def next_build(site, runtime):
    """The same game with a file added to both of our archives."""
    archives = {}
    for name in ARCHIVES:
        data = io.BytesIO(next(site[path] for path in site if path.startswith(f"assets/{name}-")))
        if name in ("first", "later"):
            with zipfile.ZipFile(data, "a") as archive:
                archive.writestr(f"{name}.txt", "new")
        archives[name] = data.getvalue()
    return assemble(runtime, archives)


def build_of(page):
    return page.evaluate("JSON.parse(document.getElementById('downloads').textContent).build")


@pytest.mark.hosting
def test_a_new_deploy_arrives_whole_at_the_next_visit(own_host, site, runtime, new_page):
    old = installed(new_page, own_host)
    old.evaluate("async () => { await caches.open('another project'); }")
    wait_for_extras(old, own_host)
    while not old.locator("#playc-stand").is_visible():  # a Blackjack ends its round at once
        press(old, "deal")
    hand, first_build, newer = snapshot(old), build_of(old), next_build(site, runtime)
    own_host.deploy(newer)
    own_host.requests.clear()
    old.context.new_cdp_session(old).send("Network.clearBrowserCache")
    old.evaluate("navigator.serviceWorker.oncontrollerchange = () => { window.updated = true; }; 0")

    new = old.context.new_page()
    new.goto(old.url)
    assert build_of(ready(new)) != first_build
    assert snapshot(new) == hand
    new.evaluate("async () => { await (await navigator.serviceWorker.ready).update(); }")
    old.wait_for_function("() => window.updated")
    fetched = {path.partition("/blackjack/")[2] for path in own_host.requests if "assets" in path}
    assert fetched == newer.keys() - site.keys()

    # The open page is not disturbed, and still finds its own build's files.
    assert (build_of(old), snapshot(old)) == (first_build, hand)
    switch(old, "casino")
    old.close()
    own_host.stop()
    until(new, f"!(await navigator.locks.query()).held.some((l) => l.name === '{first_build}')")
    assert build_of(reload(new)) != first_build
    switch(new, "duel")
    until(new, f"{OWN_CACHES}.length === 1")
    assert new.evaluate("caches.has('another project')")
    library = next(name for name in newer if "lab-library" in name)
    assert new.evaluate("async (url) => (await fetch(url)).ok", library)


@pytest.mark.hosting
def test_a_deploy_that_arrives_in_part_leaves_the_old_build_whole(
    own_host, site, runtime, new_page, errors
):
    page = installed(new_page, own_host)
    first_build = build_of(page)
    own_host.deploy(next_build(site, runtime))
    own_host.faults["later"] = "short"
    ending = page.evaluate(
        """async () => {
          const worker = (await (await navigator.serviceWorker.ready).update()).installing;
          await new Promise((resolve) => { worker.onstatechange = resolve; });
          return worker.state;
        }"""
    )
    assert ending == "redundant"
    own_host.stop()
    assert build_of(reload(page)) == first_build
    switch(page, "casino")
    errors.allowed = "integrity|Failed to|fetch"
