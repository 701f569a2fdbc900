"""What the player may see of a sitting. The face-down card is not in it."""

from fractions import Fraction
from typing import NamedTuple

from blackjack.formats import numbers
from blackjack.play.agent import weighing
from blackjack.play.decision import Decision, Wager, decision_at, unseen_counts, wager_of
from blackjack.play.record import Record
from blackjack.play.sitting import Sitting
from blackjack.rules import Card, Hand, Move, Phase, Result, Round, Table
from blackjack.rules.supply import is_spent
from blackjack.rules.terms import Ending

_BY_NET = {Result.WIN: Ending.HIGHER, Result.LOSE: Ending.LOWER, Result.PUSH: Ending.TIE}
_AGENT = {Result.WIN: "Agent wins.", Result.LOSE: "Agent loses.", Result.PUSH: "Agent pushes."}


class HandView(NamedTuple):
    cards: tuple[Card | None, ...]  # None is face down
    points: str
    stood: bool
    bet: int = 0
    result: Result | None = None
    outcome: str = ""


class ShoeView(NamedTuple):
    left: int
    size: int
    news: str
    exact: bool = True  # if not, `left` is only as close as the eye can judge a tray


class View(NamedTuple):
    table: Table
    next_table: Table  # from the next deal on
    phase: Phase
    number: int  # rises at each deal
    legal: tuple[Move, ...]
    dealer: HandView
    hands: tuple[HandView, ...]
    active: int
    agent: HandView | None
    result: Result | None
    banner: str
    remark: str
    score: str
    bankroll: Fraction
    broke: bool
    shoe: ShoeView
    record: Record
    blackjack: bool  # the player has won with a natural
    weighing: tuple[str, ...]  # the agent's moves in this round
    # On Casino:
    bet: int
    wager: Wager | None
    insurance: Fraction
    unseen: tuple[int, ...]  # aces, twos, … tens; the hole card is among them
    decision: Decision | None
    made: tuple[tuple[Decision, Move], ...]  # the player's moves in this round
    shows_totals: bool = True

    @property
    def in_progress(self) -> bool:
        return self.phase in (Phase.PLAYER, Phase.DEALER)


def view_of(sitting: Sitting) -> View:
    round = sitting.round
    number = sitting.record.rounds + round.in_progress
    decision = decision_at(round)
    opinion = sitting.agent.second_opinion(round) if sitting.agent else ""
    return View(
        table=round.table,
        next_table=sitting.table,
        phase=round.phase,
        number=number,
        legal=round.legal_moves,
        dealer=_dealer(round),
        hands=tuple(_hand(round, hand) for hand in round.hands),
        active=round.active,
        agent=_hand(round, round.agent or Hand()) if round.table.has_agent else None,
        result=round.result,
        banner=banner(round),
        remark=opinion or _remark(sitting, decision),
        score=_score(sitting, number),
        bankroll=round.bankroll,
        broke=sitting.broke,
        shoe=_shoe(round),
        record=sitting.record,
        blackjack=bool(round.result) and round.ending(round.hand) is Ending.NATURAL,
        weighing=weighing(sitting.agent, round),
        bet=round.bet,
        wager=wager_of(round),
        insurance=round.insurance,
        unseen=decision.unseen if decision else unseen_counts(round) if round.table.betting else (),
        decision=decision,
        made=tuple(sitting.made),
    )


def undecided(view: View, round: Round, score: str) -> View:
    """A finished round as it looks a moment before its result: all its cards, and no verdict."""
    return view._replace(
        phase=Phase.DEALER,
        legal=(),
        hands=tuple(
            _unsettled(hand)._replace(points=shown.points)
            for hand, shown in zip(round.hands, view.hands, strict=True)
        ),
        result=None,
        banner="",
        remark="",
        score=score,
        bankroll=round.opening_bankroll - round.staked,
        broke=False,
        blackjack=False,
    )


