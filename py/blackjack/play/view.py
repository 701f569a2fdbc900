"""What the player may see of a sitting. The face-down card is not in it."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from blackjack.formats.numbers import signed_chips
from blackjack.play import remarks
from blackjack.play.agent import weighing
from blackjack.play.decision import Decision, Wager, decision_at, unseen_counts, wager_of
from blackjack.play.phrases import outcome_word
from blackjack.play.record import Record
from blackjack.play.sitting import Sitting
from blackjack.rules import Card, Hand, Move, Phase, Result, Round, Spot, Table
from blackjack.rules.cards import DECK
from blackjack.rules.supply import is_spent
from blackjack.rules.terms import Ending


class HandView(NamedTuple):
    cards: tuple[Card | None, ...] = ()  # None is face down
    total: int | None = 0  # None while it is unknown or hidden
    soft: bool = False
    stood: bool = False
    bust: bool = False
    spot: int = 0  # which of your spots holds it, or which of the other players
    place: int = 0  # which of that spot's hands it is
    bet: int = 0
    ending: Ending | None = None  # once the round is resolved
    winnings: Fraction | None = None  # the same, if the hand had a bet

    @property
    def points(self) -> str:
        return "?" if self.total is None else str(self.total)

    @property
    def reads_as_soft(self) -> bool:
        """Whether to write "soft" before the total. On 21 it makes no difference."""
        return self.soft and self.total != 21

    @property
    def result(self) -> Result | None:
        return self.ending.result if self.ending else None

    @property
    def outcome(self) -> str:
        word = outcome_word(self.ending, self.bust)
        return f"{word} {signed_chips(self.winnings)}" if self.winnings else word


class ShoeNews(StrEnum):
    NONE = ""
    JUST_SHUFFLED = "just shuffled"
    SHUFFLE_NEXT = "shuffle next"


class ShoeView(NamedTuple):
    left: int
    size: int
    news: ShoeNews
    exact: bool = True  # if not, `left` is only as close as the eye can judge a tray


class View(NamedTuple):
    table: Table
    next_table: Table  # from the next deal on
    phase: Phase
    number: int  # rises at each deal
    legal: tuple[Move, ...]
    dealer: HandView
    hands: tuple[HandView, ...]  # yours, spot after spot. With none, there is one empty hand
    active: int  # which of `hands` is in play
    agent: HandView | None
    result: Result | None  # None also for a round that you sat out
    banner: str
    remark: str
    score: str
    bankroll: Fraction
    broke: bool
    shoe: ShoeView
    record: Record
    weighing: tuple[str, ...]  # the agent's moves in this round
    # On Casino:
    others: tuple[HandView, ...]  # the other players' hands
    bets: tuple[int, ...]  # the first bet on each of your spots; none if you sit the round out
    insured: tuple[Fraction, ...]  # the insurance on each of your spots
    next_bets: tuple[int, ...]  # what Deal would bet on each spot
    next_others: int  # how many other players the next round has
    wager: Wager | None
    unseen: tuple[int, ...]  # aces, twos, … tens; the hole card is among them
    decision: Decision | None
    made: tuple[tuple[Decision, Move], ...]  # the player's moves in this round
    shows_totals: bool = True

    @property
    def in_progress(self) -> bool:
        return self.phase in (Phase.PLAYER, Phase.DEALER)

    @property
    def hand(self) -> HandView:
        """Your hand in play."""
        return self.hands[self.active]

    @property
    def bet(self) -> int:
        """The first bet on the spot in play."""
        return self.bets[self.hand.spot] if self.bets else 0

    @property
    def insurance(self) -> Fraction:
        return sum(self.insured, Fraction(0))

    @property
    def sat_out(self) -> bool:
        """Whether the round on the table was dealt to the other players only."""
        return not self.bets

    @property
    def blackjack(self) -> bool:
        """Whether you have won the round with a natural."""
        return self.result is Result.WIN and any(h.ending is Ending.NATURAL for h in self.hands)


def view_of(sitting: Sitting) -> View:
    round = sitting.round
    decision = decision_at(round)
    opinion = sitting.agent.second_opinion(round) if sitting.agent else ""
    return View(
        table=round.table,
        next_table=sitting.table,
        phase=round.phase,
        number=sitting.deals,
        legal=round.legal_moves,
        dealer=_dealer(round),
        hands=_hands(round, round.spots) or (HandView(),),
        active=round.active,
        agent=_agent(round),
        result=round.result,
        banner=remarks.banner(round),
        remark=opinion or remarks.remark(sitting, decision),
        score=remarks.score(sitting),
        bankroll=round.bankroll,
        broke=sitting.broke,
        shoe=_shoe(round),
        record=sitting.record,
        weighing=weighing(sitting.agent, round),
        others=_hands(round, round.others),
        bets=round.bets,
        insured=tuple(spot.insurance for spot in round.spots),
        next_bets=sitting.bets,
        next_others=sitting.others,
        wager=wager_of(round),
        unseen=decision.unseen if decision else unseen_counts(round) if round.table.betting else (),
        decision=decision,
        made=tuple(sitting.made),
    )


def undecided(view: View, round: Round, score: str) -> View:
    """A finished round as it looks a moment before its result: all its cards, and no verdict."""
    return view._replace(
        phase=Phase.DEALER,
        legal=(),
        hands=tuple(hand._replace(ending=None, winnings=None) for hand in view.hands),
        others=tuple(hand._replace(ending=None) for hand in view.others),
        result=None,
        banner="",
        remark="",
        score=score,
        bankroll=round.opening_bankroll - round.staked,
        broke=False,
    )


def _dealer(round: Round) -> HandView:
    hidden, dealer = round.face_down, round.dealer
    cards = tuple(None if place == hidden else card for place, card in enumerate(dealer.cards))
    # A lesson may lay out an up card alone, outside any round. That is no hand to add up.
    known = hidden is None and len(cards) >= (2 if round.phase is Phase.IDLE else 1)
    return _held(dealer) if known else HandView(cards, total=None, stood=dealer.stood)


def _agent(round: Round) -> HandView | None:
    if round.agent is None:
        return HandView() if round.table.has_agent else None
    ending = round.ending(round.agent) if round.phase is Phase.RESOLVED else None
    return _held(round.agent)._replace(ending=ending)


def _hands(round: Round, spots: tuple[Spot, ...]) -> tuple[HandView, ...]:
    views = []
    for spot in spots:
        held = [_held(hand, spot.number, place) for place, hand in enumerate(spot.hands)]
        if round.phase is Phase.RESOLVED:
            held = [
                hand._replace(ending=ending, winnings=winnings if spot.bet else None)
                for hand, (ending, winnings) in zip(held, round.outcomes(spot), strict=True)
            ]
        views += held
    return tuple(views)


def _held(hand: Hand, spot: int = 0, place: int = 0) -> HandView:
    return HandView(
        cards=hand.cards,
        total=hand.total,
        soft=hand.soft,
        stood=hand.stood,
        bust=hand.bust,
        spot=spot,
        place=place,
        bet=hand.bet,
    )


def _shoe(round: Round) -> ShoeView:
    shoe = round.shoe
    size = len(shoe.cards) or len(DECK) * round.table.rules.decks
    if shoe.dealt and not round.in_progress and is_spent(round.table, shoe):
        news = ShoeNews.SHUFFLE_NEXT
    else:
        news = ShoeNews.NONE if shoe.discards else ShoeNews.JUST_SHUFFLED
    return ShoeView(size - shoe.dealt, size, news)
