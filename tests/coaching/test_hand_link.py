from urllib.parse import urlencode

import pytest

from blackjack.coaching.hand_link import cell_params, decision_params
from blackjack.odds.chart import ROWS, UPS, locate
from blackjack.odds.seen import parse_seen
from blackjack.play.decision import Decision
from blackjack.rules import Card, Move, Rules, parse_cards


@pytest.mark.parametrize("section", ROWS)
def test_a_chart_cell_opens_a_hand_of_that_cell(section):
    for row in ROWS[section]:
        for up in UPS:
            params = cell_params((section, row, up), Rules(decks=1))
            cards, up_card = parse_cards(params["hand"]), Card.parse(params["up"])
            values = [card.value for card in cards]
            assert locate(values, may_split=section == "pairs") == (section, row)
            assert up_card.value == up
            assert len({*cards, up_card}) == len(cards) + 1


def test_a_decision_half_way_through_a_shoe_has_a_short_address_that_holds_it_all():
    rules, unseen = Rules(decks=8, soft17="stand"), (16,) * 9 + (64,)
    decision = Decision(rules, parse_cards("8S 3H"), Card.parse("KD"), unseen, 2, (Move.HIT,))
    params = decision_params(decision)
    assert (params["hand"], params["up"], params["hands"]) == ("8S,3H", "KD", "2")
    assert parse_seen(params["seen"]) == decision.seen
    assert Rules.parse(params) == rules
    assert len(urlencode(params)) < 150
