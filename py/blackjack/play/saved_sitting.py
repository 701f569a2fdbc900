"""Each table's save.

A round is saved as its shoe and its moves, and loaded by playing them again. So a save can
only ever hold a position that the rules could reach. The other players' moves are among them,
so a save does not depend on how those are chosen.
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
from blackjack.rules import CASINO, TABLES, BadInput, IllegalMove, Move, Phase, Round, Table
from blackjack.rules.cards import DECK, notation
from blackjack.rules.chips import MAX_BET, MIN_BET
from blackjack.rules.shoe import Shoe
from blackjack.rules.spot import MAX_OTHERS
from blackjack.rules.supply import LONGEST_ROUND, parse_stack
from blackjack.rules.tables import Supply
from blackjack.saves.save import Save


def round_to_json(round: Round) -> dict[str, object]:
    idle = round.phase is Phase.IDLE
    shoe = round.shoe if idle else round.opening
    return {
        **_options_to_json(round.table),
        **_seats_to_json(round.table, round.bets, len(round.others)),
        "bankroll": plain(round.opening_bankroll),
        "shoe": {"cards": notation(shoe.cards), "dealt": shoe.dealt, "seed": shoe.seed},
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
    bets, others = _seats(saved) if table.betting else ([0], 0)
    try:
        return Round(table, bankroll).replay(shoe, bets, log, others)
    except IllegalMove as error:
        raise BadInput(f"its round breaks the rules ({error})") from None


def read_time(saved: JsonObject) -> str:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", saved.text("time")):
        raise saved.wrong("time", "a time such as 2027-01-31 18:05:00")
    return saved.text("time")


def _write(sitting: Sitting) -> dict[str, object]:
    return {
        "record": write_record(sitting.record),
        **_options_to_json(sitting.table),
        **_seats_to_json(sitting.table, sitting.bets, sitting.others),
        "round": round_to_json(sitting.round),
        "agent": sitting.agent and write_record(sitting.agent),
        "finished": [finished._asdict() for finished in sitting.finished],
    }


def _read(table: Table, saved: JsonObject) -> Sitting:
    sitting = Sitting(_with_options(table, saved))
    sitting.record = read_record(Record, saved.child("record"))
    sitting.round = round_from_json(table, saved.child("round"))
    sitting.made = decisions_made(sitting.round)
    if saved.has("agent"):
        sitting.agent = read_record(Agent, saved.child("agent"))
    if table.betting:
        bets, others = _seats(saved)
        # The next bets are only a choice, so they can follow a site's change of its limits.
        sitting.seat([min(max(bet, MIN_BET), MAX_BET) for bet in bets], others)
        finished = saved.children("finished") if saved.has("finished") else []
        sitting.finished = [_finished(each) for each in finished]
    return sitting


def _options_to_json(table: Table) -> dict[str, object]:
    if table.betting:
        return {"rules": table.rules.params()}
    return {"same_cards": table.same_cards} if table.has_agent else {}


def _with_options(table: Table, saved: JsonObject) -> Table:
    if table.betting:
        return table.with_rules(saved.rules("rules"))
    return replace(table, same_cards=saved.flag("same_cards")) if table.has_agent else table


def _seats_to_json(table: Table, bets: tuple[int, ...], others: int) -> dict[str, object]:
    return {"bets": list(bets), "others": others} if table.betting else {}


def _seats(saved: JsonObject) -> tuple[list[int], int]:
    bets = [JsonObject({"bet": bet}).whole("bet") for bet in saved.items("bets")]
    return bets, saved.whole("others", 0, MAX_OTHERS)


def _finished(saved: JsonObject) -> Finished:
    round = saved.child("round")
    if round_from_json(CASINO, round).phase is Phase.IDLE:
        raise BadInput("a finished round was never dealt")
    return Finished(round.raw, read_time(saved), saved.choice("grading", CHOICES["grading"]))


def _shoe(table: Table, saved: JsonObject) -> Shoe:
    cards = parse_stack(table, saved.text("cards"))
    size = len(DECK) * table.rules.decks if table.supply is Supply.DECKS else LONGEST_ROUND
    if cards and len(cards) != size:
        raise BadInput(f"its shoe holds {len(cards)} cards, not {size}")
    dealt = saved.whole("dealt", 0, len(cards))
    return Shoe(cards, dealt, dealt, saved.whole("seed"))


def _add_seats(saved: JsonObject) -> dict[str, object]:
    """Casino's format 1 had one spot and no other players."""
    finished = saved.children("finished") if saved.has("finished") else []
    return _on_one_spot(saved) | {
        "round": _add_seats_to_round(saved.child("round")),
        "finished": [
            each.raw | {"round": _add_seats_to_round(each.child("round"))} for each in finished
        ],
    }


def _add_seats_to_round(saved: JsonObject) -> dict[str, object]:
    """Format 1 offered no even money to a player who was all in, which is like declining it."""
    round = _on_one_spot(saved)
    if saved.has("log"):
        dealt = round_from_json(CASINO, JsonObject(round | {"log": []}))
        if dealt.insurance_offered and dealt.bankroll * 2 < dealt.bet:
            round["log"] = [Move.DECLINE.value, *saved.items("log")]
    return round


def _on_one_spot(saved: JsonObject) -> dict[str, object]:
    rest = {name: value for name, value in saved.raw.items() if name != "bet"}
    return rest | {"bets": [saved.whole("bet")], "others": 0}


SITTINGS = {
    name: Save(
        name,
        about=f"the {table.title} game",
        default=partial(Sitting, table),
        read=partial(_read, table),
        write=_write,
        migrations=[_add_seats] if table.betting else [],
    )
    for name, table in TABLES.items()
}
