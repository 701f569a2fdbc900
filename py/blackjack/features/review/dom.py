"""The Review panel."""

from collections.abc import Sequence

from pyscript import when

from blackjack.features.review.panel import (
    CopyRound,
    ExportCsv,
    OpenedRound,
    OpenRound,
    ReviewView,
    Row,
    Summary,
    TurnPage,
)
from blackjack.formats import numbers
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, send, write
from blackjack.web.history import url
from blackjack.web.markup import Markup, figures, join, mark, tag
from blackjack.web.table.cards import labelled_cards
from blackjack.widgets.plot import plot

HTML = """
<div id="review-summary"></div>
<p id="review-note" class="hint"></p>
<div id="review-mistakes"></div>
<div id="review-counting"></div>
<div id="review-round" role="group" aria-label="The opened round" tabindex="-1" hidden>
  <div id="review-moves"></div>
  <div class="row">
    <a id="review-again" class="button" href="./">Play again</a>
    <button id="review-copy">Copy link</button>
  </div>
</div>
<div id="review-rounds"></div>
<div id="review-actions" class="row" hidden>
  <button id="review-newer">Newer</button>
  <button id="review-older">Older</button>
  <button id="review-csv">Export CSV</button>
</div>"""
add_section("review", "panel", "Review", HTML)

when("click", "#review-newer")(lambda: send(TurnPage(older=False)))
when("click", "#review-older")(lambda: send(TurnPage(older=True)))
when("click", "#review-copy")(lambda: send(CopyRound()))
when("click", "#review-csv")(lambda: send(ExportCsv()))


@when("click", "#review-mistakes, #review-counting, #review-rounds")
def open_round(event: Event) -> None:
    if button := event.target.closest("[data-round]"):
        send(OpenRound(int(button.dataset.round)))
        by_id("review-round").focus()


def draw(view: ReviewView) -> None:
    with keeping_focus("review", "review-csv"):
        if view.summary:
            write("review-summary", _summary(view.summary))
            write("review-mistakes", _list("Costliest mistakes", view.summary.mistakes))
            write("review-counting", _counting(view.summary))
        write("review-rounds", _list("Rounds", view.rounds))
        by_id("review-actions").hidden = not view.rounds
        by_id("review-newer").disabled = not view.newer
        by_id("review-older").disabled = not view.older
    write("review-note", view.note)
    write("review-csv", "Grading first…" if view.exporting else "Export CSV")
    write("review-copy", "Copied" if view.copied else "Copy link")
    by_id("review-round").hidden = view.opened is None
    if view.opened:
        by_id("review-again").href = url(view.opened.link)
        write("review-moves", _move_by_move(view.opened))


def _summary(summary: Summary) -> Markup:
    if not summary.figures:
        return tag("p", "Play a few rounds, and see here how much was skill and how much was luck.")
    return join([figures(summary.figures), _luck(summary.chips)])


def _counting(summary: Summary) -> str:
    if not summary.counting:
        return ""
    errors = _list("Latest counting errors", summary.counting_errors)
    return join([tag("h2", "Counting"), figures(summary.counting), errors])


def _luck(chips: Sequence[tuple[int, float, float]]) -> str:
    rounds = chips[-1][0]
    if not rounds:
        return ""
    won, expected = ([(point[0], point[side]) for point in chips] for side in (1, 2))
    heights = [y for _, y in won + expected]
    low, high = min(heights), max(heights)
    # Zero gets a line of its own unless its label would run into another.
    ticks = (low, high, 0) if min(-low, high) > (high - low) / 8 else (low, high)
    caption = (
        "Chips won (solid) and expected (dashed). Expected is the house edge plus the cost of "
        "your mistakes; the gap between the lines is luck."
    )
    xs: dict[float, str] = {0: "0", rounds: numbers.counted(rounds, "round")}
    lines = [(expected, "dashed"), (won, "")]
    return plot(lines, xs, {y: numbers.signed(y, 0) for y in ticks}, caption)


def _list(title: str, rows: Sequence[Row]) -> str:
    items = [
        tag("li", tag("button", tag("span", text), tag("strong", figure), data_round=number))
        for number, text, figure in rows
    ]
    return join([tag("h2", title), tag("ul", *items, class_="rounds")]) if rows else ""


def _move_by_move(round: OpenedRound) -> Markup:
    moves = [tag("li", text, data_verdict=mark(right)) for right, text in round.moves]
    hands = [labelled_cards(label, cards) for label, cards in round.hands]
    return join(
        [
            tag("h2", round.title),
            tag("div", *hands, class_="shown-hands"),
            tag("ol", *moves) if moves else "",
            tag("p", round.ending),
        ]
    )
