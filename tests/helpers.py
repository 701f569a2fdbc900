"""Shared by the tests: reference data, and short ways to play a round."""

import json
from pathlib import Path
from random import Random

from blackjack.play.agent import Agent
from blackjack.play.link import parse_stacks
from blackjack.play.saved_sitting import SITTINGS
from blackjack.play.sitting import Sitting
from blackjack.rules import Move, Phase, Round
from blackjack.rules.supply import parse_stack

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def reference(name):
    lines = (DATA / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def settle(round):
    """Let the others move. The agent hits below 17."""
    while round.phase is Phase.DEALER:
        agent_move = None
        if round.agent_to_move:
            agent_move = Move.HIT if round.agent.total < 17 else Move.STAND
        round = round.step(agent_move)
    return round


def play(table, cards, moves="", *, bet=10, others=0, **start):
    stack = parse_stack(table, cards)
    round = settle(Round(table, **start).deal(Random(1), bet=bet, others=others, stack=stack))
    for move in moves.split():
        round = settle(round.play(Move(move)))
    return round


def sit(table, cards, moves="", *, policy=None, bets=(10,), others=0):
    """A sitting after these moves. The first deal is implied."""
    sitting = Sitting(table, 1, parse_stacks(table, cards))
    sitting.seat(bets, others)
    for move in ["deal", *moves.split()]:
        sitting.deal() if move == "deal" else sitting.play(Move(move))
        if table.has_agent:
            sitting.agent = Agent.of(policy, sitting.round)
        while sitting.round.phase is Phase.DEALER:
            sitting.step()
    return sitting


def saved(sitting):
    """The text of its save."""
    return SITTINGS[sitting.table.name].to_text(sitting)
