"""What comes of whole rounds, played by any strategy."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from blackjack.odds.engine.best import BestPlayer
from blackjack.odds.engine.dealer import NATURAL
from blackjack.odds.engine.player import Choice, Outcome, Player
from blackjack.odds.engine.split import Split, resplits
from blackjack.odds.engine.tally import VALUES, chance_of, points, tally
from blackjack.odds.engine.turn import Turn
from blackjack.odds.situation import legal_moves
from blackjack.odds.steps import Steps
from blackjack.odds.values import is_natural, natural_pays
from blackjack.rules import Move
from blackjack.rules.cards import ACE, TEN

# High hands come first. Low hands draw into them and reuse their work, so no step takes long.
FIRST_HANDS = sorted(combinations_with_replacement(VALUES, 2), key=sum, reverse=True)


def play_rounds(player: Player) -> Steps[Outcome]:
    """The outcome of a round with the player's up card."""
    cases, openings = _player_natural(player), []
    for done, choice in enumerate(first_choices(player), 1):
        yield done / len(FIRST_HANDS)
        hand, _, move, chance = choice
        early = move is Move.SURRENDER and player.rules.may_surrender_early(player.up)
        played_out = 1.0 if early else player.chance_played_out(hand)
        cases.append((chance * (1 - played_out), _certain(-1)))
        if move is Move.SURRENDER:
            cases.append((chance * played_out, _certain(-0.5)))
        elif move is Move.SPLIT:
            pair = points(hand) // 2
            cases.append((chance, Split(player, pair, resplits(player, pair)).outcome()))
        else:
            openings.append(choice)
            continue
        cases.append((1, Outcome(0, 0, [choice])))
    return mix([*cases, (1, Turn(player, openings).outcome())])


def best_gain(player: BestPlayer) -> Steps[float]:
    """A quicker way to the gain of `play_rounds`, for a player who knows each move's gain."""
    gain = mix(_player_natural(player)).gain
    for done, (hand, _, move, chance) in enumerate(first_choices(player), 1):
        yield done / len(FIRST_HANDS)
        gain += chance * (player.gain(move, hand) - (1 - player.chance_played_out(hand)))
    return gain


def first_choices(player: Player) -> Iterator[Choice]:
    """The first move on each hand that can be dealt. A natural has none."""
    for cards in FIRST_HANDS:
        if (chance := chance_of(cards, player.pile.shoe)) and not is_natural(cards):
            hand, legal = tally(cards), legal_moves(player.rules, cards, up=player.up)
            yield Choice(hand, legal, player.choose(hand, legal), chance)


def _player_natural(player: Player) -> list[tuple[float, Outcome]]:
    chance = chance_of((ACE, TEN), player.pile.shoe)
    if not chance:
        return []
    no_push = 1 - player.pile.endings(tally((ACE, TEN)))[NATURAL]
    return [(chance * no_push, _certain(natural_pays(player.rules)))]


def _certain(gain: float) -> Outcome:
    return Outcome(gain, gain**2, [])


def mix(cases: Sequence[tuple[float, Outcome]]) -> Outcome:
    """The average of several outcomes, each weighted by its chance."""
    return Outcome(
        sum(chance * outcome.gain for chance, outcome in cases),
        sum(chance * outcome.square for chance, outcome in cases),
        [
            Choice(hand, legal, move, chance * share)
            for chance, outcome in cases
            for hand, legal, move, share in outcome.choices
        ],
    )
