import json
from dataclasses import replace
from itertools import islice

import pytest

from blackjack.odds import Situation, move_values
from blackjack.odds.chart import UPS, Chart, basic_move, chart_key, locate, preset_chart
from blackjack.odds.strategy import chart_column, chart_steps, compute_chart
from blackjack.rules import PRESETS, BadInput, Move, Rules
from tests.helpers import DATA

STALE = "run python -m blackjack.odds.presets"


def moves(names):
    return [Move(name) for name in names.split()]


def assert_current(saved, computed):
    for key, cell in computed.items():
        assert saved[key].code == cell.code, STALE
        assert saved[key].values == pytest.approx(cell.values, abs=2e-6), STALE


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_is_current(name):
    saved, computed = preset_chart(PRESETS[name]), compute_chart(PRESETS[name])
    assert_current(saved.cells, computed.cells)
    assert saved.house_edge_percent == pytest.approx(computed.house_edge_percent, abs=2e-6), STALE


def test_the_european_chart_fears_the_dealers_natural():
    chart = preset_chart(PRESETS["European"])
    assert chart.house_edge_percent == pytest.approx(0.665, abs=0.005)
    for key in [("hard", "11", 10), ("pairs", "8", 10), ("pairs", "A", 1)]:
        assert chart.cells[key].code == "H"


def test_a_presets_chart_serves_any_penetration_but_no_other_rules():
    rules = Rules(penetration=0.2)
    assert preset_chart(rules) == replace(preset_chart(Rules()), rules=rules)
    assert preset_chart(Rules(decks=5)) is None


def test_the_key_ignores_only_rules_that_cannot_matter():
    assert chart_key(Rules(max_hands=2, resplit_aces=True)) == chart_key(Rules(max_hands=2))
    assert chart_key(Rules(max_hands=1, das=False)) == chart_key(Rules(max_hands=1))
    assert chart_key(Rules(original_bets_only=True)) == chart_key(Rules())
    changes = [
        {},
        {"decks": 2},
        {"soft17": "stand"},
        {"payout": "6:5"},
        {"double": "9-11"},
        {"das": False},
        {"max_hands": 3},
        {"max_hands": 3, "resplit_aces": True},
        {"max_hands": 2},
        {"max_hands": 2, "das": False},
        {"hit_split_aces": True},
        {"early_surrender": "not-ace"},
        {"early_surrender": "any"},
        {"surrender": False, "hole_card": False, "original_bets_only": True},
        {"surrender": False},
        {"surrender": False, "hole_card": False},
    ]
    assert len({chart_key(Rules(**change)) for change in changes}) == len(changes)


@pytest.mark.parametrize(
    ("hand", "may_split", "row"),
    [
        ((10, 6), False, ("hard", "16")),
        ((1, 2, 4), False, ("soft", "17")),
        ((1, 6, 10), False, ("hard", "17")),
        ((10, 10), True, ("pairs", "T")),
        ((10, 10), False, ("hard", "20")),
        ((2, 2), False, ("hard", "5")),
        ((1, 1), False, ("pairs", "A")),
    ],
)
def test_locate(hand, may_split, row):
    assert locate(hand, may_split) == row


@pytest.mark.parametrize(
    ("hand", "up", "legal", "move"),
    [
        ((1, 7), 4, "hit stand double", "double"),
        ((1, 3, 4), 4, "hit stand", "stand"),
        ((2, 4, 5), 6, "hit stand", "hit"),
        ((10, 4, 2), 10, "hit stand", "hit"),
        ((10, 4, 3), 1, "hit stand", "stand"),
        ((8, 8), 1, "hit stand double split surrender", "surrender"),
        ((8, 8), 1, "hit stand double split", "split"),
        ((8, 8), 10, "hit stand surrender", "surrender"),
        ((8, 8), 6, "hit stand double", "stand"),
        ((2, 2), 6, "hit stand double", "hit"),
        ((1, 1), 5, "hit stand double", "hit"),
        ((1, 1), 1, "stand split", "split"),
        ((10, 10), 1, "insure decline", "decline"),
    ],
)
def test_basic_move(hand, up, legal, move):
    assert basic_move(preset_chart(Rules()).cells, hand, up, moves(legal)) == move


def test_early_surrender_gives_up_more_hands_and_is_asked_first():
    cells = chart_column(Rules(early_surrender="any"), 1)
    hard = [
        row for section, row, _ in cells if section == "hard" and "R" in cells[section, row, 1].code
    ]
    assert hard == "5 6 7 12 13 14 15 16 17".split()
    offer = moves("surrender decline")
    assert basic_move(cells, (3, 3), 1, offer) is Move.SURRENDER
    assert basic_move(cells, (1, 1), 1, offer) is Move.DECLINE


