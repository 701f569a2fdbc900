"""Which page, table and panel are on show."""

from functools import partial
from typing import NamedTuple

from blackjack.app import actions, daily_reminder, last_page
from blackjack.app.pages import PAGES, PLAY, SIDE_PANELS, Page, SidePanel, panel_class
from blackjack.app.panel import Panel
from blackjack.app.table.game import Game
from blackjack.app.visit import Visit
from blackjack.play.link import Link
from blackjack.rules import TABLES

_PAGES = {page.name: page for page in PAGES}
# These parameters say which part of a page is on show. Its other parameters hold choices that the
# player has made there, such as the house rules.
_PLACES = {"lesson", "result", "day"}


class PlaceView(NamedTuple):
    page: Page
    table: str  # the table that Play shows
    # "play" on the Play tab, "lesson" on any other page that uses the table, and otherwise "page".
    shows: str
    side_panels: tuple[SidePanel, ...]
    side_panel: str
    opened: bool  # a phone shows the side panel only while this is true
    practice: bool
    daily_waiting: bool  # today's hands are not finished


class Navigation:
    def __init__(self, visit: Visit, game: Game) -> None:
        self._visit, self._game = visit, game
        self.page: Page | None = None  # None until the first page has loaded
        self.failed = False
        self.panels: dict[str, Panel] = {}  # the panels on show
        self._reported: list[str] = []  # what was wrong with the last link
        self._latest_link: Link | None = None
        self._side_panels: tuple[SidePanel, ...] = ()
        self._side_panel, self._opened = "", False

    def start(self) -> None:
        visit, link = self._visit, self._visit.first_link
        if last := last_page.where_to_start(visit):
            visit.address.change(last)
            link = Link(link.params, link.table.name)
        self._go(link, push=False)

    def handle(self, action: object) -> None:
        visit = self._visit
        match action:
            case actions.Opened(params):
                self._go(Link(params, self._table_name), push=False)
            case actions.Go(params):
                # A link with cards or a seed is a practice game. The new address loses the
                # cards, so it gets the seed, and the game is still practice after a reload.
                seed = {"seed": str(visit.seed)} if visit.practice else {}
                wanted = visit.address.with_visit_params(params) | seed
                if wanted.get("page") == PLAY.name:
                    del wanted["page"]
                    wanted = {"table": self._table_name} | wanted
                self._go(Link(wanted, self._table_name), push=True)
            case actions.CloseOverlay():
                self._opened = False
            case actions.OpenPanel(name):
                self._side_panel, self._opened = name or self._side_panel, bool(name)
                self._show_panels()

    def _go(self, link: Link, push: bool) -> None:
        page = _PAGES[link.choice("page", _PAGES) or PLAY.name]
        self._latest_link = link
        if page is PLAY and link.table.layout == "plain":
            self._arrive(link, page, push)
        else:
            self._visit.when_loaded(partial(self._arrive, link, page, push), self._fail)

    def _fail(self) -> None:
        self.failed = True

    def _arrive(self, link: Link, page: Page, push: bool) -> None:
        visit, address = self._visit, self._visit.address
        if link is not self._latest_link:
            return  # another link was followed while this one loaded
        if push and self._is_on_show(link, page):
            return
        if push:
            if self.page is PLAY:
                address.change({"table": self._table_name})  # so that Back comes to this table
            address.push(link)
        address.link, self.page, self._opened = link, page, False
        visit.dialog, visit.question = "", None  # they were about the page that is left
        table = link.table.name if page is PLAY else self._table_name
        layout = TABLES[table].layout if page is PLAY and not visit.embed else None
        self._side_panels = tuple(side for side in SIDE_PANELS if side.layout == layout)
        self._show_panels()
        self._game.sit(table, self.panels.get(page.name))
        if page is PLAY and not visit.embed:
            visit.choose("table", table)
        visit.send(actions.Arrived())
        # The page reads its own parameters on Arrived, so problems are reported after that.
        visit.send(actions.RunCallback(partial(self._report, link)))

    def _is_on_show(self, link: Link, page: Page) -> bool:
        """A link to where the player already is must not undo the choices made there."""
        if page is not self.page:
            return False
        if page is PLAY:
            return link.table.name == self._table_name
        params = self._visit.address.link.params
        return link.params == {n: v for n, v in params.items() if n in link.params or n in _PLACES}

    @property
    def _table_name(self) -> str:
        return self._game.free_play.table_name

    def _report(self, link: Link) -> None:
        """Show what is wrong with the link. If nothing new is, remember the page for next time.

        A bad `theme` or `pace` goes along with every link, but is reported only once.
        """
        new_problems = [problem for problem in link.problems if problem not in self._reported]
        self._reported = link.problems
        for problem in new_problems:
            self._visit.notices.show(problem)
        if self.page and not new_problems:
            last_page.remember(self._visit, self.page, link)

    def _show_panels(self) -> None:
        names = [side.name for side in self._side_panels]
        if names:
            self._side_panel = self._side_panel if self._side_panel in names else names[0]
            names = [*(side.name for side in self._side_panels if side.always), self._side_panel]
        elif self.page and self.page is not PLAY:
            names = [self.page.name]
        self.panels = {name: self._visit.use(panel_class(name)) for name in names}
        for service in self._visit.services.values():
            if isinstance(service, Panel):
                service.shown = service in self.panels.values()

    def view(self) -> PlaceView:
        page = self.page or PLAY
        has_table = self._game.owner is not self._game.free_play
        shows = "play" if page is PLAY else "lesson" if has_table else "page"
        return PlaceView(
            page=page,
            table=self._table_name,
            shows=shows,
            side_panels=self._side_panels,
            side_panel=self._side_panel if self._side_panels else "",
            opened=self._opened,
            practice=self._visit.practice,
            daily_waiting=daily_reminder.hands_are_waiting(self._visit),
        )