def printed_rules(table: Table) -> tuple[str, ...]:
    """What is printed on the table's surface."""
    rules = table.rules
    dealer = "Dealer hits soft 17" if rules.soft17 == "hit" else "Dealer stands on 17"
    if not table.betting:
        return (dealer,)
    return f"Blackjack pays {rules.payout.replace(':', ' to ')}", dealer, "Insurance pays 2 to 1"


def banner(round: Round) -> str:
    if round.result is None:
        return ""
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


def _took_even_money(round: Round) -> bool:
    return bool(round.insurance) and round.hand.natural and round.net == round.bet


def _dealer(round: Round) -> HandView:
    hidden, dealer = round.face_down, round.dealer
    cards = tuple(None if place == hidden else card for place, card in enumerate(dealer.cards))
    # A lesson may lay out an up card alone, outside any round. That is no hand to add up.
    known = hidden is None and len(cards) >= (2 if round.phase is Phase.IDLE else 1)
    return HandView(cards, str(dealer.total) if known else "?", dealer.stood)


def _unsettled(hand: Hand) -> HandView:
    return HandView(hand.cards, str(hand.total), hand.stood, hand.bet, outcome="Bust" * hand.bust)


def _hand(round: Round, hand: Hand) -> HandView:
    view = _unsettled(hand)
    if round.phase is not Phase.RESOLVED:
        return view
    result = round.ending(hand).result
    if round.ending(hand) is Ending.RETURNED:
        return view._replace(result=result, outcome="Returned")
    outcome = "Bust" if hand.bust else result.capitalize()
    if round.table.betting and result is not Result.PUSH:
        outcome += f" {numbers.signed_chips(round.winnings(hand))}"
    return view._replace(result=result, outcome=outcome)


def _remark(sitting: Sitting, decision: Decision | None) -> str:
    round, table = sitting.round, sitting.round.table
    if decision and decision.is_even_money:
        natural = numbers.chips(Fraction(3 * round.bet, 2))
        return f"Even money? Take {round.bet} now, or play for {natural} and risk a push."
    if decision and decision.is_insurance:
        return f"Insurance for {numbers.chips(Fraction(round.bet, 2))}? It pays 2:1 on a Blackjack."
    if decision and decision.is_early_surrender:
        half = numbers.chips(Fraction(round.bet, 2))
        return f"Surrender for {half}, before the dealer can have Blackjack?"
    if sitting.broke:
        return "You are out of chips."
    if sitting.given_up is not None:
        staked = numbers.chips(sitting.given_up)
        return f"Round given up: you lose{f' {staked}' if table.betting else ''}."
    if _took_even_money(round):
        return ""
    if round.insurance and round.phase is Phase.RESOLVED and round.dealer.natural:
        return f"Dealer has Blackjack: insurance pays {numbers.chips(2 * round.insurance)}."
    if returned := round.extra_bets_returned:
        return f"Blackjack takes only your first bet: {numbers.chips(returned)} comes back."
    if round.insurance and (round.phase is Phase.RESOLVED or table.rules.hole_card):
        return f"Your insurance of {numbers.chips(round.insurance)} is lost."
    if table.betting and round.phase is Phase.IDLE and not sitting.record.rounds:
        return "The chips are play money."
    return table.on_21 if round.hand.total == 21 and round.hand.stood else ""


def _score(sitting: Sitting, number: int) -> str:
    record = sitting.record
    if sitting.table.has_agent:
        you, agent = record.wins - record.losses, record.agent_score
        return f"You {numbers.signed_chips(you)} · Agent {numbers.signed_chips(agent)}"
    if not number:
        return "No rounds yet"
    if sitting.table.counts_rounds:
        return f"Round {number:,}"
    return f"Won {record.wins:,} · Lost {record.losses:,} · Tied {record.pushes:,}"


def _shoe(round: Round) -> ShoeView:
    shoe = round.shoe
    size = len(shoe.cards) or 52 * round.table.rules.decks
    if shoe.dealt and not round.in_progress and is_spent(round.table, shoe):
        news = "shuffle next"
    else:
        news = "" if shoe.discards else "just shuffled"
    return ShoeView(size - shoe.dealt, size, news)
