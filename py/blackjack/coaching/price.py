"""What each move of a decision is worth, and the job that works it out."""

from collections.abc import Generator, Mapping
from dataclasses import replace
from typing import NamedTuple

from blackjack.coaching.by_count import IndexPlay
from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import read_record, write_record
from blackjack.play.decision import Decision
from blackjack.rules import BadInput, Move

TIE = 1e-9  # two moves whose values are this close are worth the same


class Price(NamedTuple):
    values: Mapping[Move, float]  # of each legal move, in units of the first bet
    basic: Move  # the chart's move
    dealer_bust: float
    by_count: IndexPlay | None = None  # where the grading is by the count
    wins: Mapping[Move, float] | None = None  # the chance that standing, hitting or doubling wins

    def for_history(self) -> "Price":
        """Only what Review needs, since a thousand rounds are stored."""
        values = {move: round(value, 10) for move, value in self.values.items()}
        return Price(values, self.basic, round(self.dealer_bust, 4), self.by_count)


def read_price(saved: JsonObject, decision: Decision) -> Price:
    found = read_record(Price, saved)
    advised = {found.basic, found.by_count.move if found.by_count else found.basic}
    if not advised <= found.values.keys() == set(decision.legal):
        raise BadInput("its values are not for the moves of its decision")
    return found


def price(decision: Decision, basic: Move | None = None) -> Price:
    """Price every legal move. Without `basic`, work out the chart's move too."""
    from blackjack.odds import Situation, dealer_chances, hand_odds, insurance_value
    from blackjack.odds.chart import basic_move
    from blackjack.odds.strategy import chart_column

    rules, hand, up = decision.rules, decision.hand.values, decision.up.value
    if decision.is_past_early_surrender:
        rules = replace(rules, early_surrender="none")
    situation = Situation(rules, hand, up, decision.unseen, decision.hands)
    if decision.is_insurance:
        values = {Move.INSURE: insurance_value(decision.unseen), Move.DECLINE: 0.0}
        return Price(values, Move.DECLINE, dealer_chances(situation, peeked=False)["bust"])
    odds = hand_odds(situation)
    values = dict(odds.values)
    if decision.is_early_surrender:
        playing_on = [value for move, value in values.items() if move is not Move.SURRENDER]
        late_surrender = [-(1 + odds.dealer["natural"]) / 2] if rules.surrender else []
        values[Move.DECLINE] = max(playing_on + late_surrender)
    return Price(
        values={move: values[move] for move in decision.legal},
        basic=basic or basic_move(chart_column(rules, up), hand, up, decision.legal),
        dealer_bust=odds.dealer["bust"],
        wins={move: odds.chances[move]["win"] for move in decision.legal if move in odds.chances},
    )


def price_request(decision: Decision, basic: Move | None) -> dict[str, object]:
    return {**decision.to_json(), "rules": decision.rules.params(), "basic": basic}


def price_job(request: JsonObject) -> Generator[None, None, object]:
    yield from ()  # every job is a generator, and this one is quick enough for a single step
    decision = Decision.from_json(request, request.rules("rules"))
    return write_record(price(decision, request.choice("basic", (*decision.legal, None))))
