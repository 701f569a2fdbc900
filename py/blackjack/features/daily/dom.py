"""Today's hands: the score beside the table, and then the day's result."""

from datetime import date

from pyscript import when

from blackjack.coaching import coach
from blackjack.features.daily.hands import HANDS, RULES, Graded
from blackjack.features.daily.panel import DailyView, Result, ShareDay
from blackjack.formats import numbers
from blackjack.web.dom import add_section, by_id, send, write
from blackjack.web.markup import Markup, figures, join, mark, tag
from blackjack.web.table.cards import labelled_cards

HTML = """
<h2 id="daily-title"></h2>
<div class="row spread">
  <ol id="daily-hands" class="steps"></ol>
  <p id="daily-score"></p>
</div>
<p id="daily-says" role="status"></p>
<div id="daily-result" class="stack" hidden>
  <div class="box">
    <div id="daily-figures"></div>
    <p id="daily-line" class="well"></p>
    <div class="row">
      <button id="daily-share" class="primary"></button>
      <p id="daily-next" class="hint"></p>
    </div>
  </div>
  <div id="daily-mistakes" class="stack"></div>
</div>
<p id="daily-rules" class="hint"></p>
<h3>Earlier days</h3>
<div id="daily-earlier" class="row"></div>"""
add_section("daily", "page", "Today's hands", HTML)

when("click", "#daily-share")(lambda: send(ShareDay()))


def draw(view: DailyView) -> None:
    dated = tag("span", f"{view.day.day} {view.day:%b %Y}", class_="hint")
    write("daily-title", join(["Today's hands " if view.is_today else "An earlier day ", dated]))
    write("daily-hands", join(_dot(hand, view) for hand in range(HANDS)))
    score = by_id("daily-score")
    score.dataset.right, score.dataset.of = view.right, view.decisions
    write("daily-score", f"{view.right} of {view.decisions} right" if view.decisions else "")
    write("daily-says", view.says)
    write("daily-rules", f"Rules: {RULES.in_words()}.")
    write("daily-earlier", join(_day_link(day, finished) for day, finished in view.earlier))
    by_id("daily-result").hidden = view.result is None
    if view.result:
        _draw_result(view, view.result)


def _dot(hand: int, view: DailyView) -> Markup:
    verdict = mark(view.marks[hand]) if hand < len(view.marks) else None
    spoken = tag("span", f"Hand {hand + 1}: {verdict or 'to play'}", class_="unseen")
    return tag(
        "li", spoken, data_verdict=verdict, aria_current="step" if hand == view.hand else None
    )


def _draw_result(view: DailyView, result: Result) -> None:
    scores = {
        "Perfect hands": f"{sum(view.marks)} of {HANDS}",
        "Streak": numbers.counted(result.streak, "day"),
    }
    write("daily-figures", figures(scores))
    write("daily-line", result.line)
    write("daily-share", "Copied" if result.copied else "Copy to share")
    write(
        "daily-next",
        "Ten new hands tomorrow." if result.counts else "An earlier day is outside the streak.",
    )
    drill = tag(
        "a", "Practise in the drill", href="?page=drill", data_page="drill", class_="button"
    )
    heading = numbers.counted(len(result.mistakes), "mistake") if result.mistakes else "No mistakes"
    boxes = tag("div", *map(_mistake, result.mistakes), class_="columns") if result.mistakes else ""
    write("daily-mistakes", join([tag("h3", heading), boxes, tag("p", drill)]))


def _mistake(graded: Graded) -> Markup:
    decision, made, reason = graded
    verdict = coach.Verdict(reason.move, False, None)
    return tag(
        "div",
        tag(
            "div",
            labelled_cards("You", decision.cards),
            labelled_cards("Dealer", [decision.up]),
            class_="shown-hands",
        ),
        tag("strong", coach.comment(decision, made, verdict, 0), data_verdict="wrong"),
        tag("p", str(reason)),
        class_="box",
    )


def _day_link(day: date, finished: bool) -> Markup:
    text = f"{day:%a} {day.day} {day:%b}"
    played = tag("span", " ✓", role="img", aria_label="played") if finished else ""
    return tag("a", text, played, href=f"?page=daily&day={day}", data_page="daily", class_="button")
