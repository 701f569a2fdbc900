"""Duel's agent in a link: what Copy link says of it, and how a replay follows that."""

from blackjack.learn.policy import shipped_policy
from blackjack.play.agent import Agent, moves_of
from blackjack.play.link import Link
from blackjack.rules import Move, Phase, Round
from blackjack.rules.events import Seat


def agent_params(agent: Agent, round: Round) -> dict[str, str]:
    """Its moves, how many cards you took before them, and which built-in agent it was."""
    moves = moves_of(Seat.AGENT, round)
    if not moves:
        return {}
    params = {
        "agent": ",".join(moved.move for moved in moves),
        "hits": str(len(round.hand.cards) - 2),
    }
    if agent == Agent.of(shipped_policy(), round):
        params["opponent"] = "shipped"
    elif not agent.choices:
        params["opponent"] = "random"
    return params


def following(link: Link, agent: Agent, dealt: Round) -> Agent:
    """The agent for the link's first round, which has just been dealt."""
    original = _original_round(link, dealt)
    if original and original.agent and link.settings.get("opponent") == "shipped":
        moves = moves_of(Seat.AGENT, original)
        if all((choice := agent.choice(m.held)) and choice.move is m.move for m in moves):
            return agent  # it makes these moves by itself, and can give its reasons
    cards = original.agent.cards if original and original.agent else ()
    return agent._replace(script=link.agent_moves, scripted_cards=cards)


def _original_round(link: Link, dealt: Round) -> Round | None:
    """A link without `hits` is taken to mean the way to play that uses exactly its cards."""
    stack = link.stacks[0]
    tries = range(len(stack)) if link.hits is None else [link.hits]
    rounds = [round for hits in tries if (round := _played(dealt, hits, link.agent_moves))]
    return min(rounds, key=lambda round: round.shoe.on_table != stack, default=None)


def _played(round: Round, hits: int, script: tuple[Move, ...]) -> Round | None:
    """The round after so many hits of yours and the agent's script, or None if they do not fit."""
    for _ in range(hits):
        if round.phase is not Phase.PLAYER:
            return None
        round = round.play(Move.HIT)
    if round.phase is Phase.PLAYER:
        round = round.play(Move.STAND)
    for move in script:
        if not round.agent_to_move:
            return None
        round = round.step(move)
    while round.phase is Phase.DEALER and not round.agent_to_move:
        round = round.step()
    return round
