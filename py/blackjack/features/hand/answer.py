"""A hand's odds, put into words and bars."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.coaching.exceptions import why_chart_differs
from blackjack.coaching.price import TIE
from blackjack.coaching.reasons import DOING, Reasons
from blackjack.features.hand.question import Question
from blackjack.odds import Situation, insurance_value
from blackjack.odds.situation import offers_insurance
from blackjack.odds.values import HandOdds, has_peeked, is_natural, natural_pays
from blackjack.play.decision import Decision
from blackjack.rules import Move
from blackjack.rules.cards import ACE, TEN
from blackjack.widgets.move_bars import MoveBar

BET = 10  # values are shown in chips for this bet
NEARLY_EQUAL = 0.01  # of the bet


class Insurance(NamedTuple):
    value: float  # in units of the first bet
    tens: float  # the share of the unseen cards that are worth 10
    is_even_money: bool


class Answer(NamedTuple):
    best: Move
    hand: str  # such as "16 against a 10"
    rule: str  # the chart's rule of thumb; empty until there is a chart, or if there is no choice
    why: str
    chart_move: Move | None  # where these very cards overrule it
    runner_up: Move | None  # where it is nearly as good as the best
    insurance: Insurance | None
    bars: tuple[MoveBar, ...]  # the best comes first
    dealer: Mapping[str, float]  # the chance of each way that the dealer's hand can end
    dealer_has_checked: bool  # for a Blackjack, and has none


def answer_for(question: Question, odds: HandOdds, reasons: Reasons | None) -> Answer:
    """`reasons` is None while the chart for these rules is being worked out."""
    situation, values = question.situation, odds.values
    assert situation
    assert question.up
    rules, hand, up, unseen = situation.rules, situation.hand, situation.up, situation.unseen or ()
    decision = Decision(rules, question.cards, question.up, unseen, situation.hands, tuple(values))
    best = max(values, key=values.__getitem__)
    rule, why, overruled = "", "", None
    if len(values) == 1:
        why = _why_there_is_no_choice(situation, decision.hand.total)
    elif reasons:
        reason = reasons.for_hand(hand, up, decision.legal)
        rule, why = reason.rule, reason.why
        if values[best] > values[reason.move] + TIE:
            overruled, why = reason.move, why_chart_differs(decision, values, reason.move, best)
        else:
            best = reason.move  # a tie goes to the chart
            if any(question.seen):
                why += " That is for a full shoe; the figures below are for the cards left."
    others = sorted(values.keys() - {best}, key=lambda move: (-values[move], move))
    is_close = bool(others) and values[best] - values[others[0]] < NEARLY_EQUAL
    return Answer(
        best=best,
        hand=str(decision),
        rule=rule,
        why=why,
        chart_move=overruled,
        runner_up=others[0] if is_close else None,
        insurance=_insurance(situation) if offers_insurance(situation) else None,
        bars=tuple(_bar(move, odds, best) for move in (best, *others)),
        dealer=odds.dealer,
        dealer_has_checked=up in (ACE, TEN) and has_peeked(rules, hand, situation.hands, up),
    )


def close_call_in_words(answer: Answer) -> str:
    if not answer.runner_up:
        return ""
    chips = BET * (answer.bars[0].value - answer.bars[1].value)
    if chips <= BET * TIE:
        return f"It is a tie: {DOING[answer.runner_up]} is just as good."
    gap = f"only {chips:.2f}" if chips >= 0.005 else "less than 0.01"
    return f"It is close: {DOING[answer.runner_up]} is {gap} chips worse on a bet of {BET}."


def insurance_in_words(insurance: Insurance) -> tuple[str, str]:
    """The advice, and the reason for it."""
    if insurance.is_even_money:
        offer, what = "even money", f"It is a sure win of {BET} chips in place of your Blackjack."
    else:
        offer, what = "insurance", "It is a side bet that the dealer has Blackjack."
    if abs(insurance.value) <= TIE:
        advice, worth = f"{offer.capitalize()} makes no difference.", "Here it breaks even."
    else:
        advice = f"Take {offer}." if insurance.value > 0 else f"Say no to {offer}."
        verb = "gains" if insurance.value > 0 else "costs"
        worth = f"On average it {verb} {abs(BET * insurance.value):.2f} chips on a bet of {BET}."
    needs = "It is worth taking when over a third of the cards left are worth 10"
    return advice, f"{what} {worth} {needs}, and here {insurance.tens:.1%} are."


def _why_there_is_no_choice(situation: Situation, total: int) -> str:
    if is_natural(situation.hand) and situation.hands == 1:
        pays = round(BET * natural_pays(situation.rules))
        unless = ", unless the dealer has one too" if situation.up in (ACE, TEN) else ""
        return f"A Blackjack wins {pays} chips on a bet of {BET}{unless}."
    if total == 21:
        return "You cannot do better than 21."
    return "Under these rules a split ace gets one card, and then must stand."


def _insurance(situation: Situation) -> Insurance:
    value = insurance_value(situation.unseen or ())
    tens = (2 * value + 1) / 3  # it gains a bet on a ten, and otherwise loses half a bet
    return Insurance(value, tens, is_natural(situation.hand) and situation.rules.payout == "3:2")


def _bar(move: Move, odds: HandOdds, best: Move) -> MoveBar:
    return MoveBar(
        move,
        label=move.value.capitalize(),
        value=odds.values[move],
        gain=odds.values[move],
        advised=move is best,
        chances=odds.chances.get(move),
        is_estimate=move is Move.SPLIT and odds.split_is_estimate,
    )
