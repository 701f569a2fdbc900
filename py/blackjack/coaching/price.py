"""What each move of a decision is worth, and the job that works it out."""

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

from blackjack.coaching.by_count import IndexPlay
from blackjack.formats.json_reader import JsonObject
from blackjack.play.decision import Decision
from blackjack.rules import Move


class Price(NamedTuple):
    values: dict[Move, float]  # of each legal move, in units of the first bet
    basic: Move  # the chart's move
    dealer_bust: float
    by_count: IndexPlay | None = None  # where the grading is by the count

    def to_json(self) -> dict[str, object]:
        values = {move: round(value, 10) for move, value in self.values.items()}
        saved = {"values": values, "basic": self.basic, "dealer_bust": round(self.dealer_bust, 4)}
        return saved | ({"by_count": self.by_count._asdict()} if self.by_count else {})

    @classmethod
    def from_json(cls, saved: JsonObject, decision: Decision) -> "Price":
        values, counted = saved.child("values"), saved.has("by_count")
        return cls(
            {move: values.number(move) for move in decision.legal},
            saved.choice("basic", decision.legal),
            saved.number("dealer_bust"),
            IndexPlay.from_json(saved.child("by_count"), decision) if counted else None,
        )


def price(decision: Decision, basic: Move | None = None) -> Price:
    """Price every legal move. Without `basic`, work out the chart's move too."""
    from blackjack.odds import Situation, dealer_chances, insurance_value, move_values
    from blackjack.odds.chart import basic_move
    from blackjack.odds.strategy import chart_column

    rules, hand, up = decision.rules, decision.hand.values, decision.up.value
    if decision.is_past_early_surrender:
        rules = replace(rules, early_surrender="none")
    situation = Situation(rules, hand, up, decision.unseen, decision.hands)
    if decision.is_insurance:
        values = {Move.INSURE: insurance_value(decision.unseen), Move.DECLINE: 0.0}
        return Price(values, Move.DECLINE, dealer_chances(situation, peeked=False)["bust"])
    values, dealer = move_values(situation), dealer_chances(situation)
    if decision.is_early_surrender:
        playing_on = [value for move, value in values.items() if move is not Move.SURRENDER]
        late = [-(1 + dealer["natural"]) / 2] if rules.surrender else []
        values[Move.DECLINE] = max(playing_on + late)
    return Price(
        {move: values[move] for move in decision.legal},
        basic or basic_move(chart_column(rules, up), hand, up, decision.legal),
        dealer["bust"],
    )


def price_request(decision: Decision, basic: Move | None) -> dict[str, object]:
    return {**decision.to_json(), "rules": decision.rules.params(), "basic": basic}


def price_job(request: JsonObject) -> Generator[None, None, object]:
    yield from ()
    decision = Decision.from_json(request, request.rules("rules"))
    return price(decision, request.choice("basic", (*decision.legal, None))).to_json()
