"""`blackjack play`: any table in the terminal, through the same game layer as the page."""

import argparse
import contextlib

from blackjack.cli.options import Commands, add_rules, given_rules
from blackjack.formats import numbers
from blackjack.learn import shipped_policy
from blackjack.play import phrases
from blackjack.play.agent import Agent
from blackjack.play.link import parse_bets, parse_stacks
from blackjack.play.narration import hand_name
from blackjack.play.sitting import Sitting
from blackjack.play.view import HandView, View, view_of
from blackjack.rules import TABLES, BadInput, IllegalMove, Move, Phase, Rules
from blackjack.rules.chips import BANKROLL
from blackjack.rules.events import Seat
from blackjack.rules.reading import one_of, parse_seed
from blackjack.rules.spot import MAX_OTHERS, MAX_SPOTS, parse_others, parse_spots

_YES = ("y", "yes", "yeah", "ok", "d", "deal", "play", "")
_NO = ("n", "no", "nope")
_SIT_OUT = ("o", "out", "sit out", "0")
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
    play.add_argument("--table", metavar="T", help=f"{', '.join(TABLES)} (default: classic)")
    play.add_argument("--cards", metavar="C", help="the first cards; / starts the next round")
    play.add_argument("--seed", metavar="N", help="the same seed and moves give the same game")
    play.add_argument("--spots", metavar="N", help=f"your hands at Casino, 1 to {MAX_SPOTS}")
    play.add_argument("--others", metavar="N", help=f"other players at Casino, 0 to {MAX_OTHERS}")
    add_rules(play)
    play.set_defaults(run=_play)


def _play(options: argparse.Namespace) -> None:
    seats = {name: getattr(options, name) for name in ("spots", "others")}
    seats = {name: text for name, text in seats.items() if text is not None}
    table = TABLES[one_of("table", options.table or ("casino" if seats else "classic"), TABLES)]
    rules = given_rules(options)
    if (rules or seats) and not table.betting:
        raise BadInput(f"--{next(iter(rules | seats))} is only for Casino: use --table casino")
    if rules:
        table = table.with_rules(Rules.parse(rules))
    seed = None if options.seed is None else parse_seed(options.seed)
    stacks = [] if options.cards is None else parse_stacks(table, options.cards)
    sitting = Sitting(table, seed, stacks)
    spots, others = parse_spots(seats.get("spots", "1")), parse_others(seats.get("others", "0"))
    sitting.seat(sitting.bets * spots, others)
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
        answer = _ask(_bet_question(sitting))
        try:
            if sitting.others and answer in _SIT_OUT:
                return sitting.sit_out()
            bets = parse_bets(answer, len(sitting.bets)) if answer else sitting.bets
            return sitting.deal(bets if len(bets) > 1 else bets[0])
        except (BadInput, IllegalMove) as error:
            print(f"Sorry: {error}.")
    return sitting.deal()


def _bet_question(sitting: Sitting) -> str:
    what = "Bet on each spot" if len(sitting.bets) > 1 else "Bet"
    instead = ", or sit out (o)" if sitting.others else ""
    usual = " ".join(map(str, sitting.bets))
    return f"You have {numbers.chips(sitting.round.bankroll)} chips. {what}{instead} [{usual}]:"


def _round(sitting: Sitting) -> None:
    print()
    if sitting.table.has_agent:
        sitting.agent = Agent.of(shipped_policy(), sitting.round)
    said: list[str] = []
    while True:
        view = view_of(sitting)
        lines = [*view.weighing, *_hands(view), "" if view.agent else view.remark]
        # Only the lines that have changed are printed, so that the round is easy to follow.
        for line in filter(None, lines):
            if line not in said:
                print(line)
        said = lines
        if view.phase is Phase.RESOLVED:
            break
        if view.phase is Phase.DEALER:
            sitting.step()
        else:
            sitting.play(_choose(view))
    opinion = view.remark if view.agent else ""
    print(*filter(None, (view.banner, opinion, view.score)), "", sep="\n")


def _hands(view: View) -> list[str]:
    lines = [_line("Dealer", view.dealer), _line("Agent", view.agent) if view.agent else ""]
    for hand in view.others:
        name = hand_name(view, Seat.OTHER, hand.spot, hand.place)
        lines.append(f"{_line(name, hand)}  {hand.outcome}")
    for hand in () if view.sat_out else view.hands:
        line = _line(hand_name(view, Seat.PLAYER, hand.spot, hand.place), hand)
        if view.table.betting:
            playing = len(view.hands) > 1 and hand is view.hand and view.phase is Phase.PLAYER
            line += f"  bet {hand.bet}  {'<- in play' if playing else hand.outcome}"
        lines.append(line)
    return [line.rstrip() for line in lines]


def _line(who: str, hand: HandView) -> str:
    cards = " ".join(card.index + card.sign if card else "??" for card in hand.cards)
    total = hand.points if hand.total is None else phrases.total(hand.total, hand.reads_as_soft)
    return f"{who + ':':9} {cards}  ({total}){'  stands' if hand.stood else ''}"


def _choose(view: View) -> Move:
    menu = ", ".join(f"{move} ({_ANSWERS[move][0]})" for move in view.legal)
    if len(view.hands) > 1:
        question = f"{hand_name(view, Seat.PLAYER, view.hand.spot, view.hand.place)}: {menu}?"
    else:
        question = f"{menu.capitalize()}?"
    while True:
        answer = _ask(question)
        for move in view.legal:
            if answer in _ANSWERS[move]:
                return move
        print(f"Please answer {' or '.join(view.legal)}, or q to quit.")


def _agrees(question: str) -> bool:
    while (answer := _ask(f"{question} [Y/n]")) not in _YES + _NO:
        print("Please answer yes or no.")
    return answer in _YES


def _ask(prompt: str) -> str:
    answer = " ".join(input(f"{prompt} ").lower().split()).rstrip(".!")
    if answer in _QUIT:
        raise EOFError
    return answer
