"""Each table's save.

A round is saved as its shoe and its moves, and loaded by playing them again. So a save can
only ever hold a position that the rules could reach.
"""

import re
from dataclasses import replace
from functools import partial

from blackjack.formats.json_reader import JsonObject
from blackjack.formats.numbers import plain
from blackjack.formats.records import read_record, write_record
from blackjack.play.agent import Agent
from blackjack.play.decision import decisions_made
from blackjack.play.record import Record
from blackjack.play.settings import CHOICES
from blackjack.play.sitting import Finished, Sitting
from blackjack.rules import TABLES, BadInput, IllegalMove, Move, Phase, Round, Table
from blackjack.rules.cards import DECK, notation
from blackjack.rules.chips import MAX_BET, MIN_BET
from blackjack.rules.shoe import Shoe
from blackjack.rules.supply import LONGEST_ROUND, parse_stack
from blackjack.rules.tables import Supply
from blackjack.saves.save import Save


def round_to_json(round: Round) -> dict[str, object]:
    idle = round.phase is Phase.IDLE
    shoe = round.shoe if idle else round.opening
    return {
        **_options_to_json(round.table),
        "bankroll": plain(round.opening_bankroll),
        "shoe": {"cards": notation(shoe.cards), "dealt": shoe.dealt, "seed": shoe.seed},
        "bet": round.bet,
        "log": None if idle else list(round.log),
    }


def round_from_json(table: Table, saved: JsonObject) -> Round:
    table, bankroll = _with_options(table, saved), saved.chips("bankroll")
    if bankroll < 0:
        raise BadInput("its bankroll is below zero")
    shoe = _shoe(table, saved.child("shoe"))
    if not saved.has("log"):
        return Round(table, bankroll, shoe)
    if not shoe.cards or (shoe.dealt and not table.rules.penetration):
        raise BadInput("its round has no shoe to be dealt from")
    log = saved.choices("log", (*Move, None))
    try:
        return Round(table, bankroll).replay(shoe, saved.whole("bet"), log)
    except IllegalMove as error:
        raise BadInput(f"its round breaks the rules ({error})") from None


def read_time(saved: JsonObject) -> str:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", saved.text("time")):
        raise saved.wrong("time", "a time such as 2027-01-31 18:05:00")
    return saved.text("time")


def _write(sitting: Sitting) -> dict[str, object]:
    return {
        "record": sitting.record._asdict(),
        "bet": sitting.bet,
        **_options_to_json(sitting.table),
        "round": round_to_json(sitting.round),
        "agent": sitting.agent and write_record(sitting.agent),
        "finished": [finished._asdict() for finished in sitting.finished],
    }


def _read(table: Table, saved: JsonObject) -> Sitting:
    sitting = Sitting(_with_options(table, saved))
    sitting.bet = saved.whole("bet", MIN_BET, MAX_BET)
    sitting.record = _record(saved.child("record"))
    sitting.round = round_from_json(table, saved.child("round"))
    sitting.made = decisions_made(sitting.round)
    if saved.has("agent"):
        sitting.agent = read_record(Agent, saved.child("agent"))
    if table.betting and saved.has("finished"):
        sitting.finished = [_finished(table, each) for each in saved.children("finished")]
    return sitting


def _options_to_json(table: Table) -> dict[str, object]:
    if table.betting:
        return {"rules": table.rules.params()}
    return {"same_cards": table.same_cards} if table.has_agent else {}


def _with_options(table: Table, saved: JsonObject) -> Table:
    if table.betting:
        return table.with_rules(saved.rules("rules"))
    return replace(table, same_cards=saved.flag("same_cards")) if table.has_agent else table


def _record(saved: JsonObject) -> Record:
    counts = ("wins", "losses", "pushes", "best_streak")
    return Record(*(saved.whole(n) if n in counts else saved.signed(n) for n in Record._fields))


def _finished(table: Table, saved: JsonObject) -> Finished:
    round = saved.child("round")
    if round_from_json(table, round).phase is Phase.IDLE:
        raise BadInput("a finished round was never dealt")
    return Finished(round.raw, read_time(saved), saved.choice("grading", CHOICES["grading"]))


def _shoe(table: Table, saved: JsonObject) -> Shoe:
    cards = parse_stack(table, saved.text("cards"))
    size = len(DECK) * table.rules.decks if table.supply is Supply.DECKS else LONGEST_ROUND
    if cards and len(cards) != size:
        raise BadInput(f"its shoe holds {len(cards)} cards, not {size}")
    dealt = saved.whole("dealt", 0, len(cards))
    return Shoe(cards, dealt, dealt, saved.whole("seed"))


SITTINGS = {
    name: Save(name, f"the {t.title} game", partial(Sitting, t), partial(_read, t), _write)
    for name, t in TABLES.items()
}
