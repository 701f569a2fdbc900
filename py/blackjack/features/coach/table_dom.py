"""What the coach adds to the table: the run of right moves, and the report at each shuffle."""

from collections.abc import Iterator

from pyscript import when

from blackjack.coaching import coach
from blackjack.counting.count import signed_count
from blackjack.features.coach.reporter import CloseReport
from blackjack.features.coach.run import RightMoves
from blackjack.features.coach.shoe_report import CostliestMistake, ShoeReport
from blackjack.formats import numbers
from blackjack.web.dom import by_id, keeping_focus, send, write
from blackjack.web.history import url
from blackjack.web.markup import Markup, join, tag

RUN = '<p id="run" hidden></p>'
REPORT = """
<aside id="shoe-report" aria-label="Report on the last rounds" hidden>
  <button id="shoe-report-close" class="icon" aria-label="Close the report">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6L6 18"/></svg>
  </button>
  <div id="shoe-report-text" role="status"></div>
</aside>"""
by_id("standing").insertAdjacentHTML("beforeend", RUN)
by_id("table").insertAdjacentHTML("afterend", REPORT)


@when("click", "#shoe-report-close")
def close_report() -> None:
    send(CloseReport())


def draw(run: RightMoves | None, report: ShoeReport | None) -> None:
    by_id("run").hidden = run is None
    if run:
        by_id("run").dataset.run, by_id("run").dataset.best = run.run, run.best
        now = tag("span", tag("strong", f"{run.run:,}"), " right in a row")
        write("run", join([now, " ", tag("span", f"(best {run.best:,})")]))
    with keeping_focus("shoe-report", "playc-start", "play-control"):
        by_id("shoe-report").hidden = report is None
        write("shoe-report-text", _in_words(report) if report else "")


def _in_words(report: ShoeReport) -> Markup:
    mistake = _mistake(report.costliest) if report.costliest else ""
    return join([tag("h2", _title(report)), tag("p", " ".join(_sentences(report))), mistake])


def _title(report: ShoeReport) -> str:
    totals = report.totals
    rounds = numbers.counted(totals.rounds + totals.sat_out, "round")
    title = f"This shoe: {rounds}" if report.is_one_shoe else f"Your last {rounds}"
    if totals.decisions and totals.graded == totals.rounds:
        title += f", {totals.right_moves} of {numbers.counted(totals.decisions, 'move')} right"
    return title


def _sentences(report: ShoeReport) -> Iterator[str]:
    totals = report.totals
    if not totals.rounds:
        yield "You sat out every round."
    else:
        played = f"played {totals.rounds} of them, and " if totals.sat_out else ""
        yield f"You {played}{coach.won_or_lost(totals.won)}."
        if totals.graded == totals.rounds:
            verb = "loses" if totals.expected < 0 else "wins"
            yield f"On average, the same play {verb} {abs(totals.expected):,.1f} chips."
    if count := report.final_count:
        yield f"The running count ended at {signed_count(count.running)} ({count.system})."


def _mistake(mistake: CostliestMistake) -> Markup:
    move, cost = coach.name_move(mistake.decision, mistake.move), coach.chips_lost(mistake.cost)
    drill = tag("a", "Practise it", href=url(mistake.drill_link), data_page="drill")
    return tag("p", f"{move} was your costliest mistake, at {cost}. ", drill)
