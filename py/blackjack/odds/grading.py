"""Grades any strategy: its house edge, its swings, and what each of its mistakes costs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import isclose, sqrt
from typing import NamedTuple

from blackjack.odds.chart import UPS, Key, locate
from blackjack.odds.engine.best import BestPlayer, best_player
from blackjack.odds.engine.draw_pile import pile_for
from blackjack.odds.engine.player import Choice, Outcome, Player
from blackjack.odds.engine.rounds import best_gain, first_choices, mix, play_rounds
from blackjack.odds.engine.split import ENOUGH_POINTS, on_a_new_pair, resplits
from blackjack.odds.engine.tally import (
    Counts,
    Tally,
    chance_of,
    full_shoe,
    points,
    points_in,
    size,
    values_in,
)
from blackjack.odds.steps import Steps, finish, stage
from blackjack.odds.strategy_files.asking import AskedPlayer, Strategy
from blackjack.rules import BadInput, Move, Rules
from blackjack.rules.cards import value_label

FEWEST_POINTS = ENOUGH_POINTS + 30  # a pair of tens and the up card come out first
_NO_COST = 1e-12  # two moves this close are as good as each other


@dataclass(frozen=True, slots=True)
class Expectation:
    house_edge_percent: float
    variance: float  # of a round's gain, in first bets


class Hands(StrEnum):
    """Which hands of a chart's cell a mistake is made on."""

    USUAL = "usual"  # the cell's own move is the wrong one
    LONGER = "longer"  # only hands of three cards or more
    SPLIT = "split"  # only hands that come of a split
    SOME = "some"  # only some sets of cards, such as 10 and 2 among the twelves


@dataclass(frozen=True, slots=True)
class Mistake:
    """One wrong move, over all the hands of a chart's cell in which another was best."""

    section: str
    row: str
    up: int
    move: Move
    best: Move
    cost_percent: float  # the points that it adds to the house edge
    hands: Hands
    example: tuple[int, ...]  # the values of the cards on which it costs most

    @property
    def hand(self) -> str:
        if self.section == "pairs":
            return f"pair of {_PLURALS.get(self.row, self.row + 's')}"
        return f"{self.section} {self.row}"

    @property
    def cell(self) -> Key:
        return self.section, self.row, self.up

    @property
    def exception(self) -> str:
        """Which hands it is made on, in words, unless it is the usual move for them all."""
        cards = "+".join(map(value_label, sorted(self.example, reverse=True)))
        return {
            Hands.USUAL: "",
            Hands.LONGER: f"with three cards or more, such as {cards}",
            Hands.SPLIT: f"after a split, such as {cards}",
            Hands.SOME: f"with some cards only, such as {cards}",
        }[self.hands]


_PLURALS = {"T": "10s", "A": "aces"}


@dataclass(frozen=True, slots=True)
class Grade:
    house_edge_percent: float
    best_edge_percent: float  # with the best play for each exact hand
    sd: float  # a round's standard deviation, in first bets
    mistakes: tuple[Mistake, ...]  # the costliest first
    moves: dict[Key, Move]  # the strategy's own chart: its usual first move in each cell
    better: dict[Key, Move]  # for the cells in which another first move would do better


def grade(strategy: Strategy, rules: Rules, shoe: Sequence[float] | None = None) -> Grade:
    """Grade a round dealt from `shoe`: ten counts from aces to tens, or by default a full one."""
    return finish(grade_steps(strategy, rules, shoe))


def expect(strategy: Strategy, rules: Rules, shoe: Sequence[float] | None = None) -> Expectation:
    """Only the edge and the variance, which is quicker, as it needs no best play."""
    return finish(expect_steps(strategy, rules, shoe))


def expect_steps(
    strategy: Strategy, rules: Rules, shoe: Sequence[float] | None = None
) -> Steps[Expectation]:
    counts, outcomes = _checked(shoe, rules), []
    for number, (up, chance) in enumerate(_up_cards(counts)):
        player = AskedPlayer(strategy, rules, pile_for(up, counts, rules.soft17))
        outcome = yield from stage(play_rounds(player), number, len(UPS))
        outcomes.append((chance, outcome._replace(choices=[])))
        player.check_answers_hold()
        player.pile.free_memory()
    return _expectation(mix(outcomes))


def grade_steps(
    strategy: Strategy, rules: Rules, shoe: Sequence[float] | None = None
) -> Steps[Grade]:
    counts, outcomes, most = _checked(shoe, rules), [], 0.0
    mistakes: list[Mistake] = []
    moves: dict[Key, Move] = {}
    better: dict[Key, Move] = {}
    for number, (up, chance) in enumerate(_up_cards(counts)):
        best = best_player(rules, up, counts)
        player = AskedPlayer(strategy, rules, best.pile)
        outcome = yield from stage(play_rounds(player), 2 * number, 2 * len(UPS))
        at_best = yield from stage(best_gain(best), 2 * number + 1, 2 * len(UPS))
        outcomes.append((chance, outcome._replace(choices=[])))
        most += chance * at_best
        column = _own_column(player, best)
        mistakes += _mistakes(player, best, outcome.choices, column, chance)
        moves |= {cell: usual.move for cell, usual in column.items()}
        better |= {
            cell: usual.best for cell, usual in column.items() if usual.best is not usual.move
        }
        player.check_answers_hold()
        best.pile.free_memory()
    mistakes.sort(key=lambda mistake: mistake.cost_percent, reverse=True)
    mean = _expectation(mix(outcomes))
    return Grade(
        house_edge_percent=mean.house_edge_percent,
        best_edge_percent=-100 * most,
        sd=sqrt(mean.variance),
        mistakes=tuple(mistakes),
        moves=moves,
        better=better,
    )


