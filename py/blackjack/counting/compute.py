"""Computes the indices and the edge at each count, from a few average shoes."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from blackjack.counting.average_shoe import PRICED_COUNTS, interpolate
from blackjack.counting.bets import Bets
from blackjack.counting.counting_odds import CountingOdds, preset_counting_odds
from blackjack.counting.index import BEST, INDEX_RANGE, Index, Indices
from blackjack.counting.pricing import Decision, PricedShoe, Sums, price_shoe
from blackjack.counting.shares import COUNTS, Share, shares
from blackjack.odds.chart import Chart, Key, chart_key, preset_chart
from blackjack.odds.steps import Steps, finish, stage
from blackjack.odds.strategy import chart_steps
from blackjack.rules import Move, Rules

# The counter by whose winnings the indices are ranked.
RANKING_BETS, RANKING_PENETRATION = Bets.parse("1,2:2,3:4,4:6,5:8"), 0.75

_DECIMALS = 6
_STAKES = {Move.DOUBLE: 2, Move.SPLIT: 2, Move.SURRENDER: 0.5}  # in first bets; any other is 1

_computed: dict[str, CountingOdds] = {}  # all are kept, since each is small and took seconds


class _Curves:
    """One decision, as the true count at which it is made varies."""

    def __init__(self, priced: Sequence[Sums]) -> None:
        self._counts = tuple(sums.count / sums.chance for sums in priced)
        self._chances = [sums.chance for sums in priced]
        self._gains = {m: [sums.gains[m] / sums.chance for sums in priced] for m in priced[0].gains}

    def chance(self, count: float) -> float:
        return interpolate(self._counts, self._chances, count)

    def gain(self, move: Move, count: float) -> float:
        return interpolate(self._counts, self._gains[move], count)

    def best_moves(self) -> dict[int, Move]:
        """A true count is rounded down, so +2 stands for 2 to 3, and is priced at 2.5."""
        return {
            count: max(self._gains, key=lambda move: self.gain(move, count + 0.5))
            for count in range(INDEX_RANGE.start - 1, INDEX_RANGE.stop)
        }

    def changes(self) -> Iterator[tuple[int, Move, Move]]:
        for (_, below), (count, above) in pairwise(self.best_moves().items()):
            if above is not below:
                yield count, below, above


class _Deviation(NamedTuple):
    play: Index
    gains: list[float]  # what it adds to a round at each of `COUNTS`
    variances: list[float]


def indices(rules: Rules) -> Indices:
    """The Hi-Lo indices for these rules. Other than a preset's, they take some seconds."""
    return counting_odds(rules).indices


def counting_odds(
    rules: Rules, show: Callable[[float], object] = lambda done: None
) -> CountingOdds:
    key = chart_key(rules)
    if key not in _computed:
        _computed[key] = preset_counting_odds(rules) or finish(counting_odds_steps(rules), show)
    return _computed[key]


def counting_odds_steps(rules: Rules) -> Steps[CountingOdds]:
    """Compute the odds a little at a time, yielding the share done."""
    stages = len(PRICED_COUNTS) + 1
    chart = preset_chart(rules) or (yield from stage(chart_steps(rules), 0, stages))
    priced = {}
    # The full shoe comes first, while the engine still remembers it from the chart.
    for number, count in enumerate(sorted(PRICED_COUNTS, key=abs), 1):
        priced[count] = yield from stage(price_shoe(chart, count), number, stages)
    return _odds_from(chart, [priced[count] for count in PRICED_COUNTS])


def _odds_from(chart: Chart, shoes: list[PricedShoe]) -> CountingOdds:
    # Some counts never start a round, such as −1 with a single deck.
    never = {count: Share(0, count, 0, 0) for count in COUNTS}
    rounds = never | shares(chart.rules.decks, RANKING_PENETRATION)
    found: dict[tuple[Key, Move, Move], _Deviation] = {}
    # Where two decisions of a cell have the same change, the commoner one names the count.
    for cell, moves, curves in sorted(_decisions(shoes), key=lambda each: each[2].chance(0)):
        for count, below, above in curves.changes():
            index = Index(*cell, index=count, below=below, at_or_above=above, worth=0.0)
            basic = chart.cells[cell].move(moves)
            found[cell, below, above] = _deviation(index, basic, curves, rounds)
    ranked = sorted(found.values(), key=lambda deviation: -deviation.play.worth)
    insuring = _Curves([shoe.insurance for shoe in shoes])
    insurance, _, _ = next(insuring.changes())
    insured = [
        insuring.chance(at.mean) * insuring.gain(Move.INSURE, at.mean) * (count >= insurance)
        for count, at in rounds.items()
    ]
    best = ranked[: BEST - 1]
    return CountingOdds(
        rules=chart.rules,
        indices=Indices(insurance, tuple(deviation.play for deviation in ranked)),
        gains=_sums([shoe.gain for shoe in shoes]),
        variances=_sums([shoe.variance for shoe in shoes]),
        added_gains=_sums(insured, *(deviation.gains for deviation in best)),
        added_variances=_sums(*(deviation.variances for deviation in best)),
    )


def _decisions(shoes: list[PricedShoe]) -> Iterator[tuple[Key, frozenset[Move], _Curves]]:
    """A move that is never best is left out. Then 16 in two cards and in three is one decision."""
    pooled: dict[Decision, list[Sums]] = defaultdict(lambda: [Sums() for _ in shoes])
    for decision in shoes[0].decisions:
        if all(decision in shoe.decisions for shoe in shoes):
            (cell, legal), priced = decision, [shoe.decisions[decision] for shoe in shoes]
            moves = legal & {Move.HIT, Move.STAND, *_Curves(priced).best_moves().values()}
            for pool, sums in zip(pooled[cell, moves], priced, strict=True):
                gains = {move: sums.gains[move] / sums.chance for move in sorted(moves)}
                pool.add(sums.chance, sums.count / sums.chance, gains)
    return ((cell, moves, _Curves(priced)) for (cell, moves), priced in pooled.items())


def _deviation(index: Index, basic: Move, curves: _Curves, rounds: dict[int, Share]) -> _Deviation:
    """What following the index gains, compared with always making the chart's move."""
    usual = basic if basic in index.moves else index.move(0)
    gains, variances, worth = [], [], 0.0
    for count in COUNTS:
        share, mean = rounds[count][:2]
        move, chance = index.move(count), curves.chance(mean)
        gains.append(chance * (curves.gain(move, mean) - curves.gain(usual, mean)))
        variances.append(chance * (_STAKES.get(move, 1) ** 2 - _STAKES.get(usual, 1) ** 2))
        worth += 100 * share * RANKING_BETS.at(count) * gains[-1]
    return _Deviation(replace(index, worth=round(worth, _DECIMALS)), gains, variances)


def _sums(*lists: list[float]) -> tuple[float, ...]:
    return tuple(round(sum(column), _DECIMALS) for column in zip(*lists, strict=True))
