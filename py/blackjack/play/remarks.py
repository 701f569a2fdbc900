"""The words on the felt: the result of a round, the remark below it, and the score."""

from collections.abc import Sequence
from fractions import Fraction

from blackjack.formats import numbers
from blackjack.play.decision import Decision
from blackjack.play.sitting import Sitting
from blackjack.rules import Hand, Phase, Result, Round, Table, showdown
from blackjack.rules.chips import is_even_money
from blackjack.rules.terms import Ending

_AGENT = {Result.WIN: "Agent wins.", Result.LOSE: "Agent loses.", Result.PUSH: "Agent pushes."}


def printed_rules(table: Table) -> tuple[str, ...]:
    """What is printed on the table's surface."""
    rules = table.rules
    dealer = "Dealer hits soft 17" if rules.soft17 == "hit" else "Dealer stands on 17"
    if not table.betting:
        return (dealer,)
    return f"Blackjack pays {rules.payout.replace(':', ' to ')}", dealer, "Insurance pays 2 to 1"


def banner(round: Round) -> str:
    if round.result is None:
        return "You sat this round out." if round.phase is Phase.RESOLVED else ""
    text = result_text(round.table, round.hands, round.dealer, round.net, _insured(round))
    if round.agent is None:
        return text
    if round.ending(round.agent) is Ending.NATURAL:
        return f"{text} Agent wins with a Blackjack."
    return f"{text} {_AGENT[round.ending(round.agent).result]}"


def result_text(
    table: Table,
    hands: Sequence[Hand],
    dealer: Hand,
    net: Fraction,
    insured: int,
    *,
    with_unit: bool = True,
) -> str:
    """How the round ended for you. `insured` is the number of your spots that were insured."""
    amount = _chips(abs(net)) if with_unit else numbers.chips(abs(net))
    if _took_even_money(table, hands, insured):
        return f"Even money. You win {amount}."
    if len(hands) == 1 and not insured:
        ending = showdown.ending(table, hands[0], dealer)
    else:  # several bets are announced like one hand that won, lost or tied
        ending = Ending.HIGHER if net > 0 else Ending.LOWER if net < 0 else Ending.TIE
    return table.banners[ending].format(player=hands[0].total, dealer=dealer.total, chips=amount)


def remark(sitting: Sitting, decision: Decision | None) -> str:
    round, table = sitting.round, sitting.round.table
    if decision and (question := _question(decision, round.bet)):
        return f"Spot {decision.spot + 1}: {question}" if len(round.spots) > 1 else question
    if sitting.broke:
        return "You are out of chips."
    if sitting.given_up is not None:
        lost = f" {numbers.chips(sitting.given_up)} chips" if table.betting else ""
        return f"You gave up the round, and lose{lost}."
    if not table.betting:
        return table.on_21 if round.hand.total == 21 and round.hand.stood else ""
    if round.phase is Phase.IDLE:
        return "" if sitting.record.rounds else "The chips are play money."
    if _took_even_money(table, round.hands, _insured(round)):
        return ""
    return _about_side_bets(round)


def score(sitting: Sitting) -> str:
    record = sitting.record
    if sitting.table.has_agent:
        you, agent = record.wins - record.losses, record.agent_score
        return f"You {numbers.signed_chips(you)} · Agent {numbers.signed_chips(agent)}"
    if not sitting.deals:
        return "No rounds yet"
    if sitting.table.counts_rounds:
        return f"Round {sitting.deals:,}"
    return f"Won {record.wins:,} · Lost {record.losses:,} · Tied {record.pushes:,}"


def _question(decision: Decision, bet: int) -> str:
    half = numbers.chips(Fraction(bet, 2))
    if decision.is_even_money:
        natural = numbers.chips(Fraction(3 * bet, 2))
        return f"Even money? Win {bet} chips now, or play for {natural} and risk a tie."
    if decision.is_insurance:
        return f"Insurance for {half} chips? It pays 2 to 1 if the dealer has Blackjack."
    if decision.is_early_surrender:
        return f"Surrender, and lose {half} chips, before the dealer can have Blackjack?"
    return ""


def _about_side_bets(round: Round) -> str:
    """What has become of the insurance, or of doubled and split bets."""
    insurance, resolved = round.insurance, round.phase is Phase.RESOLVED
    if resolved and round.dealer.natural:
        if insurance:
            return f"Dealer has Blackjack: insurance pays {_chips(2 * insurance)}."
        back = [showdown.returned_bets(round.table, spot, round.dealer) for spot in round.spots]
        if any(back):
            return f"Blackjack takes only your first bet, so you get {_chips(sum(back))} back."
    elif insurance and (resolved or round.table.rules.hole_card):
        return f"Your insurance of {_chips(insurance)} is lost."
    return ""


def _insured(round: Round) -> int:
    return sum(bool(spot.insurance) for spot in round.spots)


def _took_even_money(table: Table, hands: Sequence[Hand], insured: int) -> bool:
    """Whether that was the whole of your round."""
    return insured == len(hands) and all(is_even_money(hand, table.rules) for hand in hands)


def _chips(amount: Fraction | int) -> str:
    return "1 chip" if amount == 1 else f"{numbers.chips(amount)} chips"
