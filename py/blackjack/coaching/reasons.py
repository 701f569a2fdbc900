"""Why the chart's move is right: its rule of thumb, and a sentence with the engine's figures.

Every figure is read off the chart or counted in a deck, so a reason needs no worker.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from blackjack.coaching import soft_17
from blackjack.coaching.rules_of_thumb import (
    INSURANCE,
    RuleOfThumb,
    rule_for,
    rule_with_fewer_moves,
    rules_of_thumb,
)
from blackjack.odds.chart import Chart, Key, basic_move, locate, preset_chart
from blackjack.play import phrases
from blackjack.play.decision import Decision
from blackjack.rules import Card, Move, Rules
from blackjack.rules.cards import ACE, DECK, TEN
from blackjack.rules.hand import count

DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "playing on",
}
_WEAK_UP_CARDS = range(2, 7)
_DEALER_STANDS = 17
_TENS = sum(card.value == TEN for card in DECK) / len(DECK)


class Reason(NamedTuple):
    move: Move
    rule: str
    why: str
    rule_moves: frozenset[Move] = frozenset()  # every move that the rule names

    def __str__(self) -> str:
        return f"{self.rule} {self.why}".lstrip()


class Reasons:
    """The reasons for one chart."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.rules: list[RuleOfThumb] = rules_of_thumb(chart)

    def for_hand(
        self,
        hand: Sequence[int],
        up: int,
        legal: Collection[Move],
        made: Move | None = None,
        *,
        values: Mapping[Move, float] | None = None,
    ) -> Reason:
        """The reason for the chart's move. If another was `made`, the two are compared.

        The comparison quotes `values` where they are given, and otherwise the chart's.
        """
        move = basic_move(self.chart.cells, hand, up, legal)
        if Move.INSURE in legal:
            why = f"Insuring breaks even if 33% of the cards are worth 10. Only {_TENS:.0%} are."
            return Reason(move, str(INSURANCE), why)
        place = (*locate(hand, Move.SPLIT in legal or Move.DECLINE in legal), up)
        in_chart, played = self.chart.cells[place].values, move
        if Move.DECLINE in legal:  # early surrender is weighed against the best way to play on
            legal = in_chart.keys()
            playing_on = self.chart.cells[place].move(legal - {Move.SURRENDER})
            in_chart = in_chart | {Move.DECLINE: in_chart[playing_on]}
            played = playing_on if move is Move.DECLINE else move
        values = values or in_chart
        if made and made in values and values[made] < values[move]:
            against = _case_against(made, move, hand) or self._case_for(played, hand, up)
            why = f"{against} {compared(values, move, made)}"
        else:
            why = self._case_for(played, hand, up)
        if other := soft_17.move_under_other_rule(self.chart, place, legal):
            why += f" Where {soft_17.other_rule_in_words(self.chart.rules)}, {other} instead."
        rule = self._rule(hand, place, legal, played)
        return Reason(move, str(rule), why, rule.moves)

    def for_decision(
        self,
        decision: Decision,
        made: Move | None = None,
        values: Mapping[Move, float] | None = None,
    ) -> Reason:
        hand, up = decision.hand.values, decision.up.value
        return self.for_hand(hand, up, decision.legal, made, values=values)

    def for_cell(self, place: Key) -> Reason:
        return self.for_hand(example_hand(place), place[2], self.chart.cells[place].values)

    def _rule(
        self, hand: Sequence[int], place: Key, legal: Collection[Move], move: Move
    ) -> RuleOfThumb:
        """The chart's own rule, unless that names a move which this hand may not make."""
        rule = rule_for(self.rules, place, move)
        barred = sorted(rule.moves.difference(legal))
        if not barred:
            return rule
        when = "with three or more cards" if len(hand) > 2 else f"when you can't {barred[0]}"
        return rule_with_fewer_moves(self.chart, place[:2], legal, when)

    def _case_for(self, move: Move, hand: Sequence[int], up: int) -> str:
        """What is good about this move. It names no other."""
        total, soft = count(hand)
        held, dealer = phrases.total(total, soft), phrases.up_card(up)
        busts = dealer_busts(self.chart, up)
        dealer_risk = f"the dealer busts {busts:.0%} of the time with {dealer}"
        match move:
            case Move.SURRENDER:
                why = "this hand loses so often that half the bet is worth saving"
            case Move.SPLIT:
                card = phrases.up_card(hand[0])
                why = f"two hands that each start with {card} do better than one {held}"
            case Move.DOUBLE if up in _WEAK_UP_CARDS and not hit_busts(hand):
                why = f"no card can bust you, and {dealer_risk}, so bet more"
            case Move.DOUBLE:
                good_cards = _chance_of_19_to_21(hand)
                why = f"{good_cards:.0%} of the cards give you 19, 20 or 21, so bet more"
            case Move.STAND if total == 21:
                why = "you cannot do better than 21"
            case Move.STAND if total < _DEALER_STANDS:
                why = f"{dealer_risk}, so let the dealer take the risk"
            case Move.STAND if soft:
                why = f"{held} is good enough against {dealer}"
            case Move.STAND:
                why = f"only {1 - hit_busts(hand):.0%} of the cards would improve {held}"
            case _ if total > _DEALER_STANDS and soft:
                why = f"{held} is too weak against {dealer}, and one more card cannot bust it"
            case _ if not hit_busts(hand):
                why = f"one more card cannot bust {held}, so it is safe to take"
            case _:
                why = f"the dealer busts only {busts:.0%} of the time with {dealer}"
                why += f", so {held} needs to improve"
        return f"{why[0].upper()}{why[1:]}."


