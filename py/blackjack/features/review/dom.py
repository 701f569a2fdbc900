"""The Review panel."""

from collections.abc import Sequence

from pyscript import when

from blackjack.coaching.totals import Totals
from blackjack.features.review.panel import CopyRound, ExportCsv, OpenRound, ReviewView, TurnPage
from blackjack.features.review.views import OpenedRound, Remark, Row, Summary
from blackjack.formats import numbers
from blackjack.web.dom import Event, add_section, by_id, keeping_focus, send, write
from blackjack.web.history import url
from blackjack.web.markup import Markup, figures, join, mark, tag
from blackjack.web.table.cards import labelled_cards
from blackjack.widgets.hand_link import hand_link
from blackjack.widgets.plot import plot

HTML = """
<div id="review-summary"></div>
<p id="review-note" class="hint"></p>
<div id="review-mistakes"></div>
<div id="review-counting"></div>
<div id="review-round" role="group" aria-label="The opened round" tabindex="-1" hidden>
  <div id="review-moves"></div>
  <div id="review-replay" class="row">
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


@when("click", "#review-newer, #review-older")
def turn_page(event: Event) -> None:
    send(TurnPage(older=event.target.id == "review-older"))


@when("click", "#review-copy")
def copy_link() -> None:
    send(CopyRound())


@when("click", "#review-csv")
def export_csv() -> None:
    send(ExportCsv())


@when("click", "#review-mistakes, #review-counting, #review-rounds")
def open_round(event: Event) -> None:
    if button := event.target.closest("[data-round]"):
        send(OpenRound(int(button.dataset.round)))
        by_id("review-round").focus()


def draw(view: ReviewView) -> None:
    with keeping_focus("review", "review-csv"):
        if view.summary:
            write("review-summary", _summary(view.summary))
            write("review-mistakes", _mistakes(view.summary.mistakes))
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
        by_id("review-replay").hidden = view.opened.link is None
        by_id("review-again").href = url(view.opened.link or {})
        write("review-moves", _move_by_move(view.opened))


def _summary(summary: Summary) -> Markup:
    totals = summary.totals
    if not totals.rounds:
        return tag("p", "Play a few rounds, and see here how much was skill and how much was luck.")
    play = {
        "Rounds played": f"{totals.rounds:,}",
        "Moves right": "–" if totals.accuracy is None else f"{totals.accuracy:.1%}",
        "Chips lost to mistakes": f"{totals.cost:,.1f}",
        "Chips won": numbers.signed_chips(totals.won),
        "Chips expected": numbers.signed(totals.expected, 1),
        "Chips from luck": numbers.signed(totals.luck, 1),
    }
    explained = (
        "Chips expected is what your bets and moves would win on average."
        " The rest of what you won or lost is luck."
    )
    return join([figures(play), tag("p", explained, class_="hint"), _luck(summary.chips)])


def _mistakes(rows: Sequence[Row]) -> str:
    drill = _drill_link("drill", "kind=mistakes", "Practise your mistakes")
    return join([_list("Costliest mistakes", rows), drill]) if rows else ""


def _counting(summary: Summary) -> str:
    if not (scores := _counting_scores(summary.totals)):
        return ""
    errors = _list("Latest counting errors", summary.counting_errors)
    drills = [_drill_link("count", "drill=flash", "Practise counting")]
    if summary.totals.index_errors:
        drills.append(_drill_link("count", "drill=indices", "Practise the indices"))
    return join([tag("h2", "Counting"), figures(scores), errors, tag("div", *drills, class_="row")])


def _counting_scores(totals: Totals) -> dict[str, str]:
    counts, bets, scores = totals.counts_checked, totals.bets_checked, {}
    if counts:
        scores["Counts right"] = f"{counts - totals.count_errors:,} of {counts:,}"
    if bets:
        scores["Bets as planned"] = f"{bets - totals.bet_errors:,} of {bets:,}"
        scores["Moves wrong for the count"] = f"{totals.index_errors:,}"
    return scores


def _drill_link(page: str, query: str, text: str) -> Markup:
    return tag("a", text, href=f"?page={page}&{query}", data_page=page, class_="button")


def _luck(chips: Sequence[tuple[int, float, float]]) -> str:
    rounds = chips[-1][0]
    if not rounds:
        return ""
    won = [(after, amount) for after, amount, _ in chips]
    expected = [(after, amount) for after, _, amount in chips]
    heights = [y for _, y in won + expected]
    low, high = min(heights), max(heights)
    # Zero gets a line of its own unless its label would run into another.
    ticks = (low, high, 0) if min(-low, high) > (high - low) / 8 else (low, high)
    caption = "The solid line is the chips that you won, and the dashed line the chips expected."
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
    hands = [labelled_cards(label, cards) for label, cards in round.hands]
    return join(
        [
            tag("div", tag("h2", round.title), tag("p", round.details, class_="hint")),
            tag("div", *hands, class_="shown-hands"),
            tag("ol", *map(_remark, round.moves)) if round.moves else "",
            tag("p", round.result),
        ]
    )


def _remark(remark: Remark) -> Markup:
    link = hand_link(remark.hand_link, "Odds") if remark.hand_link else ""
    return tag("li", tag("span", remark.text, data_verdict=mark(remark.right)), link)
