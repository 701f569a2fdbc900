"""Write a strategy, from the link to the last click."""

import json
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.app.settings_dialog import Export, Import
from blackjack.app.table.actions import Press
from blackjack.cli import main
from blackjack.features.lab.jobs import PRINT_LIMIT
from blackjack.features.lab.panel import (
    EARLIER,
    BackToCode,
    Download,
    GradeDraft,
    Load,
    Open,
    PauseOrPlay,
    Stop,
    Type,
    WatchIt,
)
from blackjack.features.lab.saved import LAB, Draft, Lab
from blackjack.features.lab.starters import STARTERS
from blackjack.rules import Move
from blackjack.widgets.grid import Point
from blackjack.widgets.rules_form import SetRule
from tests.app.tab import Tab
from tests.helpers import ROOT

QUICK = "page=lab&decks=1&max-hands=2"
DEALER = STARTERS["Copy the dealer"]


def lab(tab):
    return tab.panels["lab"]


def run(tab, *actions):
    return lab(tab.do(*actions, GradeDraft()).finish_jobs())


def reference_edge(name):
    lines = (ROOT / "tests/data/strategies.jsonl").read_text().splitlines()
    return next(row["house_edge_percent"] for row in map(json.loads, lines) if row["name"] == name)


def test_a_run_gives_the_references_edge_beside_best_plays_and_the_last_runs():
    tab = Tab("page=lab").do(Open("Copy the dealer"), GradeDraft())
    tab.workers[-1].answer()
    assert 0 < lab(tab).progress < 1
    first = lab(tab.finish_jobs()).report
    assert first.edge == pytest.approx(reference_edge("hit below 17"), abs=1e-4)
    assert first.grid.cell_styles["hard", "16", 6].classes == "hit wrong"
    assert first.grid.cell_styles["hard", "16", 7].classes == "hit"
    costs = [float(cost) for *_, cost in first.mistakes]
    assert costs == sorted(costs, reverse=True)
    readout = lab(tab.do(Point("lab-grids", ("hard", "11", 6)))).report.grid.readout
    assert readout.startswith("Hard 11 against a 6: you hit. Better: double. This cell costs 0.")

    second = run(tab.reloaded(), Open("Never bust")).report
    assert second.edge == pytest.approx(reference_edge("never risk a bust"), abs=1e-4)
    labels, edges = zip(*second.edges, strict=True)
    assert labels == ("This run", "Best play", "Run 1: Copy the dealer")
    assert edges == pytest.approx((second.edge, 0.527, first.edge), abs=1e-3)


def test_the_form_sets_the_rules_and_the_address_and_only_like_runs_are_compared():
    tab = Tab(QUICK).do(Type("strategy = lambda *_: 'stand'"))
    before = run(tab).report
    assert lab(tab.do(SetRule("lab-rules", "payout", "6:5"))).report.stale
    assert tab.address["payout"] == "6:5"
    after = run(tab.reloaded()).report
    assert after.edge > before.edge + 1
    assert [edge.label for edge in after.edges] == ["This run", "Best play"]
    assert lab(Tab("page=lab", tab.storage)).form.preset == "Las Vegas Strip"


def test_the_download_is_a_file_that_the_command_grades_alike(tmp_path, capsys):
    tab = Tab(QUICK)
    edge = run(tab, Open("Half of basic strategy"), Download()).report.edge
    (tmp_path / "strategy.py").write_text(tab.browser.downloads["strategy.py"])
    main(["grade", str(tmp_path / "strategy.py"), "--decks", "1", "--max-hands", "2", "--json"])
    assert json.loads(capsys.readouterr().out)["house_edge_percent"] == pytest.approx(
        edge, abs=1e-5
    )


def test_a_chart_is_graded_as_it_loads(capsys):
    main(["chart", "--csv"])
    sheet = capsys.readouterr().out
    tab = Tab("page=lab").do(Load("Chart.CSV", sheet.encode("utf-8-sig"))).finish_jobs()
    assert lab(tab).report.edge == pytest.approx(reference_edge("basic strategy"), abs=1e-4)
    assert "Every cell is right" in lab(tab).report.summary
    assert tab.do(Download()).browser.downloads["strategy.csv"].split() == sheet.split()
    assert tab.do(WatchIt()).finish_jobs().table.record.rounds >= 10


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("def strategy(hand, up, legal)\n  pass", 1, "Line 1: SyntaxError"),
        ("\nimport numpyy", 2, "Line 2: ModuleNotFoundError"),
        ("def f(): 1 / 0\ndef strategy(*_):\n  f()", 1, "ZeroDivisionError"),
        ("def strategy(*_):\n  return 'fold'", 2, 'answered "fold"'),
        ("x = 1", None, "It must define a function strategy"),
    ],
)
def test_an_error_gives_the_visitors_line_until_the_code_changes(code, line, words):
    tab = Tab(QUICK)
    view = run(tab, Type(code))
    assert words in view.error
    assert "blackjack" not in view.error
    assert (view.error_line, view.progress, view.report) == (line, None, None)
    assert lab(tab.do(Type(code + " "))).error_line is None


