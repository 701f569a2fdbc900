"""Today's hands: the score beside the table, and then the day's result."""

from datetime import date

from pyscript import when

from blackjack.coaching import coach
from blackjack.coaching.hand_link import decision_params
from blackjack.features.daily import wording
from blackjack.features.daily.attempts import JudgedMove
from blackjack.features.daily.hands import HANDS, RULES
from blackjack.features.daily.panel import DailyView, DayResult, OpenToday, ShareDay
from blackjack.web.dom import add_section, by_id, send, write
from blackjack.web.markup import Markup, join, mark, tag
from blackjack.web.table.cards import labelled_cards
from blackjack.widgets.hand_link import hand_link

HTML = f"""
<h2 id="daily-title"></h2>
<div id="daily-progress">
  <ol id="daily-hands" class="steps"></ol>
  <p id="daily-score"></p>
</div>
<p id="daily-says" role="status"></p>
<button id="daily-today" hidden>Go to today's hands</button>
<div id="daily-result" class="stack" hidden>
  <p id="daily-streak"></p>
  <div class="box">
    <p id="daily-line" class="well"></p>
    <div class="row">
      <button id="daily-share" class="primary"></button>
      <p class="hint">It has a mark for each hand, and gives no card away.</p>
    </div>
  </div>
  <div id="daily-mistakes" class="stack"></div>
</div>
<p class="hint">Rules: {RULES.in_words()}.</p>
<h3 id="daily-earlier-title">Earlier days</h3>
<div id="daily-earlier" class="row"></div>"""
add_section("daily", "page", "Today's hands", HTML)


@when("click", "#daily-share")
def share() -> None:
    send(ShareDay())


@when("click", "#daily-today")
def open_today() -> None:
    send(OpenToday())


def draw(view: DailyView) -> None:
    dated = tag("span", f"{view.day.day} {view.day:%b %Y}", class_="hint")
    write("daily-title", join([wording.title(view), " ", dated]))
    write("daily-hands", join(_dot(hand, view) for hand in range(HANDS)))
    score = by_id("daily-score")
    score.dataset.right, score.dataset.of = view.right, view.decisions
    write("daily-score", wording.score(view))
    write("daily-says", wording.beside_the_table(view))
    by_id("daily-today").hidden = view.day == view.today
    write("daily-earlier", join(_day_link(*each) for each in view.earlier.items()))
    by_id("daily-earlier-title").hidden = not view.earlier
    by_id("daily-result").hidden = view.result is None
    if view.result:
        _draw_result(view, view.result)


def _dot(hand: int, view: DailyView) -> Markup:
    verdict = mark(view.marks[hand]) if hand < len(view.marks) else None
    spoken = tag("span", f"Hand {hand + 1}: {verdict or 'to play'}", class_="unseen")
    current = "step" if hand == view.hand else None
    return tag("li", spoken, data_verdict=verdict, aria_current=current)


def _draw_result(view: DailyView, result: DayResult) -> None:
    write("daily-streak", wording.about_streak(view, result))
    write("daily-line", result.line)
    write("daily-share", "Copied" if result.copied else "Copy to share")
    if result.mistakes:
        parts = [
            tag("h3", "Where there was a better move"),
            tag("div", *map(_mistake, result.mistakes), class_="columns"),
            _drill_link("Practise these in the drill", "?page=drill&kind=mistakes"),
        ]
    else:
        parts = [_drill_link("Try more hands in the drill", "?page=drill")]
    write("daily-mistakes", join(parts))


def _drill_link(text: str, address: str) -> Markup:
    return tag("p", tag("a", text, href=address, data_page="drill", class_="button"))


def _mistake(mistake: JudgedMove) -> Markup:
    decision, made, judged = mistake
    verdict = coach.Verdict(judged.advised, right=False, cost=None)
    hands = labelled_cards("You", decision.cards), labelled_cards("Dealer", [decision.up])
    return tag(
        "div",
        tag("div", *hands, class_="shown-hands"),
        tag("strong", coach.comment(decision, made, verdict, bet=0), data_verdict="wrong"),
        tag("p", f"{judged} ", hand_link(decision_params(decision))),
        class_="box",
    )


def _day_link(day: date, finished: bool) -> Markup:
    text = f"{day:%a} {day.day} {day:%b}"
    played = tag("span", " ✓", role="img", aria_label="played") if finished else ""
    return tag("a", text, played, href=f"?page=daily&day={day}", data_page="daily", class_="button")
