"""Which page, table and panel are on show."""

from functools import partial
from typing import NamedTuple

from blackjack.app import actions
from blackjack.app.pages import PAGES, SIDE_PANELS, Page, SidePanel, panel_class
from blackjack.app.panel import Panel
from blackjack.app.table.game import Game
from blackjack.app.visit import Visit
from blackjack.play.link import Link
from blackjack.rules import TABLES

_PAGES = {page.name: page for page in PAGES}
_PLAY = PAGES[0]
_PLACES = {"lesson", "result", "day"}  # within a page. Its other parameters are choices made there.


class PlaceView(NamedTuple):
    page: Page
    table: str  # the one that Play shows
    shows: str  # "play", "lesson" for a page beside the table, or "page" alone
    side_panels: tuple[SidePanel, ...]
    side_panel: str
    opened: bool  # a phone shows the panel only then
    practice: bool


class Navigation:
    def __init__(self, visit: Visit, game: Game) -> None:
        self._visit, self._game = visit, game
        self.page: Page | None = None  # until the first has loaded
        self.failed = False
        self.panels: dict[str, Panel] = {}  # on show
        self._wanted: Link | None = None
        self._side_panels: tuple[SidePanel, ...] = ()
        self._side_panel, self._opened = "", False

    def start(self) -> None:
        self._go(self._visit.first_link, push=False)

    def handle(self, action: object) -> None:
        visit = self._visit
        match action:
            case actions.Opened(params):
                self._go(Link(params, self._game.free_play.table_name), push=False)
            case actions.Go(params):
                # A link's cards stay behind, so the seed is what keeps the address practice.
                seed = {"seed": str(visit.seed)} if visit.practice else {}
                wanted = visit.address.beside(params) | seed
                if wanted.get("page") == _PLAY.name:
                    del wanted["page"]
                    wanted = {"table": self._game.free_play.table_name} | wanted
                self._go(Link(wanted, self._game.free_play.table_name), push=True)
            case actions.OpenPanel(name):
                self._side_panel, self._opened = name or self._side_panel, bool(name)
                self._show_panels()

    def _go(self, link: Link, push: bool) -> None:
        page = _PAGES[link.choice("page", _PAGES) or _PLAY.name]
        self._wanted = link
        if page is _PLAY and link.table.layout == "plain":
            self._arrive(link, page, push)
        else:
            self._visit.when_loaded(partial(self._arrive, link, page, push), self._fail)

    def _fail(self) -> None:
        self.failed = True

    def _arrive(self, link: Link, page: Page, push: bool) -> None:
        visit, address = self._visit, self._visit.address
        if link is not self._wanted:
            return  # another link was followed while this one loaded
        here = {n: v for n, v in address.link.params.items() if n in link.params or n in _PLACES}
        same = (
            link.table.name == self._game.free_play.table_name
            if page is _PLAY
            else link.params == here
        )
        if push and page is self.page and same:
            return
        if push:
            if self.page is _PLAY:
                address.change({"table": self._game.free_play.table_name})  # for Back
            address.push(link)
        address.link, self.page, self._opened = link, page, False
        visit.question = None  # it was about the page that is left
        table = link.table.name if page is _PLAY else self._game.free_play.table_name
        layout = TABLES[table].layout if page is _PLAY and not visit.embed else None
        self._side_panels = tuple(side for side in SIDE_PANELS if side.layout == layout)
        self._show_panels()
        self._game.sit(table, self.panels.get(page.name))
        if page is _PLAY and not visit.embed:
            visit.choose("table", table)
        visit.send(actions.Arrived())
        visit.send(actions.Due(partial(self._report, link)))  # once the page has read its part

    def _report(self, link: Link) -> None:
        for problem in link.problems:
            self._visit.notices.show(problem)

    def _show_panels(self) -> None:
        names = [side.name for side in self._side_panels]
        if names:
            self._side_panel = self._side_panel if self._side_panel in names else names[0]
            names = [*(side.name for side in self._side_panels if side.always), self._side_panel]
        elif self.page and self.page is not _PLAY:
            names = [self.page.name]
        self.panels = {name: self._visit.use(panel_class(name)) for name in names}
        for service in self._visit.services.values():
            if isinstance(service, Panel):
                service.shown = service in self.panels.values()

    def view(self) -> PlaceView:
        page = self.page or _PLAY
        has_table = self._game.owner is not self._game.free_play
        shows = "play" if page is _PLAY else "lesson" if has_table else "page"
        return PlaceView(
            page,
            self._game.free_play.table_name,
            shows,
            self._side_panels,
            self._side_panel if self._side_panels else "",
            self._opened,
            self._visit.practice,
        )
