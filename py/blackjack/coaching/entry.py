"""A Casino round as the history keeps it, and what it adds to the totals."""

from fractions import Fraction
from functools import lru_cache
from typing import Annotated, NamedTuple

from blackjack.coaching import coach
from blackjack.coaching.by_count import BetCheck, CountCheck
from blackjack.coaching.coach import Verdict
from blackjack.coaching.price import Price, read_price
from blackjack.coaching.round_grading import Grading
from blackjack.coaching.totals import Totals
from blackjack.counting import Bets
from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import Between, Codec, Count, read_record, write_record
from blackjack.play.decision import Decision, decisions_made, wager_of
from blackjack.play.link import discards_of, rule_params
from blackjack.play.saved_sitting import read_time
from blackjack.rules import BadInput, Card, Move, Round, Rules
from blackjack.rules.chips import ANY_BET
from blackjack.rules.spot import check_room

# Only the rules that differ from the defaults are saved. Most rounds share theirs.
_SavedRules = Annotated[Rules, Codec(JsonObject.rules, lru_cache(maxsize=16)(rule_params))]
_SavedTime = Annotated[str, Codec(lambda saved, _: read_time(saved))]


class MadeMove(NamedTuple):
    decision: Decision
    move: Move
    price: Price | None = None


class PlayedSpot(NamedTuple):
    bet: Annotated[int, Between(ANY_BET[0], ANY_BET[-1])]  # before any double or split
    hands: tuple[tuple[Card, ...], ...]
    net: Fraction


class PastMistake(NamedTuple):
    """A mistake in the history. The cost comes first, so that mistakes sort by it."""

    cost: float  # in chips
    number: int  # of the round
    place: int  # among the round's plays


