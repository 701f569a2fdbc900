"""What the built page says about itself: its source, and the preview of a link to it."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from blackjack.site.addresses import Addresses
from blackjack.site.build import assemble, unbuilt
from blackjack.site.bytecode import ARCHIVES
from blackjack.site.page import own_source, with_addresses
from tests.web.driving import ready

ADDRESSES = Addresses("https://git.example/ann/cards", "https://ann.example/cards")


def preview_of(site):
    tags = re.findall(r'<meta property="og:(\S+)" content="(.*?)">', site["index.html"].decode())
    return {name: unescape(content) for name, content in tags}


@pytest.fixture(scope="module")
def published(runtime):
    return assemble(runtime, dict.fromkeys(ARCHIVES, b""), ADDRESSES)


def test_without_the_sites_address_a_preview_has_words_but_no_picture(site):
    assert preview_of(site)["title"]
    assert preview_of(site)["description"]
    assert "image" not in preview_of(site)


def test_the_previews_picture_is_a_file_of_the_site(published):
    for site in (published, unbuilt(ADDRESSES)):
        picture = preview_of(site)["image"].removeprefix(f"{ADDRESSES.site}/")
        assert site[picture].startswith(b"\xff\xd8")  # as every JPEG does


def test_the_starter_links_to_its_folder_in_the_repository(published):
    folder = f"{ADDRESSES.source}/tree/HEAD/examples/classic"
    assert f'<a rel="source" href="{folder}">' in published["starter/index.html"].decode()


@pytest.mark.hosting
@pytest.mark.parametrize("address", [ADDRESSES.source, ""], ids=["known", "unknown"])
def test_source_links_are_shown_only_where_the_address_is_known(own_host, site, new_page, address):
    html = site["index.html"].decode().replace(f'content="{own_source()}"', 'content=""')
    own_host.deploy(site | {"index.html": with_addresses(html, Addresses(address), "").encode()})
    page = new_page()
    page.goto(own_host.url)
    links = ready(page).locator("footer a[data-source]:visible")
    expected = [address, f"{address}/tree/HEAD/docs"] if address else []
    assert links.evaluate_all("(links) => links.map((a) => a.href)") == expected
    expect(page.locator("footer a[rel=source]")).to_have_count(1 if address else 0)
