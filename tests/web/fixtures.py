import re

import pytest
from playwright.sync_api import expect

from tests.web.driving import DESKTOP, PHONE, follow, ready, storage_state
from tests.web.hosting import Host
from tools import chromium

expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    options = chromium.launch_options()
    # A test's page closes too soon to repay the optimising of its WebAssembly.
    options["args"].append("--js-flags=--liftoff-only")
    return browser_type_launch_args | options


@pytest.fixture(scope="session")
def host(site, tmp_path_factory):
    server = Host(tmp_path_factory.mktemp("host"), site)
    yield server
    server.stop()


@pytest.fixture
def own_host(site, tmp_path):
    """A host that the test may break, stop or deploy to."""
    server = Host(tmp_path, site)
    yield server
    server.stop()


class Complaints(list):
    allowed = None  # a pattern, since a complaint may arrive late, or twice


@pytest.fixture
def errors():
    """What the browser complained of. Any that the test has not allowed fails it."""
    found = Complaints()
    yield found
    assert not [e for e in found if not (found.allowed and re.search(found.allowed, str(e)))]


@pytest.fixture
def new_page(new_context, errors):
    def make(**options):
        usual = {"viewport": DESKTOP, "service_workers": "block", "reduced_motion": "reduce"}
        context = new_context(**usual | options)
        context.on("weberror", lambda failure: errors.append(failure.error))
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        return context.new_page()

    return make


@pytest.fixture
def visit(host, new_page):
    """Open the built site as a new visitor. The dealer moves at once unless `pace` is given."""

    def open_page(query="", *, saves=None, script=None, **options):
        if saves:
            options["storage_state"] = storage_state(host.origin, saves)
        page = new_page(**options)
        if script:
            page.add_init_script(script)
        page.goto(f"{host.url}?{query}{'' if 'pace=' in query else '&pace=0'}")
        return ready(page)

    return open_page


@pytest.fixture(scope="session")
def shared_phone(browser, host):
    context = browser.new_context(
        viewport=PHONE, has_touch=True, service_workers="block", reduced_motion="reduce"
    )
    page = context.new_page()
    page.goto(f"{host.url}?pace=1")
    yield ready(page)
    context.close()


@pytest.fixture
def phone(shared_phone, errors):
    """Follow a link on a phone, with no saves. Python is already running, so this is quick.

    The pace is 1 ms, since 0 would lift the guards against double taps.
    """
    page = shared_phone

    def note(line):
        if line.type == "error":
            errors.append(line.text)

    def open_page(query):
        follow(page, "table=classic")
        page.evaluate("localStorage.clear()")
        return follow(page, query)

    page.on("console", note)
    yield open_page
    page.remove_listener("console", note)
