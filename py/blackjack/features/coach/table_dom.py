"""What the coach adds to the table: the run of right moves, and the report at each shuffle."""

from fractions import Fraction

from pyscript import when

from blackjack.counting.count import signed
from blackjack.features.coach.reporter import CloseReport
from blackjack.features.coach.run import RightMoves
from blackjack.features.coach.shoe_report import ShoeReport
from blackjack.formats import numbers
from blackjack.web.dom import by_id, keeping_focus, send, write
from blackjack.web.markup import Markup, join, tag

RUN = '<p id="run" hidden></p>'
REPORT = """
<aside id="shoe-report" aria-label="Report on the last rounds" hidden>
  <div id="shoe-report-text" role="status"></div>
  <button id="shoe-report-close" class="icon" aria-label="Close the report">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6L6 18"/></svg>
  </button>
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
    totals = report.totals
    rounds = numbers.counted(totals.rounds, "round")
    title = f"This shoe: {rounds}" if report.is_one_shoe else f"Your last {rounds}"
    sentences = [f"You {_outcome(totals.won)}."]
    if totals.graded == totals.rounds:
        if totals.decisions:
            title += f", {report.right_moves} of {totals.decisions} moves right"
        verb = "loses" if totals.expected < 0 else "wins"
        sentences.append(f"On average, the same play {verb} {abs(totals.expected):,.1f} chips.")
    if count := report.final_count:
        sentences.append(f"The final {count.system} count was {signed(count.running)}.")
    drill = tag("a", "Practise it", href="?page=drill&kind=mistakes", data_page="drill")
    mistake = tag("p", f"Costliest mistake: {report.costliest} ", drill) if report.costliest else ""
    return join([tag("h2", title), tag("p", " ".join(sentences)), mistake])


def _outcome(won: Fraction) -> str:
    if not won:
        return "broke even"
    return f"{'lost' if won < 0 else 'won'} {numbers.chips(abs(won))} chips"
