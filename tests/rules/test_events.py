from collections import defaultdict
from random import Random

from hypothesis import given

from blackjack.rules import CASINO, CLASSIC, Move, Phase, Round
from blackjack.rules.events import CardDealt, HandSettled, HoleCardTurned, Moved, Seat
from tests.helpers import play, settle
from tests.strategies import seated_tables, seeds


def kinds(round):
    return " ".join(type(event).__name__ for event in round.events)


@given(seated_tables(), seeds)
def test_the_events_alone_give_back_the_table(seated, seed):
    (table, bets, others), rng = seated, Random(seed)
    round = settle(Round(table).deal(rng, bet=bets, others=others))
    while round.phase is Phase.PLAYER:
        assert HoleCardTurned not in map(type, round.events)
        round = settle(round.play(rng.choice(round.legal_moves)))
    seats, won = defaultdict(lambda: [[]]), 0
    for event in round.events:
        match event:
            case CardDealt(seat, hand, card, spot=spot):
                seats[seat, spot][hand].append(card)
            case Moved(seat, hand, Move.SPLIT, spot=spot):
                seats[seat, spot].insert(hand + 1, [seats[seat, spot][hand].pop()])
            case HoleCardTurned(card):
                [cards] = seats[Seat.DEALER, 0]
                cards[cards.index(None)] = card
            case HandSettled(Seat.PLAYER, _, _, winnings):
                won += winnings
    for spot in round.seats:
        assert seats[spot.seat, spot.number] == [list(hand.cards) for hand in spot.hands]
    assert seats[Seat.DEALER, 0] == [list(round.dealer.cards)]
    assert seats[Seat.AGENT, 0] == [list(round.agent.cards) if round.agent else []]
    assert round.events[-1].net == round.net
    assert round.insurance or won == round.net


def test_the_hole_card_turns_before_anything_is_settled():
    assert kinds(play(CASINO, "9S KH 8D AC")).endswith("HoleCardTurned HandSettled RoundEnded")
    assert "Stood HoleCardTurned CardDealt Stood" in kinds(play(CASINO, "T 6 9 T 2", "stand"))
    assert "Stood CardDealt Stood HoleCardTurned" in kinds(play(CLASSIC, "T 6 9 T 2", "stand"))
