"""The Lab's editor: typing, starters, files and saves."""

import json
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.app.settings_dialog import Export, Import
from blackjack.features.lab.actions import (
    Load,
    Open,
    PauseOrPlay,
    Type,
    WatchIt,
)
from blackjack.features.lab.draft import CSV, MAX_BYTES, PYTHON, TSV, Draft
from blackjack.features.lab.drafts import EARLIER
from blackjack.features.lab.saved import LAB, Lab
from blackjack.features.lab.starters import STARTERS
from blackjack.features.lab.trip_settings import TripSettings
from tests.app.tab import Tab
from tests.features.lab.driving import QUICK, lab, run
from tests.helpers import DATA

DEALER = STARTERS["Copy the dealer"]
CARD = (DATA / "cards/clean.csv").read_text()


def test_code_is_saved_exported_and_loaded_but_runs_only_on_run(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w').close()\n"
    tab = Tab(f"{QUICK}&{urlencode({'code': code, 'run': 1})}")
    assert lab(tab).draft == Lab.new().draft
    assert lab(tab.do(Type(code), Export()).reloaded().finish_jobs()).draft.text == code
    [export] = tab.browser.downloads.values()
    other = Tab(QUICK).do(Import("saves.json", export.encode())).answer(True)
    assert lab(other).draft.text == code
    other.do(Load("mine.py", code.encode()), WatchIt(), PauseOrPlay()).finish_jobs()
    assert not (tmp_path / "ran").exists()
    run(other)
    assert (tmp_path / "ran").exists()


def test_typed_code_outlasts_any_number_of_starters_and_files():
    tab = Tab(QUICK).do(Type("mine"), Open("Never bust"), Load("a.py", DEALER.encode()))
    assert lab(tab).draft.label == "a.py"
    view = lab(tab.reloaded().do(Open(EARLIER)))
    assert (view.draft.text, view.menu) == ("mine", tuple(STARTERS))


@pytest.mark.parametrize("other", [Open("Never bust"), Load("a.py", b"loaded")])
def test_it_asks_before_typed_code_is_lost(other):
    tab = Tab("page=lab").do(Type("first"), Open("Copy the dealer"), Type("second"), other)
    assert lab(tab.answer(False)).draft.text == "second"
    assert lab(tab.do(Open(EARLIER))).draft.text == "first"  # the two change places
    assert not lab(tab.do(other).answer(True)).draft.edited
    assert lab(tab.do(Open(EARLIER))).draft.text == "first"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.py", b"", "it is empty"),
        ("a.csv", b"\xef\xbb\xbf\r\n", "it is empty"),
        ("a.xlsx", b"PK", "export the chart as CSV"),
        ("a.pdf", b"%PDF", "a .py file, or a chart"),
        ("a.py", DEALER.encode("utf-16"), "not UTF-8"),
        ("a.py", b"#" * 100_001, "over the limit of 100 kB"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_named_and_changes_nothing(name, data, cause):
    tab = Tab(QUICK).do(Type("mine"), Load(name, data))
    assert cause in tab.notice
    assert lab(tab).draft.text == "mine"


def test_a_file_as_windows_saves_it_loads_the_same():
    data = DEALER.replace("\n", "\r\n").encode("utf-8-sig")
    assert Draft.from_file("MINE.PY", data).text == DEALER


def test_what_is_pasted_decides_whether_it_is_python_or_a_chart():
    tab = Tab(QUICK).do(Load("card.csv", CARD.encode()))
    pastes = [DEALER, "", CARD.replace(",", "\t"), "16,S", "bet = lambda table: 5", CARD]
    files = [lab(tab.do(Type(text))).draft.file for text in pastes]
    assert files == [PYTHON, PYTHON, TSV, TSV, PYTHON, CSV]


def test_text_over_the_limit_is_refused_and_the_largest_allowed_can_be_imported():
    largest = "\x01" * MAX_BYTES  # JSON makes six characters of each
    tab = Tab(QUICK).do(Type(largest), Open("Never bust"), Type(largest), Type(largest + "#"))
    assert lab(tab).draft.text == largest
    assert "100 kB" in lab(tab).error
    [export] = tab.do(Export()).browser.downloads.values()
    other = Tab(QUICK).do(Import("saves.json", export.encode())).answer(True)
    assert lab(other).draft.text == largest


def test_a_draft_saved_over_the_limit_opens_and_can_be_shortened():
    long = Lab(Draft("Mine", PYTHON, "#" * 2 * MAX_BYTES))
    draft = LAB.from_json(json.loads(LAB.to_text(long))).draft
    assert draft.has_room_for(draft.text[1:])
    assert not draft.has_room_for(draft.text + "#")


def test_the_first_format_opens():
    saved = LAB.from_json(json.loads((DATA / "lab-format-1.json").read_bytes()))
    assert (saved.draft.label, saved.earlier.file) == ("Copy the dealer, edited", "strategy.csv")
    assert (saved.runs[0].number, saved.runs[0].house_edge_percent) == (7, 6.185524)
    assert (saved.rules, saved.trips) == (None, TripSettings())


def test_the_second_format_opens():
    saved = LAB.from_json(json.loads((DATA / "lab-format-2.json").read_bytes()))
    assert (saved.draft.text, saved.rules.decks) == ("def bet(table):\n    return 25\n", 2)
    assert saved.trips == TripSettings(bankroll=500, rounds=80, min_bet=25, max_bet=200, trips=300)


@given(st.text())
def test_any_text_is_saved_as_typed(text):
    typed = Lab(Lab.new().draft.with_text(text))
    assert LAB.from_json(json.loads(LAB.to_text(typed))) == typed
