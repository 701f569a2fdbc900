"""Grades any strategy: its house edge, its swings, and what each of its mistakes costs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import isclose, sqrt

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
    values_in,
)
from blackjack.odds.steps import Steps, finish, stage
from blackjack.odds.strategy_files.asking import AskedPlayer, Strategy
from blackjack.rules import BadInput, Move, Rules

FEWEST_POINTS = ENOUGH_POINTS + 30  # a pair of tens and the up card come out first
_NO_COST = 1e-12  # two moves this close are as good as each other


@dataclass(frozen=True, slots=True)
class Expectation:
    house_edge_percent: float
    variance: float  # of a round's gain, in first bets


@dataclass(frozen=True, slots=True)
class Mistake:
    """One wrong move, over all the hands of a chart's cell in which another was best."""

    cell: Key
    move: Move
    best: Move
    cost_percent: float  # the points that it adds to the house edge

    @property
    def hand(self) -> str:
        section, row, _ = self.cell
        if section == "pairs":
            return f"pair of {_PLURALS.get(row, row + 's')}"
        return f"{section} {row}"

    @property
    def up(self) -> int:
        return self.cell[2]


_PLURALS = {"T": "10s", "A": "aces"}


@dataclass(frozen=True, slots=True)
class Grade:
    house_edge_percent: float
    best_edge_percent: float  # with the best play for each exact hand
    sd: float  # a round's standard deviation, in first bets
    mistakes: tuple[Mistake, ...]  # the costliest first
    moves: dict[Key, Move]  # the strategy's own chart: its usual first move in each cell
    wrong: frozenset[Key]  # the cells in which another move would do better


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
        player.pile.free_memory()
    return _expectation(mix(outcomes))


def grade_steps(
    strategy: Strategy, rules: Rules, shoe: Sequence[float] | None = None
) -> Steps[Grade]:
    counts, outcomes, most = _checked(shoe, rules), [], 0.0
    mistakes: list[Mistake] = []
    moves: dict[Key, Move] = {}
    wrong: set[Key] = set()
    for number, (up, chance) in enumerate(_up_cards(counts)):
        best = best_player(rules, up, counts)
        player = AskedPlayer(strategy, rules, best.pile)
        outcome = yield from stage(play_rounds(player), 2 * number, 2 * len(UPS))
        at_best = yield from stage(best_gain(best), 2 * number + 1, 2 * len(UPS))
        outcomes.append((chance, outcome._replace(choices=[])))
        most += chance * at_best
        mistakes += _mistakes(player, best, outcome.choices, up, chance)
        for cell, move, right in _own_column(player, best, up):
            moves[cell] = move
            if not right:
                wrong.add(cell)
        best.pile.free_memory()
    mistakes.sort(key=lambda mistake: mistake.cost_percent, reverse=True)
    mean = _expectation(mix(outcomes))
    edge, sd = mean.house_edge_percent, sqrt(mean.variance)
    return Grade(edge, -100 * most, sd, tuple(mistakes), moves, frozenset(wrong))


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


def _mistakes(
    player: Player, best: BestPlayer, choices: list[Choice], up: int, up_chance: float
) -> list[Mistake]:
    """Each choice costs what it gives up if all later play is best. So the costs add up."""
    costs: dict[tuple[Key, Move, Move], float] = defaultdict(float)
    for choice in choices:
        hand, legal, move, chance = choice
        right = best.move(hand, legal)
        if move is not right:
            gain = _split_gain(player, best, hand) if move is Move.SPLIT else best.gain(move, hand)
            costs[_cell(choice, up), move, right] += chance * (best.gain(right, hand) - gain)
        elif move is Move.SPLIT and (again := on_a_new_pair(player, points(hand) // 2)) is not move:
            lost = best.gain(move, hand) - _split_gain(player, best, hand)
            costs[_cell(choice, up), again, right] += chance * lost
    return [Mistake(*key, 100 * up_chance * cost) for key, cost in costs.items() if cost > _NO_COST]


def _split_gain(player: Player, best: BestPlayer, hand: Tally) -> float:
    """With the player's resplits, and the best play of each hand."""
    pair = points(hand) // 2
    return best.split_gain(pair, resplits(player, pair))


def _own_column(player: Player, best: BestPlayer, up: int) -> Iterator[tuple[Key, Move, bool]]:
    """For each cell, the usual first move, and whether it is the best for the cell as a whole."""
    cells: dict[Key, list[Choice]] = defaultdict(list)
    for choice in first_choices(player):
        cells[_cell(choice, up)].append(choice)
    for cell, made in cells.items():
        legal = made[0].legal
        usual = max(legal, key=lambda move: sum(c.chance for c in made if c.move is move))
        gains = {move: sum(c.chance * best.gain(move, c.hand) for c in made) for move in legal}
        yield cell, usual, gains[usual] >= max(gains.values()) - _NO_COST