@pytest.mark.parametrize(
    "change",
    [{"payout": "1:1"}, {"surrender": False}, {"early_surrender": "any"}, {"penetration": 0.1}],
)
def test_rules_that_share_their_work_still_get_their_own_values(change):
    before = chart_column(Rules(), 10)["pairs", "8", 10].values
    after = chart_column(Rules(**change), 10)["pairs", "8", 10].values
    assert (Move.SURRENDER in after) == change.get("surrender", True)
    assert (after[Move.SPLIT] == before[Move.SPLIT]) == ("early_surrender" not in change)


def test_a_cell_is_the_weighted_mean_of_its_hands():
    rules = Rules(decks=1)
    ten_six, nine_seven = (move_values(Situation(rules, hand, 9)) for hand in [(10, 6), (9, 7)])
    mean = {move: (16 * ten_six[move] + 3 * nine_seven[move]) / 19 for move in ten_six}
    assert chart_column(rules, 9)["hard", "16", 9].values == pytest.approx(mean, abs=1e-6)


def test_where_nothing_splits_a_pair_reads_as_its_total():
    cells = chart_column(Rules(decks=1, max_hands=1), 10)
    assert cells["pairs", "7", 10] == cells["hard", "14", 10]
    assert cells["pairs", "A", 10].code == "H"
    assert not any(Move.SPLIT in cell.values for cell in cells.values())


def test_steps_report_progress_and_leave_nothing_behind_if_abandoned():
    rules = Rules(decks=7, max_hands=3, payout="1:1")  # which no other test has had worked out
    first, second = (list(islice(chart_steps(rules), 10)) for _ in range(2))
    assert first == second == sorted(set(first))
    assert 0 < first[0] < first[-1] < 1 / len(UPS)


def test_changing_a_column_does_not_change_the_next_answer():
    chart_column(Rules(), 10)["hard", "9", 10].values.clear()
    assert chart_column(Rules(), 10)["hard", "9", 10].values


def test_a_column_needs_a_real_up_card():
    with pytest.raises(BadInput, match="up card"):
        chart_column(Rules(), 11)


@pytest.mark.parametrize(
    "rules", [Rules(penetration=0.5), Rules(early_surrender="not-ace", surrender=False)]
)
def test_a_chart_survives_json(rules):
    chart = compute_chart(rules)
    assert Chart.from_json(json.loads(json.dumps(chart.to_json()))) == chart


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("format", 2, "newer version"),
        ("format", True, "must be a whole number"),
        ("rules", [], "must be a JSON object"),
        ("rules decks", 6, "must be text"),
        ("rules decks", "9", "decks must be"),
        ("house_edge_percent", "low", "from -100 to 100"),
        ("house_edge_percent", float("nan"), "from -100 to 100"),
        ("values soft", {}, 'soft 13, "13" is missing'),
        ("values hard 9", {"stand": [0] * 10}, "missing or unknown"),
        ("values hard 9 deal", [0] * 10, "missing or unknown"),
        ("values hard 9 hit", [0] * 9, "10 numbers"),
        ("values hard 9 hit", [10**400] * 10, "10 numbers"),
        ("values hard 9 hit", [None] * 10, "10 numbers"),
        ("chart hard 9", "S " * 10, "do not agree"),
    ],
    ids=lambda given: str(given)[:20],
)
def test_a_damaged_chart_is_refused(path, value, cause):
    data = holder = preset_chart(Rules()).to_json()
    *parents, name = path.split()
    for parent in parents:
        holder = holder[parent]
    holder[name] = value
    with pytest.raises(BadInput, match=cause):
        Chart.from_json(data)


@pytest.mark.parametrize("data", [None, [], "chart", {}])
def test_something_else_is_not_a_chart(data):
    with pytest.raises(BadInput, match=r'must be a JSON object|"format" is missing'):
        Chart.from_json(data)


def test_a_format_1_file_opens_whole_whatever_rules_were_added_since():
    saved = json.loads((DATA / "chart-format-1.json").read_bytes())
    chart = Chart.from_json(saved)
    assert chart.rules == Rules(decks=1, soft17="stand", max_hands=2, das=False, surrender=False)
    assert chart.to_json() | {"rules": saved["rules"]} == saved
    del saved["rules"]["resplit-aces"]
    assert Chart.from_json(saved) == chart