def _case_against(made: Move, right: Move, hand: Sequence[int]) -> str:
    """What is wrong with the move that was made, where there is more to say than the averages."""
    total, soft = count(hand)
    held = phrases.total(total, soft)
    match made:
        case Move.SURRENDER:
            return "This hand is not bad enough to give up."
        case Move.SPLIT if right is not Move.SURRENDER:
            card = phrases.up_card(hand[0])
            return f"One {held} does better than two hands that each start with {card}."
        case Move.DOUBLE if right in (Move.HIT, Move.STAND):
            return "Doubling risks a second bet on just one more card."
        case Move.HIT if right is Move.STAND and not soft:
            return f"A hit on {held} busts {hit_busts(hand):.0%} of the time."
        case Move.STAND if right is Move.HIT and total < _DEALER_STANDS:
            return f"Standing on {held} wins only if the dealer busts."
    return ""


@cache
def preset_reasons(rules: Rules) -> Reasons:
    """For the course and today's hands, whose rules have a ready-made chart."""
    chart = preset_chart(rules)
    assert chart, "these are no preset's rules"
    return Reasons(chart)


def dealer_busts(chart: Chart, up: int) -> float:
    """Standing on 16 wins one bet if the dealer busts, and otherwise loses one."""
    return (1 + chart.cells["hard", "16", up].values[Move.STAND]) / 2


def hit_busts(hand: Sequence[int]) -> float:
    return sum(sum(hand) + card.value > 21 for card in DECK) / len(DECK)


def example_hand(place: Key) -> tuple[int, ...]:
    """Card values that are played by this cell's row."""
    section, row, _ = place
    if section == "pairs":
        return (Card(row, "S").value,) * 2
    total = int(row)
    if section == "soft":
        return ACE, total - 11
    if total >= 20:
        return TEN, 6, total - 16
    return (2, total - 2) if total < 12 else (TEN, total - TEN)


def _chance_of_19_to_21(hand: Sequence[int]) -> float:
    return sum(19 <= count((*hand, card.value))[0] <= 21 for card in DECK) / len(DECK)


def compared(values: Mapping[Move, float], move: Move, other: Move) -> str:
    """What two moves win or lose, with as many digits as it takes to tell them apart.

    >>> compared({Move.HIT: -0.5347, Move.STAND: -0.541}, Move.HIT, Move.STAND)
    'On average, hitting loses 53% of your bet and standing loses 54%.'
    """
    sizes = abs(values[move]), abs(values[other])
    digits = next((n for n in range(3) if f"{sizes[0]:.{n}%}" != f"{sizes[1]:.{n}%}"), 3)

    def outcome(each: Move) -> str:
        verb = "loses" if values[each] < 0 else "wins"
        return f"{DOING[each]} {verb} {abs(values[each]):.{digits}%}"

    return f"On average, {outcome(move)} of your bet and {outcome(other)}."
