"""Draws a grid of moves. Each table is one tab stop, and arrow keys move within it."""

from collections.abc import Mapping
from functools import lru_cache
from html import escape

from pyscript import when

from blackjack.odds.chart import LETTERS, UPS, Key
from blackjack.rules import Move
from blackjack.rules.cards import value_label
from blackjack.web.dom import Element, Event, by_id, document, send, write
from blackjack.web.markup import Markup, join, tag
from blackjack.web.navigation import show_marked_cell
from blackjack.widgets.grid import CellStyle, GridView, Point, Section
from blackjack.widgets.hand_link import hand_link

_FEW_CELLS = 40  # if more cells than this have changed, it is quicker to redraw the whole grid
_ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}
_TWO_LETTERS = (
    "A second letter is the move to make when the first is not allowed. "
    "Dh is double or else hit, and Ds is double or else stand."
)
_HEAD = tag(
    "thead",
    tag(
        "tr",
        tag("th", "Hand", scope="col", rowspan=2),
        tag("th", "Dealer's up card", scope="colgroup", colspan=len(UPS)),
    ),
    tag("tr", *(tag("th", value_label(up), scope="col") for up in UPS)),
)


def legend(*moves: Move, second_letters: bool = True) -> Markup:
    """Each move's colour and letter. With `second_letters`, it also explains Dh and Ds."""
    items = (tag("li", tag("b", LETTERS[m], class_=m), f" {m.capitalize()}") for m in moves)
    key = tag("ul", *items, class_="swatches")
    if second_letters and Move.DOUBLE in moves:
        return join([key, tag("p", _TWO_LETTERS, class_="hint")])
    return key


class Grid:
    def __init__(self, holder: str, readout: str) -> None:
        self._holder, self._readout = holder, readout
        self._marked: Element = None
        self._styles: Mapping[Key, CellStyle] = {}

        @when("focusin", f"#{holder}")
        def point_at_cell(event: Event) -> None:
            if place := self._place(event.target):
                send(Point(holder, place))

        @when("pointerover", f"#{holder}")
        def hover_over_cell(event: Event) -> None:
            """A cell that was clicked stays chosen, so that the mouse can travel to its readout."""
            if not self._place(document.activeElement):
                point_at_cell(event)

        @when("keydown", f"#{holder}")
        def press_key(event: Event) -> None:
            self._move_by_arrow_key(event)

    def draw(self, view: GridView) -> None:
        if view.cell_styles != self._styles:
            focused = self._place(document.activeElement)
            self._draw_cells(view)
            if focused:
                self._cell(focused).focus(preventScroll=True)
        marked = view.marked and self._cell(view.marked)
        if marked != self._marked:
            if self._marked:
                self._marked.removeAttribute("aria-current")
            self._marked = marked
            if marked:
                marked.setAttribute("aria-current", "true")
                show_marked_cell()
        link = hand_link(view.hand_link) if view.hand_link else ""
        write(self._readout, join([view.readout, link]))

    def _draw_cells(self, view: GridView) -> None:
        old, self._styles = self._styles, view.cell_styles
        changed = [place for place, style in view.cell_styles.items() if old.get(place) != style]
        if old.keys() != view.cell_styles.keys() or len(changed) > _FEW_CELLS:
            by_id(self._holder).innerHTML = join(map(self._table, view.sections))
            return
        for place in changed:
            cell = self._cell(place)
            cell.outerHTML = _td(place, view.cell_styles[place], is_tab_stop=cell.tabIndex == 0)

    def _table(self, section: Section) -> Markup:
        rows = []
        for number, (row, label) in enumerate(section.rows.items()):
            places = [(section.name, row, up) for up in UPS]
            tab_stop = places[0] if number == 0 else None
            cells = [_td(p, self._styles[p], is_tab_stop=p is tab_stop) for p in places]
            rows.append(tag("tr", tag("th", label, scope="row"), *cells))
        return tag("table", tag("caption", section.title), _HEAD, *rows, role="grid")

    def _cell(self, place: Key) -> Element:
        return by_id(self._holder).querySelector(f'[data-cell="{_name(place)}"]')

    def _place(self, element: Element) -> Key | None:
        if not (by_id(self._holder).contains(element) and element.hasAttribute("data-cell")):
            return None
        section, row, up = element.dataset.cell.split()
        return section, row, int(up)

    def _move_by_arrow_key(self, event: Event) -> None:
        if event.key not in _ARROWS or not self._place(event.target):
            return
        event.preventDefault()
        (down, right), cell = _ARROWS[event.key], event.target
        table = cell.closest("table")
        row = table.rows.item(cell.parentElement.rowIndex + down)
        neighbour = row and row.cells.item(cell.cellIndex + right)
        if neighbour and self._place(neighbour):
            table.querySelector('[tabindex="0"]').tabIndex = -1
            neighbour.tabIndex = 0
            neighbour.focus()


def _name(place: Key) -> str:
    return " ".join(map(str, place))


def _td(place: Key, style: CellStyle, *, is_tab_stop: bool) -> Markup:
    # The HTML is written by hand, because `tag` is too slow for hundreds of cells at once.
    text, classes, spoken, note = _escaped(style)
    shown = f"{text}<small>{note}</small>" if note else text
    where = f'data-cell="{_name(place)}" tabindex="{0 if is_tab_stop else -1}"'
    return Markup(f'<td {where} class="{classes}" aria-label="{text}: {spoken}">{shown}</td>')


@lru_cache(maxsize=256)
def _escaped(style: CellStyle) -> CellStyle:
    return CellStyle(*map(escape, style))
