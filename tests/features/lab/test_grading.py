"""Run a strategy, and read its grade."""

import json

import pytest

from blackjack.cli import main
from blackjack.features.lab.actions import (
    Download,
    Load,
    Open,
    RunDraft,
    Stop,
    Type,
    WatchIt,
)
from blackjack.features.lab.draft import TSV
from blackjack.features.lab.messages import PRINT_LIMIT
from blackjack.features.lab.runner import NO_PYTHON, SILENT_SECONDS
from blackjack.odds.grading import Hands
from blackjack.widgets.grid import Point
from blackjack.widgets.rules_form import SetRule
from tests.app.tab import Tab
from tests.features.lab.driving import QUICK, lab, run
from tests.helpers import DATA, reference


def reference_edge(name):
    return next(row["house_edge_percent"] for row in reference("strategies") if row["name"] == name)


def test_a_run_gives_the_references_edge_beside_best_plays_and_the_last_runs():
    tab = Tab("page=lab").do(Open("Copy the dealer"), RunDraft())
    while not lab(tab).progress:
        tab.workers[-1].answer()
    assert lab(tab).progress < 1
    first = lab(tab.finish_jobs()).report
    assert first.edge == pytest.approx(reference_edge("hit below 17"), abs=1e-4)
    assert first.grid.cell_styles["hard", "16", 6].classes == "hit wrong"
    assert first.grid.cell_styles["hard", "16", 7].classes == "hit"
    costs = [mistake.cost_percent for mistake in first.mistakes]
    assert costs == sorted(costs, reverse=True)
    readout = lab(tab.do(Point("lab-grids", ("hard", "11", 6)))).report.grid.readout
    assert "you hit, but it is better to double" in readout

    second = run(tab.reloaded(), Open("Never bust")).report
    assert second.edge == pytest.approx(reference_edge("never risk a bust"), abs=1e-4)
    labels, edges = zip(*second.edges, strict=True)
    assert labels == ("This run", "Best possible play", "Run 1: Copy the dealer")
    assert edges == pytest.approx((second.edge, 0.527, first.edge), abs=1e-3)


def test_the_form_sets_the_rules_and_the_address_and_only_like_runs_are_compared():
    tab = Tab(QUICK).do(Type("strategy = lambda *_: 'stand'"))
    before = run(tab).report
    assert lab(tab.do(SetRule("lab-rules", "payout", "6:5"))).report.stale
    assert tab.address["payout"] == "6:5"
    after = run(tab.reloaded()).report
    assert after.edge > before.edge + 1
    assert len(after.edges) == 2


def test_chosen_rules_are_there_on_coming_back_unless_a_link_gives_others():
    tab = Tab("page=lab").do(SetRule("lab-rules", "preset", "European"))
    assert lab(tab.go("page=course").go("page=lab")).form.preset == "European"
    assert lab(Tab("page=lab&preset=downtown", tab.storage)).form.preset == "Downtown"
    assert lab(Tab("page=lab", tab.storage)).form.preset == "European"


def test_chosen_rules_replace_a_links_preset():
    tab = Tab("page=lab&preset=european").do(SetRule("lab-rules", "preset", "Las Vegas Strip"))
    assert lab(tab.reloaded()).form.preset == "Las Vegas Strip"


def test_the_download_is_a_file_that_the_command_grades_alike(tmp_path, capsys):
    tab = Tab(QUICK)
    edge = run(tab, Open("Half of basic strategy"), Download()).report.edge
    (tmp_path / "strategy.py").write_text(tab.browser.downloads["strategy.py"])
    main(["grade", str(tmp_path / "strategy.py"), "--decks", "1", "--max-hands", "2", "--json"])
    assert json.loads(capsys.readouterr().out)["house_edge_percent"] == pytest.approx(
        edge, abs=1e-5
    )


def test_a_chart_is_graded_as_it_loads_and_its_mistakes_agree_with_its_cells():
    sheet = (DATA / "cards/clean.csv").read_text().replace(",", "\t")
    tab = Tab("page=lab").do(Load("Chart.TSV", sheet.encode("utf-16"))).finish_jobs()
    report = lab(tab).report
    assert report.edge == pytest.approx(reference_edge("basic strategy"), abs=1e-4)
    assert not any("wrong" in style.classes for style in report.grid.cell_styles.values())
    assert Hands.USUAL not in {mistake.hands for mistake in report.mistakes}
    readout = lab(tab.do(Point("lab-grids", report.mistakes[0].cell))).report.grid.readout
    assert "you surrender, which is right. But with three cards or more" in readout
    assert tab.do(Download()).browser.downloads[TSV] == sheet
    assert tab.do(WatchIt()).finish_jobs().table.record.rounds >= 10


AT_RANDOM = "import random\ndef strategy(*_):\n  return random.choice(['hit', 'stand'])"


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("def strategy(hand, up, legal)\n  pass", 1, "Line 1: SyntaxError"),
        ("\nimport numpyy", 2, "Line 2: ModuleNotFoundError"),
        ("def f(): 1 / 0\ndef strategy(*_):\n  f()", 1, "ZeroDivisionError"),
        ("def strategy(*_):\n  return 'fold'", 2, 'answered "fold"'),
        ("\nlimit = int(input('Stand on? '))", 2, "Line 2: input() does not work in the Lab"),
        ("def strategy(*_):\n  return input()", 2, "input() does not work in the Lab"),
        (AT_RANDOM, 3, "has no exact house edge"),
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
    tab = Tab("table=casino").go(QUICK).do(RunDraft(), RunDraft()).wait(600)
    [stuck] = [worker for worker in tab.workers if worker.name == "lab"]
    assert lab(tab).progress == 0
    if ending == "leave":
        tab.go("page=play").go(QUICK)
    else:
        tab.do(Stop() if ending == "stop" else Open("Never bust"))
    assert [worker for worker in tab.workers if worker.stopped] == [stuck]
    assert lab(tab).progress is None
    assert "NameError" in run(tab, Type("again")).error


def test_silent_code_is_said_to_seem_stuck_but_a_slow_start_is_not():
    tab = Tab(QUICK).do(RunDraft()).wait(60)
    assert not lab(tab).seems_stuck
    tab.workers[-1].answer()  # Python has started
    assert not lab(tab.wait(SILENT_SECONDS - 1)).seems_stuck
    assert lab(tab.wait(1)).seems_stuck
    tab.workers[-1].answer()
    assert not lab(tab).seems_stuck
    assert not lab(tab.do(Stop()).wait(60)).seems_stuck


def test_a_worker_that_fails_is_explained_and_replaced():
    tab = Tab(QUICK).do(Type("again"), RunDraft())
    tab.workers[-1].answer(fail=True)
    assert lab(tab).error == NO_PYTHON
    assert "NameError" in run(tab).error
