"""Remembers the page that the player was on, so that the next visit opens there."""

from collections.abc import Mapping

from blackjack.app.browser_api import Arrival
from blackjack.app.pages import PAGES, PLAY, Page
from blackjack.app.visit import Visit
from blackjack.play.link import Link

# This holds the page's name and, for a lesson, a space and the lesson's name.
# static/loader.js also looks for it.
_STORAGE_NAME = "visit:last-page"


def remember(visit: Visit, page: Page, link: Link) -> None:
    """The settings hold the last table, so nothing is stored for Play."""
    lesson = link.params.get("lesson", "")
    text = None if page is PLAY else f"{page.name} {lesson}".strip()
    if not (visit.embed or visit.practice) and text != visit.store.read(_STORAGE_NAME):
        visit.store.write(_STORAGE_NAME, text)


def where_to_start(visit: Visit) -> Mapping[str, str]:
    """The parameters that reopen the last page. There are none if the link says where to go."""
    link = visit.first_link
    page, _, lesson = (visit.store.read(_STORAGE_NAME) or "").partition(" ")
    names_a_place = link.params.keys() & {"page", "table"} or link.practice or link.embed
    still_there = any(each.name == page for each in PAGES)
    if names_a_place or not still_there or visit.browser.arrival() is not Arrival.LINK:
        return {}
    return {"page": page, "lesson": lesson} if lesson else {"page": page}