class Entry(NamedTuple):
    """One finished round. Its prices and its house edge are filled in later, by the grader."""

    number: Annotated[int, Between(1)]
    deal: str  # tells this deal from others, so that it cannot be added twice
    time: _SavedTime
    rules: _SavedRules
    cards: tuple[Card, ...]  # everyone's, in the order drawn
    spots: tuple[PlayedSpot, ...]  # none for a round that was sat out
    dealer: tuple[Card, ...]
    plays: tuple[MadeMove, ...]
    grading: Grading  # how the coach graded at the time
    given_up: bool = False  # the player pressed Reset in mid-round
    others: Count = 0  # the number of other players
    chips: Fraction | None = None  # before the deal. Format 2 kept neither these nor the discards
    discards: tuple[Count, ...] | None = None  # the aces, twos, … tens gone before the deal
    edge: float | None = None  # the house edge in percent, once known
    bet_check: BetCheck | None = None  # with grading by the count
    count_check: CountCheck | None = None  # if the count was given after this round

    @classmethod
    def of(cls, round: Round, time: str, grading: str, bets: Bets | None = None) -> "Entry":
        """A round that was resolved, or given up in mid-round. `bets` is a counter's plan."""
        wager = wager_of(round) if grading == "count" else None
        spots = [
            PlayedSpot(
                bet=spot.bet,
                hands=tuple(hand.cards for hand in spot.hands),
                net=-spot.staked if round.in_progress else round.net_of(spot),
            )
            for spot in round.spots
        ]
        return cls(
            number=0,
            deal=deal_of(round),
            time=time,
            rules=round.table.rules,
            cards=round.shoe.on_table,
            spots=tuple(spots),
            dealer=tuple(card for n, card in enumerate(round.dealer.cards) if n != round.face_down),
            plays=tuple(MadeMove(decision, move) for decision, move in decisions_made(round)),
            grading=grading,
            given_up=round.in_progress and bool(spots),
            others=len(round.others),
            chips=round.opening_bankroll,
            discards=discards_of(round),
            bet_check=BetCheck.of(wager, bets, len(round.others)) if wager and bets else None,
        )

    @property
    def bets(self) -> tuple[int, ...]:
        return tuple(spot.bet for spot in self.spots)

    @property
    def sat_out(self) -> bool:
        return not self.spots

    @property
    def net(self) -> Fraction:
        return sum((spot.net for spot in self.spots), Fraction(0))

    def is_from_shoe(self, shoe_seed: int) -> bool:
        return self.deal.startswith(f"{shoe_seed}-")

    @property
    def graded(self) -> bool:
        return self.sat_out or (self.edge is not None and all(play.price for play in self.plays))

    @property
    def verdicts(self) -> dict[int, Verdict]:
        """For each play that is priced, by its place."""
        return {
            place: coach.grade(play.price, play.move, self.grading)
            for place, play in enumerate(self.plays)
            if play.price
        }

    @property
    def mistakes(self) -> list[PastMistake]:
        return [
            PastMistake(self._cost(place, verdict), self.number, place)
            for place, verdict in self.verdicts.items()
            if verdict.is_mistake
        ]

    @property
    def totals(self) -> Totals:
        verdicts, bet, count = self.verdicts, self.bet_check, self.count_check
        costs = {place: self._cost(place, verdict) for place, verdict in verdicts.items()}
        mistakes = [costs[place] for place, verdict in verdicts.items() if verdict.is_mistake]
        totals = Totals(
            rounds=0 if self.sat_out else 1,
            sat_out=1 if self.sat_out else 0,
            won=self.net,
            decisions=len(verdicts),
            mistakes=len(mistakes),
            cost=sum(mistakes),
            index_errors=sum(verdict.is_counting_error for verdict in verdicts.values()),
            bets_checked=1 if bet else 0,
            bet_errors=1 if bet and not bet.right else 0,
            counts_checked=1 if count else 0,
            count_errors=1 if count and not count.right else 0,
        )
        if self.sat_out or self.edge is None or not self.graded:
            return totals
        won = float(totals.won)
        on_average = -sum(self.bets) * self.edge / 100 - sum(costs.values())
        expected = won if self.given_up else on_average  # a reset is a choice, and not bad luck
        return totals._replace(graded=1, expected=expected, luck=won - expected)

    def move_overruling_chart(self, play: MadeMove) -> Move | None:
        """The advised move, if the cards left made it differ from the chart's."""
        if self.grading != "cards" or not play.price:
            return None
        advised = coach.advice(play.price, self.grading)
        return None if advised is play.price.basic else advised

    def comment(self, place: int) -> str:
        """The coach's words on one of the plays."""
        decision, move, _ = self.plays[place]
        spot, verdict = self.spots[decision.spot], self.verdicts.get(place)
        said = f"{coach.describe_move(decision, move)} Not graded yet."
        if verdict:
            bust = coach.went_bust(decision, spot.hands)
            said = coach.comment(decision, move, verdict, spot.bet, bust=bust)
        return coach.on_spot(said, decision, len(self.spots))

    def _cost(self, place: int, verdict: Verdict) -> float:
        """In chips."""
        return (verdict.cost or 0) * self.spots[self.plays[place].decision.spot].bet

    def check(self) -> None:
        """Refuse a saved entry that no round could have made."""
        check_room(len(self.spots), self.others)
        on_no_spot = any(play.decision.spot >= len(self.spots) for play in self.plays)
        if on_no_spot or not all(spot.hands for spot in self.spots):
            raise BadInput("it holds a round whose hands are missing")
        if self.discards and len(self.discards) != 10:
            raise BadInput("it holds a round whose discards are not ten counts")

    # A play is saved as one flat object, and takes its rules from the round.

    def to_json(self) -> dict[str, object]:
        plays = [
            decision.to_json() | {"move": move, "price": price and write_record(price)}
            for decision, move, price in self.plays
        ]
        return write_record(self, without=("plays",)) | {"plays": plays}

    @classmethod
    def from_json(cls, saved: JsonObject) -> "Entry":
        rules = saved.rules("rules")
        plays = tuple(_read_play(play, rules) for play in saved.children("plays"))
        return read_record(cls, saved, rules=rules, plays=plays)


def deal_of(round: Round) -> str:
    return deal_name(round.opening.seed, round.opening.dealt)


def deal_name(shoe_seed: int, dealt: int) -> str:
    return f"{shoe_seed}-{dealt}"


def _read_play(saved: JsonObject, rules: Rules) -> MadeMove:
    decision = Decision.from_json(saved, rules)
    price = read_price(saved.child("price"), decision) if saved.has("price") else None
    return MadeMove(decision, saved.choice("move", decision.legal), price)
