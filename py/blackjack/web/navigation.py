"""The links between pages and tables, and the tabs of the side panels."""

from pyscript import when

from blackjack.app.actions import Go, OpenPanel
from blackjack.app.navigation import PlaceView
from blackjack.app.pages import PAGES
from blackjack.web.dom import Event, by_id, document, root, send, set_attribute, soon, window, write
from blackjack.web.history import params_of
from blackjack.web.markup import Markup, join, tag
from blackjack.web.styles import hide_links_to_removed_pages

hide_links_to_removed_pages()

_SITE_NAME = document.title
# The first page of each tab, which is the one that the tab opens.
_TABS = {page.tab: next(first for first in PAGES if first.tab == page.tab) for page in PAGES}
_WIDE = window.matchMedia("(min-width: 60em) and (min-height: 520px)")  # as in page.css

_scrolled: dict[str, float] = {}  # how far down a side panel was when a link in it was followed


@when("click", document)
def follow_link(event: Event) -> None:
    link = event.target.closest("a[data-page], a[data-table]")
    if link and not (event.ctrlKey or event.metaKey or event.shiftKey):
        event.preventDefault()
        if panel := link.closest("#panel-body > section"):
            _scrolled[panel.id] = by_id("panel-body").scrollTop
        send(Go(params_of(link.search)))


@when("click", "#panel-tabs")
def open_panel(event: Event) -> None:
    if name := event.target.getAttribute("data-panel"):
        send(OpenPanel(name))


@when("click", "#panel-close")
def close_panel() -> None:
    send(OpenPanel(""))
    by_id("panel-tabs").querySelector("[aria-pressed=true]").focus()


@when("keydown", "#panels")
def close_on_escape(event: Event) -> None:
    if getattr(event, "key", "") == "Escape":
        close_panel()


@when("focusin", "#table")
def uncover_table() -> None:
    """On a phone the open panel lies over the table, and would hide the focus."""
    if by_id("panels").hasAttribute("data-open"):
        soon(send, OpenPanel(""))  # not at once, since a draw may be under way


def draw(place: PlaceView) -> None:
    _draw_title_and_practice_link(place)
    _draw_links(place)
    _draw_side_panel_tabs(place)
    _show_sections(place)


def _draw_title_and_practice_link(place: PlaceView) -> None:
    page = place.page
    if root.dataset.page != page.name:
        window.scrollTo(0, 0)
    root.dataset.page, root.dataset.shows, root.dataset.table = page.name, place.shows, place.table
    title = place.table.capitalize() if place.shows == "play" else page.title
    document.title = f"{_SITE_NAME} · {title}"
    by_id("practice").hidden = not place.practice
    by_id("practice").href = (
        f"?table={place.table}" if place.shows == "play" else f"?page={page.name}"
    )


def _draw_links(place: PlaceView) -> None:
    page = place.page
    write("tabs", join(_link(first.name, tab) for tab, first in _TABS.items()))
    siblings = [each for each in PAGES if each.tab == page.tab and place.shows != "play"]
    write("pages", join(_link(each.name, each.title) for each in siblings))
    _mark_current_link("tabs", "data-page", _TABS[page.tab].name)
    _mark_current_link("pages", "data-page", page.name)
    _mark_current_link("tables", "data-table", place.table)
    _draw_table_menu(place)
    _mark_daily_links(place.daily_waiting and page.name != "daily")


def _draw_side_panel_tabs(place: PlaceView) -> None:
    tabs = (tag("button", side.title, data_panel=side.name) for side in place.side_panels)
    write("panel-tabs", join(tabs))
    by_id("panel-tabs").toggleAttribute("data-several", len(place.side_panels) > 1)
    for tab in by_id("panel-tabs").children:
        tab.setAttribute("aria-pressed", str(tab.dataset.panel == place.side_panel).lower())
    by_id("panels").hidden = not place.side_panels
    by_id("panels").toggleAttribute("data-open", place.opened)


def _show_sections(place: PlaceView) -> None:
    for section in document.querySelectorAll("#page > section, #panel-body > section"):
        hidden = section.id not in (place.page.name, place.side_panel)
        if section.hidden and not hidden:
            section.parentElement.scrollTop = 0
        section.hidden = hidden
    if place.side_panel in _scrolled and (place.opened or _WIDE.matches):
        by_id("panel-body").scrollTop = _scrolled.pop(place.side_panel)
    if place.opened:
        show_marked_cell()


def _mark_daily_links(waiting: bool) -> None:
    for link in document.querySelectorAll(":is(#tabs, #pages, #ways-on) [data-page=daily]"):
        link.toggleAttribute("data-waiting", waiting)
        set_attribute(link, "title", "Today's hands are still to play" if waiting else None)


def _draw_table_menu(place: PlaceView) -> None:
    """On a phone the small tables are folded into a menu, whose button names the one in use."""
    menu = by_id("small-tables")
    in_use = menu.querySelector("[aria-current]")
    write("more-tables", place.table.capitalize() if in_use else "More")
    by_id("more-tables").toggleAttribute("data-current", bool(in_use))
    if hasattr(menu, "togglePopover"):  # older browsers show all five tables
        menu.togglePopover(False)


def sheet(place: PlaceView) -> str:
    """The side panel that lies over the table, if any. On a wide screen it stands beside it."""
    return place.side_panel if place.opened and not _WIDE.matches else ""


def show_marked_cell() -> None:
    """Scroll the side panel, and never the page, until the hand in play is in view."""
    body = by_id("panel-body")
    if cell := body.querySelector("section:not([hidden]) td[aria-current]"):
        frame, box = body.getBoundingClientRect(), cell.getBoundingClientRect()
        margin = 2 * box.height  # for the column heads above, and a glimpse of what is below
        pinned = cell.closest("section").querySelector(".pinned")  # it covers the panel's top
        top = frame.top + (pinned.offsetHeight if pinned else 0)
        above, below = top + margin - box.top, box.top + margin - frame.bottom
        body.scrollTop += max(below, 0) - max(above, 0)


def _link(page: str, text: str) -> Markup:
    return tag("a", text, href=f"?page={page}", data_page=page)


def _mark_current_link(holder: str, attribute: str, current: str) -> None:
    for link in by_id(holder).querySelectorAll("a"):
        set_attribute(
            link, "aria-current", "page" if link.getAttribute(attribute) == current else None
        )