def _checked(shoe: Sequence[float] | None, rules: Rules) -> Counts:
    if shoe is None:
        return full_shoe(rules.decks)
    if len(shoe) != 10 or not all(type(n) in (int, float) and 0 <= n < 1e6 for n in shoe):
        raise BadInput("a shoe must be ten counts, none negative: aces, twos, … nines and tens")
    if not isclose(sum(shoe), round(sum(shoe)), abs_tol=1e-6):
        raise BadInput(f"a shoe's counts must add up to a whole number, not {sum(shoe):g}")
    if points_in(tuple(shoe)) < FEWEST_POINTS:
        raise BadInput(f"a shoe needs {FEWEST_POINTS} points, an ace as 1, to outlast a round")
    return tuple(shoe)


def _up_cards(shoe: Counts) -> list[tuple[int, float]]:
    return [(up, chance) for up in UPS if (chance := chance_of([up], shoe))]


def _expectation(outcome: Outcome) -> Expectation:
    return Expectation(-100 * outcome.gain, max(0.0, outcome.square - outcome.gain**2))


def _cell(choice: Choice, up: int) -> Key:
    return (*locate(values_in(choice.hand), Move.SPLIT in choice.legal), up)


class _Usual(NamedTuple):
    """A cell's first move: the one that the strategy makes most, and the best for the cell."""

    move: Move
    best: Move


def _own_column(player: Player, best: BestPlayer) -> dict[Key, _Usual]:
    cells: dict[Key, list[Choice]] = defaultdict(list)
    for choice in first_choices(player):
        cells[_cell(choice, player.up)].append(choice)
    column = {}
    for cell, made in cells.items():
        legal = made[0].legal
        usual = max(legal, key=lambda move: sum(c.chance for c in made if c.move is move))
        gains = {move: sum(c.chance * best.gain(move, c.hand) for c in made) for move in legal}
        right = max(legal, key=gains.__getitem__)
        column[cell] = _Usual(usual, usual if gains[usual] >= gains[right] - _NO_COST else right)
    return column


def _mistakes(
    player: Player,
    best: BestPlayer,
    choices: list[Choice],
    column: dict[Key, _Usual],
    up_chance: float,
) -> Iterator[Mistake]:
    """Gather the wrong choices by their cell, their move and the better move."""
    costs: dict[tuple[Key, Move, Move], list[tuple[float, Choice]]] = defaultdict(list)
    for choice, right, cost in _wrong_choices(player, best, choices):
        costs[_cell(choice, player.up), choice.move, right].append((cost, choice))
    first = {(hand, move, *legal) for hand, legal, move, _ in first_choices(player)}
    for (cell, move, right), wrong in costs.items():
        if (cost := sum(each for each, _ in wrong)) <= _NO_COST:
            continue
        if column.get(cell) == (move, right):
            hands = Hands.USUAL
        elif all(size(choice.hand) > 2 for _, choice in wrong):
            hands = Hands.LONGER
        elif any((c.hand, c.move, *c.legal) in first or size(c.hand) > 2 for _, c in wrong):
            hands = Hands.SOME
        else:
            hands = Hands.SPLIT
        _, costliest = max(wrong, key=lambda each: each[0])
        yield Mistake(
            *cell,
            move=move,
            best=right,
            cost_percent=100 * up_chance * cost,
            hands=hands,
            example=values_in(costliest.hand),
        )


def _wrong_choices(
    player: Player, best: BestPlayer, choices: list[Choice]
) -> Iterator[tuple[Choice, Move, float]]:
    """Each with the best move, and what it gives up if all later play is best: so costs add up."""
    for choice in choices:
        hand, legal, move, chance = choice
        right = best.move(hand, legal)
        if move is not right:
            gain = _split_gain(player, best, hand) if move is Move.SPLIT else best.gain(move, hand)
            yield choice, right, chance * (best.gain(right, hand) - gain)
        elif move is Move.SPLIT and (again := on_a_new_pair(player, points(hand) // 2)) is not move:
            lost = best.gain(move, hand) - _split_gain(player, best, hand)
            yield choice._replace(move=again), right, chance * lost


def _split_gain(player: Player, best: BestPlayer, hand: Tally) -> float:
    """With the player's resplits, and the best play of each hand."""
    pair = points(hand) // 2
    return best.split_gain(pair, resplits(player, pair))
