"""The words on the felt: the result of a round, the remark below it, and the score."""

from fractions import Fraction

from blackjack.formats import numbers
from blackjack.play.decision import Decision
from blackjack.play.sitting import Sitting
from blackjack.rules import Phase, Result, Round, Table
from blackjack.rules.showdown import returned_bets
from blackjack.rules.terms import Ending

# A round of several bets is announced like one hand that won, lost or tied.
_BY_NET = {Result.WIN: Ending.HIGHER, Result.LOSE: Ending.LOWER, Result.PUSH: Ending.TIE}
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
    if _took_even_money(round):
        return f"Even money. You win {numbers.chips(round.net)}."
    one_bet = len(round.hands) == 1 and not round.insurance
    ending = round.ending(round.hand) if one_bet else _BY_NET[round.result]
    text = round.table.banners[ending].format(
        player=round.hand.total, dealer=round.dealer.total, chips=numbers.chips(abs(round.net))
    )
    if round.agent is None:
        return text
    if round.ending(round.agent) is Ending.NATURAL:
        return f"{text} Agent wins with a Blackjack."
    return f"{text} {_AGENT[round.ending(round.agent).result]}"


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
    return "" if _took_even_money(round) else _about_side_bets(round)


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
        return f"Surrender for {half}, before the dealer can have Blackjack?"
    return ""


def _about_side_bets(round: Round) -> str:
    """What has become of the insurance, or of doubled and split bets."""
    insurance, resolved = round.insurance, round.phase is Phase.RESOLVED
    if resolved and round.dealer.natural:
        if insurance:
            return f"Dealer has Blackjack: insurance pays {numbers.chips(2 * insurance)}."
        if returned := sum(returned_bets(round.table, spot, round.dealer) for spot in round.spots):
            return f"Blackjack takes only your first bet: {numbers.chips(returned)} comes back."
    elif insurance and (resolved or round.table.rules.hole_card):
        return f"Your insurance of {numbers.chips(insurance)} is lost."
    return ""


def _took_even_money(round: Round) -> bool:
    """Whether that was the whole of your round."""
    insured_naturals = all(spot.insurance and spot.hands[0].natural for spot in round.spots)
    return bool(round.spots) and insured_naturals and round.net == sum(round.bets)
