"""Seeds and saves from earlier releases must still give the games that they gave then."""

import json

import pytest

from blackjack.formats.json_reader import JsonObject
from blackjack.play.saved_sitting import SITTINGS, round_from_json
from blackjack.play.sitting import Sitting
from blackjack.rules import CASINO, TABLES, Move, Phase, Rules
from tests.helpers import DATA, reference, saved


@pytest.mark.parametrize("game", reference("seeded-games"), ids=lambda game: game["seed"])
def test_a_seed_and_its_moves_give_the_same_rounds(game):
    table = TABLES[game["table"]]
    table = table.with_rules(Rules.parse(game["rules"])) if table.betting else table
    sitting = Sitting(table, game["seed"])
    for moves, cards, result, net in game["rounds"]:
        for move in ["deal", *moves.split()]:
            sitting.deal(15) if move == "deal" else sitting.play(Move(move))
            while sitting.round.phase is Phase.DEALER:
                sitting.step()
        round = sitting.round
        assert " / ".join(map(str, (*round.hands, round.dealer))) == cards
        assert (round.result, round.net) == (result, net)


@pytest.mark.parametrize("old", reference("casino-format-1"), ids=lambda old: old["case"])
def test_a_casino_save_opens_where_it_was_left(old):
    sitting = SITTINGS["casino"].from_json(old["save"])
    round = sitting.round
    assert old["round"] == {
        "phase": round.phase,
        "hands": list(map(str, round.hands)),
        "hand": str(round.hand),
        "dealer": str(round.dealer),
        "legal": list(round.legal_moves),
        "bankroll": round.bankroll,
    }
    assert (sitting.bets, sitting.others) == ((old["save"]["bet"],), 0)
    finished = [round_from_json(CASINO, JsonObject(each.round)) for each in sitting.finished]
    assert finished == ([round] if round.result else [])
    assert SITTINGS["casino"].from_json(json.loads(saved(sitting))).round == round


def test_a_full_tables_save_opens_where_it_was_left():
    saved_game = json.loads((DATA / "casino-format-2.json").read_text(encoding="utf-8"))
    sitting = SITTINGS["casino"].from_json(saved_game)
    round = sitting.round
    assert list(map(str, round.hands)) == ["TH 9H", "8S 3S", "8H"]
    assert [str(spot.hands[0]) for spot in round.others] == ["TS 6S 4S", "9S TD", "5S 6H"]
    assert (round.active, round.bankroll, sitting.bets, sitting.others) == (1, 940, (10, 25), 3)
