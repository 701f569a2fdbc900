"""The simulator and `Round` play the same cards, and must agree on all that a player sees."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from blackjack.counting import hi_lo, true_count
from blackjack.odds.chart import ROWS, UPS, Cell, Chart, basic_move, preset_chart
from blackjack.odds.strategy_files.asking import hand_of
from blackjack.rules import CASINO, Move, Phase, Round, Rules
from blackjack.rules.house import HOUSE_RULES
from blackjack.simulation.chart_play import ChartTables
from blackjack.simulation.setup import Player, Setup
from blackjack.simulation.shoe import Shoe
from blackjack.simulation.trip import TripPlayer

MOVES = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER
STRIP_CHART = preset_chart(Rules())


def random_rules(rng):
    params = {
        name: rng.choice(list(rule.choices) or "01")
        for name, rule in HOUSE_RULES.items()
        if name != "penetration"
    }
    if params["hole-card"] == "0":
        params["surrender"] = "0"
    # One deck, dealt deep, can run out in mid-round.
    params["decks"] = rng.choice(["1", params["decks"]])
    return Rules.parse(params | {"penetration": rng.choice(["0", "0.5", "0.85", "0.85"])})


def random_chart(rules, rng):
    """Odd charts reach the rare cases, such as a doubled bust, far sooner than a good one."""
    if rng.random() < 0.25:
        return replace(STRIP_CHART, rules=rules)
    keys = [(section, row, up) for section in ROWS for row in ROWS[section] for up in UPS]
    liking = {move: rng.uniform(0.3, 1) for move in MOVES} | {Move.SPLIT: 3}
    cells = {key: Cell.of({m: rng.random() * liking[m] for m in MOVES}) for key in keys}
    return Chart(rules, 0.0, cells)


class Whims:
    """A player who chooses at random, and writes down all that they are shown."""

    def __init__(self, seed):
        self.rng, self.shown = Random(seed), []

    def bet(self, *view):
        self.shown.append(view)
        return self.rng.choice([0, 1, 5, 7, 7, 12.9, 25, 25, 61, 9999])

    def move(self, hand, up, legal, *view):
        self.shown.append((hand.values, hand.from_split, up, sorted(legal), *view))
        return Move.SPLIT if Move.SPLIT in legal else self.rng.choice(sorted(legal))

    def insure(self, hand, *view):
        self.shown.append((hand.values, *view))
        return self.rng.random() < 0.5


def view_of_table(table):
    return table.bankroll, table.seen, table.cards_left, table.running_count, table.true_count


def view_of_round(now, shoe):
    values = [card.value for card in shoe.cards[: shoe.dealt]]
    if now.face_down is not None:
        values.remove(now.dealer.cards[now.face_down].value)
    seen, running = [values.count(value) for value in range(11)], hi_lo(values)
    count = true_count(running, len(shoe.cards) - len(values))
    return float(now.bankroll), seen, shoe.left, running, count


def move_in_round(now, chart, whims, own):
    hand = hand_of(now.hand.values, now.hand.from_split)
    up, legal, view = now.up_card.value, now.legal_moves, view_of_round(now, now.shoe)
    if Move.INSURE in legal and "insure" in own:
        return Move.INSURE if whims.insure(hand, *view) else Move.DECLINE
    if Move.INSURE in legal or "strategy" not in own:
        return basic_move(chart.cells, now.hand.values, up, legal)
    if Move.DECLINE in legal:
        moves = {*chart.rules.moves(now.hand.values, 1, up), Move.SURRENDER}
        moves -= {Move.DOUBLE, Move.SPLIT} if now.bankroll < now.bet else set()
        return Move.SURRENDER if whims.move(hand, up, moves, *view) in legal else Move.DECLINE
    return whims.move(hand, up, legal, *view)


def trip_through_round(setup, chart, whims, own, rng):
    """The chips at the end, and the values of all the cards in the order dealt."""
    now = Round(CASINO.with_rules(setup.rules), Fraction(setup.bankroll))
    dealt, last_bet, last_net = [], 0, 0
    for number in range(setup.rounds):
        shuffled = Random(seed := rng.random())
        shoe = replace(now, bankroll=Fraction(1000)).deal(shuffled).opening
        answer = whims.bet(number, last_bet, float(last_net), *view_of_round(now, shoe))
        chips = now.bankroll
        if answer:
            bet = min(max(int(answer), setup.min_bet), setup.max_bet, int(chips))
            now = now.deal(Random(seed), bet=bet)
        else:
            now = replace(now, bankroll=Fraction(1000)).deal(Random(seed))
        while now.phase is Phase.PLAYER:
            now = now.play(move_in_round(now, chart, whims, own if answer else ()))
        while now.phase is Phase.DEALER:
            now = now.step()
        dealt += [card.value for card in now.shoe.on_table]
        if answer:
            last_bet, last_net = bet, now.net
        else:
            now = replace(now, bankroll=chips)
        if now.bankroll < setup.min_bet:
            break
    return now.bankroll, dealt


class Picks:
    """Stands in for the random source, and picks the given cards from the simulator's own shoe."""

    def __init__(self, values):
        self.values = iter(values)

    def random(self):
        left = self.shoe._values[: self.shoe.left]
        return (left.index(next(self.values)) + 0.5) / len(left)


def check_trip(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    chart = random_chart(rules, rng)
    own = rng.choice([(), (), ("insure",), ("strategy",), ("strategy", "insure")])
    bankroll, min_bet = rng.choice([10, 33, 120, 1000, 5000]), rng.choice([5, 10])
    setup = Setup(rules, bankroll=bankroll, rounds=40, trips=1, min_bet=min_bet, max_bet=55)
    expected, whims = Whims(seed), Whims(seed)
    chips, dealt = trip_through_round(setup, chart, expected, own, rng)

    def bet(table):
        return whims.bet(table.round, table.last_bet, table.last_net, *view_of_table(table))

    def strategy(hand, up, legal, table):
        return whims.move(hand, up, legal, *view_of_table(table))

    def insure(hand, table):
        return whims.insure(hand, *view_of_table(table))

    player = Player(
        bet, strategy if "strategy" in own else None, insure if "insure" in own else None
    )
    picks = Picks(dealt)
    picks.shoe = Shoe(rules, picks)
    trip = TripPlayer(player, setup, ChartTables.of(chart, rules), picks.shoe).play()

    assert whims.shown == expected.shown
    assert Fraction(trip.gain, 10) == chips - bankroll
    assert trip.broke == (chips < min_bet)
    assert next(picks.values, None) is None


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.integers(0, 2**32))
@example(144)  # a doubled hand busts in a round that is sat out, with original bets only
@example(578)  # a natural that pays 6:5 has too few chips for insurance
def test_the_same_cards_give_the_same_chips(seed):
    check_trip(seed)


@pytest.mark.slow
def test_the_same_cards_give_the_same_chips_in_thousands_of_trips():
    for seed in range(3000):
        check_trip(seed)
