"""The half of the hand calculator that gives the answer."""

from collections.abc import Mapping

from pyscript import when

from blackjack.features.hand.answer import BET, Answer, close_call_in_words, insurance_in_words
from blackjack.features.hand.panel import HandView, ShareHand
from blackjack.features.hand.question import Field, Question
from blackjack.web.dom import by_id, send, write
from blackjack.web.history import url
from blackjack.web.markup import Markup, join, tag
from blackjack.widgets.job_progress_dom import JobProgress
from blackjack.widgets.move_bars import chance, move_bars

HTML = """
<div id="hand-answer" class="box">
  <div role="status">
    <p id="hand-prompt"></p>
    <p id="hand-problem" class="error"></p>
    <div id="hand-verdict" class="stack"></div>
  </div>
  <div id="hand-work" class="work" hidden></div>
  <div id="hand-result"></div>
  <div id="hand-actions" class="row">
    <a id="hand-play" class="button primary" href="./">Play this hand</a>
    <button id="hand-share">Copy link</button>
    <p id="hand-play-note" class="hint"></p>
  </div>
  <p id="hand-assumes" class="hint"></p>
</div>"""

_ENDING_NAMES = {"natural": "Blackjack", "bust": "Bust"}  # the others are totals


class AnswerBox:
    """Make it once `HTML` is in the page."""

    def __init__(self) -> None:
        self._work = JobProgress("hand-work")

        @when("click", "#hand-share")
        def share() -> None:
            send(ShareHand())

    def draw(self, view: HandView) -> None:
        question, answer = view.question, view.answer
        problem = next(iter(question.problems.values()), "")
        write("hand-problem", f"{problem[0].upper()}{problem[1:]}." if problem else "")
        write("hand-prompt", "" if problem else _prompt(question, view.field))
        write("hand-verdict", _verdict(answer) if answer else "")
        write("hand-result", join([_moves(answer), _dealer(answer)]) if answer else "")
        self._work.draw(view.odds_work or view.chart_work)
        by_id("hand-answer").toggleAttribute("data-waiting", view.odds_work is not None)
        by_id("hand-actions").hidden = not answer
        by_id("hand-play").hidden = not view.practice
        if answer and view.practice:
            by_id("hand-play").href = url(view.practice)
        write("hand-play-note", _play_note(question) if view.practice else "")
        write("hand-share", "Copied" if view.copied else "Copy link")
        write("hand-assumes", _assumptions(question))


def _prompt(question: Question, field: Field) -> str:
    if question.situation:
        return ""
    if field is Field.SEEN:
        return "When you have added the cards seen, choose your hand on the table above."
    if field is Field.UP:
        return "Now tap the card that the dealer shows."
    if len(question.cards) == 1:
        return "A hand has at least two cards. Tap your second one."
    if not question.cards:
        return "Choose your two cards, then the dealer's card, and then any more that you took."
    return "Tap more of your cards, or choose the dealer's place to add that card."


def _verdict(answer: Answer) -> Markup:
    move = tag("strong", answer.best.value.capitalize(), class_=answer.best.value)
    parts: list[str] = [tag("p", move, " ", tag("span", f"with {answer.hand}"), id="hand-best")]
    rule = tag("p", tag("b", "Rule of thumb. "), answer.rule) if answer.rule else ""
    if answer.chart_move:
        exception = tag("b", "These cards are an exception. ")
        parts += [tag("p", exception, answer.why, id="hand-exception", class_="well"), rule]
    else:
        parts += [rule, tag("p", answer.why)]
    if answer.bars[0].is_estimate:
        parts.append(tag("p", "With so few cards left, this answer is an estimate."))
    if answer.runner_up:
        parts.append(tag("p", close_call_in_words(answer), id="hand-close"))
    if answer.insurance:
        advice, why = insurance_in_words(answer.insurance)
        parts.append(tag("p", tag("b", advice), " ", why, id="hand-insurance", class_="well"))
    return join(parts)


def _moves(answer: Answer) -> Markup:
    notes = [
        f"Chips won or lost on average, for a bet of {BET}, with the best play afterwards.",
        "A push is a tie.",
    ]
    if answer.dealer_has_checked:
        notes.append("The dealer has checked for Blackjack, and has none.")
    if any(bar.is_estimate for bar in answer.bars):
        notes.append("The shoe may run out, so the value of splitting is an estimate.")
    return tag(
        "div",
        tag("h3", "What each move is worth"),
        tag("p", " ".join(notes), class_="hint"),
        move_bars(answer.bars, BET, every_chance=True),
        id="hand-moves",
    )


def _dealer(answer: Answer) -> Markup:
    return tag(
        "div",
        tag("h3", "How the dealer's hand ends"),
        tag("p", "These are the chances if you take no more cards.", class_="hint"),
        _columns(answer.dealer),
        id="hand-dealer",
    )


def _columns(chances: Mapping[str, float]) -> Markup:
    columns, likeliest = [], max(chances.values())
    for ending, share in chances.items():
        if ending == "natural" and not share:
            continue
        height = 100 * share / likeliest
        bar = tag("rect", y=f"{100 - height:.1f}%", width="100%", height=f"{height:.1f}%", rx=3)
        name = tag("dt", _ENDING_NAMES.get(ending, ending))
        figure = tag("dd", tag("svg", bar, aria_hidden="true"), chance(share))
        columns.append(tag("div", name, figure, data_ending=ending))
    return tag("dl", *columns)


def _play_note(question: Question) -> str:
    if question.hands > 1:
        return "You are dealt the pair. Split it to reach this hand."
    if len(question.cards) > 2:
        return "You are dealt two of these cards. Hit to get the others."
    return ""


def _assumptions(question: Question) -> str:
    rules = f"The rules: {question.rules.in_words()}."
    return f"Your first card is the one that you split. {rules}" if question.hands > 1 else rules