def test_what_is_printed_shows_up_to_the_limit_and_before_an_error(capsys):
    tab = Tab(QUICK)
    printed = run(tab, Type("def strategy(hand, up, legal):\n print(up)\n return 'stand'")).printed
    assert printed.startswith("2\n2\n")
    view = run(tab, Type("import sys\nprint('a', file=sys.stderr)\nprint('b' * 10**6)\n1 / 0"))
    assert view.printed == "a\n".ljust(PRINT_LIMIT, "b")
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("ending", ["stop", "leave", "open another"])
def test_a_run_that_never_answers_ends_with_its_own_worker(ending):
    tab = Tab("table=casino").go(QUICK).do(GradeDraft(), GradeDraft()).wait(600)
    [stuck] = [worker for worker in tab.workers if worker.name == "lab"]
    assert lab(tab).progress == 0
    if ending == "leave":
        tab.go("page=play").go(QUICK)
    else:
        tab.do(Stop() if ending == "stop" else Open("Never bust"))
    assert [worker for worker in tab.workers if worker.stopped] == [stuck]
    assert lab(tab).progress is None
    assert "NameError" in run(tab, Type("again")).error


def test_a_worker_that_fails_is_explained_and_replaced():
    tab = Tab(QUICK).do(Type("again"), GradeDraft())
    tab.workers[-1].answer(fail=True)
    assert "did not load, or has crashed" in lab(tab).error
    assert "NameError" in run(tab).error


def test_code_is_saved_exported_and_loaded_but_runs_only_on_run(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w').close()\n"
    tab = Tab(f"{QUICK}&{urlencode({'code': code, 'run': 1})}")
    assert lab(tab).draft == Lab().draft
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


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.py", b"", "it is empty"),
        ("a.csv", b"\xef\xbb\xbf\r\n", "it is empty"),
        ("a.xlsx", b"PK", "a .py file, or a chart as .csv"),
        ("a.py", DEALER.encode("utf-16"), "not UTF-8"),
        ("a.py", b"#" * 100_001, "over the limit of 100 kB"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_named_and_changes_nothing(name, data, cause):
    tab = Tab(QUICK).do(Type("mine"), Load(name, data))
    assert cause in tab.notice
    assert lab(tab).draft.text == "mine"


def test_a_file_as_windows_saves_it_loads_the_same():
    data = DEALER.replace("\n", "\r\n").encode("utf-8-sig")
    assert Draft.from_file("MINE.PY", data).text == DEALER


def test_it_plays_a_shoe_by_itself_and_saves_nothing():
    tab = Tab(f"{QUICK}&pace=500&early-surrender=any")
    code = "def strategy(hand, up, legal):\n  if up == 10 and 'surrender' in legal:\n"
    run(tab, Type(code + "    return 'surrender'\n  return 'stand' if hand.total > 16 else 'hit'"))
    saved = dict(tab.storage.texts)
    tab.do(WatchIt(), PauseOrPlay()).finish_jobs()
    assert tab.view.place.shows == "lesson"
    table = tab.table
    assert tab.do(Press(Move.STAND), Press(Move.DEAL)).wait(60).table.made == table.made

    tab.do(PauseOrPlay())
    made, marks = set(), set()
    while lab(tab).watch.button == "Pause":
        tab.wait(0.5).finish_jobs()
        made |= set(tab.table.made)
        marks |= {right for right, _ in tab.controls.verdicts}
    for decision, move in made:
        if decision.up.value == 10 and Move.SURRENDER in decision.legal:
            assert move is Move.SURRENDER or decision.hand.natural
        elif Move.HIT in decision.legal:
            assert move is (Move.STAND if decision.hand.total > 16 else Move.HIT)
    assert {move for _, move in made} >= {Move.HIT, Move.STAND, Move.SURRENDER}
    assert marks == {True, False}
    assert f"after {tab.table.record.rounds} rounds" in lab(tab).watch.says
    assert tab.do(PauseOrPlay()).table.record.rounds <= 1
    assert tab.do(BackToCode()).view.place.shows == "page"
    assert {name: text for name, text in tab.storage.texts.items() if ":" not in name} == saved


def test_the_first_format_opens():
    saved = LAB.from_json(json.loads((ROOT / "tests/data/lab-format-1.json").read_bytes()))
    assert (saved.draft.label, saved.earlier.file) == ("Copy the dealer, edited", "strategy.csv")
    assert (saved.runs[0].number, saved.runs[0].house_edge_percent) == (7, 6.185524)


@given(st.text())
def test_any_text_is_saved_as_typed(text):
    typed = Lab().typed(text)
    assert LAB.from_json(json.loads(LAB.to_text(typed))) == typed


@pytest.mark.parametrize("other", [Open("Never bust"), Load("a.py", b"loaded")])
def test_it_asks_before_typed_code_is_lost(other):
    tab = Tab("page=lab").do(Type("first"), Open("Copy the dealer"), Type("second"), other)
    assert lab(tab.answer(False)).draft.text == "second"
    assert lab(tab.do(Open(EARLIER))).draft.text == "first"  # the two change places
    assert not lab(tab.do(other).answer(True)).draft.edited
    assert lab(tab.do(Open(EARLIER))).draft.text == "first"


def test_chosen_rules_replace_a_links_preset():
    tab = Tab("page=lab&preset=european").do(SetRule("lab-rules", "preset", "Las Vegas Strip"))
    assert lab(tab.reloaded()).form.preset == "Las Vegas Strip"


def test_back_from_watching_comes_to_the_code():
    tab = Tab("page=course").go(QUICK)
    run(tab)
    assert lab(tab.do(WatchIt())).watch
    view = lab(tab.back())
    assert view.report
    assert view.watch is None
