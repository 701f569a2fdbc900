"""What the drill says."""

from typing import NamedTuple

from blackjack.coaching import coach
from blackjack.coaching.drill import Question
from blackjack.coaching.judging import judge
from blackjack.coaching.reasons import Reasons
from blackjack.features.drill.progress_chart import HANDS, ProgressChart
from blackjack.formats.numbers import counted
from blackjack.play.decision import Decision
from blackjack.rules import Move
from blackjack.rules.cards import value_label
from blackjack.rules.chips import DEFAULT_BET


class Message(NamedTuple):
    right: bool | None  # None if it is about no answer
    headline: str
    detail: str = ""


WELCOME = Message(
    None,
    "Choose the best move.",
    "The hands that cost most to get wrong come first, and any that you miss come back. "
    "A hand is soft if an ace in it counts 11, and otherwise hard.",
)
ALL_MASTERED = Message(True, "You have mastered all of these hands.", "Play on to keep them fresh.")
MISTAKES_MENDED = Message(
    True, "You have put all your mistakes right.", "They come back on later days, as a check."
)
NO_MISTAKES = Message(
    None,
    "You have no mistakes to practise.",
    "Any that you make at Casino, in today's hands or in this drill will be listed here.",
)
NO_SUCH_HANDS = Message(None, "These rules have no such hands.")
SEARCHING = Message(None, "Looking through your rounds for mistakes…")


def reply(reasons: Reasons, question: Question, move: Move, *, is_retry: bool) -> Message:
    """The verdict on an answer, and its reason."""
    decision = question.decision
    if question.by_cards_left:
        right = move is question.right
        if_right = if_wrong = "The cards that were left called for another move than the chart's."
    else:
        judged = judge(reasons, decision, move)
        right, if_right, if_wrong = judged.right, judged.rule or judged.why, str(judged)
    if not right:
        return Message(False, "Not quite.", if_wrong)
    detail = "That hand will come back soon." if is_retry else if_right
    return Message(True, coach.describe_move(decision, move), detail)


def remark(question: Question, hands_until_a_mistake: int) -> str:
    """A line for the felt, unless the table's own is needed to ask the question."""
    if Move.DECLINE in question.decision.legal:
        return ""
    if question.decision.hands > 1:
        return "This hand comes from a split."
    if hands_until_a_mistake:
        return f"A mistake comes back after {counted(hands_until_a_mistake, 'more hand')}."
    return ""


def cards_left(decision: Decision) -> Message:
    counts = (f"{value_label(value)}: {left}" for value, left in enumerate(decision.unseen, 1))
    return Message(
        None,
        "What is best with the cards that were left?",
        f"In your round, {sum(decision.unseen)} cards were unseen. {' · '.join(counts)}",
    )


def costs(chart: ProgressChart) -> str:
    """What the player's gaps cost, beyond the house edge."""
    if not (chart.cost_of_mistakes or chart.cost_of_blanks):
        return "You play the chart perfectly, so you lose no chips to mistakes."
    parts = []
    if chart.cost_of_mistakes:
        parts.append(f"your mistakes cost {_chips(chart.cost_of_mistakes)}")
    if chart.cost_of_blanks:
        parts.append(f"getting every blank square wrong would cost {_chips(chart.cost_of_blanks)}")
    return f"In {HANDS} hands at {DEFAULT_BET} chips each, {', and '.join(parts)}."


def _chips(amount: float) -> str:
    if amount < 0.05:
        return "less than 0.1 chips"
    return f"{amount:.1f} chips" if amount < 10 else f"{amount:.0f} chips"
