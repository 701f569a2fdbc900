"""`blackjack play`: any table in the terminal, through the same game layer as the page."""

import argparse
import contextlib
from collections.abc import Collection

from blackjack.cli.options import Commands, add_rules, given_rules
from blackjack.formats import numbers
from blackjack.learn import shipped_policy
from blackjack.play.agent import Agent
from blackjack.play.link import parse_stacks
from blackjack.play.sitting import Sitting
from blackjack.play.view import HandView, View, view_of
from blackjack.rules import TABLES, BadInput, IllegalMove, Move, Phase, Rules
from blackjack.rules.chips import BANKROLL, parse_bet
from blackjack.rules.reading import one_of, parse_seed

_YES = ("y", "yes", "yeah", "ok", "d", "deal", "play", "")
_NO = ("n", "no", "nope")
_QUIT = ("q", "quit", "exit")
# The first word of each is the key that the page uses.
_ANSWERS = {
    Move.HIT: ("h", "hit", "hit me"),
    Move.STAND: ("s", "stand", "stay", "stick"),
    Move.DOUBLE: ("x", "double", "d", "double down"),
    Move.SPLIT: ("p", "split"),
    Move.SURRENDER: ("u", "surrender"),
    Move.INSURE: ("i", "insure", "insurance", "y", "yes"),
    Move.DECLINE: ("n", "decline", "no", "no insurance", "play on"),
}


def add_commands(commands: Commands) -> None:
    play = commands.add_parser("play", help="play in the terminal")
    play.add_argument("--table", default="classic", metavar="T", help=", ".join(TABLES))
    play.add_argument("--cards", metavar="C", help="the first cards; / starts the next round")
    play.add_argument("--seed", metavar="N", help="the same seed and moves give the same game")
    add_rules(play)
    play.set_defaults(run=_play)


def _play(options: argparse.Namespace) -> None:
    table = TABLES[one_of("table", options.table, TABLES)]
    if rules := given_rules(options):
        if not table.betting:
            raise BadInput(f"--{next(iter(rules))} is one of Casino's rules: add --table casino")
        table = table.with_rules(Rules.parse(rules))
    seed = None if options.seed is None else parse_seed(options.seed)
    stacks = [] if options.cards is None else parse_stacks(table, options.cards)
    sitting = Sitting(table, seed, stacks)
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        if not table.invitation or _agrees(table.invitation):
            _rounds(sitting)
    print("\nCome again!")


def _rounds(sitting: Sitting) -> None:
    while True:
        if remark := view_of(sitting).remark if sitting.round.phase is Phase.IDLE else "":
            print(remark)
        _deal(sitting)
        _round(sitting)
        restart = f"Start again with {numbers.chips(BANKROLL)} chips?"
        if not _agrees(restart if sitting.broke else "Play again?"):
            return
        if sitting.broke:
            sitting.start_again()


def _deal(sitting: Sitting) -> None:
    while sitting.table.betting:
        answer = _ask(
            f"You have {numbers.chips(sitting.round.bankroll)} chips. Bet [{sitting.bet}]:"
        )
        try:
            return sitting.deal(parse_bet(answer) if answer else None)
        except (BadInput, IllegalMove) as error:
            print(f"Sorry: {error}.")
    return sitting.deal()


def _round(sitting: Sitting) -> None:
    print()
    if sitting.table.has_agent:
        sitting.agent = Agent.of(shipped_policy(), sitting.round)
    said: list[str] = []
    while True:
        view = view_of(sitting)
        lines = [*view.weighing, *_saved_tables(view), "" if view.agent else view.remark]
        # Only what is new: a round reads as a story, not as a table drawn again and again.
        for line in filter(None, lines):
            if line not in said:
                print(line)
        said = lines
        if view.phase is Phase.RESOLVED:
            break
        if view.phase is Phase.DEALER:
            sitting.step()
        else:
            sitting.play(_choose(view.legal))
    opinion = view.remark if view.agent else ""
    print(*filter(None, (view.banner, opinion, view.score)), "", sep="\n")


def _saved_tables(view: View) -> list[str]:
    split = len(view.hands) > 1
    lines = [_seat("Dealer", view.dealer), _seat("Agent", view.agent) if view.agent else ""]
    for place, hand in enumerate(view.hands):
        line = _seat(f"Hand {place + 1}" if split else "You", hand)
        if view.table.betting:
            playing = split and place == view.active and view.phase is Phase.PLAYER
            line += f"  bet {hand.bet}  {'<- in play' if playing else hand.outcome}"
        lines.append(line.rstrip())
    return lines


def _seat(who: str, hand: HandView) -> str:
    cards = " ".join(card.index + card.sign if card else "??" for card in hand.cards)
    return f"{who + ':':8}{cards}  ({hand.points}){'  stands' if hand.stood else ''}"


def _choose(legal: Collection[Move]) -> Move:
    menu = ", ".join(f"{move} ({_ANSWERS[move][0]})" for move in legal)
    while True:
        answer = _ask(f"{menu.capitalize()}?")
        for move in legal:
            if answer in _ANSWERS[move]:
                return move
        print(f"Please answer {' or '.join(legal)}, or q to quit.")


def _agrees(question: str) -> bool:
    while (answer := _ask(f"{question} [Y/n]")) not in _YES + _NO:
        print("Please answer yes or no.")
    return answer in _YES


def _ask(prompt: str) -> str:
    answer = " ".join(input(f"{prompt} ").lower().split()).rstrip(".!")
    if answer in _QUIT:
        raise EOFError
    return answer
